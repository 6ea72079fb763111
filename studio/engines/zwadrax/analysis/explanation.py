"""All that the solver can tell an author about a level, beyond its verdict."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from studio.engines.zwadrax.analysis.difficulty import Rating, rate
from studio.engines.zwadrax.analysis.remedies import Remedy, find_remedies
from studio.engines.zwadrax.analysis.trials import DEFAULT_BUDGET, Keys, Known, Trials
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.rules import replay, start
from studio.engines.zwadrax.solver.alternatives import distinct_solutions
from studio.engines.zwadrax.solver.reports import Budget, Solvability, Survey
from studio.engines.zwadrax.solver.solving import survey
from studio.engines.zwadrax.tiles import Key


@dataclass(frozen=True, slots=True)
class Explanation:
    """An unsolvable level has a `survey` and `remedies`, and a solvable one the rest."""

    verdict: Solvability = Solvability.UNKNOWN
    survey: Survey | None = None
    remedies: tuple[Remedy, ...] = ()
    rating: Rating | None = None
    solutions: tuple[Keys, ...] = ()
    """Their plans really differ, and the shortest comes first."""
    final: bool = False


def explain(
    level: Level, budget: Budget = DEFAULT_BUDGET, known: Known = ()
) -> Generator[Explanation, None, None]:
    trials, found, known = Trials(budget), Explanation(), list(known)
    report = yield from trials.decide(found, level, known=known, share=0.5)
    found = Explanation(report.verdict)
    if report.verdict is Solvability.UNSOLVABLE:
        found = yield from _fill(found, "survey", survey(level, trials.budget(share=0.3)))
        if found.survey is not None:
            found = yield from _fill(
                found, "remedies", find_remedies(level, found.survey, trials.budget())
            )
    elif report.verdict is Solvability.SOLVED:
        found = replace(found, solutions=(report.keys,))
        found = yield from _fill(
            found, "rating", rate(level, trials.budget(share=0.5), [report.keys])
        )
        best = found.rating.keys if found.rating and found.rating.keys else report.keys
        shortening = replace(trials.budget(200_000), shorten=True)
        others = (each for each in distinct_solutions(level, shortening, [best]) if each)
        found = yield from _fill(replace(found, solutions=(best,)), "solutions", others)
    yield replace(found, final=True)


def point_of_no_return(
    level: Level, keys: Sequence[Key], budget: Budget = DEFAULT_BUDGET
) -> Generator[int, None, None]:
    """Yield 0 while searching, and at last the move after which a solvable level is lost, or 0."""
    trials, plays = Trials(budget), list(replay(start(level)[0], keys))
    alive, dead, middle = -1, len(plays), len(plays) - 1
    while dead - alive > 1:
        report = yield from trials.decide(0, plays[middle], share=0.5)
        if report.verdict is Solvability.UNKNOWN:
            yield 0
            return
        alive, dead = (middle, dead) if report.verdict is Solvability.SOLVED else (alive, middle)
        middle = (alive + dead) // 2
    yield dead if dead < len(plays) else 0


def _fill(
    found: Explanation, name: str, values: Iterable[Any]
) -> Generator[Explanation, None, Explanation]:
    for value in values:
        yield (found := replace(found, **{name: value}))
    return found
