"""Makes a save ready to be written, with what only a replay can tell."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from zoneinfo import ZoneInfo

from studio.core.progress import Progress, no_progress
from studio.engines.donjon.analysis.export import flatten
from studio.engines.donjon.replay.recordings import accept
from studio.engines.donjon.replay.replayer import Replayer, timezone_named
from studio.engines.donjon.runtime.events import ClockRead, Undone
from studio.engines.donjon.saves.convert import Undos, convert
from studio.engines.donjon.saves.model import Layout, Save


def ready_to_write(
    save: Save, layout: Layout, target: Path, replayer: Replayer, progress: Progress = no_progress
) -> Save:
    """The save in `layout`. A recording gets the outputs that it lacks, and keeps the others."""
    if target.suffix.lower() == ".sav" and save.scenario is None:
        save = replace(save, scenario=flatten(replayer.build))  # the player has no other copy
    if save.opening_clock:
        _, events = replayer.start()
        readings = tuple(event.reading for event in events if isinstance(event, ClockRead))
        # The official engine uses each reading once, where ours would reuse the last.
        save = replace(save, opening_clock=readings)
    save = convert(save, layout, undos_in(save, replayer, progress) if layout.is_current else {})
    if not layout.holds_outputs:
        return save

    def is_missing(step: int) -> bool:
        progress(step / (len(save.entries) + 1))
        return save.expected(step) is None

    recorded = accept(save, (turn for turn in replayer.turns(save.steps) if is_missing(turn.step)))
    return save if recorded == save else with_timezone(recorded, replayer)


def with_timezone(recording: Save, replayer: Replayer) -> Save:
    """Note the time zone of a recording that reads the clock, so that it holds anywhere."""
    if not recording.opening_clock and not any(step.clock for step in recording.steps):
        return recording
    zone = replayer.timezone or _local_zone()
    return replace(recording, timezone=zone.key if isinstance(zone, ZoneInfo) else None)


def undos_in(save: Save, replayer: Replayer, progress: Progress = no_progress) -> Undos:
    """The steps that really undo in this story, which may refuse to or have its own word for it."""
    undos = {}
    for turn in replayer.turns(save.steps):
        progress(turn.step / (len(save.entries) + 1))
        for event in turn.events:
            if isinstance(event, Undone):
                undos[turn.step] = event.turns
    return undos


def _local_zone() -> ZoneInfo | None:
    link = Path(os.path.realpath("/etc/localtime")).as_posix()
    return timezone_named(os.environ.get("TZ", "").lstrip(":") or link.partition("/zoneinfo/")[2])
