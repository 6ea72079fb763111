"""Stores a set of cells as one bit for each cell."""

import numpy as np

from studio.engines.zwadrax.solver.kernel.jit import Ints, Words, compiled, trailing_zeros, widen


def members(cells: Words) -> list[int]:
    return np.flatnonzero(np.unpackbits(cells.view(np.uint8), bitorder="little")).tolist()


@compiled
def has(cells: Words, cell: int) -> bool:
    return bool(cells[cell >> 6] >> (cell & 63) & 1)


@compiled
def add(cells: Words, cell: int) -> None:
    cells[cell >> 6] |= widen(1) << (cell & 63)


@compiled
def discard(cells: Words, cell: int) -> None:
    cells[cell >> 6] &= ~(widen(1) << (cell & 63))


@compiled
def clear(cells: Words) -> None:
    for word in range(len(cells)):
        cells[word] = 0


@compiled
def copy(source: Words, target: Words) -> None:
    for word in range(len(source)):
        target[word] = source[word]


@compiled
def is_subset(part: Words, whole: Words) -> bool:
    outside = 0
    for word in range(len(part)):
        outside |= part[word] & ~whole[word]
    return outside == 0


@compiled
def list_into(cells: Words, listed: Ints) -> int:
    """Write the members in order at the start of `listed`, and count them."""
    count = 0
    for word in range(len(cells)):
        bits = cells[word]
        while bits:
            listed[count] = (word << 6) + trailing_zeros(bits)
            bits &= bits - 1
            count += 1
    return count


@compiled
def is_empty(cells: Words) -> bool:
    bits = 0
    for word in cells:
        bits |= word
    return bits == 0
