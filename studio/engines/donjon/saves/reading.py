"""Reads every layout of a save into one model."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from studio.core import limits
from studio.core.file_errors import reading
from studio.core.files import read_bytes
from studio.core.problems import Problem, ProblemError, TextPlace
from studio.core.text import UTF_8, DecodedText, decode
from studio.engines.donjon.saves import keys, problems
from studio.engines.donjon.saves.mark import has_stale_first_version, read_mark
from studio.engines.donjon.saves.model import (
    DEFAULT_SEED,
    RECORDING_SUFFIXES,
    Expected,
    JsonStyle,
    Layout,
    PendingRoutine,
    Save,
    SaveEntry,
)
from studio.engines.donjon.saves.problems import StepPlace
from studio.engines.donjon.saves.steps import Step, StepKind

_Fields = Mapping[str, object]

_FIRST_INDENT = re.compile(r"\s*\{\s*\n([ \t]+)\S")
_STEP_MARKS = ('"c:', '"r:', '"d:', '"g:', f'"{keys.VALUE}"')
_STEP_KEYS = (keys.TYPE, keys.VALUE, keys.OUTPUT, keys.CLOCK, keys.OURS)
_READINGS = range(-(10**13), 2 * 10**14)  # the years 1653 to 8307, which any calendar can show
_QUOTED_LENGTH = 60


@dataclass(frozen=True, slots=True)
class LoadedSave:
    """A save, with warnings about its file's encoding and key order."""

    save: Save
    warnings: tuple[Problem, ...]
    encoding: str = UTF_8


def read_save(path: Path, *, encoding: str | None = None) -> LoadedSave:
    """Read a `.sol`, `.sav`, `.rec` or `.tst` file, or raise `ProblemError`."""
    with reading(path):
        may_be_plain = path.suffix.lower() not in RECORDING_SUFFIXES
        data = read_bytes(path, limits.SAVE_BYTES)
        return parse_save(data, may_be_plain=may_be_plain, encoding=encoding)


def parse_save(
    data: bytes, *, may_be_plain: bool = True, encoding: str | None = None
) -> LoadedSave:
    """Read the bytes of a save, or raise `ProblemError`."""
    decoded = decode(data, encoding=encoding)
    text = decoded.text.strip()
    if not text:
        raise ProblemError(problems.EMPTY.at())
    # A JSON file that lost its first character must not pass for a list of commands.
    is_json = not may_be_plain or text[0] in '{["' or text.endswith("}")
    save = _from_json(decoded) if is_json else _from_plain_text(decoded)
    warnings = []
    if decoded.format.encoding != UTF_8:
        warnings.append(problems.NOT_UTF_8.at(encoding=decoded.format.encoding.upper()))
    if save.layout.is_current and next(iter(save.spelling.fields)) != keys.TYPE:
        warnings.append(problems.TYPE_NOT_FIRST.at())
    return LoadedSave(save, tuple(warnings), decoded.format.encoding)


def _from_plain_text(decoded: DecodedText) -> Save:
    separator = keys.COMMAND_SEPARATOR if keys.COMMAND_SEPARATOR in decoded.text else "\n"
    lines = decoded.text.replace(keys.COMMAND_SEPARATOR, "\n").strip()
    _limit_steps(lines.count("\n") + 1)
    commands = [_unprefixed(line.strip()) for line in lines.split("\n") if line.strip()]
    entries = tuple(map(SaveEntry, [Step(StepKind.SEED, DEFAULT_SEED), *commands]))
    spelling = JsonStyle(line_ending=decoded.format.line_ending, separator=separator)
    return Save(entries, Layout.PLAIN_TEXT, version=None, spelling=spelling)


def _from_json(decoded: DecodedText) -> Save:
    _limit_steps(sum(map(decoded.text.count, _STEP_MARKS)))  # before the list is built
    fields = _load_json(decoded.text)
    layout = next((each for each, key in keys.STEPS.items() if key in fields), None)
    if layout is None:
        raise ProblemError(problems.NO_STEPS.at(key=keys.STEPS[Layout.GAME]))
    ours = _our_fields(fields)
    indent = _FIRST_INDENT.match(decoded.text)
    # The steps keep their place among the keys, but not their memory.
    kept = {**fields, keys.STEPS[layout]: None}
    entries, opening = _entries(fields, layout), read_mark(_text(fields, keys.OPENING_OUTPUT), ours)
    if has_stale_first_version([opening, *(each.expected for each in entries)]):
        entries = tuple(replace(each, expected=_unmarked(each.expected)) for each in entries)
        opening = _unmarked(opening)
    return Save(
        entries=entries,
        layout=layout,
        version=_version(fields),
        story_version=_text(fields, keys.STORY_VERSION),
        scenario=_scenario(fields),
        pending_routines=tuple(map(_pending_routine, _list(fields, keys.PENDING))),
        opening_clock=_clock(fields.get(keys.OPENING_CLOCK), keys.OPENING_CLOCK, 0),
        opening=opening,
        timezone=_text(ours, keys.TIMEZONE),
        spelling=JsonStyle(kept, indent[1] if indent else None, decoded.format.line_ending),
    )


def _load_json(text: str) -> _Fields:
    too_deep = problems.TOO_DEEP.at(limit=limits.NESTING_DEPTH)
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        place = TextPlace(error.lineno, error.colno)
        cause = error.msg.removesuffix(" starting at").removesuffix(" at")
        raise ProblemError(problems.BAD_JSON.at(place, cause=cause)) from error
    except ValueError as error:  # a number of thousands of digits
        raise ProblemError(problems.BAD_JSON.at(cause=str(error).split(":")[0])) from error
    except RecursionError as error:
        raise ProblemError(too_deep) from error
    if _is_too_deep(value):
        raise ProblemError(too_deep)
    return value if isinstance(value, dict) else {}


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(limits.NESTING_DEPTH):
        level = [child for each in level for child in _children(each) if _children(child)]
    return bool(level)


def _children(value: object) -> Collection[object]:
    if isinstance(value, dict):
        return value.values()
    return value if isinstance(value, list) else ()


def _entries(fields: _Fields, layout: Layout) -> tuple[SaveEntry, ...]:
    items = _list(fields, keys.STEPS[layout])
    _limit_steps(len(items))
    if layout.holds_outputs:
        entries = [_recorded_entry(item, number) for number, item in enumerate(items, 1)]
    else:
        clocks = iter(_list(fields, keys.CLOCKS))
        entries = [
            _saved_entry(item, next(clocks, None), number, layout)
            for number, item in enumerate(items, 1)
        ]
    if not entries or entries[0].step.kind is not StepKind.SEED:
        seed = _text(fields, keys.SEED)
        if seed is not None or layout is Layout.COMMANDS:
            entries.insert(
                0, SaveEntry(Step(StepKind.SEED, DEFAULT_SEED if seed is None else seed))
            )
    return tuple(entries)


def _saved_entry(item: object, clock: object, number: int, layout: Layout) -> SaveEntry:
    if not isinstance(item, str):
        _refuse_step(item, number)
    try:
        step = _unprefixed(item) if layout is Layout.COMMANDS else Step.parse(item)
    except ValueError:
        _refuse_step(item, number)
    return SaveEntry(
        step if clock is None else replace(step, clock=_clock(clock, keys.CLOCKS, number))
    )


def _recorded_entry(item: object, number: int) -> SaveEntry:
    if not isinstance(item, dict) or item.get(keys.TYPE) not in list(StepKind):
        _refuse_step(item, number)
    value = _text(item, keys.VALUE, number)
    if value is None:
        _refuse_step(item, number)
    step = Step(StepKind(item[keys.TYPE]), value, _clock(item.get(keys.CLOCK), keys.CLOCK, number))
    mark = item.get(keys.OURS)
    if not isinstance(mark, dict):  # in version 1 it is the digest alone
        mark = {keys.DIGEST: _text(item, keys.OURS, number)}
    expected = read_mark(_text(item, keys.OUTPUT, number), mark)
    extras = tuple((key, extra) for key, extra in item.items() if key not in _STEP_KEYS)
    return SaveEntry(step, expected, extras)


def _unprefixed(text: str) -> Step:
    kind = StepKind.ANSWER if text.startswith(keys.ANSWER_MARK) else StepKind.COMMAND
    return Step(kind, text.removeprefix(keys.ANSWER_MARK))


def _unmarked(expected: Expected | None) -> Expected | None:
    return Expected(expected.output) if expected and expected.changes is None else expected


def _our_fields(fields: _Fields) -> _Fields:
    ours = fields.get(keys.OURS, {})
    if not isinstance(ours, dict):
        _refuse_value(keys.OURS, ours)
    if ours.get(keys.VERSION, 1) not in (1, keys.OUR_VERSION):
        raise ProblemError(problems.NEWER_RECORDING.at())
    return ours


def _version(fields: _Fields) -> int | None:
    written = str(fields.get(keys.VERSION, fields.get(keys.MANUAL_VERSION)))
    return int(written) if re.fullmatch("[0-9]{1,9}", written) else None


def _scenario(fields: _Fields) -> str | None:
    scenario = _text(fields, keys.SCENARIO)
    return scenario if scenario and not scenario.isspace() else None


def _pending_routine(item: object) -> PendingRoutine:
    if isinstance(item, dict):
        routine, time = item.get(keys.PENDING_ROUTINE), item.get(keys.PENDING_TIME)
    else:
        routine, _, time = str(item).rpartition(":")
    left = re.fullmatch(r"(-?[0-9]{1,15})(\.[0-9]*)?", str(time))
    if not routine or not isinstance(routine, str) or left is None:
        _refuse_value(keys.PENDING, item)
    return PendingRoutine(routine, int(left[1]))


def _clock(value: object, key: str, step: int) -> tuple[int, ...]:
    if value is None:
        return ()
    if not isinstance(value, list) or not all(map(_is_reading, value)):
        _refuse_value(key, value, step)
    return tuple(map(int, value))


def _is_reading(value: object) -> bool:
    return isinstance(value, int | float) and _READINGS.start <= value < _READINGS.stop


def _list(fields: _Fields, key: str) -> Sequence[object]:
    value = fields.get(key)
    if not isinstance(value, list | None):
        _refuse_value(key, value)
    return value or []


def _text(fields: _Fields, key: str, step: int | None = None) -> str | None:
    """A text; or a number, as someone who edits by hand may write a seed or a version."""
    value = fields.get(key)
    if isinstance(value, bool | dict | list):
        _refuse_value(key, value, step)
    return None if value is None else str(value)


def _limit_steps(count: int) -> None:
    if count > limits.STEPS:
        raise ProblemError(problems.TOO_MANY_STEPS.at(limit=limits.STEPS))


def _refuse_step(item: object, number: int) -> NoReturn:
    raise ProblemError(problems.BAD_STEP.at(StepPlace(number), found=_quoted(item)))


def _refuse_value(key: str, value: object, step: int | None = None) -> NoReturn:
    place = None if step is None else StepPlace(step)
    raise ProblemError(problems.BAD_VALUE.at(place, key=key, found=_quoted(value)))


def _quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _QUOTED_LENGTH else f"{text[:_QUOTED_LENGTH]}…"
