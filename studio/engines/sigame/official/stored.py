"""How a scenario is kept in a package so that the official editors carry it along.

They damage a package that holds a `<script>`, but keep a parameter that they do not know. So the
question is written as its nearest built-in type, and one parameter says how to get it back.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from studio.engines.sigame.json_form import (
    Json,
    ShapeError,
    elements,
    expect,
    member,
    value_from_json,
    value_to_json,
)
from studio.engines.sigame.model import Item, Package, Question, Script, Storage, Value, items_in
from studio.engines.sigame.official.nearest import Part, nearest_to, with_wait
from studio.engines.sigame.scripts.scenario_files import (
    SCENARIO_VERSION,
    scenario_from_json,
    scenario_to_json,
)
from studio.engines.sigame.tree import map_questions

RECORD = "triptych"
"""The parameter that holds the scenario, as JSON."""
RECORD_VERSION = 1

_FILES = "triptychFiles"
"""Lists the files that only the scenario names, or SIQuester would remove them as unused."""


class Obstacle(Enum):
    """Why a stored scenario is not played."""

    TYPE_CHANGED = auto()
    TOO_NEW = auto()
    DAMAGED = auto()


class Restored(NamedTuple):
    question: Question
    obstacle: Obstacle | None = None
    is_guessed: bool = False
    """Whether another editor made a change that has no certain place in the scenario."""


def to_stored(package: Package) -> Package:
    """The package as the official tools are to see it."""
    return map_questions(package, stored_question)


def from_stored(package: Package) -> Package:
    """The reverse of `to_stored`, with whatever another editor has changed since."""
    return map_questions(package, lambda question: restore(question).question)


def without_scripts(package: Package) -> Package:
    """Have every scenario stored as its nearest type, and none as a `<script>`."""

    def safe(question: Question) -> Question:
        is_script = question.storage is Storage.SCRIPT
        return replace(question, storage=Storage.NEAREST_TYPE) if is_script else question

    return map_questions(package, safe)


def stored_question(question: Question) -> Question:
    if not question.script or question.storage is Storage.SCRIPT:
        return question
    question = without_record(question)
    nearest = nearest_to(question)
    settled, written = nearest.settled, nearest.question
    moved = {part.source for parts in nearest.parts.values() for part in parts}
    own = {p.name: p.value for p in question.params if p.name not in moved or not p.name}
    names = dict.fromkeys([*own, *(param.name for param in settled.params)])
    record = {
        "version": RECORD_VERSION,
        "type": written.type,
        "name": question.type,
        "accepted": question.storage is Storage.ACCEPTED_TYPE,
        "order": [param.name for param in question.params],
        "parts": {name: list(map(_part_to_json, parts)) for name, parts in nearest.parts.items()},
        "replaced": {
            name: {"own": _to_json(own.get(name)), "written": _to_json(settled.param(name))}
            for name in names
            if (own.get(name) or None) != settled.param(name)
        },
        "right": question.right != written.right
        and {"own": question.right, "written": written.right},
        "scenario": {"version": SCENARIO_VERSION, **scenario_to_json(question.script)},
    }
    text = json.dumps({key: value for key, value in record.items() if value}, ensure_ascii=False)
    seen = {item.media_key for item in items_in(written.params)}
    unseen = {
        i.media_key: i for i in question.all_items() if i.media_key and i.media_key not in seen
    }
    return written.with_param(RECORD, text).with_items(_FILES, tuple(unseen.values()))


def restore(question: Question, *, whatever_type: bool = False) -> Restored:
    """Give a stored question its scenario back. One that has an obstacle is left as it is."""
    text = question.param(RECORD)
    if text is None or question.script:
        return Restored(question)
    with suppress(ValueError, RecursionError):
        record = expect(json.loads(expect(text, str, RECORD)), dict, RECORD)
        scenario = expect(record.get("scenario", {}), dict, "scenario")
        if (
            member(record, "version", 0) > RECORD_VERSION
            or member(scenario, "version", 0) > SCENARIO_VERSION
        ):
            return Restored(question, Obstacle.TOO_NEW)
        restored = _restored(question, record, _script_from(json.dumps(scenario)))
        if whatever_type or question.type == member(record, "type", ""):
            return restored
        return Restored(question, Obstacle.TYPE_CHANGED)
    return Restored(question, Obstacle.DAMAGED)


def without_record(question: Question) -> Question:
    return question.with_param(RECORD, None).with_param(_FILES, None)


@lru_cache(maxsize=64)
def _script_from(text: str) -> Script:
    """Cached, so that the questions of one scenario share its steps."""
    if not (script := scenario_from_json(json.loads(text))):
        raise ShapeError("a scenario must have “steps”")
    return script


def _restored(stored: Question, record: Json, script: Script) -> Restored:
    question, is_guessed = without_record(stored), False
    pieces: list[Part] = []
    layouts = member(record, "parts", dict[str, Any]())
    for name in layouts:
        layout = elements(layouts, name, dict)
        found, is_sure = _split(name, stored.items(name), layout)
        question, is_guessed = question.with_param(name, None), is_guessed or not is_sure
        pieces += found
    for name, pair in member(record, "replaced", dict[str, Any]()).items():
        own, written = (_from_json(expect(pair, dict, name), key) for key in ("own", "written"))
        if question.param(name) == written:
            question = question.with_param(name, own)
        else:
            is_guessed = True
    for name, items in pieces:
        question = question.with_items(name, question.items(name) + items) if items else question
    if rights := member(record, "right", dict[str, Any]()):
        if question.right == elements(rights, "written", str):
            question = replace(question, right=elements(rights, "own", str) or ("",))
        else:
            is_guessed = True
    order = {name: index for index, name in enumerate(elements(record, "order", str))}
    question = replace(
        question,
        type=member(record, "name", ""),
        params=tuple(sorted(question.params, key=lambda p: order.get(p.name, len(order)))),
        script=script,
        storage=Storage.ACCEPTED_TYPE
        if member(record, "accepted", False)
        else Storage.NEAREST_TYPE,
    )
    return Restored(question, is_guessed=is_guessed)


def _part_to_json(part: Part) -> Json:
    if not part.source:
        return {"values": [item.value for item in part.items]}
    joins = {} if part.items[-1].wait else {"wait": False}
    return {"param": part.source, "count": len(part.items), **joins}


def _split(name: str, items: tuple[Item, ...], layout: Sequence[Json]) -> tuple[list[Part], bool]:
    """Deal items out to their parameters, and say whether they still fit the layout."""
    sources = [member(part, "param", "") for part in layout]
    counts = [max(0, member(p, "count", len(elements(p, "values", str)))) for p in layout]
    is_sure = sum(counts) == len(items)
    if not layout:
        return [Part(name, items)], is_sure
    main = sources.index(name) if name in sources else len(layout) - 1
    pieces = []
    for part, source, run in zip(layout, sources, _runs(items, counts, main), strict=True):
        if source:
            keeps_waits = member(part, "wait", True) or not is_sure
            pieces.append(Part(source, run if keeps_waits else with_wait(run, wait=False)))
        else:
            # The scenario has its own copy of these. Only what was changed needs another home.
            known = elements(part, "values", str)
            changed = tuple(item for item in run if item.value not in known)
            pieces.append(Part(name, changed))
            is_sure &= not changed
    return pieces, is_sure


def _runs(items: tuple[Item, ...], counts: list[int], main: int) -> Iterator[tuple[Item, ...]]:
    """Cut the items into runs of these lengths. The main run takes up any difference."""
    for index, count in enumerate(counts):
        length = max(0, len(items) - sum(counts[main + 1 :])) if index == main else count
        yield items[:length]
        items = items[length:]


def _to_json(value: Value | None) -> object:
    return None if value is None else value_to_json(value)


def _from_json(holder: Json, name: str) -> Value | None:
    return value_from_json(holder.get(name), name) or None
