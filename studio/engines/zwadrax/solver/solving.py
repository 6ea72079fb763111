"""Answers what needs no search, and loads the kernel for the rest."""

from collections.abc import Collection, Generator, Iterable, Sequence
from dataclasses import replace

from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.rules import start
from studio.engines.zwadrax.solver.actions import Action
from studio.engines.zwadrax.solver.loading import search_while_loading, wait_for_kernel
from studio.engines.zwadrax.solver.reports import Budget, Report, Solvability, SolverStage, Survey
from studio.engines.zwadrax.solver.verifier import Verifier
from studio.engines.zwadrax.tiles import Key

DEFAULT_BUDGET = Budget()


def solve(
    position: Level | Play,
    budget: Budget = DEFAULT_BUDGET,
    known: Iterable[Sequence[Key]] = (),
    forbidden: Collection[Action] = (),
) -> Generator[Report, None, None]:
    """Report on a level, or on a game in progress, many times a second until a `final` report.

    No report has a longer solution than the `known` ones that win. With `forbidden` pushes or
    pulls, the reports are about the game without them. Close the generator to cancel. Raises
    `ProblemError` if the level lacks a hero.
    """
    play, opening = start(position) if isinstance(position, Level) else (position, [])
    if play.status is Status.WON:
        yield Report(SolverStage.FINISHED, Solvability.SOLVED, shortest=True)
        return
    if play.status is Status.LOST:
        yield Report(SolverStage.FINISHED, Solvability.UNSOLVABLE)
        return
    verifier, best = Verifier(play, opening), Report(SolverStage.LOADING)
    if winner := verifier.shortest_winner(known, forbidden):
        keys, unused = verifier.verify(winner)
        best = replace(best, verdict=Solvability.SOLVED, keys=keys, unused=unused)
        if not budget.shorten:
            yield replace(best, stage=SolverStage.FINISHED)
            return
    yield best
    # Other questions compare the kernel's efforts, which a plain search would not match.
    if budget.shorten and budget.positions is None and not forbidden:
        best = yield from search_while_loading(play, verifier, best)
        if best.final:
            yield best
            return
    wait_for_kernel()
    # numba takes half a second and 100 MB, which only a process that solves should pay.
    from studio.engines.zwadrax.solver.search import Search

    yield from Search(play, verifier, budget, best, forbidden).run()


def survey(
    position: Level | Play, budget: Budget = DEFAULT_BUDGET
) -> Generator[Survey, None, None]:
    """Report how far the heroes can get in an unsolvable position, until a `final` survey.

    In a solvable position it ends at the first win that it finds.
    """
    wait_for_kernel()
    from studio.engines.zwadrax.solver.surveying import run_survey

    yield from run_survey(play_of(position), budget)


def play_of(position: Level | Play) -> Play:
    return start(position)[0] if isinstance(position, Level) else position
