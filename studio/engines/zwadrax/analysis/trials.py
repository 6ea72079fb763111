"""Runs the many small searches of one question within one budget."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import replace
from time import perf_counter
from typing import TypeVar

from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.play import Play
from studio.engines.zwadrax.solver.reports import Budget, Report, SolverStage
from studio.engines.zwadrax.solver.solving import solve
from studio.engines.zwadrax.tiles import Key

Keys = tuple[Key, ...]
Known = Iterable[Sequence[Key]]
Progress = TypeVar("Progress")

DEFAULT_BUDGET = Budget(seconds=20)
ROUNDS = (2_000, 40_000, 800_000, None)
"""Every trial gets this many positions in turn, so that a hard one holds up no easy one."""
BRIEF_SHORTENING = 30_000
"""This many positions take the worst detours out of a solution."""

_PAUSE_SECONDS = 0.03


class Trials:
    """Its generators repeat the caller's `progress` now and then, so that it can be cancelled."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._paused = perf_counter()
        self._deadline = self._paused + budget.seconds

    @property
    def is_over(self) -> bool:
        return perf_counter() >= self._deadline

    def budget(self, positions: int | None = None, share: float = 1) -> Budget:
        """Return a budget for one search, with a share of the time that is left."""
        seconds = share * max(self._deadline - perf_counter(), 0)
        return replace(self._budget, seconds=seconds, positions=positions, shorten=False)

    def pause(self, progress: Progress) -> Generator[Progress, None, None]:
        if perf_counter() - self._paused >= _PAUSE_SECONDS:
            yield progress
            self._paused = perf_counter()

    def decide(
        self,
        progress: Progress,
        position: Level | Play,
        positions: int | None = None,
        known: Known = (),
        share: float = 1,
    ) -> Generator[Progress, None, Report]:
        """Return the first verdict on a position."""
        return self._finish(progress, solve(position, self.budget(positions, share), known))

    def shorten(
        self,
        progress: Progress,
        position: Level | Play,
        known: Known,
        positions: int = BRIEF_SHORTENING,
    ) -> Generator[Progress, None, Keys]:
        """Return the shortest solution that a brief search makes of the known ones."""
        budget = replace(self.budget(positions), shorten=True)
        return (yield from self._finish(progress, solve(position, budget, known))).keys

    def _finish(
        self, progress: Progress, reports: Iterable[Report]
    ) -> Generator[Progress, None, Report]:
        loading_since = None
        for report in reports:
            if loading_since is not None:  # compiling the solver is not part of the budget
                self._deadline += max(perf_counter() - loading_since - report.seconds, 0)
            loading_since = perf_counter() if report.stage is SolverStage.LOADING else None
            yield from self.pause(progress)
        return report
