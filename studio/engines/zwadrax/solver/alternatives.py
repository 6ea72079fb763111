"""Explores what lies beside a solution: other plans, and the mistakes that cannot be undone."""

from collections import deque
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import TypeVar

from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.rules import step
from studio.engines.zwadrax.solver.actions import Action, actions_of, is_action
from studio.engines.zwadrax.solver.reports import Budget, DeadShare, Report, Solvability
from studio.engines.zwadrax.solver.solving import DEFAULT_BUDGET, play_of, solve
from studio.engines.zwadrax.tiles import Key, Tile
from studio.engines.zwadrax.walking import walkable

Solutions = tuple[tuple[Key, ...], ...]
_Progress = TypeVar("_Progress")

_TRIALS = 10
"""The whole time is enough for at least this many searches."""
_COLUMNS = {Key.LEFT: -1, Key.RIGHT: 1, Key.ACTIVATE: 0}


def distinct_solutions(
    position: Level | Play,
    budget: Budget = DEFAULT_BUDGET,
    known: Iterable[Sequence[Key]] = (),
    most: int = 4,
) -> Generator[Solutions, None, None]:
    """Yield the solutions found so far whose plans differ, the shortest first.

    A plan is the set of switches pulled, and of stones pushed from their places with the way that
    they go. Each solution does without some part of the plan of every shorter one.
    """
    play, known = play_of(position), list(known)
    trial, left = replace(budget, seconds=budget.seconds / _TRIALS), budget.seconds
    found: Solutions = ()
    pending, tried = deque([frozenset[Action]()]), set()
    while pending and left > 0 and len(found) < most:
        forbidden = pending.popleft()
        report = yield from _finish(solve(play, trial, (*known, *found), forbidden), found)
        left -= report.seconds
        if report.verdict is Solvability.SOLVED:
            found = _distinct(play, (*found, report.keys))
            for action in sorted(_plan(play, report.keys)):
                if (more := forbidden | {action}) not in tried:
                    tried.add(more)
                    pending.append(more)
        yield found


def _plan(play: Play, keys: Iterable[Key]) -> frozenset[Action]:
    return frozenset(
        Action(cell, key)
        for cell, key in actions_of(play, keys)
        if key is Key.ACTIVATE or cell.shifted(columns=_COLUMNS[key]) in play.pieces
    )


def _distinct(play: Play, solutions: Solutions) -> Solutions:
    kept: dict[frozenset[Action], tuple[Key, ...]] = {}
    for keys in sorted(solutions, key=len):
        plan = _plan(play, keys)
        if not any(shorter <= plan for shorter in kept):
            kept[plan] = keys
    return tuple(kept.values())


def dead_share(
    position: Level | Play,
    keys: Sequence[Key],
    budget: Budget = DEFAULT_BUDGET,
    samples: int = 60,
) -> Generator[DeadShare, None, None]:
    """Count the dead positions among those that are one push or pull away from a solution.

    If there are more than `samples`, that many are drawn, the same ones each time.
    """
    neighbours = _neighbours(play_of(position), keys)
    trial = replace(budget, seconds=budget.seconds / _TRIALS, shorten=False)
    counts, left = DeadShare(total=len(neighbours)), budget.seconds
    yield counts
    for play in Random(0).sample(neighbours, min(samples, len(neighbours))):
        report = yield from _finish(solve(play, trial), counts)
        counts = replace(
            counts,
            dead=counts.dead + (report.verdict is Solvability.UNSOLVABLE),
            alive=counts.alive + (report.verdict is Solvability.SOLVED),
            undecided=counts.undecided + (report.verdict is Solvability.UNKNOWN),
        )
        yield counts
        if (left := left - report.seconds) <= 0:
            return


def _neighbours(play: Play, keys: Iterable[Key]) -> list[Play]:
    """List where each push and pull leads, from the start and after each one of a solution."""
    stages = [play]
    for key in keys:
        play, events = step(play, key)
        if is_action(events) and play.status is Status.PLAYING:
            stages.append(play)
    distinct = {
        (
            "".join(after.ground).replace(Tile.SWITCH_RIGHT, Tile.SWITCH_LEFT),  # only for show
            frozenset(after.pieces.items()),
            frozenset(after.bindings.items()),
            frozenset(after.heroes.values()),
        ): after
        for stage in stages
        for after in _after_one_action(stage)
    }
    return list(distinct.values())


def _after_one_action(play: Play) -> Iterator[Play]:
    for hero, cells in walkable(play).items():
        for cell in sorted(cells):
            alice, bob = (play.heroes | {hero: cell}).values()
            there = replace(play, alice=alice, bob=bob, active=hero, reaching=False)
            for key, columns in _COLUMNS.items():
                if not columns or cell.shifted(columns=columns) in play.pieces:
                    after, events = step(there, key)
                    if is_action(events) and after.status is Status.PLAYING:
                        yield after


def _finish(reports: Iterable[Report], progress: _Progress) -> Generator[_Progress, None, Report]:
    """Return a search's last report, repeating `progress` meanwhile so that it can be cancelled."""
    for report in reports:
        if not report.final:
            yield progress
    return report
