"""Estimates how hard a level is, from three measures that the solver can take."""

from collections.abc import Generator
from dataclasses import dataclass, field, replace
from math import log2, log10

from studio.engines.zwadrax.analysis.plans import plan_length
from studio.engines.zwadrax.analysis.trials import DEFAULT_BUDGET, Keys, Known, Trials
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.solver.alternatives import dead_share
from studio.engines.zwadrax.solver.reports import Budget, DeadShare, Solvability

# These limits count positions, so that a level gets the same rating on every computer.
_SHORTENING = 200_000
_POSITIONS_PER_SAMPLE = 5_000
_SAMPLES = 20


@dataclass(frozen=True, slots=True)
class Rating:
    """A level's length and difficulty. The measures mean something only if it is solved."""

    verdict: Solvability = Solvability.UNKNOWN
    keys: Keys = ()
    """This is the shortest solution that a brief search found, or that was known."""
    plan_length: int = 0
    effort: int = 0
    """The solver tries this many positions for its verdict, when it is given no solution."""
    dead: DeadShare = field(default_factory=DeadShare)
    final: bool = False

    @property
    def difficulty(self) -> float:
        """Each point is twice the plan, ten times the effort, or half the positions dead."""
        return log2(1 + self.plan_length) + log10(max(self.effort, 1)) + 2 * self.dead.share


def rate(
    level: Level, budget: Budget = DEFAULT_BUDGET, known: Known = ()
) -> Generator[Rating, None, None]:
    """Yield a level's rating as it is worked out, until a `final` one."""
    trials, rating = Trials(budget), Rating()
    unaided = yield from trials.decide(rating, level, share=0.7)
    if unaided.verdict is Solvability.UNSOLVABLE:
        yield Rating(unaided.verdict, final=True)
        return
    best = yield from trials.decide(rating, level, 1, [unaided.keys, *known])
    if best.verdict is Solvability.SOLVED:
        rating = Rating(best.verdict, best.keys, effort=unaided.effort or unaided.positions)
        keys = yield from trials.shorten(rating, level, [best.keys], _SHORTENING)
        rating = replace(rating, keys=keys, plan_length=plan_length(level, keys))
        for dead in dead_share(level, keys, trials.budget(_POSITIONS_PER_SAMPLE), _SAMPLES):
            rating = replace(rating, dead=dead)
            yield from trials.pause(rating)
    yield replace(rating, final=True)
