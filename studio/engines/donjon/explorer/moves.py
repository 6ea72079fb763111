"""Plays one command in the engine, with every answer and every random draw that it can have."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from datetime import UTC
from itertools import count, islice
from typing import NamedTuple

from studio.engines.donjon.explorer.commands import CommandTable, GroundCommand
from studio.engines.donjon.replay.live import Timers
from studio.engines.donjon.runtime import events, rng
from studio.engines.donjon.runtime.edits import edited, relocate
from studio.engines.donjon.runtime.engine import Interpreter
from studio.engines.donjon.runtime.state import Choice, State
from studio.engines.donjon.runtime.trace import Drew, Entered, Shown
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.things import PLAYER

FIRST_SEED = Step(StepKind.SEED, "0.5")
NOON = 1_767_614_400_000
"""The time at which every step is played, unless the story reads the clock: a Monday at noon."""

_MOST_SEEDS = 200
_MOST_ANSWERS = 300
_STEPS_BETWEEN_TICKS = 100
_HOUR = 3_600_000
_TIMES = [
    NOON + hours * _HOUR for hours in (*range(24), *range(24, 168, 24), *range(744, 8760, 744))
]


class Move(NamedTuple):
    """A command as it was played: in which place, and with which steps."""

    command: GroundCommand | None
    place: int | None
    steps: tuple[Step, ...]


class Play(NamedTuple):
    """A game in progress. It knows its latest move, and through `earlier` all the others."""

    state: State
    timers: Timers
    move: Move
    earlier: Play | None = None
    ending: Span | None = None
    now: int = 0

    @property
    def place(self) -> int | None:
        return location.id if (location := self.state.location) else None

    def history(self) -> list[Play]:
        """Every play that led here, from the first."""
        plays: list[Play] = []
        play: Play | None = self
        while play is not None:
            plays.append(play)
            play = play.earlier
        return plays[::-1]

    def steps(self) -> tuple[Step, ...]:
        return tuple(step for play in self.history() for step in play.move.steps)


class Player:
    """Plays moves, and notes the errors and the code that they reach.

    `tick` is called now and then, and may raise to end the work.
    """

    def __init__(self, table: CommandTable, tick: Callable[[], object]) -> None:
        self.table = table
        self.errors: dict[Hashable, tuple[events.Failed, Play]] = {}
        self.reached: set[Span | None] | None = None
        """If it is a set, each block and text that a step reaches is added to it."""
        self.met: set[int] = set()
        """With `reached`, the places that the player has been in and the things seen there."""
        self.has_left_out = False
        """Some answers or draws were too many to try."""
        self._engine = Interpreter(table.story, FIRST_SEED.value, (NOON,), UTC)
        self._tick, self._steps = tick, count(1)

    def opening(self) -> Play:
        trace = self._engine.trace(None, None)
        if self.reached is not None:
            self.reached.update(e.span for e in trace.entries if isinstance(e, Entered | Shown))
            self._meet(trace.state)
        start = Play(trace.state, Timers(), Move(None, None, (FIRST_SEED,)))
        return self._noting(start, None, trace.events)

    def outcomes(
        self, play: Play, command: GroundCommand, *, chance: bool = False, clock: bool = False
    ) -> list[Play]:
        """All that a command can lead to. `chance` and `clock` say that they may decide."""
        line = command.typed(play.state)
        found = []
        for time in _TIMES if clock else [NOON]:
            step = Step(StepKind.COMMAND, line, (time,) if clock else ())
            found += (
                self._with_draws(play, command, step) if chance else self.typed(play, command, step)
            )
        return found

    def walked(self, play: Play, walk: GroundCommand) -> Play | None:
        """A walk that no rule bears on, to a place that is known, made without the engine."""
        state, place = play.state, walk.destination
        if place is None or self.reached is not None or state.things[PLAYER].holder != walk.origin:
            return None
        if "visité" not in state.things[place].states:
            return None
        self._count_step()
        state = edited(self.table.story, state, lambda world: relocate(world, PLAYER, place))
        move = Move(walk, walk.origin, (Step(StepKind.COMMAND, walk.typed(state)),))
        return Play(state, play.timers, move, play, None, play.now)

    def typed(self, play: Play, command: GroundCommand | None, step: Step) -> list[Play]:
        return self.answered(self.step(self._begun(play, command), step))

    def waited(self, play: Play, *, chance: bool) -> list[Play]:
        """The next timer runs out. Commands take no time, so the player is never too slow."""
        timer = play.timers.next
        if timer is None:
            return []
        step = self._engine.firing(play.state, timer.scheduled)
        command = self.table.timers.get(timer.scheduled.routine.lower())
        play = play._replace(now=timer.due)
        return self._with_draws(play, command, step) if chance else self.typed(play, command, step)

    def replayed(self, play: Play, move: Move) -> Play | None:
        """The same steps again, in a game that may have gone otherwise."""
        after: Play | None = self._begun(play, move.command)
        for step in move.steps:
            if after is None or (step.kind is StepKind.ANSWER) != bool(after.state.pending):
                return None
            if step.kind is StepKind.ROUTINE:
                timer = after.timers.next
                if timer is None or self._engine.firing(after.state, timer.scheduled) != step:
                    return None
                after = after._replace(now=timer.due)
            after = self.step(after, step)
        return after

    def step(self, play: Play | None, step: Step, draws: list[Drew] | None = None) -> Play | None:
        """Add a step to the latest move. An undo or a restart is no way on, and gives None."""
        if play is None:
            return None
        self._count_step()
        move = play.move._replace(steps=(*play.move.steps, step))
        happened: Sequence[events.Event]
        if step.kind is StepKind.SEED:
            return play._replace(
                state=play.state._replace(random=rng.seeded(step.value)), move=move
            )
        if draws is None and self.reached is None:
            state, happened = self._engine.probe(play.state, step)
        else:
            trace = self._engine.trace(play.state, step)
            entries, state, happened = trace.entries, trace.state, trace.events
            if self.reached is not None:
                self.reached.update(e.span for e in entries if isinstance(e, Entered | Shown))
                self._meet(state)
            if draws is not None:
                draws += (each for each in entries if isinstance(each, Drew))
        if any(
            isinstance(each, events.Undone | events.Restarted | events.Rejected)
            for each in happened
        ):
            return None
        return self._noting(
            play._replace(state=state._replace(past=None), move=move), step, happened
        )

    def answered(self, play: Play | None, draws: list[Drew] | None = None) -> list[Play]:
        """Give every answer to whatever is being asked, until nothing is."""
        if play is None or play.state.pending is None or play.ending:
            return [play] if play else []
        done: list[Play] = []
        waiting, seen = [play], set()
        for _ in range(_MOST_ANSWERS):
            if not waiting:
                return done
            asked = waiting.pop(0)
            for answer in self._answers(asked.state):
                after = self.step(asked, Step(StepKind.ANSWER, answer), draws)
                if after is None:
                    continue
                if after.state.pending is None or after.ending:
                    done.append(after)
                elif (key := _asking(after, play.state)) not in seen:
                    seen.add(key)
                    waiting.append(after)
        self.has_left_out |= bool(waiting)
        return done

    def _count_step(self) -> None:
        if next(self._steps) % _STEPS_BETWEEN_TICKS == 0:
            self._tick()

    def _meet(self, state: State) -> None:
        things = (state.things[index] for index in state.present)
        self.met.update(
            each.element.id for each in things if "vu" in each.states or each.is_a(kinds.OBSTACLE)
        )
        self.met.update([location.id] if (location := state.location) else [])

    def _begun(self, play: Play, command: GroundCommand | None) -> Play:
        return Play(play.state, play.timers, Move(command, play.place, ()), play, None, play.now)

    def _answers(self, state: State) -> Iterator[str]:
        if isinstance(state.pending, Choice) and state.pending.free:
            yield from (labels[0] for labels, _ in state.pending.options if labels)
            if not all(labels for labels, _ in state.pending.options):
                yield from self.table.words
        else:
            yield from (key for key, _ in state.options)

    def _with_draws(self, play: Play, command: GroundCommand | None, step: Step) -> list[Play]:
        """Try seeds until each draw has gone every way, after each way of the earlier ones."""
        arities, found = self.table.guards.draws, []
        results: dict[tuple[object, ...], set[object]] = defaultdict(set)
        unfinished: dict[tuple[object, ...], int] = {}
        for number in islice(count(1), _MOST_SEEDS):
            draws: list[Drew] = []
            seeded = self.step(self._begun(play, command), Step(StepKind.SEED, f"0.{number}"))
            outcomes = self.answered(self.step(seeded, step, draws), draws)
            path: tuple[object, ...] = ()
            is_new = number == 1
            for draw in (each for each in draws if each.span in arities):
                node = (*path, draw.span)
                is_new |= draw.result not in results[node]
                results[node].add(draw.result)
                unfinished[node] = arities[draw.span] - len(results[node]) if draw.span else 0
                path = (*node, draw.result)
            found += outcomes if is_new else []
            if not any(unfinished.values()):
                return found
        self.has_left_out = True
        return found

    def _noting(self, play: Play, step: Step | None, happened: Sequence[events.Event]) -> Play:
        has_timers = step is not None and step.kind is StepKind.ROUTINE
        for event in happened:
            if type(event) is events.Printed:
                continue
            if isinstance(event, events.Ended):
                play = play._replace(ending=play.ending or event.span)
            elif isinstance(event, events.Failed):
                self.errors.setdefault((event.problem.code, event.span), (event, play))
            else:
                has_timers = True
        return (
            play._replace(timers=play.timers.after(step, happened, play.now))
            if has_timers
            else play
        )


def _asking(play: Play, before: State) -> Hashable:
    """Two turns that ask the same in the same world go on alike."""
    state, pending = play.state, play.state.pending
    changed = (state.things[index] for index in sorted(state.things.differing(before.things)))
    world = tuple(
        (t.id, t.states, t.holder, t.quantity, t.value, repr(t.items), repr(t.changes))
        for t in changed
    )
    options = (
        tuple(option for _, option in pending.options)
        if isinstance(pending, Choice)
        else state.options
    )
    rest = (
        tuple(frame.rest for frame in pending.frames if frame.rest)
        if isinstance(pending, Choice)
        else ()
    )
    return options, rest, world, play.timers.running
