"""Detects dead ends, the positions that cannot be won, by solving a relaxation of the game.

In the relaxation nothing is ever lost: a cell that might once be free stays free, one that might be
solid also stays solid, a valve that can be turned points both ways, and stones and heroes leave
a copy wherever they go. If the heroes cannot meet at an exit even so, they cannot in the real
game. Every rule here must allow at least what the real one does.
"""

from typing import Annotated

from studio.engines.zwadrax.solver.kernel import cell_sets
from studio.engines.zwadrax.solver.kernel.board import (
    ACTIVATE,
    ANNIHILATOR,
    BLOCK,
    BRIDGE,
    EXIT,
    GROUND,
    LADDER,
    LEFT,
    LIFT,
    MAX_CELLS,
    RIGHT,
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
    is_allowed,
)
from studio.engines.zwadrax.solver.kernel.jit import Bytes, Ints, Words, compiled, widen
from studio.engines.zwadrax.world import DEADLY_FALL

# What might be true of a cell, besides the board's own `STONE`, `ANNIHILATOR` and `LIFT`.
FIRST_HERO, _SECOND_HERO, _FREE, _BLOCKED, _TURNED = 0x08, 0x10, 0x20, 0x40, 0x80
HEROES = FIRST_HERO | _SECOND_HERO
LOOSE = STONES | HEROES

# The test costs about as much as expanding a node, and on most levels it seldom prunes one.
_TEST_COST, _PRUNING_GAIN, _LOWEST_COST = 32, 128, -4096
_MOST_VISITS = 2_000_000
"""On a vast map the test stops early, so that the search stays quick to cancel."""


class Relaxation:
    """Holds the scratch space of the dead-end test."""

    net_cost: int
    grew: int
    """This stays true if the last run stopped early."""
    count: int
    occupied: Annotated[Ints, MAX_CELLS]
    """The first `count` items are the cells that might hold something loose."""
    might: Annotated[Bytes, MAX_CELLS]


@compiled
def is_worth_testing(relaxed: Relaxation) -> bool:
    """Return true at first, while the test prunes enough nodes, and otherwise now and then."""
    relaxed.net_cost -= 1
    return relaxed.net_cost < 0


@compiled
def count_test(relaxed: Relaxation, pruned: bool) -> None:
    relaxed.net_cost = max(relaxed.net_cost + _TEST_COST - pruned * _PRUNING_GAIN, _LOWEST_COST)


@compiled
def is_dead_end(relaxed: Relaxation, board: Board, regions: Words) -> bool:
    """Return whether it is certain that heroes in these regions of the board's world cannot win."""
    return not relax(relaxed, board, regions, False)


@compiled
def might_hold_hero(relaxed: Relaxation, cell: int, side: int) -> bool:
    """Return whether the hero of one of the regions last relaxed might come to stand in a cell."""
    return bool(relaxed.grew or relaxed.might[cell] & FIRST_HERO << side)


@compiled
def relax(relaxed: Relaxation, board: Board, regions: Words, past_exit: bool) -> bool:
    """Play the relaxed game, and return whether it was cut short, as by a win."""
    relaxed.count = 0
    for cell in range(board.area):
        code = board.cells[cell]
        relaxed.might[cell] = (_BLOCKED if code & SOLID else _FREE) | (code & LIFT)
        heroes = cell_sets.has(regions[0], cell) * FIRST_HERO
        heroes |= cell_sets.has(regions[1], cell) * _SECOND_HERO
        _allow(relaxed, cell, heroes | (code & STONES))
    relaxed.grew, visits = True, 0
    while relaxed.grew:
        visits += relaxed.count
        if visits > _MOST_VISITS:
            return True
        relaxed.grew, done = False, 0
        while done < relaxed.count:
            cell = widen(relaxed.occupied[done])
            done += 1
            if relaxed.might[cell] & STONES:
                _move_stone(relaxed, board, cell)
            heroes = relaxed.might[cell] & HEROES
            if heroes:
                if heroes == HEROES and board.cells[cell] & GROUND == EXIT and not past_exit:
                    return True
                if board.cells[cell] & GROUND == SWITCH and is_allowed(board, cell, ACTIVATE):
                    _pull_lever(relaxed, board, cell)
                move_heroes(relaxed, board, cell, heroes)
    return False


@compiled
def _allow(relaxed: Relaxation, cell: int, facts: int) -> None:
    known = widen(relaxed.might[cell])
    if facts & ~known:
        relaxed.might[cell] = known | facts
        relaxed.grew = True
        if facts & LOOSE and not known & LOOSE:
            relaxed.occupied[relaxed.count] = cell
            relaxed.count += 1


@compiled
def _send_stones(relaxed: Relaxation, source: int, target: int) -> None:
    stones = relaxed.might[source] & STONES
    if stones and relaxed.might[target] & _FREE:
        _allow(relaxed, target, stones | _BLOCKED)
        _allow(relaxed, source, _FREE)


@compiled
def send_heroes(relaxed: Relaxation, board: Board, heroes: int, cell: int) -> None:
    """Let heroes enter a cell, and stand wherever they might survive the fall from it."""
    for _ in range(DEADLY_FALL):
        if not relaxed.might[cell] & _FREE:
            return
        below = cell + board.stride
        on_ladder = board.cells[below] & GROUND == LADDER
        if on_ladder or relaxed.might[below] & _BLOCKED:
            _allow(relaxed, cell, heroes)
        if on_ladder:
            return
        cell = below


@compiled
def _move_stone(relaxed: Relaxation, board: Board, cell: int) -> None:
    might, stride = relaxed.might, board.stride
    _send_stones(relaxed, cell, cell + stride)
    around = might[cell - 1] | might[cell + 1] | might[cell - stride] | might[cell + stride]
    if might[cell] & around & ANNIHILATOR:
        _allow(relaxed, cell, _FREE)


@compiled
def move_heroes(relaxed: Relaxation, board: Board, cell: int, heroes: int) -> None:
    above, below = cell - board.stride, cell + board.stride
    ground = board.cells[cell] & GROUND
    send_heroes(relaxed, board, heroes, cell)  # their footing may go
    if ground == LADDER:
        send_heroes(relaxed, board, heroes, above)
    if _might_point(relaxed, board, above, VALVE_UP):
        send_heroes(relaxed, board, heroes, above - board.stride)
    if board.cells[below] & GROUND == LADDER:
        send_heroes(relaxed, board, heroes, below)
    elif _might_point(relaxed, board, below, VALVE_DOWN):
        send_heroes(relaxed, board, heroes, below + board.stride)
    for way, valve in ((-1, VALVE_LEFT), (1, VALVE_RIGHT)):
        ahead = cell + way
        if is_allowed(board, cell, LEFT if way < 0 else RIGHT):
            _send_stones(relaxed, ahead, ahead + way)
        send_heroes(
            relaxed, board, heroes, ahead + way * _might_point(relaxed, board, ahead, valve)
        )
        if ground != LADDER and relaxed.might[ahead] & _BLOCKED and relaxed.might[above] & _FREE:
            step = above + way
            send_heroes(
                relaxed, board, heroes, step + way * _might_point(relaxed, board, step, valve)
            )


@compiled
def _might_point(relaxed: Relaxation, board: Board, cell: int, valve: int) -> bool:
    ground = board.cells[cell] & GROUND
    return bool(ground == valve or (ground == valve ^ VALVE_TURN and relaxed.might[cell] & _TURNED))


@compiled
def _pull_lever(relaxed: Relaxation, board: Board, switch: int) -> None:
    source, target = binding_at(board, switch)
    ground = board.cells[source] & GROUND
    if VALVE_LEFT <= ground <= VALVE_DOWN:
        _allow(relaxed, source, _TURNED)
    elif ground == BRIDGE and (board.cells[source] & BLOCK or relaxed.might[source] & _FREE):
        _allow(relaxed, source, _FREE | _BLOCKED)
    elif ground == TELEPORT:
        _send_stones(relaxed, source, target)
        send_heroes(relaxed, board, relaxed.might[source] & HEROES, target)
    if relaxed.might[source] & LIFT:
        _run_lift(relaxed, board, source, target // board.stride)


@compiled
def _run_lift(relaxed: Relaxation, board: Board, source: int, row: int) -> None:
    """Let the lift, and whatever is in its shaft, be anywhere along its way.

    That also covers the bindings that its trips leave behind, which join two cells of that way.
    """
    stride = board.stride
    step = stride if row > source // stride else -stride
    end = source
    while end // stride != row and relaxed.might[end + step] & (_FREE | STONES):
        end += step
    if end == source:
        return
    top, bottom = min(source, end), max(source, end)
    load = relaxed.might[top - stride] & LOOSE
    for cell in range(top, bottom + 1, stride):
        load |= relaxed.might[cell] & LOOSE
    for cell in range(top, bottom + 1, stride):
        _allow(relaxed, cell, load | LIFT | _FREE | _BLOCKED)
    _send_stones(relaxed, top, top - stride)
    send_heroes(relaxed, board, load & HEROES, top - stride)
