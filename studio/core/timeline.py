"""Replays a branch of a tree of plays to any step, on any build of the document."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import total_ordering
from math import inf
from typing import Generic, Protocol, TypeVar
from weakref import WeakKeyDictionary

from studio.core.play_tree import Branch, PlayTree, common_length

CHECKPOINT_SPACING = 16

State = TypeVar("State")
Input = TypeVar("Input")
Event = TypeVar("Event")
_Input_contra = TypeVar("_Input_contra", contravariant=True)


class Engine(Protocol[State, _Input_contra, Event]):
    """A game's rules, bound to one build of a document. It has no I/O and no clock."""

    def start(self) -> tuple[State, Sequence[Event]]:
        """Return the opening state, and the events on the way to it."""

    def step(self, state: State, given: _Input_contra, /) -> tuple[State, Sequence[Event]]:
        """Take one input. `state` stays valid."""

    def outcome(self, state: State, events: Sequence[Event], /) -> object:
        """Return what a player would notice of a step, in a form that builds can compare."""


@total_ordering
@dataclass(frozen=True, slots=True)
class Cursor:
    """A position in a play: after `step` inputs, or inside the last one, before `instruction`."""

    step: int
    instruction: int | None = None

    def __lt__(self, other: Cursor) -> bool:
        return self._order() < other._order()

    def _order(self) -> tuple[int, float]:
        return self.step, inf if self.instruction is None else self.instruction


@dataclass(frozen=True, slots=True)
class Frame(Generic[State, Input, Event]):
    """One step. Step 0 is the opening, which has no input and no state before it."""

    step: int
    before: State | None
    input: Input | None
    state: State
    events: Sequence[Event]


class Breakpoint(Hashable, Protocol[State, Input, Event]):
    """A reason to pause a run."""

    def stops(self, frame: Frame[State, Input, Event], /) -> Iterable[Cursor]:
        """Return the positions in this step at which to pause."""


@dataclass(frozen=True, slots=True)
class StepBreakpoint(Generic[State, Input, Event]):
    """Pauses after a given step."""

    step: int

    def stops(self, frame: Frame[State, Input, Event], /) -> Iterable[Cursor]:
        return [Cursor(self.step)] if frame.step == self.step else []


@dataclass(slots=True)
class _Outcomes:
    """The outcomes of a branch's steps: the latest seen, and those seen before build `build`."""

    inputs: tuple[object, ...] = ()
    build: int = 0
    latest: list[object] = field(default_factory=list)
    earlier: list[object] = field(default_factory=list)

    def on_build(self, build: int) -> _Outcomes:
        # Steps that a build never replayed are still compared with the build before it.
        earlier = self.earlier if build == self.build else self.latest.copy()
        return _Outcomes(self.inputs, build, self.latest, earlier)

    def through(self, step: int, inputs: tuple[object, ...]) -> _Outcomes:
        """Keep the outcomes up to `step`, for inputs that are the same up to there."""
        return _Outcomes(inputs, self.build, self.latest[: step + 1], self.earlier[: step + 1])


class Timeline(Generic[State, Input, Event]):
    """The current branch of a tree of plays, with a cursor, checkpoints and breakpoints.

    Steps are replayed when first asked for. Their events are all kept, and so is every
    `spacing`-th state, so reaching a replayed step costs fewer than `spacing` steps.
    """

    def __init__(
        self,
        engine: Engine[State, Input, Event],
        inputs: Iterable[Input] = (),
        *,
        spacing: int = CHECKPOINT_SPACING,
        tree: PlayTree[Input] | None = None,
    ) -> None:
        """Play `inputs` and keep no other branch, or play `tree` and keep its branches."""
        self.breakpoints: set[Breakpoint[State, Input, Event]] = set()
        self._engine = engine
        self._tree = tree or PlayTree(inputs, max_unnamed=0)
        self._branch = self._tree.current
        self._inputs = list(self._branch.inputs)
        self._spacing = spacing
        self._cursor = Cursor(self._tree.step)
        self._events: list[Sequence[Event]] = []
        self._checkpoints: list[State] = []
        self._recent: dict[int, State] = {}
        self._outcomes = _Outcomes(self._branch.inputs)
        self._other_outcomes: WeakKeyDictionary[Branch[Input], _Outcomes] = WeakKeyDictionary()
        self._divergence: int | None = None

    @property
    def tree(self) -> PlayTree[Input]:
        """After changing the tree directly, call `sync`."""
        return self._tree

    @property
    def engine(self) -> Engine[State, Input, Event]:
        return self._engine

    @property
    def inputs(self) -> Sequence[Input]:
        """Step `n` is the result of `inputs[n - 1]`."""
        return self._inputs

    @property
    def last_step(self) -> int:
        return len(self._inputs)

    @property
    def cursor(self) -> Cursor:
        return self._cursor

    @property
    def current(self) -> Frame[State, Input, Event]:
        return self.frame(self._cursor.step)

    @property
    def replayed(self) -> int:
        """How many steps, the opening included, have been replayed on this build."""
        return len(self._events)

    @property
    def divergence(self) -> int | None:
        """The first replayed step that goes differently than on the last build that played it."""
        return self._divergence

    def seek(self, cursor: Cursor | int) -> None:
        """Move the cursor, no further than the first or last step."""
        wanted = cursor if isinstance(cursor, Cursor) else Cursor(cursor)
        self._tree.seek(wanted.step)
        self._cursor = wanted if self._tree.step == wanted.step else Cursor(self._tree.step)

    def play(self, given: Input) -> None:
        """Give an input at the cursor. Unless it is the next one, the later ones leave `inputs`."""
        self._tree.play([given])
        self.sync()

    def set_inputs(self, inputs: Iterable[Input]) -> None:
        """Replace the inputs, keeping the cursor and what was replayed of their common start."""
        self._tree.set_inputs(inputs)
        self.sync()

    def sync(self) -> None:
        """Move to the tree's current branch and step, keeping the replay of the common start."""
        branch, old = self._tree.current, self._outcomes
        if branch is not self._branch or branch.inputs is not old.inputs:
            shared = common_length(old.inputs, branch.inputs)
            if branch.data != self._branch.data:
                shared = -1  # with another seed or setup, even the opening may differ
            self._forget_after(shared)
            new = old.through(shared, branch.inputs)
            if branch is not self._branch:
                self._other_outcomes[self._branch] = old
                own = self._other_outcomes.pop(branch, _Outcomes()).on_build(old.build)
                own = own.through(common_length(own.inputs, branch.inputs), branch.inputs)
                new.latest += own.latest[len(new.latest) :]
                new.earlier += own.earlier[len(new.earlier) :]
            self._branch, self._inputs, self._outcomes = branch, list(branch.inputs), new
        if self._cursor.step != self._tree.step:
            self._cursor = Cursor(self._tree.step)

    def set_engine(self, engine: Engine[State, Input, Event]) -> None:
        """Take a new build of the document, keeping the inputs and the cursor's step."""
        self._engine = engine
        self._outcomes = self._outcomes.on_build(self._outcomes.build + 1)
        self._events, self._checkpoints, self._recent = [], [], {}
        self._divergence = None
        self._cursor = Cursor(self._cursor.step)

    def replay_next(self) -> None:
        """Replay the first step that has not been. Callers use it to work in slices."""
        step = self.replayed
        if step == 0:
            state, events = self._engine.start()
        else:
            state, events = self._engine.step(self.state(step - 1), self._inputs[step - 1])
        outcome = self._engine.outcome(state, events)
        self._events.append(events)
        self._outcomes.latest[step : step + 1] = [outcome]
        if step % self._spacing == 0:
            self._checkpoints.append(state)
        self._remember(step, state)
        earlier = self._outcomes.earlier
        if self._divergence is None and step < len(earlier) and outcome != earlier[step]:
            self._divergence = step

    def events(self, step: int) -> Sequence[Event]:
        self._replay_through(step)
        return self._events[step]

    def state(self, step: int) -> State:
        self._replay_through(step)
        known = step
        while known not in self._recent and known % self._spacing:
            known -= 1
        if known in self._recent:
            state = self._recent[known]
        else:
            state = self._checkpoints[known // self._spacing]
        for index in range(known, step):
            state, _ = self._engine.step(state, self._inputs[index])
            self._remember(index + 1, state)
        return state

    def frame(self, step: int) -> Frame[State, Input, Event]:
        if step == 0:
            return Frame(0, None, None, self.state(0), self.events(0))
        before, state = self.state(step - 1), self.state(step)
        return Frame(step, before, self._inputs[step - 1], state, self._events[step])

    def stop_in(self, step: int, *, backward: bool = False) -> Cursor | None:
        """Find the nearest position in `step`, past the cursor, at which a breakpoint pauses."""
        if not self.breakpoints:
            return None
        frame = self.frame(step)
        stops = [stop for breakpoint in self.breakpoints for stop in breakpoint.stops(frame)]
        if backward:
            return max((stop for stop in stops if stop < self._cursor), default=None)
        return min((stop for stop in stops if stop > self._cursor), default=None)

    def run(self, *, backward: bool = False) -> Iterator[bool]:
        """Move to the next breakpoint or the end. Each step yields whether it hit one."""
        here = self._cursor.step
        for step in range(here, -1, -1) if backward else range(here, self.last_step + 1):
            stop = self.stop_in(step, backward=backward)
            if stop is not None:
                self.seek(stop)
                yield True
                return
            if step != here or (self._cursor.instruction is not None and not backward):
                self._replay_through(step)
                self.seek(step)
                yield False

    def _replay_through(self, step: int) -> None:
        if not 0 <= step <= self.last_step:
            raise IndexError(f"no step {step} in a timeline of {self.last_step}")
        while self.replayed <= step:
            self.replay_next()

    def _remember(self, step: int, state: State) -> None:
        self._recent[step] = state
        if len(self._recent) > 4 * self._spacing:
            del self._recent[next(iter(self._recent))]

    def _forget_after(self, step: int) -> None:
        del self._events[step + 1 :], self._checkpoints[step // self._spacing + 1 :]
        self._recent = {known: state for known, state in self._recent.items() if known <= step}
        if self._divergence is not None and self._divergence > step:
            self._divergence = None
