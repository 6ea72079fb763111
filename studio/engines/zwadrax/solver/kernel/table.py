"""Numbers rows of words in the order that they are first seen, with a hash table."""

from typing import NamedTuple

import numpy as np

from studio.engines.zwadrax.solver.kernel.board import Board, store_world
from studio.engines.zwadrax.solver.kernel.jit import Ints, Words, allocate, compiled, widen

_MULTIPLIER = 0x2545F4914F6CDD1D
_FIRST_SLOTS = 1024
_LOW_HALF = 0xFFFFFFFF


class _Fill:
    rows: int
    slots: int


class Table(NamedTuple):
    """Its arrays are as large as they will ever be, but memory is touched only as it fills."""

    rows: Words
    hashes: Ints
    slots: Words
    """Addressing is open. A slot holds a row's hash above its number plus one."""
    fill: _Fill


def table_bytes(width: int) -> int:
    """Return the most memory that one row takes."""
    return 8 * width + 4 + 4 * 8


def new_table(capacity: int, width: int) -> Table:
    fill = allocate(_Fill)
    fill.slots = _FIRST_SLOTS
    slots = max(1 << (2 * capacity).bit_length(), _FIRST_SLOTS)
    rows = np.zeros((capacity, width), np.int64)
    return Table(rows, np.zeros(capacity, np.int32), np.zeros(slots, np.int64), fill)


@compiled
def intern_world(table: Table, board: Board) -> int:
    """Return the number of the board's world."""
    store_world(board, table.rows[table.fill.rows])
    return _intern(table)


@compiled
def shows_world(table: Table, board: Board, number: int) -> bool:
    """Return whether the board's world is the one with this number."""
    store_world(board, table.rows[table.fill.rows])
    return _same(table.rows[table.fill.rows], table.rows[number])


@compiled
def intern_word(table: Table, word: int) -> int:
    """Return the number of a value, in a table one word wide."""
    table.rows[table.fill.rows, 0] = word
    return _intern(table)


@compiled
def _intern(table: Table) -> int:
    """Keep the row after the last if it is new. The caller makes sure that there is room."""
    fill, slots = table.fill, table.slots
    number, row = fill.rows, table.rows[fill.rows]
    code = _hash(row)
    slot = code & (fill.slots - 1)
    while slots[slot]:
        other = widen((slots[slot] & _LOW_HALF) - 1)
        if slots[slot] >> 32 == code and _same(table.rows[other], row):
            return other
        slot = (slot + 1) & (fill.slots - 1)
    slots[slot], table.hashes[number] = code << 32 | number + 1, code
    fill.rows += 1
    if 2 * fill.rows > fill.slots:
        _double_slots(table)
    return number


@compiled
def _double_slots(table: Table) -> None:
    fill, slots = table.fill, table.slots
    for slot in range(fill.slots):
        slots[slot] = 0
    fill.slots *= 2
    for number in range(fill.rows):
        code = widen(table.hashes[number])
        slot = code & (fill.slots - 1)
        while slots[slot]:
            slot = (slot + 1) & (fill.slots - 1)
        slots[slot] = code << 32 | number + 1


@compiled
def _hash(row: Words) -> int:
    code = 0
    for word in range(len(row)):
        code = (code ^ row[word]) * _MULTIPLIER
        code ^= code >> 32 & _LOW_HALF
    return code * _MULTIPLIER >> 32


@compiled
def _same(first: Words, second: Words) -> bool:
    difference = 0
    for word in range(len(first)):
        difference |= first[word] ^ second[word]
    return difference == 0
