"""Detects the dead ends in which one hero must stay behind, at a lever that moves the other.

The world is as `relaxation.py` leaves it, with all that might ever be true of each cell. But the
heroes leave no copies here: a *pair* says where one may be while the other is somewhere else.
"""

from typing import Annotated

from studio.engines.zwadrax.solver.kernel import cell_sets
from studio.engines.zwadrax.solver.kernel.board import (
    EXIT,
    GROUND,
    LIFT,
    SWITCH,
    TELEPORT,
    Board,
    binding_at,
)
from studio.engines.zwadrax.solver.kernel.jit import Bytes, Words, compiled, widen
from studio.engines.zwadrax.solver.kernel.relaxation import (
    FIRST_HERO,
    HEROES,
    LOOSE,
    Relaxation,
    move_heroes,
    relax,
    send_heroes,
)

_MOST_PAIRS = 48
_MOST_CELLS = 2048  # on a larger map the test would be slow to cancel


class Pairs:
    """Holds the scratch space of the test."""

    count: int
    heroes: Annotated[Bytes, (_MOST_PAIRS, _MOST_CELLS)]
    """For each pair, this holds the bits of the heroes who may be in each cell."""


@compiled
def might_meet(pairs: Pairs, relaxed: Relaxation, board: Board, regions: Words) -> bool:
    """Return false only if heroes in these regions can never be at an exit together."""
    if board.area > _MOST_CELLS or relax(relaxed, board, regions, True):
        return True
    pairs.count = done = 0
    _clear(relaxed, board)
    for cell in range(board.area):
        for side in range(2):
            if cell_sets.has(regions[side], cell):
                send_heroes(relaxed, board, FIRST_HERO << side, cell)
    if _add_pair(pairs, relaxed, board):
        return True
    while done < pairs.count:
        pair = pairs.heroes[done]
        done += 1
        for switch in range(board.area):
            for side in range(2 if board.cells[switch] & GROUND == SWITCH else 0):
                puller = FIRST_HERO << side
                if pair[switch] & puller and _pull(pairs, relaxed, board, pair, switch, puller):
                    return True
    return False


@compiled
def _pull(
    pairs: Pairs, relaxed: Relaxation, board: Board, pair: Bytes, switch: int, puller: int
) -> bool:
    """Add the pairs that a lever can lead to. Return true as `_add_pair` does."""
    source, target = binding_at(board, switch)
    other = HEROES ^ puller
    if board.cells[source] & GROUND == TELEPORT and pair[source] & other:
        _clear(relaxed, board)
        send_heroes(relaxed, board, puller, switch)
        send_heroes(relaxed, board, other, target)
        if _add_pair(pairs, relaxed, board):
            return True
    # A lift's trip can rebind any switch in the column of the one that was pulled.
    for cell in range(switch % board.stride, board.area, board.stride):
        if board.cells[cell] & GROUND == SWITCH:
            lift = binding_at(board, cell)[0]
            if relaxed.might[lift] & LIFT:
                _ride(relaxed, board, pair, lift, other)
                send_heroes(relaxed, board, puller, switch)
                if _add_pair(pairs, relaxed, board):
                    return True
    return False


@compiled
def _ride(relaxed: Relaxation, board: Board, pair: Bytes, lift: int, other: int) -> None:
    """Let whoever may be in a lift's shaft be anywhere in it, and the other hero also stay."""
    stride, top, bottom = board.stride, lift, lift
    while relaxed.might[top] & LIFT:
        top -= stride
    while relaxed.might[bottom + stride] & LIFT:
        bottom += stride
    _clear(relaxed, board)
    for cell in range(board.area):
        if pair[cell] & other:
            send_heroes(relaxed, board, other, cell)
    riders = 0
    for cell in range(top, bottom + 1, stride):
        riders |= widen(pair[cell])
    for cell in range(top, bottom + 1, stride):
        send_heroes(relaxed, board, riders, cell)


@compiled
def _clear(relaxed: Relaxation, board: Board) -> None:
    relaxed.count = 0
    for cell in range(board.area):
        relaxed.might[cell] &= 0xFF ^ LOOSE


@compiled
def _add_pair(pairs: Pairs, relaxed: Relaxation, board: Board) -> bool:
    """Let the heroes walk on. Return whether they meet at an exit, or there are too many pairs."""
    relaxed.grew = True
    while relaxed.grew:
        relaxed.grew, done = False, 0
        while done < relaxed.count:
            cell = widen(relaxed.occupied[done])
            done += 1
            heroes = relaxed.might[cell] & HEROES
            if heroes == HEROES and board.cells[cell] & GROUND == EXIT:
                return True
            move_heroes(relaxed, board, cell, heroes)
    for known in range(pairs.count):
        outside = 0
        for index in range(relaxed.count):
            cell = widen(relaxed.occupied[index])
            outside |= relaxed.might[cell] & HEROES & ~widen(pairs.heroes[known, cell])
        if not outside:
            return False
    if pairs.count == _MOST_PAIRS:
        return True
    for cell in range(board.area):
        pairs.heroes[pairs.count, cell] = relaxed.might[cell] & HEROES
    pairs.count += 1
    return False
