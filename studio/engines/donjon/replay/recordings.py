"""Holds a replay against a recording, and records what it gives now."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from studio.engines.donjon.replay.authors_text import AuthorsText, comparable
from studio.engines.donjon.replay.outputs import readable, recorded_output
from studio.engines.donjon.replay.replayer import Replayer, Turn
from studio.engines.donjon.replay.word_diff import Words, word_diff
from studio.engines.donjon.runtime.events import Rejected
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.runtime.views import snapshot
from studio.engines.donjon.saves.model import Expected, Save
from studio.engines.donjon.saves.steps import StepKind

_DIGEST_LENGTH = 16


class Verdict(StrEnum):
    """How a step compares with its recording."""

    SAME = "same"
    UNCONFIRMED = "unconfirmed"
    DIFFERENT = "different"


@dataclass(frozen=True, slots=True)
class Comparison:
    """One step, as recorded and as it goes now."""

    step: int
    verdict: Verdict
    expected: Expected | None
    output: str
    state_differs: bool = False

    @property
    def text_differs(self) -> bool:
        return self.expected is None or self.expected.output != self.output

    def words(self) -> list[Words]:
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

    def verify(self, recording: Save) -> Iterator[Comparison]:
        """Replay a whole recording. Its seeds print nothing, so they are not compared."""
        for turn in self._replayer.turns(recording.steps):
            if has_output(turn):
                yield self.compare(turn, recording.expected(turn.step))

    def compare(self, turn: Turn, expected: Expected | None) -> Comparison:
        output, state_differs = recorded_output(turn.events), False
        if expected is None:
            verdict = Verdict.UNCONFIRMED
        elif expected.is_ours:
            state_differs = expected.digest != digest(turn.state)
            is_same = expected.output == output and not state_differs
            verdict = Verdict.SAME if is_same else Verdict.DIFFERENT
        else:
            verdict = self._official_verdict(turn, expected.output, output)
        return Comparison(turn.step, verdict, expected, output, state_differs)

    @cached_property
    def _authors_text(self) -> AuthorsText:
        return AuthorsText(self._replayer.build)

    def _official_verdict(self, turn: Turn, recorded: str, output: str) -> Verdict:
        is_routine = turn.input is not None and turn.input.kind is StepKind.ROUTINE
        if is_routine and any(isinstance(event, Rejected) for event in turn.events):
            return Verdict.DIFFERENT
        if comparable(readable(recorded)) == comparable(readable(output)):
            return Verdict.SAME
        agrees = self._authors_text.agrees(recorded, turn.events, turn.state)
        return Verdict.UNCONFIRMED if agrees else Verdict.DIFFERENT


def has_output(turn: Turn) -> bool:
    return turn.input is None or turn.input.kind is not StepKind.SEED


def accept(recording: Save, turns: Iterable[Turn]) -> Save:
    """The recording, expecting of these steps what they give now."""
    return expecting(recording, expectations(turns))


def expectations(turns: Iterable[Turn]) -> dict[int, Expected]:
    """What each of these steps gives, as we record it."""
    return {
        turn.step: Expected(recorded_output(turn.events), digest(turn.state))
        for turn in filter(has_output, turns)
    }


def expecting(recording: Save, outputs: Mapping[int, Expected]) -> Save:
    entries = tuple(
        replace(entry, expected=outputs[step]) if step in outputs else entry
        for step, entry in enumerate(recording.entries, 1)
    )
    return replace(recording, entries=entries, opening=outputs.get(0, recording.opening))


def digest(state: State) -> str:
    """A fingerprint of where things are, their states and properties, counters and lists."""
    text = json.dumps(snapshot(state), sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()[:_DIGEST_LENGTH]
