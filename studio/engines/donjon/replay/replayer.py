"""One build of a story, set up to replay one save."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from functools import lru_cache
from typing import TypeAlias
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemKind, Severity
from studio.core.timeline import Frame, Timeline
from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.engine import Engine
from studio.engines.donjon.runtime.events import Event, Failed, Rejected
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.runtime.trace import Trace
from studio.engines.donjon.saves.model import Save
from studio.engines.donjon.saves.problems import StepPlace
from studio.engines.donjon.saves.steps import Step, StepKind

Turn: TypeAlias = Frame[State, Step, Event]
"""One replayed step, with the states on either side of it."""

StoryTimeline: TypeAlias = Timeline[State, Step, Event]

NO_QUESTION = ProblemKind(
    Severity.WARNING,
    "step-no-question",
    QT_TRANSLATE_NOOP(
        "donjon.replay", "The answer “{answer}” follows no question, so it runs as a command."
    ),
)
_TRACES_KEPT = 8


@dataclass(frozen=True, slots=True)
class Misread(Event):
    """The step was played, but as another kind of step than the save says."""

    problem: Problem


class Replayer:
    """A timeline's engine that also notices steps that no longer fit, and can explain any step."""

    def __init__(self, build: Build, save: Save, timezone: tzinfo | None = None) -> None:
        """Only the opening of `save` matters here. Its own time zone is the fallback."""
        self.build = build
        self.timezone = timezone or timezone_named(save.timezone)
        self.engine = Engine(build.story, save.seed, save.opening_clock, self.timezone)
        self._opening = save.seed, save.opening_clock
        self._trace = lru_cache(_TRACES_KEPT)(self._make_trace)

    def opens_like(self, save: Save) -> bool:
        return self._opening == (save.seed, save.opening_clock)

    def start(self) -> tuple[State, Sequence[Event]]:
        return self.engine.start()

    def step(self, state: State, step: Step, /) -> tuple[State, Sequence[Event]]:
        after, events = self.engine.step(state, step)
        if step.kind is StepKind.ANSWER and state.pending is None:
            return after, (*events, Misread(None, NO_QUESTION.at(answer=step.value)))
        return after, events

    def outcome(self, state: State, events: Sequence[Event], /) -> object:
        return self.engine.outcome(state, [e for e in events if not isinstance(e, Misread)])

    def turns(self, steps: Sequence[Step]) -> Iterator[Turn]:
        """The opening, then each step. Unlike a timeline, it keeps none of them."""
        state, events = self.start()
        yield Frame(0, None, None, state, events)
        for number, step in enumerate(steps, 1):
            before, (state, events) = state, self.step(state, step)
            yield Frame(number, before, step, state, events)

    def trace(self, turn: Turn) -> Trace:
        """Why a step went as it did. Several views ask, so the last few answers are kept."""
        return self._trace(_StateKey(turn.before), turn.input)

    def _make_trace(self, before: _StateKey, step: Step | None) -> Trace:
        return self.engine.trace(before.state, step)


@dataclass(frozen=True, slots=True)
class _StateKey:
    """A state as a key, by identity: comparing two would walk their whole past."""

    state: State | None

    def __hash__(self) -> int:
        return id(self.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _StateKey) and self.state is other.state


def step_problems(step: int, events: Sequence[Event]) -> list[Problem]:
    """Why a step no longer fits, placed at the step; and its run-time errors, at their lines."""
    found = []
    for event in events:
        if isinstance(event, Failed) and event.problem.place is not None:
            found.append(event.problem)
        elif isinstance(event, Failed | Rejected | Misread):
            problem = event.problem
            found.append(Problem(Severity.WARNING, problem.code, problem.message, StepPlace(step)))
    return found


def timezone_named(name: str | None) -> ZoneInfo | None:
    """The zone of a name such as `Europe/Brussels`, if there is one."""
    try:
        return ZoneInfo(name) if name else None
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None
