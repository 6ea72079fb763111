"""A mapping whose copies share what they have in common."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from typing import Generic, TypeVar

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")

_BUCKETS = 32


class SharedMap(Mapping[Key, Item]):
    """An immutable mapping: a base that never changes, and small buckets of what differs."""

    __slots__ = ("base", "buckets")

    def __init__(
        self, base: Mapping[Key, Item], buckets: tuple[dict[Key, Item], ...] = ({},) * _BUCKETS
    ) -> None:
        self.base = base
        self.buckets = buckets

    def __getitem__(self, key: Key) -> Item:
        bucket = self.buckets[hash(key) % _BUCKETS]
        return bucket[key] if key in bucket else self.base[key]

    def __iter__(self) -> Iterator[Key]:
        yield from self.base
        yield from (key for bucket in self.buckets for key in bucket if key not in self.base)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Draft(Generic[Key, Item]):
    """Changes to a `SharedMap`, which itself stays as it was."""

    __slots__ = ("_changes", "_map")

    def __init__(self, original: SharedMap[Key, Item]) -> None:
        self._map = original
        self._changes: dict[Key, Item] = {}

    def __getitem__(self, key: Key) -> Item:
        return self._changes[key] if key in self._changes else self._map[key]

    def __setitem__(self, key: Key, item: Item) -> None:
        self._changes[key] = item

    def get(self, key: Key, default: Item) -> Item:
        if key in self._changes:
            return self._changes[key]
        bucket = self._map.buckets[hash(key) % _BUCKETS]
        return bucket[key] if key in bucket else self._map.base.get(key, default)

    def freeze(self) -> SharedMap[Key, Item]:
        """The map as it now stands. Only the buckets that changed are copied."""
        if self._changes:
            buckets = list(self._map.buckets)
            for index in {hash(key) % _BUCKETS for key in self._changes}:
                buckets[index] = buckets[index].copy()
            for key, item in self._changes.items():
                buckets[hash(key) % _BUCKETS][key] = item
            self._map, self._changes = SharedMap(self._map.base, tuple(buckets)), {}
        return self._map
