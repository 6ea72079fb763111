"""Live play: turns typed lines into the steps that a save holds, and keeps the timers."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemKind, Severity
from studio.engines.donjon.replay.replayer import Replayer
from studio.engines.donjon.runtime import events
from studio.engines.donjon.runtime.state import Choice, State
from studio.engines.donjon.saves.model import Save
from studio.engines.donjon.saves.steps import Step, StepKind

MAX_TIMERS = 200

TOO_MANY_TIMERS = ProblemKind(
    Severity.ERROR,
    "too-many-timers",
    QT_TRANSLATE_NOOP(
        "donjon.replay",
        "The timers of the routine “{routine}” keep multiplying. "
        "All timers were stopped when more than {limit} were running.",
    ),
)


@dataclass(frozen=True, slots=True)
class Timer:
    """A routine that will run when the story's clock reaches `due`, in epoch milliseconds."""

    scheduled: events.RoutineScheduled
    due: int


@dataclass(frozen=True, slots=True)
class Timers:
    """The running timers, oldest first. While the story has them paused, none runs out.

    A step that takes their number past `MAX_TIMERS` stops them all, and `problem` then says so.
    """

    running: tuple[Timer, ...] = ()
    paused_at: int | None = None
    problem: Problem | None = None

    def after(self, step: Step | None, happened: Iterable[events.Event], now: int) -> Timers:
        """The timers once a step, or with None the opening, has been played live at `now`."""
        timers = replace(self, problem=None) if self.problem else self
        if step is not None and step.kind is StepKind.ROUTINE:
            soonest = sorted(self.running, key=lambda timer: timer.due)
            timers = timers._without(soonest, step.value.partition(" avec ")[0])
        for event in happened:
            timers = timers._following(event, now)
            if len(timers.running) > MAX_TIMERS:
                return Timers(problem=_too_many(timers.running))
        return timers

    @property
    def next(self) -> Timer | None:
        """The one that runs out first."""
        if self.paused_at is not None:
            return None
        return min(self.running, key=lambda timer: timer.due, default=None)

    def time_left(self, timer: Timer, now: int) -> int:
        return max(0, timer.due - self._time(now))

    def _time(self, now: int) -> int:
        return now if self.paused_at is None else self.paused_at

    def _following(self, event: events.Event, now: int) -> Timers:
        match event:
            case events.RoutineScheduled():
                timer = Timer(event, self._time(now) + event.milliseconds)
                return replace(self, running=(*self.running, timer))
            case events.RoutineCancelled():
                return self._without(self.running, event.routine)
            case events.TimersPaused(paused=True):
                return replace(self, paused_at=self._time(now))
            case events.TimersPaused():
                delay = now - self._time(now)
                return Timers(tuple(replace(each, due=each.due + delay) for each in self.running))
            case events.Undone() | events.Restarted():
                return Timers()
        return self

    def _without(self, candidates: Sequence[Timer], routine: str) -> Timers:
        named = (each for each in candidates if each.scheduled.routine.lower() == routine.lower())
        dropped = next(named, None)
        return replace(self, running=tuple(each for each in self.running if each is not dropped))


def _too_many(timers: Sequence[Timer]) -> Problem:
    """Blame the instruction that started the most timers."""
    [(span, _)] = Counter(timer.scheduled.span for timer in timers).most_common(1)
    routine = next(timer.scheduled.routine for timer in timers if timer.scheduled.span == span)
    place, path = (span.place, span.path) if span else (None, None)
    return TOO_MANY_TIMERS.at(place, path=path, routine=routine, limit=MAX_TIMERS)


@dataclass(frozen=True, slots=True)
class LiveMove:
    """What to add to a save. It has no steps if the game rejected the input; `events` say why."""

    steps: tuple[Step, ...]
    events: Sequence[events.Event]


def new_game(now: int) -> Save:
    """A save with nothing played yet, a fresh seed, and the time of its opening."""
    return replace(Save.of([fresh_seed()]), opening_clock=(now,))


def fresh_seed() -> Step:
    return Step(StepKind.SEED, repr(random.random()))


def typed_move(replayer: Replayer, state: State, text: str, now: int) -> LiveMove:
    """The move for a line that the player types."""
    # Anything answers a choice, but only a number or an empty line answers the parser's question.
    is_number = not text or text.isdecimal()
    is_answer = isinstance(state.pending, Choice) or (state.pending is not None and is_number)
    kind = StepKind.ANSWER if is_answer else StepKind.COMMAND
    return _move(replayer, state, Step(kind, text), now)


def timer_move(replayer: Replayer, state: State, timer: Timer) -> LiveMove:
    """The move for a timer that runs out."""
    return _move(replayer, state, replayer.engine.firing(state, timer.scheduled), timer.due)


def _move(replayer: Replayer, state: State, step: Step, now: int) -> LiveMove:
    _, happened = replayer.step(state, replace(step, clock=(now,)))
    if step.is_typed and any(isinstance(event, events.Rejected) for event in happened):
        return LiveMove((), happened)
    readings = tuple(event.reading for event in happened if isinstance(event, events.ClockRead))
    steps = [replace(step, clock=readings)]
    if any(isinstance(event, events.Undone | events.Restarted) for event in happened):
        steps.append(fresh_seed())
    return LiveMove(tuple(steps), happened)
