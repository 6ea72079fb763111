"""A mapping whose copies share what they have in common."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from typing import TypeVar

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

    def differing(self, other: SharedMap[Key, Item]) -> set[Key]:
        """The keys whose items are not the very same in both maps. It is quick for two copies."""
        if self.base is not other.base:
            return {key for key in {*self, *other} if self.get(key) is not other.get(key)}
        found = set()
        for ours, theirs in zip(self.buckets, other.buckets, strict=True):
            if ours is not theirs:
                found.update([key for key, item in ours.items() if theirs.get(key) is not item])
                found.update(theirs.keys() - ours.keys())
        return found


class Draft(dict[Key, Item]):
    """Changes to a `SharedMap`, which itself stays as it was. Use only `[key]` and `put`.

    It is a dictionary of what has been read or put, so that reading again costs next to nothing.
    """

    __slots__ = ("_changes", "_default", "_map")

    def __init__(self, original: SharedMap[Key, Item], default: Item | None = None) -> None:
        self._map = original
        self._default = default
        self._changes: dict[Key, Item] = {}

    def __missing__(self, key: Key) -> Item:
        bucket = self._map.buckets[hash(key) % _BUCKETS]
        item = bucket[key] if key in bucket else self._map.base.get(key, self._default)
        if item is None:
            raise KeyError(key)
        self[key] = item
        return item

    def put(self, key: Key, item: Item) -> None:
        self[key] = self._changes[key] = item

    def freeze(self) -> SharedMap[Key, Item]:
        """The map as it now stands. Only the buckets that changed are copied."""
        if self._changes:
            shared = self._map.buckets
            buckets = list(shared)
            for key, item in self._changes.items():
                index = hash(key) % _BUCKETS
                if buckets[index] is shared[index]:
                    buckets[index] = shared[index].copy()
                buckets[index][key] = item
            self._map, self._changes = SharedMap(self._map.base, tuple(buckets)), {}
        return self._map
