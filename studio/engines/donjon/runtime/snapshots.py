"""Follows the snapshot of a game from state to state, at the cost of what changed between them."""

import hashlib
import json
from bisect import bisect_left
from collections import defaultdict

from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.runtime.views import SECTIONS, EntryName, entry, entry_name, summary
from studio.engines.donjon.world.shared_map import SharedMap
from studio.engines.donjon.world.things import Thing

_DIGEST_LENGTH = 16
_to_json = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


class _Section:
    """A JSON object whose members are kept encoded, in the order of their keys."""

    def __init__(self) -> None:
        self._keys: list[str] = []
        self.members: list[bytes] = []
        self.checksum = 0

    def put(self, key: str, value: object) -> bool:
        """Set a member or, with None, remove it. Says whether that changed anything."""
        at = bisect_left(self._keys, key)
        end = at + (self._keys[at : at + 1] == [key])
        old = self.members[at:end]
        new = [] if value is None else [f"{_to_json(key)}:{_to_json(value)}".encode()]
        self._keys[at:end], self.members[at:end] = [key] * len(new), new
        self.checksum += sum(map(hash, new)) - sum(map(hash, old))
        return old != new


class SnapshotTracker:
    """Takes any states in any order, but is quick for those that follow each other in one game."""

    def __init__(self) -> None:
        self._things: SharedMap[int, Thing] = SharedMap({})
        self._piles: dict[EntryName, set[int]] = defaultdict(set)
        self._sections = {section: _Section() for section in SECTIONS}
        self._summary: dict[str, object] = {}
        self._digest: str | None = None

    def fingerprint(self, state: State) -> tuple[object, ...]:
        """Equal for equal snapshots, of any build, within one run of the program."""
        self._move_to(state)
        return *self._summary.values(), *(each.checksum for each in self._sections.values())

    def digest(self, state: State) -> str:
        """What a recording stores: a hash of the snapshot as compact JSON with sorted keys."""
        self._move_to(state)
        if self._digest is None:
            fields = {name: _to_json(value).encode() for name, value in self._summary.items()}
            for name, section in self._sections.items():
                fields[name] = b"{%b}" % b",".join(section.members)
            text = b",".join(b'"%b":%b' % (name.encode(), fields[name]) for name in sorted(fields))
            self._digest = hashlib.sha256(b"{%b}" % text).hexdigest()[:_DIGEST_LENGTH]
        return self._digest

    def changes(self, before: State | None, after: State) -> dict[str, object]:
        """The new value of each part of the snapshot that differs, or with None of every part.

        An entry's name is its section, a slash and its key. One that is gone has the value None.
        """
        if before is None:
            return SnapshotTracker()._move_to(after)
        self._move_to(before)
        return self._move_to(after)

    def _move_to(self, state: State) -> dict[str, object]:
        things = state.things
        changed: dict[str, object] = {}
        for name in self._stale_entries(state):
            piles = [things[index] for index in sorted(self._piles[name])]
            if self._sections[name.section].put(name.key, value := entry(state, name, piles)):
                changed[f"{name.section}/{name.key}"] = value
        self._things = things
        old, self._summary = self._summary, summary(state)
        changed |= {name: now for name, now in self._summary.items() if old.get(name) != now}
        self._digest = None if changed else self._digest
        return changed

    def _stale_entries(self, state: State) -> set[EntryName]:
        """Bring the piles up to date, and name the entries that may have changed."""
        stale = set()
        for index in self._things.differing(state.things):
            old, new = self._things.get(index), state.things.get(index)
            if old is not None:
                stale.add(name := entry_name(old))
                self._piles[name].discard(index)
            if new is not None and not new.erased:
                stale.add(name := entry_name(new))
                self._piles[name].add(index)
            if old and new and (old.erased != new.erased or old.element is not new.element):
                # What it holds is shown by its name, and not at all once it is erased.
                stale.update(entry_name(state.things[i]) for i in state.contents.get(index, ()))
        return stale
