"""Stores a tree of plays as JSON values. `docs/plays.md` describes the format."""

from __future__ import annotations

import json
import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from studio.core.play_tree import Branch, Input, PlayTree

log = logging.getLogger(__name__)

VERSION = 1

_Value = TypeVar("_Value")


@dataclass(frozen=True, slots=True)
class InputCodec(Generic[Input]):
    """Turns one of a game's inputs into a JSON value and back. `decode` may raise anything."""

    encode: Callable[[Input], object]
    decode: Callable[[Any], Input]


def encode_tree(tree: PlayTree[Input], codec: InputCodec[Input]) -> dict[str, object]:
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
    for record in _field(stored, "branches", list[object]()):
        branches.append(_decode_branch(record, table, branches))
    if not branches:
        return None
    current = _field(stored, "current", 0)
    tree = PlayTree.from_branches(branches, branches[min(max(current, 0), len(branches) - 1)])
    tree.seek(_field(stored, "step", 0))
    return tree


def _decode_branch(
    record: object, table: Mapping[str, Input], earlier: list[Branch[Input]]
) -> Branch[Input]:
    parent, fork = _field(record, "parent", -1), _field(record, "fork", 0)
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
