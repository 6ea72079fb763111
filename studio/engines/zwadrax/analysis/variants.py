"""Suggests solvable variants of a level that are harder, or tighter."""

from collections.abc import Generator
from dataclasses import replace
from enum import StrEnum
from heapq import nlargest
from math import log2, log10
from random import Random
from typing import NamedTuple

from studio.engines.zwadrax.analysis.difficulty import Rating, rate
from studio.engines.zwadrax.analysis.edits import TileEdit, edited, edits_at
from studio.engines.zwadrax.analysis.plans import plan_length
from studio.engines.zwadrax.analysis.trials import DEFAULT_BUDGET, Keys, Trials
from studio.engines.zwadrax.editing.shapes import Area
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.solver.reports import Budget, Solvability

_POSITIONS = 20_000
_TRIES_PER_BATCH = 12
_BRIEF = 5_000
_MOST_EDITS = 3
_KEPT = 8
_MOST_BATCHES = 200
_BASES = 4


class Goal(StrEnum):
    HARDER = "harder"
    TIGHTER = "tighter"
    """More of the possible mistakes are fatal."""


class Variant(NamedTuple):
    edits: tuple[TileEdit, ...]
    rating: Rating


class Suggestions(NamedTuple):
    """Each variant does better than the `original` by the goal, and the best comes first."""

    original: Rating = Rating()
    variants: tuple[Variant, ...] = ()


def suggest(
    level: Level, goal: Goal, area: Area | None = None, budget: Budget = DEFAULT_BUDGET
) -> Generator[Suggestions, None, None]:
    """Try random edits within an area, and build on the best so far, even if it gains nothing."""
    trials, random, found = Trials(budget), Random(0), Suggestions()
    found = found._replace(original=(yield from _rated(trials, found, level, ())))
    choices, tried = list(edits_at(level, area or Area.of(level))), set[frozenset[TileEdit]]()
    scores: dict[tuple[TileEdit, ...], float] = {}
    for _ in range(_MOST_BATCHES if choices else 0):
        if trials.is_over:
            break
        bases = [(), *nlargest(_BASES, scores, key=scores.__getitem__)]
        drawn = ((random.choice(bases), random.choice(choices)) for _ in range(_TRIES_PER_BATCH))
        batch = {frozenset({*base, new}) for base, new in drawn if new.cell not in dict(base)}
        edits, keys = yield from _most_promising(trials, found, level, batch - tried)
        tried |= batch
        if keys:
            rating = yield from _rated(trials, found, edited(level, edits), keys)
            found = _with(found, Variant(edits, rating), goal)
            if len(edits) < _MOST_EDITS:
                scores[edits] = _score(rating, goal)
    yield found


def _score(rating: Rating, goal: Goal) -> float:
    if rating.verdict is not Solvability.SOLVED:
        return -1
    return rating.difficulty if goal is Goal.HARDER else rating.dead.share


def _with(found: Suggestions, new: Variant, goal: Goal) -> Suggestions:
    """Of the variants that rate alike, the first is enough."""
    scores = {_score(each.rating, goal) for each in found.variants}
    score = _score(new.rating, goal)
    if score in scores or score <= _score(found.original, goal):
        return found
    ranked = sorted((*found.variants, new), key=lambda each: -_score(each.rating, goal))
    return found._replace(variants=tuple(ranked[:_KEPT]))


def _most_promising(
    trials: Trials, found: Suggestions, level: Level, batch: set[frozenset[TileEdit]]
) -> Generator[Suggestions, None, tuple[tuple[TileEdit, ...], Keys]]:
    """Judge by a verdict alone, which costs far less than a rating."""
    best: tuple[float, tuple[TileEdit, ...], Keys] = 0, (), ()
    for edits in sorted(tuple(sorted(each)) for each in batch):
        variant = edited(level, edits)
        report = yield from trials.decide(found, variant, _POSITIONS)
        if report.verdict is Solvability.SOLVED:
            keys = yield from trials.shorten(found, variant, [report.keys], _BRIEF)
            promise = log2(1 + plan_length(variant, keys)) + log10(max(report.effort, 1))
            best = max(best, (promise + len(keys) / 1000, edits, keys))
    return best[1:]


def _rated(
    trials: Trials, found: Suggestions, level: Level, keys: Keys
) -> Generator[Suggestions, None, Rating]:
    rating = Rating()
    for rating in rate(level, trials.budget(share=0.5), [keys]):  # noqa: B007 (the last counts)
        yield from trials.pause(found)
    # A rating that the time cut short would not compare with the others.
    return rating if not trials.is_over else replace(rating, verdict=Solvability.UNKNOWN)
