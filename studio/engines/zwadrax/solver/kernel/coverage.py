"""Notes where the heroes get to during a region search, to explain an unsolvable level."""

from typing import Annotated

from studio.engines.zwadrax.solver.kernel import cell_sets
from studio.engines.zwadrax.solver.kernel.board import MAX_CELLS, Board
from studio.engines.zwadrax.solver.kernel.jit import Bytes, Ints, Words, compiled, widen
from studio.engines.zwadrax.solver.kernel.relaxation import Relaxation, might_hold_hero

FAR = 1 << 20


class Coverage:
    """Hero 0 is the one who is active at the start."""

    wanted: int
    gap: int
    """This is the least sum of the two heroes' `distances` in any node."""
    nearest: int
    """This is the node with that sum."""
    distances: Annotated[Ints, MAX_CELLS]
    """For each cell, this holds how far the nearest exit is."""
    visited: Annotated[Bytes, (2, MAX_CELLS)]
    excluded: Annotated[Bytes, (2, MAX_CELLS)]
    """This marks the cells that each hero is proved never to reach."""
    listed: Annotated[Ints, MAX_CELLS]


@compiled
def cover(coverage: Coverage, node: int, regions: Words, swapped: int) -> None:
    """Note a new node. `swapped` is the hero of its first region."""
    gap = 0
    for side in range(2):
        least = FAR
        for index in range(cell_sets.list_into(regions[side], coverage.listed)):
            cell = coverage.listed[index]
            coverage.visited[side ^ swapped, cell] = True
            least = min(least, widen(coverage.distances[cell]))
        gap += least
    if node == 0 or gap < coverage.gap:
        coverage.gap, coverage.nearest = gap, node


@compiled
def might_add(
    coverage: Coverage, relaxed: Relaxation, board: Board, node: int, swapped: int
) -> bool:
    """Return whether a node, just relaxed, might lead to a new cell or a smaller gap."""
    gap, is_new = 0, False
    for side in range(2):
        least = FAR
        for cell in range(board.area):
            if might_hold_hero(relaxed, cell, side):
                least = min(least, widen(coverage.distances[cell]))
                is_new |= not coverage.visited[side ^ swapped, cell]
            elif node == 0:
                coverage.excluded[side, cell] = True
        gap += least
    return is_new or gap < coverage.gap
