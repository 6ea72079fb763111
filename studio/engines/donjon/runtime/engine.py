"""Plays a story one step at a time. The same steps always give the same game."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Sequence
from datetime import tzinfo

from studio.engines.donjon.runtime import inputs, rng
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.events import Event, Restarted, RoutineScheduled, Undone
from studio.engines.donjon.runtime.expressions import evaluate
from studio.engines.donjon.runtime.formatting import format_output
from studio.engines.donjon.runtime.instructions.flow import RewindError
from studio.engines.donjon.runtime.machine import run
from studio.engines.donjon.runtime.outcome import Outcome
from studio.engines.donjon.runtime.snapshots import SnapshotTracker
from studio.engines.donjon.runtime.state import Choice, History, Scope, State
from studio.engines.donjon.runtime.trace import Trace, TraceEntry
from studio.engines.donjon.runtime.turns import run_command
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.world.bound.base import Condition, Operand
from studio.engines.donjon.world.shared_map import SharedMap
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Thing

# `annuler` replays from the latest state that the past has kept, so at most this many steps.
_STEPS_BETWEEN_KEPT_STATES = 4
_RECENT_STATES = 4
_OPENING = "commencer le jeu"


class Interpreter:
    """One story, with the seed and clock readings of its opening. No time zone is local time."""

    def __init__(
        self,
        story: Story,
        seed: str = "",
        clock: Sequence[int] = (),
        timezone: tzinfo | None = None,
    ) -> None:
        self.story = story
        self._clock = clock
        self._timezone = timezone
        self._snapshots = SnapshotTracker()
        # Most undos go back to one of these, which saves replaying to it.
        self._recent: deque[State] = deque(maxlen=_RECENT_STATES)
        contents = defaultdict(list)
        for thing in story.things:
            if thing.holder is not None:
                contents[thing.holder].append(thing.id)
        self._blank = State(
            things=SharedMap(dict(enumerate(story.things))),
            contents=SharedMap({holder: tuple(held) for holder, held in contents.items()}),
            counts=SharedMap({}),
            gauges=story.gauges,
            next_id=len(story.things),
            random=rng.seeded(seed),
        )

    def start(self) -> tuple[State, tuple[Event, ...]]:
        """The state after the opening, which may have stopped at a choice."""
        return self._start(None)

    def step(self, state: State, given: Step, /) -> tuple[State, tuple[Event, ...]]:
        """Play one step. `state` stays valid."""
        after, events = self._step(state, given, None)
        return after, format_output(events)

    def probe(self, state: State, given: Step, /) -> tuple[State, Sequence[Event]]:
        """As `step`, for a search: it is quicker, since what is `Printed` gets no runs."""
        return self._step(state, given, None)

    def outcome(self, state: State, events: Sequence[Event], /) -> Outcome:
        return Outcome(state, events, self._snapshots)

    def trace(self, state: State | None, given: Step | None) -> Trace:
        """Play a step again, or with None the opening, and note why it goes as it does."""
        entries: list[TraceEntry] = []
        if state is None or given is None:
            after, events = self._start(entries)
        else:
            after, unformatted = self._step(state, given, entries)
            events = format_output(unformatted)
        return Trace(tuple(entries), after, events)

    def firing(self, state: State, timer: RoutineScheduled) -> Step:
        """The step to play when a timer runs out in this state."""
        return inputs.firing(self.story, state, timer)

    def value_in(self, state: State, node: Condition | Operand) -> bool | int | float | str | None:
        return evaluate(StepContext(self.story, state, (), self._timezone), node)

    def _start(self, trace: list[TraceEntry] | None) -> tuple[State, tuple[Event, ...]]:
        context = StepContext(self.story, self._blank, self._clock, self._timezone, trace)
        self._open(context)
        return self._finish(context), format_output(context.events)

    def _open(self, context: StepContext) -> None:
        context.world.look_around()
        verbs = self.story.verbs
        if any(len(action.slots) == 1 for action in verbs.get("commencer", ())):
            context.last_command = _OPENING, None
            run_command(context, _OPENING, typed=False)
        elif "regarder" in verbs and context.world.here:
            run_command(context, "regarder", typed=False)
        try:
            run(context)
        except RewindError:
            # There is nothing to take back yet, and to restart would never end.
            context.set_frames(())

    def _step(
        self, state: State, step: Step, trace: list[TraceEntry] | None
    ) -> tuple[State, list[Event]]:
        context = StepContext(self.story, state, step.clock, self._timezone, trace)
        kind = inputs.apply_step(context, step)
        if kind is None:
            return state, context.events
        past = state.past
        length = past.length + 1 if past else 1
        is_kept = length == 1 or (state.replayable and length % _STEPS_BETWEEN_KEPT_STATES == 0)
        context.past = history = History(
            step, kind is StepKind.COMMAND, past, state if is_kept else None, length
        )
        self._run(context)
        after = self._finish(context)
        if after.replayable and after.past is history:  # so it is just what a replay would give
            self._recent.append(after)
        return after, context.events

    def _run(self, context: StepContext) -> None:
        while True:
            try:
                run(context)
            except RewindError as rewind:
                if rewind.turns is not None:
                    self._undo(context, rewind, rewind.turns)
                    continue
                context.events.append(Restarted(rewind.span))
                now = context.state
                context.adopt(self._blank._replace(random=now.random, clock=now.clock))
                self._open(context)
            return

    def _undo(self, context: StepContext, undo: RewindError, turns: int) -> None:
        """Take back `annuler` itself and `turns` commands. Timed routines since then still ran."""
        past, routines, left = context.past, list[Step](), turns + 1
        while past and past.earlier and left:
            left -= past.is_command
            if past.step.kind is StepKind.ROUTINE:
                routines.insert(0, past.step)
            past = past.earlier
        if past is None:
            return
        state, steps = _replay_plan(past)
        if left and past.is_command:
            steps.pop()
        elif recent := [each for each in tuple(self._recent) if each.past is past]:
            state, steps = recent[0], []
        for step in (*steps, *routines):
            state, _ = self.probe(state, step)
        # The turn that asked goes on in the restored game. No save records what it does there.
        frames = tuple(
            frame._replace(scope=_within(frame.scope, state.next_id))
            for frame in context.frozen_frames()
        )
        has_sequel = any(frame.rest for frame in frames) or self._has_rules_after(context)
        context.adopt(state._replace(frames=frames, pending=None, replayable=not has_sequel))
        context.events.append(Undone(undo.span, turns))
        context.tell("{/Vous revenez en arrière./}")

    def _has_rules_after(self, context: StepContext) -> bool:
        command, rules = context.scope.command, self.story.rules
        own = rules.get(command.action.verb, ()) if command else ()
        return bool(own or rules.get(None))

    def _finish(self, context: StepContext) -> State:
        state = context.freeze()
        is_opening = not state.started and not isinstance(state.pending, Choice)
        return state._replace(started=True) if is_opening else state


def _replay_plan(past: History) -> tuple[State, list[Step]]:
    """The latest kept state, and the steps from it up to and including this one."""
    steps = [past.step]
    while past.before is None and past.earlier:
        past = past.earlier
        steps.append(past.step)
    assert past.before is not None, "the state before the first step is always kept"
    return past.before, steps[::-1]


def _within(scope: Scope, known: int) -> Scope:
    """A scope without the copies that the undone turns had made."""
    values = (scope.this, scope.that)
    is_lost = any(isinstance(value, Thing) and value.id >= known for value in values)
    return Scope() if is_lost else scope
