"""Stores a position for the kernel, as one byte for each cell inside a border of wall."""

from collections.abc import Iterable
from typing import Annotated

import numpy as np

from studio.engines.zwadrax.level import MAX_SIDE
from studio.engines.zwadrax.play import Play
from studio.engines.zwadrax.solver.kernel.jit import Bytes, Ints, Words, allocate, compiled
from studio.engines.zwadrax.tiles import Binding, Cell, Key, Tile

# A cell's low four bits say what makes it solid.
STONE, ANNIHILATOR, LIFT, BLOCK = 1, 2, 4, 8
STONES = STONE | ANNIHILATOR
PIECES = STONES | LIFT
SOLID = PIECES | BLOCK
# Its high four bits name the background. The two positions of a valve differ in one bit.
GROUND = 0xF0
LADDER, VALVE_LEFT, VALVE_RIGHT, VALVE_UP, VALVE_DOWN = 0x10, 0x20, 0x30, 0x40, 0x50
BRIDGE, TELEPORT, SWITCH, EXIT = 0x60, 0x70, 0x80, 0x90
VALVE_TURN = VALVE_LEFT ^ VALVE_RIGHT

KEYS = tuple(Key)
LEFT, RIGHT, UP, DOWN, CHANGE_HERO, ACTIVATE = range(len(KEYS))

NOWHERE = 0
"""This corner of the border stands for no cell."""

_TOP = 2  # a lift can raise a hero into the border, whose neighbours are then looked at
MAX_CELLS = ((MAX_SIDE + _TOP + 1) * (MAX_SIDE + 1) // 64 + 1) * 64

_CODES = {
    Tile.EMPTY: 0,
    Tile.WALL: BLOCK,
    Tile.LADDER: LADDER,
    Tile.VALVE_LEFT: VALVE_LEFT | BLOCK,
    Tile.VALVE_RIGHT: VALVE_RIGHT | BLOCK,
    Tile.VALVE_UP: VALVE_UP | BLOCK,
    Tile.VALVE_DOWN: VALVE_DOWN | BLOCK,
    Tile.BRIDGE_CLOSED: BRIDGE | BLOCK,
    Tile.BRIDGE_OPEN: BRIDGE,
    Tile.TELEPORT: TELEPORT,
    Tile.SWITCH_LEFT: SWITCH,
    Tile.SWITCH_RIGHT: SWITCH,
    Tile.EXIT: EXIT,
    Tile.STONE: STONE,
    Tile.ANNIHILATOR: ANNIHILATOR,
    Tile.LIFT: LIFT,
}


class Board:
    """Holds the current position. A cell is an index; the one below is `stride` further.

    A *world* is a position without its heroes, stored as a row of words: the cells, then the
    bindings that a lift might rewrite.
    """

    stride: int
    area: int
    """This counts the cells, border included, and is a multiple of 8."""
    rewritable: int
    """This many of the first `bindings` belong to the world."""
    active: int
    passive: int
    outcome: int
    cells: Annotated[Bytes, MAX_CELLS]
    bindings: Annotated[Words, MAX_CELLS]
    """Each item is a source and a target, as `bind` packs them."""
    binding_of: Annotated[Ints, MAX_CELLS]
    """For a switch's cell, this holds its index in `bindings`."""
    forbidden: Annotated[Bytes, MAX_CELLS]
    """For each cell, this holds a bit for each key that must not push or pull there."""

    # The scratch space of settling. A cell is marked by writing the current round beside it.
    rounds: int
    disturbed_count: int
    disturbed: Annotated[Ints, MAX_CELLS]
    watched_in: Annotated[Words, MAX_CELLS]
    disturbed_in: Annotated[Words, MAX_CELLS]
    stones: Annotated[Ints, MAX_CELLS]


def board_of(play: Play, forbidden: Iterable[tuple[Cell, Key]] = ()) -> Board:
    board = allocate(Board)
    board.stride = play.width + 1  # one column of wall serves as both sides
    board.area = ((play.height + _TOP + 1) * board.stride // 8 + 1) * 8
    board.cells[: board.area] = BLOCK
    codes = {ord(tile): code for tile, code in _CODES.items()}
    for row, line in enumerate(play.ground):
        first = index_of(board, Cell(row, 0))
        board.cells[first : first + play.width] = list(line.translate(codes).encode("latin-1"))
    for cell, tile in play.pieces.items():
        board.cells[index_of(board, cell)] |= _CODES[tile]
    _wire(board, play)
    for cell, key in forbidden:
        if 0 <= cell.row < play.height and 0 <= cell.column < play.width:
            board.forbidden[index_of(board, cell)] |= 1 << KEYS.index(key)
    heroes = play.heroes
    board.active = index_of(board, heroes.pop(play.active))
    board.passive = index_of(board, *heroes.values())
    return board


def index_of(board: Board, cell: Cell) -> int:
    return int((cell.row + _TOP) * board.stride + cell.column + 1)


def cell_at(board: Board, index: int) -> Cell:
    row, column = divmod(index, int(board.stride))
    return Cell(row - _TOP, column - 1)


def world_width(board: Board) -> int:
    return int(board.area // 8 + board.rewritable)


def _wire(board: Board, play: Play) -> None:
    def clamped(cell: Cell) -> int:
        """Return the index of a cell, or of the border if the cell is off the map."""
        row, column = min(max(cell.row, -1), play.height), cell.column
        return index_of(board, Cell(row, column if 0 <= column < play.width else -1))

    # A lift rewrites the binding where the active hero ends up, which is in the same column.
    shafts = {cell.column for cell, tile in play.pieces.items() if tile is Tile.LIFT}
    columns = {
        at.column for at, binding in play.bindings.items() if binding.source.column in shafts
    }
    indexes = np.flatnonzero(board.cells[: board.area] & GROUND == SWITCH).tolist()
    switches = [cell_at(board, index) for index in indexes]
    board.rewritable = sum(switch.column in columns for switch in switches)
    for slot, switch in enumerate(sorted(switches, key=lambda at: at.column not in columns)):
        binding = play.bindings.get(switch, Binding(Cell(-1, -1)))
        board.binding_of[index_of(board, switch)] = slot
        board.bindings[slot] = clamped(binding.source) << 32 | clamped(binding.target)


@compiled
def is_allowed(board: Board, cell: int, key: int) -> bool:
    return not board.forbidden[cell] >> key & 1


@compiled
def binding_at(board: Board, switch: int) -> tuple[int, int]:
    """Return a switch's source and target."""
    packed = board.bindings[board.binding_of[switch]]
    return packed >> 32, packed & 0xFFFFFFFF


@compiled
def bind(board: Board, switch: int, source: int, target: int) -> None:
    board.bindings[board.binding_of[switch]] = source << 32 | target


@compiled
def store_world(board: Board, world: Words) -> None:
    words, cells = board.area // 8, board.cells.view(np.int64)
    for word in range(words):
        world[word] = cells[word]
    for slot in range(board.rewritable):
        world[words + slot] = board.bindings[slot]


@compiled
def load_world(board: Board, world: Words) -> None:
    words, cells = board.area // 8, board.cells.view(np.int64)
    for word in range(words):
        cells[word] = world[word]
    for slot in range(board.rewritable):
        board.bindings[slot] = world[words + slot]
