"""The sets of cells that drawing tools cover."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.tiles import Cell


@dataclass(frozen=True, slots=True)
class Area:
    """A rectangle of cells. `bottom` and `right` are the first row and column outside it."""

    top: int
    left: int
    bottom: int
    right: int

    @classmethod
    def between(cls, first: Cell, second: Cell) -> Area:
        """Return the rectangle with these two cells in opposite corners."""
        top, bottom = sorted((first.row, second.row))
        left, right = sorted((first.column, second.column))
        return cls(top, left, bottom + 1, right + 1)

    @classmethod
    def of(cls, level: Level) -> Area:
        return cls(0, 0, level.height, level.width)

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def corner(self) -> Cell:
        """The top left cell."""
        return Cell(self.top, self.left)

    def __contains__(self, cell: Cell) -> bool:
        return self.top <= cell.row < self.bottom and self.left <= cell.column < self.right

    def __iter__(self) -> Iterator[Cell]:
        columns = range(self.left, self.right)
        return (Cell(row, column) for row in range(self.top, self.bottom) for column in columns)

    def at(self, corner: Cell) -> Area:
        """Return the same rectangle with its top left cell at `corner`."""
        row, column = corner
        return Area(row, column, row + self.height, column + self.width)

    def within(self, bounds: Area) -> Area | None:
        """Return the part inside `bounds`, if there is one."""
        top, left = max(self.top, bounds.top), max(self.left, bounds.left)
        bottom, right = min(self.bottom, bounds.bottom), min(self.right, bounds.right)
        return Area(top, left, bottom, right) if top < bottom and left < right else None

    def pushed_into(self, bounds: Area) -> Area:
        """Return the area moved just inside `bounds`, or to their corner if it is larger."""
        row = max(bounds.top, min(self.top, bounds.bottom - self.height))
        column = max(bounds.left, min(self.left, bounds.right - self.width))
        return self.at(Cell(row, column))

    def slid_over(self, cell: Cell) -> Area:
        """Return the area moved just far enough to cover `cell`."""
        row, column = self.nearest(cell)
        return self.at(self.corner.shifted(cell.row - row, cell.column - column))

    def nearest(self, cell: Cell) -> Cell:
        """Return the cell of the area that is closest to `cell`."""
        row, column = min(cell.row, self.bottom - 1), min(cell.column, self.right - 1)
        return Cell(max(row, self.top), max(column, self.left))

    def cut_from(self, rows: Sequence[str]) -> list[str]:
        """Return this part of a map."""
        return [row[self.left : self.right] for row in rows[self.top : self.bottom]]

    def put_in(self, rows: Sequence[str], block: Sequence[str]) -> tuple[str, ...]:
        """Return a map with this part replaced by a block of its size."""
        pairs = zip(rows[self.top : self.bottom], block, strict=True)
        middle = (row[: self.left] + part + row[self.right :] for row, part in pairs)
        return (*rows[: self.top], *middle, *rows[self.bottom :])

    def outline(self) -> list[Cell]:
        rows, columns = range(self.top, self.bottom), range(self.left, self.right)
        level_sides = (Cell(row, column) for row in (rows[0], rows[-1]) for column in columns)
        uprights = (Cell(row, column) for row in rows for column in (columns[0], columns[-1]))
        return sorted({*level_sides, *uprights})


def line(first: Cell, last: Cell) -> list[Cell]:
    """Return the cells of a straight line, in order, each touching the one before."""
    rows, columns = last.row - first.row, last.column - first.column
    length = max(abs(rows), abs(columns))
    if not length:
        return [first]

    def share(distance: int, step: int) -> int:
        return (2 * distance * step + length) // (2 * length)

    return [first.shifted(share(rows, step), share(columns, step)) for step in range(length + 1)]


def flood(level: Level, seed: Cell, bounds: Area | None = None) -> list[Area]:
    """Return the connected region of like tiles around `seed`, as runs of cells in rows."""
    area = Area.of(level).within(bounds or Area.of(level))
    if area is None or seed not in area:
        return []
    alike = re.compile(f"{re.escape(level.tile_at(seed))}+")
    unreached = {
        row: [run.span() for run in alike.finditer(level.rows[row], area.left, area.right)]
        for row in range(area.top, area.bottom)
    }

    def reach(row: int, left: int, right: int) -> list[Area]:
        runs = unreached.get(row, [])
        # Runs are in order and apart, so those that overlap the columns are consecutive.
        first = bisect_right(runs, left, key=lambda run: run[1])
        last = bisect_left(runs, right, key=lambda run: run[0])
        met, runs[first:last] = runs[first:last], []
        return [Area(row, start, row + 1, end) for start, end in met]

    found = reach(seed.row, seed.column, seed.column + 1)
    for run in found:
        found += reach(run.top - 1, run.left, run.right) + reach(run.bottom, run.left, run.right)
    return found
