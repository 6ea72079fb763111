"""Shares one solver process among all the tabs, since it is slow to start and large."""

from dataclasses import replace
from typing import TypeAlias

from PySide6.QtCore import QObject

from studio.engines.zwadrax import Budget, Level, Play, Report, Solvability, SolverStage, solve
from studio.shell.jobs import ProcessJob
from studio.shell.search import SearchController, SearchQueue

SolverSearch: TypeAlias = SearchController[Level | Play, Report]


class Solver(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._job = ProcessJob(self)
        self._queue = SearchQueue(self._job, self)

    def new_search(self, budget: Budget, parent: QObject) -> SolverSearch:
        """Make a search that takes its turn on the solver. Continuing it allows more time."""

        def start(position: Level | Play, effort: int) -> None:
            self._job.start(solve, position, replace(budget, seconds=budget.seconds * effort))

        return SearchController(
            self._queue, start, parent, is_conclusive=_is_conclusive, merge=_keep_best
        )


def _is_conclusive(report: Report) -> bool:
    return report.stage is SolverStage.FINISHED


def _keep_best(known: Report, new: Report) -> Report:
    """A search that starts again must not lose the solution that it had already found."""
    is_as_good = new.verdict is Solvability.SOLVED and len(new.keys) <= len(known.keys)
    if known.verdict is not Solvability.SOLVED or is_as_good:
        return new
    return replace(known, stage=new.stage, positions=new.positions)
