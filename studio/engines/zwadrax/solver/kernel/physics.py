"""Plays pushes and pulls by the rules of `world.py` and `turn.py`, quickly and without events."""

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
    NOWHERE,
    PIECES,
    SOLID,
    STONES,
    SWITCH,
    TELEPORT,
    VALVE_DOWN,
    VALVE_LEFT,
    VALVE_TURN,
    Board,
    bind,
    binding_at,
)
from studio.engines.zwadrax.solver.kernel.jit import compiled
from studio.engines.zwadrax.world import DEADLY_FALL

PLAYING, WON, LOST = range(3)


@compiled
def can_act(board: Board, cell: int, key: int) -> bool:
    """Return whether a hero in this cell would push a stone or pull a lever with this key."""
    if key == ACTIVATE:
        return bool(board.cells[cell] & GROUND == SWITCH)
    way = -1 if key == LEFT else 1
    return bool(board.cells[cell + way] & STONES and not board.cells[cell + 2 * way] & SOLID)


@compiled
def act(board: Board, active: int, passive: int, key: int) -> int:
    """Push or pull where `can_act` allows, and return the outcome. `passive` may be `NOWHERE`."""
    board.active, board.passive, board.outcome = active, passive, PLAYING
    board.disturbed_count = 0
    board.rounds += 1
    if key == ACTIVATE:
        _pull_lever(board)
    else:
        way = -1 if key == LEFT else 1
        _move_piece(board, active + way, active + 2 * way)
        _disturb(board, active)
        board.active = active + way
    _settle(board)
    return board.outcome


@compiled
def _pull_lever(board: Board) -> None:
    cells = board.cells
    source, target = binding_at(board, board.active)
    ground = cells[source] & GROUND
    if VALVE_LEFT <= ground <= VALVE_DOWN:
        cells[source] ^= VALVE_TURN
    elif ground == BRIDGE and not cells[source] & PIECES:
        cells[source] ^= BLOCK
        _disturb(board, source)
    elif ground == TELEPORT and not cells[target] & SOLID:
        _move_loose(board, source, target)
    if cells[source] & LIFT:
        goal = source + (target // board.stride - source // board.stride) * board.stride
        lift = _drive_lift(board, source, goal)
        if lift != goal:
            lift = _drive_lift(board, lift, source)
        if lift != source and cells[board.active] & GROUND == SWITCH:
            bind(board, board.active, lift, source)


@compiled
def _drive_lift(board: Board, lift: int, goal: int) -> int:
    cells, stride = board.cells, board.stride
    while lift != goal and board.outcome == PLAYING:
        if goal < lift:
            target = lift - stride
            if cells[target] & (BLOCK | LIFT) or (
                cells[target] & STONES and cells[target - stride] & SOLID
            ):
                break
            _move_loose(board, target, target - stride)
            _move_piece(board, lift, target)
        else:
            target = lift + stride
            if cells[target] & SOLID:
                break
            _move_piece(board, lift, target)
            _move_loose(board, lift - stride, lift)
        _settle(board)
        lift = target
    return lift


@compiled
def _disturb(board: Board, cell: int) -> None:
    if board.disturbed_in[cell] != board.rounds:
        board.disturbed_in[cell] = board.rounds
        board.disturbed[board.disturbed_count] = cell
        board.disturbed_count += 1


@compiled
def _move_piece(board: Board, source: int, target: int) -> None:
    board.cells[target] |= board.cells[source] & PIECES
    board.cells[source] &= GROUND
    _disturb(board, source)
    _disturb(board, target)


@compiled
def _move_loose(board: Board, source: int, target: int) -> None:
    if board.cells[source] & STONES:
        _move_piece(board, source, target)
    if board.active == source:
        board.active = target
    if board.passive == source:
        board.passive = target
    _disturb(board, source)
    _disturb(board, target)


@compiled
def _settle(board: Board) -> None:
    cells = board.cells
    deadly = DEADLY_FALL * board.stride
    active_floor, passive_floor = board.active + deadly, board.passive + deadly
    while board.disturbed_count:
        if cells[board.active] & SOLID or (
            board.passive != NOWHERE and cells[board.passive] & SOLID
        ):
            board.outcome = LOST
            board.disturbed_count = 0
            return
        stones = _watch(board)
        _annihilate(board, stones)
        for index in range(stones):
            cell = board.stones[index]
            if cells[cell] & STONES and not cells[cell + board.stride] & SOLID:
                _move_piece(board, cell, cell + board.stride)
        board.active = _drop_hero(board, board.active)
        board.passive = _drop_hero(board, board.passive)
    if board.active >= active_floor or board.passive >= passive_floor:
        board.outcome = LOST
    elif board.active == board.passive and cells[board.active] & GROUND == EXIT:
        board.outcome = WON


@compiled
def _watch(board: Board) -> int:
    """Begin a round: list the watched stones in `board.stones`, lowest first, and count them."""
    board.rounds += 1
    count = 0
    for index in range(board.disturbed_count):
        centre = board.disturbed[index]
        for offset in (board.stride, 1, 0, -1, -board.stride):
            cell = centre + offset
            if board.cells[cell] & STONES and board.watched_in[cell] != board.rounds:
                place = count
                while place and board.stones[place - 1] < cell:
                    board.stones[place] = board.stones[place - 1]
                    place -= 1
                board.stones[place] = cell
                count += 1
            board.watched_in[cell] = board.rounds
    board.disturbed_count = 0
    return count


@compiled
def _annihilate(board: Board, stones: int) -> None:
    cells, stride = board.cells, board.stride
    # Nothing else is disturbed yet in this round, so that list can hold the stones that go.
    for index in range(stones):
        cell = board.stones[index]
        around = cells[cell - 1] | cells[cell + 1] | cells[cell - stride] | cells[cell + stride]
        if cells[cell] & around & ANNIHILATOR:
            _disturb(board, cell)
    for index in range(board.disturbed_count):
        cells[board.disturbed[index]] &= GROUND


@compiled
def _drop_hero(board: Board, cell: int) -> int:
    below = cell + board.stride
    if board.watched_in[cell] != board.rounds or holds_up(board, below):
        return cell
    _disturb(board, cell)
    _disturb(board, below)
    return below


@compiled
def holds_up(board: Board, cell: int) -> bool:
    """Return whether a hero can stand on top of this cell."""
    return bool(board.cells[cell] & SOLID or board.cells[cell] & GROUND == LADDER)
