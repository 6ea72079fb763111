"""Plays the moves that leave the world as it is."""

from typing import Annotated

from studio.engines.zwadrax.solver.kernel import cell_sets
from studio.engines.zwadrax.solver.kernel.board import (
    DOWN,
    GROUND,
    LADDER,
    LEFT,
    MAX_CELLS,
    NOWHERE,
    RIGHT,
    SOLID,
    UP,
    VALVE_DOWN,
    VALVE_LEFT,
    VALVE_RIGHT,
    VALVE_UP,
    Board,
)
from studio.engines.zwadrax.solver.kernel.jit import Bytes, Ints, Words, compiled, widen
from studio.engines.zwadrax.solver.kernel.physics import holds_up
from studio.engines.zwadrax.world import DEADLY_FALL

CLIMB_LEFT, CLIMB_RIGHT, MOVES = 4, 5, 6
"""Besides the four arrows, a move is `up` to reach and then `left` or `right`."""

DEAD = -1


class Trail:
    """Records how the last `flood` reached each cell."""

    cells: Annotated[Ints, MAX_CELLS]
    """These are the region's cells, in the order that they were reached."""
    came_from: Annotated[Ints, MAX_CELLS]
    came_by: Annotated[Bytes, MAX_CELLS]


@compiled
def flood(board: Board, region: Words, trail: Trail) -> int:
    """Add to a set of cells all that can be walked to from them, and return its size."""
    count, done = cell_sets.list_into(region, trail.cells), 0
    while done < count:
        cell = widen(trail.cells[done])
        done += 1
        for move in range(MOVES):
            landing = walk(board, cell, move)
            if landing > NOWHERE and not cell_sets.has(region, landing):
                cell_sets.add(region, landing)
                trail.cells[count] = landing
                trail.came_from[landing], trail.came_by[landing] = cell, move
                count += 1
    return count


@compiled
def walk(board: Board, cell: int, move: int) -> int:
    """Return where a move lands a hero: a cell, `NOWHERE` if it is blocked, or `DEAD`."""
    cells, stride = board.cells, board.stride
    if move == UP:
        if reaches(board, cell):
            return NOWHERE
        through_valve = cells[cell - stride] & GROUND == VALVE_UP
        return _land(board, cell - 2 * stride if through_valve else cell - stride)
    if move == DOWN:
        ground = cells[cell + stride] & GROUND
        if ground == VALVE_DOWN:
            return _land(board, cell + 2 * stride)
        return _land(board, cell + stride) if ground == LADDER else NOWHERE
    way, valve = (-1, VALVE_LEFT) if move % CLIMB_LEFT == LEFT else (1, VALVE_RIGHT)
    target = cell + way
    if move > RIGHT:
        if not (rises(board, cell, way) and reaches(board, cell)):
            return NOWHERE
        target -= stride
    return _land(board, target + way if cells[target] & GROUND == valve else target)


@compiled
def reaches(board: Board, cell: int) -> bool:
    """Return whether `up` makes a hero in this cell reach."""
    above = board.cells[cell - board.stride]
    return bool(above & GROUND != VALVE_UP and board.cells[cell] & GROUND != LADDER)


@compiled
def rises(board: Board, cell: int, way: int) -> bool:
    """Return whether reaching makes a hero aim one row higher, going this way."""
    return bool(board.cells[cell + way] & SOLID and not board.cells[cell - board.stride] & SOLID)


@compiled
def _land(board: Board, cell: int) -> int:
    if board.cells[cell] & SOLID:
        return NOWHERE
    for _ in range(DEADLY_FALL):
        if holds_up(board, cell + board.stride):
            return cell
        cell += board.stride
    return DEAD
