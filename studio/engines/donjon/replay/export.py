"""Prepares a save for writing, by adding what only a replay can supply."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from zoneinfo import ZoneInfo

from studio.core.progress import Progress, no_progress
from studio.engines.donjon.analysis.export import flatten
from studio.engines.donjon.replay.recordings import accept
from studio.engines.donjon.replay.replayer import Replayer, Turn, timezone_named
from studio.engines.donjon.runtime.events import ClockRead, Event, Undone
from studio.engines.donjon.saves.conversion import Undos, convert
from studio.engines.donjon.saves.model import Layout, Save
from studio.engines.donjon.saves.steps import Step, StepKind


def prepare_for_file(
    save: Save,
    layout: Layout,
    target: Path,
    replayer: Replayer,
    undos: Undos | None = None,
    progress: Progress = no_progress,
) -> Save:
    """The save in `layout`. A recording gets the outputs that it lacks, and keeps the others."""
    if target.suffix.lower() == ".sav" and save.scenario is None:
        save = replace(save, scenario=flatten(replayer.build))  # the player has no other copy
    if save.opening_clock:
        _, events = replayer.start()
        readings = tuple(event.reading for event in events if isinstance(event, ClockRead))
        # The official engine uses each reading once, where ours would reuse the last.
        save = replace(save, opening_clock=readings)

    def replayed(steps: Sequence[Step]) -> Iterator[Turn]:
        for turn in replayer.turns(steps):
            progress(turn.step / (len(steps) + 1))
            yield turn

    if undos is None and layout.is_current:
        undos = undos_in(turn.events for turn in replayed(save.steps))
    save = convert(save, layout, undos)
    typed = (entry for entry in save.entries if entry.step.kind is not StepKind.SEED)
    if not layout.holds_outputs or (save.opening and all(entry.expected for entry in typed)):
        return save
    missing = (turn for turn in replayed(save.steps) if save.expected(turn.step) is None)
    return with_timezone(accept(save, missing), replayer)


def with_timezone(recording: Save, replayer: Replayer) -> Save:
    """Note the time zone of a recording that reads the clock, so that it holds anywhere."""
    if not recording.opening_clock and not any(step.clock for step in recording.steps):
        return recording
    zone = replayer.timezone or _local_zone()
    return replace(recording, timezone=zone.key if isinstance(zone, ZoneInfo) else None)


def undos_in(steps: Iterable[Sequence[Event]]) -> Undos:
    """Which steps undo, by their events: a story may refuse to, or have its own word for it."""
    return {
        step: event.turns
        for step, events in enumerate(steps)
        for event in events
        if isinstance(event, Undone)
    }


def _local_zone() -> ZoneInfo | None:
    """The zone that `TZ` names, or else the system's."""
    from tzlocal import get_localzone_name  # Only a recording that reads the clock needs it.

    if name := os.environ.get("TZ"):
        return timezone_named(name.lstrip(":"))
    try:
        return timezone_named(get_localzone_name())
    except (LookupError, OSError):  # The system's settings name no zone, or contradict each other.
        return None
