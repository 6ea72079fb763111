"""Searches first for a verdict, then for ever shorter solutions."""

from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.play import Play
from studio.engines.zwadrax.rules import start
from studio.engines.zwadrax.solver.actions import Action
from studio.engines.zwadrax.solver.kernel.board import board_of
from studio.engines.zwadrax.solver.kernel.regions import (
    RegionSearch,
    new_region_search,
    search_regions,
)
from studio.engines.zwadrax.solver.kernel.route import keys_of
from studio.engines.zwadrax.solver.kernel.shortcuts import (
    new_shortcut_search,
    search_shortcut,
    shortcut_of,
)
from studio.engines.zwadrax.solver.kernel.status import EXHAUSTED, FOUND, FULL, PAUSED, RUNNING
from studio.engines.zwadrax.solver.meter import Meter, OverBudgetError
from studio.engines.zwadrax.solver.reports import Budget, Report, Solvability, SolverStage
from studio.engines.zwadrax.solver.verifier import Verifier
from studio.engines.zwadrax.tiles import Key

_ANY_DETOUR = 1 << 30
_FEW_POSITIONS = 50_000
_NOTHING_KNOWN = Report(SolverStage.SEARCHING)


@cache
def load_kernel() -> None:
    """Compile the kernel or read it from its cache, by solving a tiny level."""
    play, _ = start(Level(("ab x",)))
    for _ in Search(play, Verifier(play), Budget(float("inf"), megabytes=1)).run():
        pass


class Search:
    """One run of the solver, from a position that is still being played."""

    def __init__(
        self,
        play: Play,
        verifier: Verifier,
        budget: Budget,
        known: Report = _NOTHING_KNOWN,
        forbidden: Collection[Action] = (),
    ) -> None:
        self._play = play
        self._verifier = verifier
        self._budget = budget
        self._forbidden = forbidden
        self._meter = Meter(budget)
        self._best = replace(known, stage=SolverStage.SEARCHING)

    def run(self) -> Iterator[Report]:
        try:
            if self._best.verdict is Solvability.UNKNOWN:
                yield from self._decide()
            if self._best.verdict is Solvability.SOLVED and self._budget.shorten:
                yield self._report(SolverStage.SHORTENING)
                yield from self._shorten()
            stage = SolverStage.FINISHED
        except OverBudgetError as stop:
            stage = stop.stage
        except MemoryError:
            stage = SolverStage.OUT_OF_MEMORY
        yield self._report(stage)

    def _decide(self) -> Iterator[Report]:
        search = new_region_search(board_of(self._play, self._forbidden), self._meter.memory)
        status = yield from self._work(partial(search_regions, search), lambda: search.state.nodes)
        self._best = replace(self._best, effort=self._meter.positions)
        if status != FOUND:
            self._best = replace(self._best, verdict=Solvability.UNSOLVABLE)
            return
        keys = keys_of(search)
        if self._play.reaching and not self._verifier.wins(keys):
            keys[:0] = Key.SWITCH, Key.SWITCH  # ends the reach, which the route knows nothing of
        self._accept(keys)

    def _shorten(self) -> Iterator[Report]:
        """Look ever further from the best solution, and in between map the worlds for a proof."""
        mapping: RegionSearch | None = None
        detour = last_size = 0
        while not self._best.shortest:
            length, before = len(self._best.keys), self._meter.positions
            yield from self._look_for_shortcut(detour)
            size = self._meter.positions - before
            if len(self._best.keys) < length:
                yield self._report()
            elif detour > 3 and size < 1.5 * last_size:
                detour = _ANY_DETOUR  # little is left beyond the limit
            else:
                detour, last_size = detour + 1 + detour // 2, size
            if size > _FEW_POSITIONS and not self._best.shortest:
                mapping = mapping or new_region_search(
                    board_of(self._play, self._forbidden), self._memory, maps_worlds=True
                )
                if (yield from self._map_worlds(mapping, size)) == EXHAUSTED:
                    yield from self._look_for_shortcut(_ANY_DETOUR, mapping)

    @property
    def _memory(self) -> int:
        """The map of the worlds and a search for a shortcut each get this much."""
        return self._meter.memory // 2

    def _map_worlds(self, search: RegionSearch, steps: int) -> Generator[Report, None, int]:
        """Go on for so many steps. A map that has filled its memory is merely of no use."""
        before = int(search.state.nodes)

        def advance(amount: int) -> int:
            nonlocal steps
            steps -= amount
            status = search_regions(search, amount)
            return PAUSED if status == FULL or (status == RUNNING and steps <= 0) else status

        return self._work(advance, lambda: search.state.nodes - before)

    def _look_for_shortcut(
        self, detour: int, mapped: RegionSearch | None = None
    ) -> Iterator[Report]:
        play, keys = self._play, self._best.keys
        board = board_of(play, self._forbidden)
        search = new_shortcut_search(board, play.reaching, keys, detour, self._memory, mapped)
        status = yield from self._work(
            partial(search_shortcut, search), lambda: search.state.queued
        )
        if status == FOUND:
            self._accept(shortcut_of(search))
        self._best = replace(self._best, shortest=not search.state.limit_reached)

    def _work(
        self, advance: Callable[[int], int], count: Callable[[], int]
    ) -> Generator[Report, None, int]:
        return self._meter.run(advance, count, self._report)

    def _accept(self, keys: Sequence[Key]) -> None:
        winning, unused = self._verifier.verify(keys)
        self._best = replace(self._best, verdict=Solvability.SOLVED, keys=winning, unused=unused)

    def _report(self, stage: SolverStage | None = None) -> Report:
        self._best = replace(
            self._best,
            stage=stage or self._best.stage,
            positions=self._meter.positions,
            seconds=self._meter.seconds,
        )
        return self._best
