"""Positions between two decisions: one before each step of the scenario that runs there."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Self, TypeAlias

from studio.core.timeline import Cursor, Frame
from studio.engines.sigame.model import Package, Question, Script
from studio.engines.sigame.play.game import GameState
from studio.engines.sigame.runtime.decisions import Decision, Event
from studio.engines.sigame.runtime.state import Play
from studio.engines.sigame.scripts.library import script_of
from studio.engines.sigame.scripts.named import scenario_name
from studio.engines.sigame.steps.declarations import steps_of
from studio.engines.sigame.tree import locate

GameFrame: TypeAlias = Frame[GameState, Decision, Event]


def trace_of(frame: GameFrame) -> Sequence[Play]:
    """The play before each scenario step that the frame's decision led to."""
    play, before = frame.state.play, frame.before
    return play.trace if play and not (before and before.play is play) else ()


def state_at(frame: GameFrame, cursor: Cursor) -> GameState:
    """The frame's state, or an earlier one if the cursor is inside the frame."""
    trace = trace_of(frame)
    if cursor.step != frame.step or cursor.instruction is None or cursor.instruction >= len(trace):
        return frame.state
    play = trace[cursor.instruction]
    return frame.state._replace(play=play, players=play.players, chooser=play.chooser)


@dataclass(frozen=True, slots=True)
class ScenarioBreakpoint:
    """Pauses before a step of one question, or of every question of its named scenario."""

    uid: int
    name: str
    step: int

    @classmethod
    def of(cls, question: Question, step: int) -> Self:
        return cls(question.uid, scenario_name(question), step)

    def applies_to(self, question: Question) -> bool:
        return scenario_name(question) == self.name if self.name else question.uid == self.uid

    def stops(self, frame: GameFrame, /) -> list[Cursor]:
        return [
            Cursor(frame.step, index)
            for index, play in enumerate(trace_of(frame))
            if play.step == self.step and self.applies_to(play.question)
        ]

    def after_edit(self, before: Package, after: Package) -> Self | None:
        """The breakpoint on the same step, wherever that now is; None if it is gone."""
        old, new = _find(before, self.uid), _find(after, self.uid)
        if old is None or new is None:
            return None
        step = _moved(self.step, old[1], new[1])
        return None if step is None else self.of(new[0], step)


def _find(package: Package, uid: int) -> tuple[Question, Script] | None:
    match locate(package, uid):
        case (r, t, q):
            question = package.rounds[r].themes[t].questions[q]
            return question, steps_of(script_of(question, package.rounds[r]))
    return None


def _moved(index: int, before: Script, after: Script) -> int | None:
    changes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    for _, start, end, new_start, new_end in changes:
        if start <= index < end and new_start + index - start < new_end:
            return new_start + index - start
    added = (i for kind, *_, start, end in changes if kind != "equal" for i in range(start, end))
    return next((i for i in added if after[i : i + 1] == before[index : index + 1]), None)
