"""Writes a save in its own layout, with the keys that we do not know left in place."""

from __future__ import annotations

import json

from studio.engines.donjon.saves import keys
from studio.engines.donjon.saves.mark import written_mark
from studio.engines.donjon.saves.model import DEFAULT_SEED, Layout, Save, SaveEntry
from studio.engines.donjon.saves.steps import Step, StepKind

_Fields = dict[str, object]


def encode_save(save: Save) -> bytes:
    """The file for a save whose layout `can_hold` it. It is always UTF-8, as the game expects."""
    spelling = save.spelling
    if save.layout is Layout.PLAIN_TEXT:
        text = spelling.separator.join(map(_unprefixed, save.steps[1:])) + "\n"
    else:
        separators = (",", ":" if spelling.indent is None else ": ")
        text = json.dumps(
            _fields(save), ensure_ascii=False, indent=spelling.indent, separators=separators
        )
    # Half a surrogate pair becomes the JSON escape that it was read from.
    return text.replace("\n", spelling.line_ending).encode("utf-8", "backslashreplace")


def can_hold(save: Save) -> bool:
    """Whether the save's layout has room for its steps. The oldest ones only list typed text."""
    if save.layout not in (Layout.COMMANDS, Layout.PLAIN_TEXT):
        return True
    typed = save.steps[1:]
    if not save.starts_with_seed or save.opening_clock or save.entries[0].step.clock:
        return False
    if any(not s.is_typed or s.clock or s.value.startswith(keys.ANSWER_MARK) for s in typed):
        return False
    if save.layout is Layout.COMMANDS:
        return True
    return save.seed == DEFAULT_SEED and bool(typed) and all(map(_is_plain_line, typed))


def _is_plain_line(step: Step) -> bool:
    text = step.value
    is_ambiguous = keys.COMMAND_SEPARATOR in text or text.startswith(tuple('{["')) or "}" in text
    return bool(text) and text == text.strip() and text.isprintable() and not is_ambiguous


def _fields(save: Save) -> _Fields:
    original = save.spelling.fields
    ours = _header(save) | _body(save)
    # The game looks for `type` at the very start of the text.
    first = {keys.TYPE: None} if keys.TYPE in ours else {}
    merged = {**first, **original, **ours}
    # What we have no value for is left out, unless the file itself spelt that out.
    return {
        key: original[key] if value is None else value
        for key, value in merged.items()
        if value is not None or (key in original and _is_blank(original[key]))
    }


def _is_blank(value: object) -> bool:
    return not any(value) if isinstance(value, list) else not value


def _header(save: Save) -> _Fields:
    fields: _Fields = {}
    if save.layout in keys.TYPES:
        fields[keys.TYPE] = keys.TYPES[save.layout]
    if save.version is not None and save.layout is Layout.MANUAL:
        fields[keys.MANUAL_VERSION] = f"{save.version:06}"
    elif save.version is not None:
        fields[keys.VERSION] = save.version
    fields[keys.STORY_VERSION] = save.story_version
    has_pending_key = save.layout in keys.TYPES or save.layout is Layout.MANUAL
    if has_pending_key or save.pending_routines:
        fields[keys.PENDING] = [
            f"{each.routine}:{each.milliseconds}"
            if save.layout is Layout.MANUAL
            else {keys.PENDING_ROUTINE: each.routine, keys.PENDING_TIME: each.milliseconds}
            for each in save.pending_routines
        ]
    return fields


def _body(save: Save) -> _Fields:
    steps_key = keys.STEPS[save.layout]
    fields: _Fields
    if save.layout.holds_outputs:
        fields = {
            keys.SEED: save.seed,
            steps_key: [_recorded(entry) for entry in save.entries],
            keys.OPENING_OUTPUT: save.opening.output if save.opening else None,
            keys.OURS: _mark(save),
        }
    elif save.layout is Layout.COMMANDS:
        fields = {keys.SEED: save.seed, steps_key: [_unprefixed(s) for s in save.steps[1:]]}
    else:
        clocks = [list(step.clock) or None for step in save.steps]
        keeps_clocks = any(clocks) or bool(save.spelling.fields.get(keys.CLOCKS))
        fields = {
            steps_key: [str(step) for step in save.steps],
            keys.CLOCKS: clocks if keeps_clocks else None,
        }
        if keys.SEED in save.spelling.fields:
            fields[keys.SEED] = save.seed
    fields[keys.OPENING_CLOCK] = list(save.opening_clock) or None
    fields[keys.SCENARIO] = save.scenario
    return fields


def _recorded(entry: SaveEntry) -> _Fields:
    step, expected = entry.step, entry.expected
    is_new = expected is not None and expected.changes is not None
    fields = {
        keys.TYPE: step.kind.value,
        keys.VALUE: step.value,
        keys.OUTPUT: expected.output if expected else None,
        keys.CLOCK: list(step.clock) or None,
        keys.OURS: written_mark(expected) if is_new else expected and expected.digest,
    }
    return {key: value for key, value in fields.items() if value is not None} | dict(entry.extras)


def _mark(save: Save) -> _Fields | None:
    outputs = [save.opening, *(entry.expected for entry in save.entries)]
    if save.timezone is None and not any(each.is_ours for each in outputs if each):
        return None
    # A recording that has only marks of version 1 is written back as it was.
    is_new = any(each.changes is not None for each in outputs if each)
    mark = {
        keys.VERSION: keys.OUR_VERSION if is_new else 1,
        **written_mark(save.opening),
        keys.TIMEZONE: save.timezone,
    }
    return {key: value for key, value in mark.items() if value is not None}


def _unprefixed(step: Step) -> str:
    return keys.ANSWER_MARK * (step.kind is StepKind.ANSWER) + step.value
