"""Spots positions that can no longer be won, by playing a far easier game.

In that game nothing is ever lost: a cell that might once be free stays free, one that might be
solid also stays solid, a valve that can be turned points both ways, and stones and heroes leave
a copy wherever they go. If the heroes cannot meet at an exit even so, they cannot in the real
game. Every rule here must allow at least what the real one does.
"""

from typing import Annotated

from studio.engines.zwadrax.solver.kernel import cell_sets
from studio.engines.zwadrax.solver.kernel.board import (
    ANNIHILATOR,
    BLOCK,
    BRIDGE,
    EXIT,
    GROUND,
    LADDER,
    LIFT,
    MAX_CELLS,
    SOLID,
    STONES,
    SWITCH,
    TELEPORT,
    VALVE_DOWN,
    VALVE_LEFT,
    VALVE_RIGHT,
    VALVE_TURN,
    VALVE_UP,
    Board,
    binding_at,
)
from studio.engines.zwadrax.solver.kernel.jit import Bytes, Ints, Words, compiled, widen
from studio.engines.zwadrax.world import DEADLY_FALL

# What might be true of a cell, besides the board's own `STONE`, `ANNIHILATOR` and `LIFT`.
_FIRST_HERO, _SECOND_HERO, _FREE, _BLOCKED, _TURNED = 0x08, 0x10, 0x20, 0x40, 0x80
_HEROES = _FIRST_HERO | _SECOND_HERO
_LOOSE = STONES | _HEROES

# Asking costs about as much as expanding a node, and on most levels it seldom spares one.
_PRICE, _REWARD, _MOST_OWED = 32, 128, -4096
_MOST_VISITS = 2_000_000
"""On a vast map it gives up, so that the search stays quick to cancel."""


class Hope:
    """Scratch space."""

    debt: int
    grew: int
    count: int
    occupied: Annotated[Ints, MAX_CELLS]
    """The first `count` are the cells that might hold something loose."""
    might: Annotated[Bytes, MAX_CELLS]


@compiled
def is_worth_asking(hope: Hope) -> bool:
    """True the first time, then for as long as `is_hopeless` pays, and otherwise now and then."""
    hope.debt -= 1
    return hope.debt < 0


@compiled
def is_hopeless(hope: Hope, board: Board, regions: Words) -> bool:
    """Whether it is certain that heroes in these regions of the board's world cannot win."""
    hopeless = not _can_win(hope, board, regions)
    hope.debt = max(hope.debt + _PRICE - hopeless * _REWARD, _MOST_OWED)
    return hopeless


@compiled
def _can_win(hope: Hope, board: Board, regions: Words) -> bool:
    hope.count = 0
    for cell in range(board.area):
        code = board.cells[cell]
        hope.might[cell] = (_BLOCKED if code & SOLID else _FREE) | (code & LIFT)
        heroes = cell_sets.has(regions[0], cell) * _FIRST_HERO
        heroes |= cell_sets.has(regions[1], cell) * _SECOND_HERO
        _allow(hope, cell, heroes | (code & STONES))
    hope.grew, visits = True, 0
    while hope.grew:
        visits += hope.count
        if visits > _MOST_VISITS:
            return True
        hope.grew, done = False, 0
        while done < hope.count:
            cell = widen(hope.occupied[done])
            done += 1
            if hope.might[cell] & STONES:
                _move_stone(hope, board, cell)
            heroes = hope.might[cell] & _HEROES
            if heroes:
                if heroes == _HEROES and board.cells[cell] & GROUND == EXIT:
                    return True
                _move_heroes(hope, board, cell, heroes)
    return False


@compiled
def _allow(hope: Hope, cell: int, facts: int) -> None:
    known = hope.might[cell]
    if facts & ~known:
        hope.might[cell] = known | facts
        hope.grew = True
        if facts & _LOOSE and not known & _LOOSE:
            hope.occupied[hope.count] = cell
            hope.count += 1


@compiled
def _send_stones(hope: Hope, source: int, target: int) -> None:
    stones = hope.might[source] & STONES
    if stones and hope.might[target] & _FREE:
        _allow(hope, target, stones | _BLOCKED)
        _allow(hope, source, _FREE)


@compiled
def _send_heroes(hope: Hope, board: Board, heroes: int, cell: int) -> None:
    """Let heroes enter a cell, and stand wherever they might survive the fall from it."""
    for _ in range(DEADLY_FALL):
        if not hope.might[cell] & _FREE:
            return
        below = cell + board.stride
        on_ladder = board.cells[below] & GROUND == LADDER
        if on_ladder or hope.might[below] & _BLOCKED:
            _allow(hope, cell, heroes)
        if on_ladder:
            return
        cell = below


@compiled
def _move_stone(hope: Hope, board: Board, cell: int) -> None:
    might, stride = hope.might, board.stride
    _send_stones(hope, cell, cell + stride)
    around = might[cell - 1] | might[cell + 1] | might[cell - stride] | might[cell + stride]
    if might[cell] & around & ANNIHILATOR:
        _allow(hope, cell, _FREE)


@compiled
def _move_heroes(hope: Hope, board: Board, cell: int, heroes: int) -> None:
    above, below = cell - board.stride, cell + board.stride
    ground = board.cells[cell] & GROUND
    if ground == SWITCH:
        _pull_lever(hope, board, cell)
    _send_heroes(hope, board, heroes, cell)  # their footing may go
    if ground == LADDER:
        _send_heroes(hope, board, heroes, above)
    if _might_point(hope, board, above, VALVE_UP):
        _send_heroes(hope, board, heroes, above - board.stride)
    if board.cells[below] & GROUND == LADDER:
        _send_heroes(hope, board, heroes, below)
    elif _might_point(hope, board, below, VALVE_DOWN):
        _send_heroes(hope, board, heroes, below + board.stride)
    for way, valve in ((-1, VALVE_LEFT), (1, VALVE_RIGHT)):
        ahead = cell + way
        _send_stones(hope, ahead, ahead + way)
        _send_heroes(hope, board, heroes, ahead + way * _might_point(hope, board, ahead, valve))
        if ground != LADDER and hope.might[ahead] & _BLOCKED and hope.might[above] & _FREE:
            step = above + way
            _send_heroes(hope, board, heroes, step + way * _might_point(hope, board, step, valve))


@compiled
def _might_point(hope: Hope, board: Board, cell: int, valve: int) -> bool:
    ground = board.cells[cell] & GROUND
    return bool(ground == valve or (ground == valve ^ VALVE_TURN and hope.might[cell] & _TURNED))


@compiled
def _pull_lever(hope: Hope, board: Board, switch: int) -> None:
    source, target = binding_at(board, switch)
    ground = board.cells[source] & GROUND
    if VALVE_LEFT <= ground <= VALVE_DOWN:
        _allow(hope, source, _TURNED)
    elif ground == BRIDGE and (board.cells[source] & BLOCK or hope.might[source] & _FREE):
        _allow(hope, source, _FREE | _BLOCKED)
    elif ground == TELEPORT:
        _send_stones(hope, source, target)
        _send_heroes(hope, board, hope.might[source] & _HEROES, target)
    if hope.might[source] & LIFT:
        _run_lift(hope, board, source, target // board.stride)


@compiled
def _run_lift(hope: Hope, board: Board, source: int, row: int) -> None:
    """Let the lift, and whatever is in its shaft, be anywhere along its way.

    That also covers the bindings that its trips leave behind, which join two cells of that way.
    """
    stride = board.stride
    step = stride if row > source // stride else -stride
    end = source
    while end // stride != row and hope.might[end + step] & (_FREE | STONES):
        end += step
    if end == source:
        return
    top, bottom = min(source, end), max(source, end)
    load = hope.might[top - stride] & _LOOSE
    for cell in range(top, bottom + 1, stride):
        load |= hope.might[cell] & _LOOSE
    for cell in range(top, bottom + 1, stride):
        _allow(hope, cell, load | LIFT | _FREE | _BLOCKED)
    _send_stones(hope, top, top - stride)
    _send_heroes(hope, board, load & _HEROES, top - stride)
