"""Compares a replay with a recording, and updates the recording's expected outputs."""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from studio.engines.donjon.replay.authors_text import AuthorsText, comparable
from studio.engines.donjon.replay.outputs import readable, recorded_output
from studio.engines.donjon.replay.replayer import Replayer, Turn
from studio.engines.donjon.replay.state_differences import (
    StateDifference,
    state_differences,
    with_every_name,
)
from studio.engines.donjon.replay.word_diff import DiffRun, word_diff
from studio.engines.donjon.runtime.events import Rejected
from studio.engines.donjon.runtime.snapshots import SnapshotTracker
from studio.engines.donjon.saves.model import Expected, Save
from studio.engines.donjon.saves.steps import StepKind


class StepVerdict(StrEnum):
    """How a step compares with its recording."""

    SAME = "same"
    UNCONFIRMED = "unconfirmed"
    DIFFERENT = "different"


@dataclass(frozen=True, slots=True)
class StepComparison:
    """One step, as recorded and as it goes now."""

    step: int
    verdict: StepVerdict
    expected: Expected | None
    output: str
    state_differs: bool = False
    differences: tuple[StateDifference, ...] = ()
    """What differs in the world. A mark of version 1 cannot tell."""

    @property
    def text_differs(self) -> bool:
        return self.expected is None or self.expected.output != self.output

    def words(self) -> list[DiffRun]:
        """From the recorded text to the new one; with their codes, if only those differ."""
        expected = self.expected or Expected("")
        old, new = readable(expected.output), readable(self.output)
        if expected.is_ours and old == new and self.text_differs:
            old, new = expected.output, self.output
        return word_diff(old, new, exact=expected.is_ours)


class Verifier:
    """Compares steps with what a recording expects of them, on one build."""

    def __init__(self, replayer: Replayer) -> None:
        self._replayer = replayer
        self._known: Container[str] | None = None
        self._snapshots = SnapshotTracker()

    def verify(self, recording: Save) -> Iterator[StepComparison]:
        """Replay a whole recording. Its seeds print nothing, so they are not compared."""
        self._known = recording.opening.changes if recording.opening else None
        for turn in self._replayer.turns(recording.steps):
            if has_output(turn):
                yield self.compare(turn, recording.expected(turn.step))

    def compare(self, turn: Turn, expected: Expected | None) -> StepComparison:
        output, state_differs = recorded_output(turn.events), False
        differences: tuple[StateDifference, ...] = ()
        if expected is None:
            verdict = StepVerdict.UNCONFIRMED
        elif expected.is_ours:
            if expected.changes is None:
                state_differs = expected.digest != self._snapshots.digest(turn.state)
            else:
                changes = self._snapshots.changes(turn.before, turn.state)
                differences = state_differences(expected.changes, changes, turn.state, self._known)
                state_differs = bool(differences)
            is_same = expected.output == output and not state_differs
            verdict = StepVerdict.SAME if is_same else StepVerdict.DIFFERENT
        else:
            verdict = self._official_verdict(turn, expected.output, output)
        return StepComparison(turn.step, verdict, expected, output, state_differs, differences)

    @cached_property
    def _authors_text(self) -> AuthorsText:
        return AuthorsText(self._replayer.build)

    def _official_verdict(self, turn: Turn, recorded: str, output: str) -> StepVerdict:
        is_routine = turn.input is not None and turn.input.kind is StepKind.ROUTINE
        if is_routine and any(isinstance(event, Rejected) for event in turn.events):
            return StepVerdict.DIFFERENT
        if comparable(readable(recorded)) == comparable(readable(output)):
            return StepVerdict.SAME
        agrees = self._authors_text.agrees(recorded, turn.events, turn.state)
        return StepVerdict.UNCONFIRMED if agrees else StepVerdict.DIFFERENT


def has_output(turn: Turn) -> bool:
    return turn.input is None or turn.input.kind is not StepKind.SEED


def accept(recording: Save, turns: Iterable[Turn]) -> Save:
    """Return the recording with these steps' current outputs as the expected ones."""
    return expecting(recording, expectations(turns))


def expectations(turns: Iterable[Turn]) -> dict[int, Expected]:
    """Return the output and state digest to record for each of these steps."""
    return dict(each_expectation(turns))


def each_expectation(turns: Iterable[Turn]) -> Iterator[tuple[int, Expected]]:
    """As `expectations`, a step at a time. Each costs what it changed, so pass them all at once."""
    snapshots = SnapshotTracker()
    for turn in filter(has_output, turns):
        changes = dict(sorted(snapshots.changes(turn.before, turn.state).items()))
        if turn.before is None:
            changes = with_every_name(changes, turn.state)
        output, digest = recorded_output(turn.events), snapshots.digest(turn.state)
        yield turn.step, Expected(output, digest, changes)


def expecting(recording: Save, outputs: Mapping[int, Expected]) -> Save:
    entries = tuple(
        replace(entry, expected=outputs[step]) if step in outputs else entry
        for step, entry in enumerate(recording.entries, 1)
    )
    return replace(recording, entries=entries, opening=outputs.get(0, recording.opening))
