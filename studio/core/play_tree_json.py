"""Stores a tree of plays as JSON values. `docs/plays.md` describes the format."""

from __future__ import annotations

import json
import logging
from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from studio.core.play_tree import Branch, Input, PlayTree

log = logging.getLogger(__name__)

VERSION = 1
MAX_CHARACTERS = 500_000
MAX_BRANCHES = 1000

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class InputCodec(Generic[Input]):
    """Turns one of a game's inputs into a JSON value and back. `decode` may raise anything."""

    encode: Callable[[Input], object]
    decode: Callable[[Any], Input]


def encode_tree(
    tree: PlayTree[Input], codec: InputCodec[Input], limit: int = MAX_CHARACTERS
) -> dict[str, object]:
    """Return as much of the tree as fits in `limit` characters of JSON.

    The current branch comes first, then the named ones, then the most recently used. A file's
    branch is left out unless it is current, since the file brings it back.
    """
    wanted = [each for each in tree.branches if each is tree.current or not each.is_file]
    wanted.sort(key=lambda each: (each is not tree.current, each.is_unnamed, -each.last_used))
    del wanted[MAX_BRANCHES:]

    def size_of(branches: list[Branch[Input]]) -> int:
        return len(json.dumps(_encode(_part_of(tree, branches), codec)))

    stored = _encode(_part_of(tree, wanted), codec)
    if len(json.dumps(stored)) <= limit:
        return stored
    wanted = [branch for branch in wanted if size_of([branch]) <= limit]
    count = bisect_right(range(1, len(wanted) + 1), limit, key=lambda n: size_of(wanted[:n]))
    log.warning("Only %d branches of a tree of plays fit in the stored view", count)
    return _encode(_part_of(tree, wanted[:count]), codec)


def decode_tree(stored: object, codec: InputCodec[Input]) -> PlayTree[Input] | None:
    """The tree, or None if nothing of it can be read. A damaged branch ends at the damage."""
    if _field(stored, "version", 0) != VERSION:
        return None
    table: dict[str, Input] = {}
    for index, value in enumerate(_field(stored, "table", list[object]())):
        try:
            table[str(index)] = codec.decode(value)
        except Exception:  # the value may be anything, so the game's codec may raise anything
            log.warning("A stored input cannot be read: %.80r", value)
    branches: list[Branch[Input]] = []
    for record in _field(stored, "branches", list[object]())[:MAX_BRANCHES]:
        branches.append(_decode_branch(record, table, branches))
    if not branches:
        return None
    current = _field(stored, "current", 0)
    tree = PlayTree.from_branches(branches, branches[min(max(current, 0), len(branches) - 1)])
    tree.seek(_field(stored, "step", 0))
    return tree


def _part_of(tree: PlayTree[Input], branches: list[Branch[Input]]) -> PlayTree[Input]:
    if not branches:
        return PlayTree()
    if len(branches) == len(tree.branches):
        return tree  # which has its forks worked out already
    kept = set(branches)
    part = PlayTree.from_branches([each for each in tree.branches if each in kept], branches[0])
    part.seek(tree.step)
    return part


def _encode(tree: PlayTree[Input], codec: InputCodec[Input]) -> dict[str, object]:
    """Each distinct input is written once, and so is each start that branches share."""
    table: list[object] = []
    by_text: dict[str, str] = {}
    by_identity: dict[int, str] = {}

    def number_of(given: Input) -> str:
        if id(given) not in by_identity:
            value = codec.encode(given)
            if (text := json.dumps(value)) not in by_text:
                by_text[text] = str(len(table))
                table.append(value)
            by_identity[id(given)] = by_text[text]
        return by_identity[id(given)]

    positions = {branch: index for index, branch in enumerate(tree.branches)}
    records = []
    for node in tree.nodes():
        branch = node.branch
        record = {
            "parent": positions[node.parent.branch] if node.parent and node.fork else None,
            "fork": node.fork,
            "inputs": " ".join(map(number_of, branch.inputs[node.fork :])),
            "name": branch.name or None,
            "key": branch.key,
            "data": branch.data,
            "used": branch.last_used,
        }
        records.append({name: value for name, value in record.items() if value is not None})
    return {
        "version": VERSION,
        "table": table,
        "branches": records,
        "current": positions[tree.current],
        "step": tree.step,
    }


def _decode_branch(
    record: object, table: Mapping[str, Input], earlier: list[Branch[Input]]
) -> Branch[Input]:
    parent, fork = _field(record, "parent", -1), max(_field(record, "fork", 0), 0)
    inputs = list(earlier[parent].inputs[:fork]) if parent in range(len(earlier)) else []
    if len(inputs) == fork:
        for number in _field(record, "inputs", "").split():
            if number not in table:
                break
            inputs.append(table[number])
    return Branch(
        tuple(inputs),
        name=_field(record, "name", ""),
        key=_field(record, "key", "") or None,
        data=record.get("data") if isinstance(record, Mapping) else None,
        last_used=_field(record, "used", 0),
    )


def _field(record: object, name: str, default: _Value) -> _Value:
    """A record's field if it has the default's type, or else the default."""
    value = record.get(name) if isinstance(record, Mapping) else None
    return value if isinstance(value, type(default)) else default
