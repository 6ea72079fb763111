"""One step in progress: a working copy of the state, and what the step has produced so far."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, tzinfo

from studio.core.problems import Problem, ProblemKind
from studio.engines.donjon.runtime import diagnostics, rng
from studio.engines.donjon.runtime.events import ClockRead, Event, Failed, Printed
from studio.engines.donjon.runtime.frames import Frame
from studio.engines.donjon.runtime.state import CallFrame, Scope, State, TurnStage
from studio.engines.donjon.runtime.trace import TraceEntry
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.base import Node
from studio.engines.donjon.world.shared_map import Draft
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.working_copy import World

MAX_WORK = 100_000

_IDLE = Frame(Scope(), TurnStage.CALL)
_AFTER = TurnStage.AFTER
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_LATEST_READING = 250_000_000_000_000


class RunError(Exception):
    """Aborts one instruction, condition or tag. The turn continues."""

    def __init__(self, kind: ProblemKind, span: Span, /, **parameters: object) -> None:
        super().__init__(kind.code)
        self.span = span
        self.problem: Problem = kind.at(span.place, path=span.path, fixes=(), **parameters)


class TurnLimitError(Exception):
    """Aborts a turn that has passed a limit."""

    def __init__(self, kind: ProblemKind, span: Span, /, **parameters: object) -> None:
        super().__init__(kind.code)
        self.failure = Failed(span, kind.at(span.place, path=span.path, fixes=(), **parameters))


class StepContext:
    """`state` holds what is not in another attribute. `trace` is None unless one is wanted.

    `frame` is the innermost of the `frames`, which change only through the methods here.
    """

    def __init__(
        self,
        story: Story,
        state: State,
        clock: Iterable[int] = (),
        timezone: tzinfo | None = None,
        trace: list[TraceEntry] | None = None,
    ) -> None:
        self.story = story
        self.timezone = timezone
        self.trace = trace
        self.events: list[Event] = []
        self.text_depth = 0
        self.previous_command = state.last_command
        self._readings = iter(clock)
        self.work = 0
        self.adopt(state)

    def adopt(self, state: State) -> None:
        """Continue from another state."""
        self.state = state
        self.world = World(self.story, state)
        self.last_thing = state.last_thing
        self.last_command = state.last_command
        self.past = state.past
        self._counts = Draft(state.counts, 0)
        self.set_frames(state.frames)

    def freeze(self) -> State:
        world, state = self.world, self.state
        return State(
            world.things.freeze(),
            world.contents.freeze(),
            self._counts.freeze(),
            state.gauges,
            world.next_id,
            state.random,
            world.present,
            world.unlisted,
            self.frozen_frames() if self.frames else (),
            state.pending,
            state.started,
            state.finished,
            state.clock,
            self.last_thing,
            self.last_command,
            self.past,
            state.replayable,
        )

    def frozen_frames(self) -> tuple[CallFrame, ...]:
        return tuple(frame.freeze() for frame in self.frames)

    def set_frames(self, frames: Iterable[CallFrame]) -> None:
        self.frames = list(map(Frame.thaw, frames))
        self.frame = self.frames[-1] if self.frames else _IDLE

    def push(self, frame: Frame) -> None:
        self.frames.append(frame)
        self.frame = frame

    def pop(self) -> None:
        self.frames.pop()
        self.frame = self.frames[-1] if self.frames else _IDLE

    @property
    def scope(self) -> Scope:
        return self.frame.scope

    @scope.setter
    def scope(self, scope: Scope) -> None:
        if self.frames:
            self.frame.scope = scope

    @property
    def depth(self) -> int:
        return len(self.frames)

    def count(self, key: Node | tuple[int, str]) -> int:
        """Count one more showing of a text, or firing of a rule."""
        count = self._counts[key] + 1
        self._counts.put(key, count)
        return count

    def spend(self, span: Span) -> None:
        self.work += 1
        if self.work > MAX_WORK:
            raise TurnLimitError(diagnostics.ENDLESS_TURN, span, limit=MAX_WORK)

    def mention(self, things: Iterable[int]) -> None:
        if self.frames:
            self.frame.mentioned = self.frame.mentioned.union(things)

    def draw(self) -> float:
        random, value = rng.draw(self.state.random)
        self.state = self.state._replace(random=random)
        return value

    def read_clock(self, span: Span) -> datetime:
        """The step's next reading. When they run out, the last one serves again."""
        reading = next(self._readings, self.state.clock)
        self.state = self.state._replace(clock=reading)
        self.events.append(ClockRead(span, reading))
        since_epoch = timedelta(milliseconds=min(max(reading, 0), _LATEST_READING))
        try:
            return (_EPOCH + since_epoch).astimezone(self.timezone)
        except (OSError, OverflowError):  # Windows knows local time for a narrower range.
            return _EPOCH + since_epoch

    def show(self, *events: Event) -> None:
        """Emit what the player notices, which takes the place of an epilogue in an *après* rule."""
        self.events += events
        for frame in self.frames if events else ():
            if frame.stage is _AFTER:
                frame.spoke = True

    def tell(self, text: str) -> None:
        """Say something of the engine's own."""
        self.show(Printed(None, text + "{N}", authored=False))

    def fail(self, error: RunError) -> None:
        self.events.append(Failed(error.span, error.problem))
