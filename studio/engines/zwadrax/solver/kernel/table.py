"""A hash table that numbers rows of words in the order they are first seen."""

from typing import NamedTuple

import numpy as np

from studio.engines.zwadrax.solver.kernel.board import Board, store_world
from studio.engines.zwadrax.solver.kernel.jit import Ints, Words, allocate, compiled

_MULTIPLIER = 0x2545F4914F6CDD1D
_FIRST_SLOTS = 1024


class _Fill:
    rows: int
    slots: int


class Table(NamedTuple):
    """Its arrays are as large as they will ever be, but memory is touched only as it fills."""

    rows: Words
    slots: Ints
    """Open addressing: a row's number plus one."""
    fill: _Fill


def table_bytes(width: int) -> int:
    """The most memory that one row takes."""
    return 8 * width + 16


def new_table(capacity: int, width: int) -> Table:
    fill = allocate(_Fill)
    fill.slots = _FIRST_SLOTS
    slots = max(1 << (2 * capacity).bit_length(), _FIRST_SLOTS)
    return Table(np.zeros((capacity, width), np.int64), np.zeros(slots, np.int32), fill)


@compiled
def intern_world(table: Table, board: Board) -> int:
    """The number of the board's world."""
    store_world(board, table.rows[table.fill.rows])
    return _intern(table)


@compiled
def shows_world(table: Table, board: Board, number: int) -> bool:
    """Whether the board's world is the one with this number."""
    store_world(board, table.rows[table.fill.rows])
    return _same(table.rows[table.fill.rows], table.rows[number])


@compiled
def intern_word(table: Table, word: int) -> int:
    """The number of a value, in a table one word wide."""
    table.rows[table.fill.rows, 0] = word
    return _intern(table)


@compiled
def _intern(table: Table) -> int:
    """Keep the row after the last if it is new. The caller sees to it that there is room."""
    fill = table.fill
    number = fill.rows
    slot = _find(table, number)
    if table.slots[slot]:
        return int(table.slots[slot] - 1)
    table.slots[slot] = number + 1
    fill.rows += 1
    if 2 * fill.rows > fill.slots:
        for slot in range(fill.slots):
            table.slots[slot] = 0
        fill.slots *= 2
        for old in range(fill.rows):
            table.slots[_find(table, old)] = old + 1
    return number


@compiled
def _find(table: Table, number: int) -> int:
    """The slot of a row like this one, or the free slot where it belongs."""
    rows, mask = table.rows, table.fill.slots - 1
    code = 0
    for word in range(rows.shape[1]):
        code = (code ^ rows[number, word]) * _MULTIPLIER
        code ^= (code >> 32) & 0xFFFFFFFF
    slot = (code * _MULTIPLIER >> 32) & mask
    while table.slots[slot] and not _same(rows[table.slots[slot] - 1], rows[number]):
        slot = (slot + 1) & mask
    return slot


@compiled
def _same(first: Words, second: Words) -> bool:
    for word in range(len(first)):  # noqa: SIM110 (numba compiles no generator expressions)
        if first[word] != second[word]:
            return False
    return True
