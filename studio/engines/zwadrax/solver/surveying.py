"""Searches an unsolvable position for all that the heroes can reach."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np

from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.solver.kernel import cell_sets
from studio.engines.zwadrax.solver.kernel.board import (
    EXIT,
    GROUND,
    SWITCH,
    Board,
    board_of,
    cell_at,
)
from studio.engines.zwadrax.solver.kernel.coverage import FAR
from studio.engines.zwadrax.solver.kernel.jit import Bytes, Ints
from studio.engines.zwadrax.solver.kernel.regions import (
    RegionSearch,
    new_region_search,
    search_regions,
)
from studio.engines.zwadrax.solver.kernel.route import keys_of, keys_to
from studio.engines.zwadrax.solver.kernel.status import EXHAUSTED, FOUND
from studio.engines.zwadrax.solver.meter import Meter, OverBudgetError
from studio.engines.zwadrax.solver.reports import Budget, Survey
from studio.engines.zwadrax.tiles import HEROES, Cell, Key, Tile


def run_survey(play: Play, budget: Budget) -> Iterator[Survey]:
    if play.status is not Status.PLAYING:
        nowhere = dict.fromkeys(HEROES, frozenset[Cell]())
        yield Survey(nowhere, nowhere, switches_exact=True, escapers_exact=True, final=True)
        return
    meter = Meter(budget)
    search = new_region_search(board_of(play), meter.memory)
    search.coverage.wanted = True
    search.coverage.distances[: search.board.area] = _distances_to_exits(search.board)
    describe = partial(_describe, play, search)
    with suppress(OverBudgetError):
        for found in meter.run(
            partial(search_regions, search), lambda: search.state.nodes, describe
        ):
            if found.exact and found.nearest_exact:
                break
            yield found
    yield replace(describe(), final=True)


def _distances_to_exits(board: Board) -> Ints:
    """Return the rows plus the columns from each cell to the nearest exit, or 0 without one."""
    exits = board.cells[: board.area] & GROUND == EXIT
    grid = np.resize(np.where(exits, 0, FAR), (board.area // board.stride + 1, board.stride))
    grid.flat[board.area :] = FAR
    for lines in (grid, grid[::-1], grid.T, grid.T[::-1]):
        for line in range(1, len(lines)):
            np.minimum(lines[line], lines[line - 1] + 1, out=lines[line])
    return np.asarray(grid.ravel()[: board.area] % FAR, np.int32)


def _describe(play: Play, search: RegionSearch) -> Survey:
    board, coverage = search.board, search.coverage
    is_complete = search.state.status == EXHAUSTED
    visited = coverage.visited[:, : board.area] != 0
    possible = visited if is_complete else coverage.excluded[:, : board.area] == 0
    ground, distances = board.cells[: board.area] & GROUND, coverage.distances[: board.area]
    switches = visited.any(0) & (ground == SWITCH)
    escapes = (visited & (ground == EXIT)).any(1)
    heroes = (play.active, Tile.BOB if play.active is Tile.ALICE else Tile.ALICE)

    def cells(marks: Bytes) -> frozenset[Cell]:
        marked = (cell_at(board, index) for index in np.flatnonzero(marks).tolist())
        return frozenset(
            at for at in marked if 0 <= at.row < play.height and 0 <= at.column < play.width
        )

    least_gap = sum(distances[marks].min() for marks in possible)
    return Survey(
        cells=dict(zip(heroes, map(cells, visited), strict=True)),
        possible=dict(zip(heroes, map(cells, possible), strict=True)),
        switches=cells(switches),
        switches_exact=np.array_equal(switches, possible.any(0) & (ground == SWITCH)),
        escapers=frozenset(hero for hero, out in zip(heroes, escapes, strict=True) if out),
        escapers_exact=np.array_equal(escapes, (possible & (ground == EXIT)).any(1)),
        nearest=_nearest_attempt(play, search),
        gap=int(coverage.gap),
        nearest_exact=bool(is_complete or coverage.gap == least_gap),
    )


def _nearest_attempt(play: Play, search: RegionSearch) -> tuple[Key, ...]:
    coverage = search.coverage
    if search.state.status == FOUND:
        keys = keys_of(search)
    elif coverage.gap or coverage.distances.any():
        goals = [
            min(cell_sets.members(region), key=coverage.distances.__getitem__)
            for region in search.regions[coverage.nearest]
        ]
        keys = keys_to(search, int(coverage.nearest), goals)
    else:
        keys = []  # there is no exit to come near
    # Changing heroes twice ends a reach, which the route knows nothing of.
    return (Key.SWITCH, Key.SWITCH, *keys) if play.reaching and keys else tuple(keys)
