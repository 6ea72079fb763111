"""Converts a save to another layout, and to what the official engine accepts."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Final

from studio.core.problems import Problem
from studio.engines.donjon.saves import keys, problems
from studio.engines.donjon.saves.model import (
    GAME_VERSION,
    RECORDING_SUFFIXES,
    SAVE_SUFFIXES,
    Layout,
    Save,
    SaveEntry,
    version_name,
)
from studio.engines.donjon.saves.problems import StepPlace
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.saves.writing import can_hold

Undos = Mapping[int, int]
"""For each step that undoes, by number, how many turns it takes back."""

_OLDEST_LOADED: Final = 30000
_LAYOUT_KEYS: Final = frozenset(
    {
        *keys.STEPS.values(),
        *(keys.TYPE, keys.VERSION, keys.MANUAL_VERSION, keys.SEED, keys.CLOCKS),
        *(keys.OPENING_OUTPUT, keys.OURS, keys.PENDING),
    }
)


def layout_for(save: Save, suffix: str) -> Layout:
    """The layout of a file with this suffix: the save's own, wherever that one will do."""
    suffix = suffix.lower()
    if suffix in RECORDING_SUFFIXES:
        is_test = save.layout is Layout.TEST and suffix == ".tst"
        return Layout.TEST if is_test else Layout.RECORDING
    if (suffix in SAVE_SUFFIXES and save.layout.holds_outputs) or not can_hold(save):
        return Layout.GAME
    return save.layout


def convert(save: Save, layout: Layout, undos: Undos | None = None) -> Save:
    """The save as it is written in `layout`; for the game, with `annuler` folded away.

    A story may refuse or redefine `annuler`. Give the `undos` that a replay found, to follow it.
    """
    if layout is not save.layout:
        save = _in_layout(save, layout)
    if not layout.is_current:
        return save
    entries = fold_undos(save.entries, typed_undos(save.steps) if undos is None else undos)
    if not save.starts_with_seed:
        entries = (SaveEntry(Step(StepKind.SEED, save.seed)), *entries)
    is_loaded = save.version is not None and save.version >= _OLDEST_LOADED
    return replace(save, entries=entries, version=save.version if is_loaded else GAME_VERSION)


def typed_undos(steps: Sequence[Step]) -> Undos:
    """The steps that undo under the standard actions."""
    return {
        number: 1
        for number, step in enumerate(steps, 1)
        if step.kind is StepKind.COMMAND and step.value.strip().lower() == "annuler"
    }


def fold_undos(entries: Sequence[SaveEntry], undos: Undos) -> tuple[SaveEntry, ...]:
    """Drop each undo with the turns that it takes back. Routines that fired meanwhile stay."""
    kept: list[SaveEntry] = []
    commands: list[int] = []  # where each turn starts in `kept`
    for number, entry in enumerate(entries, 1):
        if entry.step.kind is StepKind.COMMAND:
            commands.append(len(kept))
        kept.append(entry)
        if number in undos:
            turns = undos[number] + 1  # its own turn goes too
            first_seed = int(kept[0].step.kind is StepKind.SEED)
            start = commands[-turns] if len(commands) >= turns else first_seed
            kept[start:] = [each for each in kept[start:] if each.step.kind is StepKind.ROUTINE]
            del commands[-turns:]
    return tuple(kept)


def official_engine_warnings(save: Save) -> Iterator[Problem]:
    """What the official engine would refuse in this save, or read otherwise."""
    if not save.layout.is_current:
        yield problems.OTHER_LAYOUT.at(version=version_name(GAME_VERSION))
        return
    if save.version is None or save.version < _OLDEST_LOADED:
        yield problems.OLD_VERSION.at()
    if not save.starts_with_seed:
        yield problems.NO_FIRST_SEED.at(StepPlace(min(1, len(save.entries))))
    if save.layout is Layout.GAME:
        for number, step in enumerate(save.steps, 1):
            if ":" in step.value:
                yield problems.CUT_AT_COLON.at(StepPlace(number), text=step.value)


def _in_layout(save: Save, layout: Layout) -> Save:
    unknown = {key: value for key, value in save.spelling.fields.items() if key not in _LAYOUT_KEYS}
    spelling = replace(save.spelling, fields=unknown)
    save = replace(save, layout=layout, version=GAME_VERSION, spelling=spelling)
    if layout.holds_outputs:
        return save
    entries = tuple(SaveEntry(entry.step) for entry in save.entries)
    return replace(save, entries=entries, opening=None, timezone=None)
