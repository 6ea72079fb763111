"""Runs the searches of one story in turn, and reports what they find as it comes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC
from functools import partial
from itertools import islice
from pathlib import Path

from studio.engines.donjon.compiler.build import Build, compile_story
from studio.engines.donjon.compiler.files import read_source
from studio.engines.donjon.engine import Engine
from studio.engines.donjon.explorer.blockers import BlockerFinder
from studio.engines.donjon.explorer.commands import CommandTable
from studio.engines.donjon.explorer.facts import EffectKind
from studio.engines.donjon.explorer.moves import FIRST_SEED, NOON, Move, Play, Player
from studio.engines.donjon.explorer.plans import Planner
from studio.engines.donjon.explorer.positions import PositionFinder
from studio.engines.donjon.explorer.relevance import Relevance
from studio.engines.donjon.explorer.report import (
    ChartNode,
    DeadEnd,
    Ending,
    Exploration,
    RunTimeError,
    SourcePlace,
    Verdict,
)
from studio.engines.donjon.explorer.safety import covers_every_play
from studio.engines.donjon.explorer.search import Search
from studio.engines.donjon.explorer.survey import unreached
from studio.engines.donjon.explorer.traps import TrapFinder
from studio.engines.donjon.replay.live import Timers
from studio.engines.donjon.replay.replayer import Replayer
from studio.engines.donjon.runtime.events import Ended, Event, Failed, Restarted, Undone
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.saves.model import Save
from studio.engines.donjon.saves.steps import Step
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.instructions import EndGame

_MOST_DEAD_ENDS = 10
_MOST_ERRORS = 20
_IDLE_POSITIONS = 8


class _OutOfTimeError(Exception):
    """Ends one part of the work."""


def explore(
    build: Build,
    seconds: float,
    *,
    clock: Callable[[], float],
    save: Save | None = None,
    progress: Callable[[float], object] = lambda _: None,
) -> Iterator[Exploration]:
    """Explore a story that has no errors, for at most `seconds` of `clock`.

    Each value that is yielded holds all that was found so far. With a `save`, its point of no
    return is looked for too.
    """
    return _Explorer(build, seconds, clock, progress).run(save)


def explore_texts(
    root: Path | None,
    texts: Mapping[Path | None, str],
    seconds: float,
    *,
    clock: Callable[[], float],
    actions: Path | None = None,
    save: Save | None = None,
    progress: Callable[[float], object] = lambda _: None,
) -> Iterator[Exploration]:
    """As `explore`, for another process, which is sent the text of each file and not a build."""

    def read(path: Path) -> str:
        return texts[path] if path in texts else read_source(path)

    build = compile_story(root, texts[root], read=read, actions=actions)
    yield from explore(build, seconds, clock=clock, save=save, progress=progress)


class _Explorer:
    def __init__(
        self,
        build: Build,
        seconds: float,
        clock: Callable[[], float],
        progress: Callable[[float], object],
    ) -> None:
        self._build, self._clock, self._progress, self._seconds = build, clock, progress, seconds
        self._end = self._deadline = clock() + seconds
        self._is_cut_short = False
        self._table = CommandTable(build.story)
        self._player = Player(self._table, self._tick)
        self._start = self._player.opening()
        self._spans = [each.span for each in build.story.own_code() if isinstance(each, EndGame)]
        self._wins: dict[Span, Play] = {}
        self._found = Exploration()

    def run(self, save: Save | None) -> Iterator[Exploration]:
        search = self._search(self._start)
        yield from self._find_endings(search)
        if self._wins:
            if save is not None:
                with self._share(0.5):
                    self._found = replace(
                        self._found, point_of_no_return=self._point_of_no_return(save)
                    )
                yield self._found
            yield from self._find_dead_ends(search)
            with self._share(0.5):
                self._found = replace(self._found, chart=self._chart(search))
            yield self._found
        self._survey()
        yield replace(self._found, is_complete=not self._is_cut_short)

    def _tick(self) -> None:
        now = self._clock()
        self._progress(min(1 - (self._end - now) / self._seconds, 1))
        if now > self._deadline:
            raise _OutOfTimeError

    @contextmanager
    def _share(self, share: float) -> Iterator[None]:
        """Give some work a share of the time that is left, and go on without it after that."""
        outer, now = self._deadline, self._clock()
        self._deadline = now + share * (outer - now)
        try:
            yield
        except _OutOfTimeError:
            self._is_cut_short = True
        finally:
            self._deadline = outer

    def _search(self, start: Play, *, cautious: bool = False, everything: bool = False) -> Search:
        relevance = Relevance(self._table, start.state, everything=everything)
        return Search(PositionFinder(relevance, self._player, cautious=cautious), start)

    def _find_endings(self, search: Search) -> Iterator[Exploration]:
        with self._share(0.7):
            for _ in search.expand():
                if search.endings.keys() - self._wins.keys():
                    self._note_endings(search)
                    yield self._found
                if self._spans and len(self._wins) == len(self._spans):
                    break
        with self._share(0.5):
            self._note_endings(search)
        self._found = replace(self._found, are_endings_settled=search.is_exhaustive)
        if search.is_exhaustive and not search.endings:
            blockers = tuple(BlockerFinder(search, self._start.state).blockers())
            self._found = replace(self._found, verdict=Verdict.UNWINNABLE, blockers=blockers)
        yield self._found

    def _note_endings(self, search: Search) -> None:
        for span, play in search.endings.items():
            if span not in self._wins and self._replays_to(play.steps(), Ended, span):
                self._wins[span] = play
                with suppress(_OutOfTimeError):
                    short = Planner(search.finder).shortened(play, partial(_ends_at, span))
                    self._wins[span] = (
                        short if self._replays_to(short.steps(), Ended, span) else play
                    )
        endings = (
            Ending(
                SourcePlace(span.path, span.place),
                self._wins[span].steps() if span in self._wins else None,
            )
            for span in dict.fromkeys([*self._spans, *self._wins])
        )
        verdict = Verdict.WINNABLE if self._wins else self._found.verdict
        self._found = replace(self._found, verdict=verdict, endings=tuple(endings))

    def _replay(self, steps: Sequence[Step]) -> tuple[State, list[Event]]:
        """Play steps as a save would be, with nothing of the search's own."""
        engine = Engine(self._build.story, FIRST_SEED.value, (NOON,), UTC)
        state, opening = engine.start()
        happened = list(opening)
        for step in steps:
            state, events = engine.step(state, step)
            happened += events
        return state, happened

    def _replays_to(self, steps: Sequence[Step], kind: type[Event], span: Span | None) -> bool:
        return any(isinstance(each, kind) and each.span == span for each in self._replay(steps)[1])

    def _verdict(self, play: Play) -> Verdict:
        self._tick()
        search = self._search(play._replace(earlier=None))
        for _ in search.expand():
            if search.endings:
                break
        if search.endings:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if search.is_exhaustive else Verdict.UNKNOWN

    def _is_dead(self, play: Play) -> bool:
        """The proof starts from the state that the steps replay to."""
        state, _ = self._replay(play.steps())
        with self._share(0.4):
            return (
                not state.finished
                and self._verdict(play._replace(state=state)) is Verdict.UNWINNABLE
            )
        return False

    def _find_dead_ends(self, search: Search) -> Iterator[Exploration]:
        cautious = self._search(self._start, cautious=True)
        finder, win = cautious.finder, next(iter(self._wins.values()))
        with self._share(0.2 if finder.relevance.can_confine else 0.5):
            for _ in cautious.expand():
                pass
        finder.free_walks |= search.finder.free_walks
        traps = TrapFinder(finder)
        dead = cautious.dead_ends() if cautious.is_exhaustive else []
        is_open = True
        with self._share(0.6):
            is_open = not (cautious.is_exhaustive and covers_every_play(cautious, self._start))
        if cautious.is_exhaustive and not dead and not is_open:
            self._found = replace(self._found, has_no_dead_end=True)
            yield self._found
            return
        with self._share(0.8):
            for play in dead:
                if play.earlier and not self._is_reported(play):
                    losses = finder.observer.losses(finder.observer.changes(play.earlier, play))
                    yield from self._report_first_dead(traps.earliest(play, losses), play)
            events = {**search.first_events, **cautious.first_events}.values()
            for play in (
                traps.suspects(events, win) if is_open or not cautious.is_exhaustive else ()
            ):
                if not self._is_reported(play):
                    yield from self._report_first_dead(play)

    def _is_reported(self, play: Play) -> bool:
        known = self._found.dead_ends
        return len(known) >= _MOST_DEAD_ENDS or any(
            each.command == _line(play.move) for each in known
        )

    def _report_first_dead(self, *plays: Play) -> Iterator[Exploration]:
        """A play is cut after the move that did it."""
        play = next(filter(self._is_dead, plays), None)
        while play and play.earlier and play.earlier.earlier and self._is_dead(play.earlier):
            play = play.earlier
        if play is not None and not self._is_reported(play):
            dead_end = DeadEnd(play.steps(), _line(play.move), _source(play.move))
            self._found = replace(self._found, dead_ends=(*self._found.dead_ends, dead_end))
            yield self._found

    def _point_of_no_return(self, save: Save) -> int | None:
        """Once a game cannot be finished it stays so, short of an undo, so bisection finds it."""
        plays: list[Play] = []
        timers, first = Timers(), 0
        for turn in Replayer(self._build, save).turns(save.steps):
            timers = timers.after(turn.input, turn.events, 0)
            plays.append(Play(turn.state._replace(past=None), timers, Move(None, None, ())))
            if any(isinstance(each, Undone | Restarted) for each in turn.events):
                first = turn.step
        if plays[-1].state.finished or self._verdict(plays[-1]) is not Verdict.UNWINNABLE:
            return None
        last = len(plays) - 1
        while first < last:
            middle = (first + last) // 2
            if self._verdict(plays[middle]) is Verdict.UNWINNABLE:
                last = middle
            else:
                first = middle + 1
        return last

    def _chart(self, search: Search) -> tuple[ChartNode, ...]:
        """That of the longest way to an ending, which is the one with the puzzles."""
        win = max(self._wins.values(), key=lambda play: len(play.steps()))
        plan, pairs = Planner(search.finder).dependencies(win)
        numbers = {id(each.move): len(each.steps()) for each in win.history()}
        return tuple(
            ChartNode(
                _line(step.move),
                numbers[id(step.move)],
                tuple(first for first, second in pairs if second == index),
                _source(step.move),
            )
            for index, step in enumerate(plan)
        )

    def _survey(self) -> None:
        """Try everything that the author wrote code for, until nothing new has come for a while."""
        reached = self._player.reached = set()
        search = self._search(self._player.opening(), everything=True)
        with self._share(1):
            for win in self._wins.values():
                play: Play | None = self._player.opening()
                for step in win.steps()[1:]:
                    play = self._player.step(play, step)
            size = idle = 0
            for _ in search.expand():
                size, idle = len(reached), 0 if len(reached) > size else idle + 1
                if idle > _IDLE_POSITIONS:
                    break
        self._note_endings(search)
        failures = islice(self._player.errors.values(), _MOST_ERRORS)
        errors = tuple(
            RunTimeError(e.problem, self._steps_to(e, play, search))
            for e, play in failures
            if self._replays_to(play.steps(), Failed, e.span)
        )
        self._found = replace(
            self._found, errors=errors, unreached=unreached(self._build, reached, self._player.met)
        )

    def _steps_to(self, error: Failed, play: Play, search: Search) -> tuple[Step, ...]:
        with suppress(_OutOfTimeError):
            play = Planner(search.finder).shortened(
                play, lambda each: self._replays_to(each.steps(), Failed, error.span)
            )
        return play.steps()


def _ends_at(span: Span, play: Play) -> bool:
    return play.ending == span


def _line(move: Move) -> str:
    return " › ".join(step.value for step in move.steps if step.kind != FIRST_SEED.kind)


def _source(move: Move) -> SourcePlace | None:
    """The author's first instruction that the move can run, or else its object's declaration."""
    if move.command is None:
        return None
    spans = [
        each.span
        for each in move.command.effects
        if each.kind is not EffectKind.SHOW and not each.general
    ]
    declared = [each.span for each in move.command.elements]
    return next(filter(None, map(SourcePlace.of, [*spans, *declared])), None)
