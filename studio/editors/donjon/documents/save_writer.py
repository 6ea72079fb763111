"""Writes a save, with what its last replay adds to it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

from studio.core import files
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.progress import Progress
from studio.engines.donjon import Build
from studio.engines.donjon.analysis import flatten
from studio.engines.donjon.replay import Intervention, Replayer, prepare_for_file
from studio.engines.donjon.saves import (
    PendingRoutine,
    Save,
    Undos,
    convert,
    encode_save,
    layout_for,
)

CHANGED_BY_HAND = ProblemKind(
    Severity.ERROR,
    "changed-by-hand",
    QT_TRANSLATE_NOOP(
        "donjon", "The world was changed by hand in this play, so the game could not replay it."
    ),
)


@dataclass(frozen=True, slots=True)
class ReplayFacts:
    """What is known of a save from playing it. It is immutable, so any thread may read it."""

    build: Build | None = None
    """The build that gives a recording its outputs."""
    is_own_scenario: bool = True
    """Whether that build stands for the scenario that the save carries."""
    undos: Undos | None = None
    """The steps that undo. Without them, writing has to replay the save."""
    pending_routines: tuple[PendingRoutine, ...] | None = None
    """The timers that are running at the end of the game, if that end was played live."""


@dataclass
class SaveWriter:
    """Writes a snapshot on any thread. Afterwards, `written` is what went into the file."""

    snapshot: Save
    facts: ReplayFacts
    target: Path
    written: Save | None = None

    def __call__(self, progress: Progress) -> None:
        prepared = self._prepare(progress)
        files.save(self.target, encode_save(prepared))
        self.written = prepared

    def _prepare(self, progress: Progress) -> Save:
        save, facts = self.snapshot, self.facts
        if any(map(Intervention.of, save.steps)):
            raise ProblemError(CHANGED_BY_HAND.at(path=self.target))
        layout = layout_for(save, self.target.suffix)
        if facts.pending_routines is not None:
            save = replace(save, pending_routines=facts.pending_routines)
        if facts.build is None:
            return convert(save, layout)
        if layout.holds_outputs and not save.layout.holds_outputs and save.scenario is not None:
            # A new recording must carry the scenario that gave its outputs, or none.
            save = replace(save, scenario=flatten(facts.build) if facts.is_own_scenario else None)
        replayer = Replayer(facts.build, save)
        return prepare_for_file(save, layout, self.target, replayer, facts.undos, progress)
