"""Shares one solver process among all the tabs, since it is slow to start and large."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeAlias

from PySide6.QtCore import QObject

from studio.engines.zwadrax import Budget, Key, Level, Play, Report, SolverStage, solve
from studio.shell.jobs import ProcessJob
from studio.shell.search import Answer, Question, SearchController, SearchQueue

SolverSearch: TypeAlias = SearchController[Level | Play, Report]


class Solver(QObject):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._job = ProcessJob(self)
        self._queue = SearchQueue(self._job, self)

    def new_search(
        self, budget: Budget, parent: QObject, known: Callable[[], Iterable[Sequence[Key]]] = tuple
    ) -> SolverSearch:
        """Make a search that takes its turn on the solver. Continuing it allows more time.

        It starts from the `known` solutions and from the last one that it found.
        """
        last: tuple[Key, ...] = ()

        def start(position: Level | Play, effort: int) -> None:
            allowed = replace(budget, seconds=budget.seconds * effort)
            self._job.start(solve, position, allowed, [last, *known()])

        def remember() -> None:
            nonlocal last
            if search.answer is not None and search.answer.keys:
                last = search.answer.keys

        search: SolverSearch = SearchController(
            self._queue, start, parent, is_conclusive=_is_conclusive
        )
        search.changed.connect(remember)
        return search

    def new_task(
        self, work: Callable[[Question], Callable[[], Iterable[Answer]]], parent: QObject
    ) -> SearchController[Question, Answer]:
        """Make any other search. `work` returns what the solver's process is to run."""
        return SearchController(
            self._queue, lambda question, _: self._job.start(work(question)), parent
        )


def _is_conclusive(report: Report) -> bool:
    return report.stage is SolverStage.FINISHED
