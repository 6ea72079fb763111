"""One step in progress: a working copy of the state, and what the step has produced so far."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, tzinfo

from studio.core.problems import Problem, ProblemKind
from studio.engines.donjon.runtime import diagnostics, rng
from studio.engines.donjon.runtime.events import ClockRead, Event, Failed, Printed
from studio.engines.donjon.runtime.state import Scope, State, TurnStage
from studio.engines.donjon.runtime.trace import TraceEntry
from studio.engines.donjon.syntax.reporter import problem_at
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.base import Node
from studio.engines.donjon.world.shared_map import Draft
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.working_copy import World

MAX_WORK = 100_000

_NO_SCOPE = Scope()
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_LATEST_READING = 250_000_000_000_000


class RunError(Exception):
    """Aborts one instruction, condition or tag. The turn continues."""

    def __init__(self, kind: ProblemKind, span: Span, /, **parameters: object) -> None:
        super().__init__(kind.code)
        self.span = span
        self.problem: Problem = problem_at(kind, span, fix=None, **parameters)


class TurnLimitError(Exception):
    """Aborts a turn that has passed a limit."""

    def __init__(self, kind: ProblemKind, span: Span, /, **parameters: object) -> None:
        super().__init__(kind.code)
        self.failure = Failed(span, problem_at(kind, span, fix=None, **parameters))


class StepContext:
    """`state` holds what is not in `world` or `frames`. `trace` is None unless one is wanted."""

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
        self._work = 0
        self.adopt(state)

    def adopt(self, state: State) -> None:
        """Continue from another state."""
        self.state = state
        self.world = World(self.story, state)
        self.frames = list(state.frames)
        self.last_thing = state.last_thing
        self._counts = Draft(state.counts)

    def freeze(self) -> State:
        world = self.world
        return self.state._replace(
            things=world.things.freeze(),
            contents=world.contents.freeze(),
            counts=self._counts.freeze(),
            next_id=world.next_id,
            present=world.present,
            unlisted=world.unlisted,
            frames=tuple(self.frames),
            last_thing=self.last_thing,
        )

    @property
    def scope(self) -> Scope:
        return self.frames[-1].scope if self.frames else _NO_SCOPE

    @scope.setter
    def scope(self, scope: Scope) -> None:
        if self.frames:
            self.frames[-1] = self.frames[-1]._replace(scope=scope)

    @property
    def depth(self) -> int:
        return len(self.frames)

    def count(self, key: Node | tuple[int, str]) -> int:
        """Count one more showing of a text, or firing of a rule."""
        self._counts[key] = count = self._counts.get(key, 0) + 1
        return count

    def spend(self, span: Span) -> None:
        self._work += 1
        if self._work > MAX_WORK:
            raise TurnLimitError(diagnostics.ENDLESS_TURN, span, limit=MAX_WORK)

    def mention(self, things: Iterable[int]) -> None:
        scope = self.scope
        if not scope.mentioned.issuperset(things := tuple(things)):
            self.scope = scope._replace(mentioned=scope.mentioned.union(things))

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
        for index, frame in enumerate(self.frames if events else ()):
            if frame.stage is TurnStage.AFTER and not frame.spoke:
                self.frames[index] = frame._replace(spoke=True)

    def tell(self, text: str) -> None:
        """Say something of the engine's own."""
        self.show(Printed(None, text + "{N}", authored=False))

    def fail(self, error: RunError) -> None:
        self.events.append(Failed(error.span, error.problem))
