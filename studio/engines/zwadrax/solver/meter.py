"""Runs the kernel in short slices, so that a search can report, stop and keep to its budget."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import TypeVar

from studio.core.limits import MEGABYTE
from studio.engines.zwadrax.solver.kernel.status import FULL, RUNNING
from studio.engines.zwadrax.solver.reports import Budget, SolverStage

_Report = TypeVar("_Report")

_SLICE_SECONDS = 0.01
_REPORT_SECONDS = 0.04


class OverBudgetError(Exception):
    def __init__(self, stage: SolverStage) -> None:
        self.stage = stage


class Meter:
    """Counts what the searches of one question have spent."""

    def __init__(self, budget: Budget) -> None:
        self.memory = budget.megabytes * MEGABYTE
        self.positions = 0
        self._budget = budget
        self._began = self._paused = perf_counter()

    @property
    def seconds(self) -> float:
        return perf_counter() - self._began

    def run(
        self, advance: Callable[[int], int], count: Callable[[], int], report: Callable[[], _Report]
    ) -> Generator[_Report, None, int]:
        """Advance a search until it ends, yielding a report now and then, and give its status."""
        amount, earlier, most = 4, self.positions, self._budget.positions
        while True:
            began = perf_counter()
            status = advance(amount)
            now = perf_counter()
            self.positions = earlier + int(count())
            if status == FULL:
                raise OverBudgetError(SolverStage.OUT_OF_MEMORY)
            if status != RUNNING:
                return status
            if self.seconds >= self._budget.seconds or (most and self.positions >= most):
                raise OverBudgetError(SolverStage.OUT_OF_TIME)
            if now - self._paused >= _REPORT_SECONDS:
                yield report()
                self._paused = perf_counter()
            amount = max(1, min(2 * amount, int(amount * _SLICE_SECONDS / (now - began + 1e-9))))
            if most:
                amount = min(amount, 1 + (most - self.positions) // 4)
