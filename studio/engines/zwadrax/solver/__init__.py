"""Decides whether a level can be won. See docs/zwadrax/solver.md."""

from collections.abc import Generator

from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.rules import start
from studio.engines.zwadrax.solver.reports import Budget, Report, Solvability, SolverStage
from studio.engines.zwadrax.solver.verifier import Verifier

_DEFAULT_BUDGET = Budget()


def solve(
    position: Level | Play, budget: Budget = _DEFAULT_BUDGET
) -> Generator[Report, None, None]:
    """Report on a level, or on a game in progress, many times a second until a `final` report.

    Close the generator to cancel. Raises `ProblemError` if the level lacks a hero.
    """
    play, opening = start(position) if isinstance(position, Level) else (position, [])
    if play.status is Status.WON:
        yield Report(SolverStage.FINISHED, Solvability.SOLVED, shortest=True)
    elif play.status is Status.LOST:
        yield Report(SolverStage.FINISHED, Solvability.UNSOLVABLE)
    else:
        yield Report(SolverStage.LOADING)
        # numba takes half a second and 100 MB, which only a process that solves should pay.
        from studio.engines.zwadrax.solver.search import Search, load_kernel

        load_kernel()
        yield from Search(play, Verifier(play, opening), budget).run()
