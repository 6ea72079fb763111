"""Loads the kernel in a thread, and meanwhile decides a small level without it."""

from collections.abc import Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import cache
from time import perf_counter

from studio.engines.zwadrax.play import Play
from studio.engines.zwadrax.solver.plain_search import plain_search
from studio.engines.zwadrax.solver.reports import Report, Solvability, SolverStage
from studio.engines.zwadrax.solver.verifier import Verifier

_FEW_POSITIONS = 500  # these take far less time than importing numba
_CACHED_SECONDS = 3  # searching meanwhile would slow the loading, so it waits to see if that ends
_MOST_POSITIONS = 50_000
_REPORT_SECONDS = 0.04


@cache
def _loading() -> Future[None]:
    def load() -> None:
        from studio.engines.zwadrax.solver.search import load_kernel

        load_kernel()

    return ThreadPoolExecutor(1, "solver-kernel").submit(load)


def _is_loaded() -> bool:
    return bool(_loading.cache_info().currsize) and _loading().done()


def wait_for_kernel() -> None:
    _loading().result()


def search_while_loading(
    play: Play, verifier: Verifier, best: Report
) -> Generator[Report, None, Report]:
    """Repeat `best` until the kernel is loaded. Return it, or else a final report."""
    search, positions = plain_search(play), 0
    began = reported = perf_counter()
    while not _is_loaded():
        is_patient = positions > _FEW_POSITIONS and perf_counter() - began < _CACHED_SECONDS
        if positions > _FEW_POSITIONS:
            _loading()
        try:
            if is_patient or positions > _MOST_POSITIONS:
                wait([_loading()], _REPORT_SECONDS)
            else:
                positions = next(search)
        except StopIteration as end:
            done = Report(SolverStage.FINISHED, positions=positions, seconds=perf_counter() - began)
            if end.value is None:
                return replace(done, verdict=Solvability.UNSOLVABLE)
            keys, unused = verifier.verify(end.value)
            return replace(
                done, verdict=Solvability.SOLVED, keys=keys, shortest=True, unused=unused
            )
        if perf_counter() - reported > _REPORT_SECONDS:
            yield best
            reported = perf_counter()
    return best
