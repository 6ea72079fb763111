"""The sets of cells that drawing tools cover."""

from __future__ import annotations

from collections.abc import Iterator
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
        """The rectangle with these two cells in opposite corners."""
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
        """The same rectangle with its top left cell at `corner`."""
        row, column = corner
        return Area(row, column, row + self.height, column + self.width)

    def within(self, bounds: Area) -> Area | None:
        """The part inside `bounds`, if there is one."""
        top, left = max(self.top, bounds.top), max(self.left, bounds.left)
        bottom, right = min(self.bottom, bounds.bottom), min(self.right, bounds.right)
        return Area(top, left, bottom, right) if top < bottom and left < right else None

    def pushed_into(self, bounds: Area) -> Area:
        """Slid the least that brings it inside `bounds`; against their corner if it is larger."""
        row = max(bounds.top, min(self.top, bounds.bottom - self.height))
        column = max(bounds.left, min(self.left, bounds.right - self.width))
        return self.at(Cell(row, column))

    def nearest(self, cell: Cell) -> Cell:
        """The cell of the area that is closest to `cell`."""
        return Area.between(cell, cell).pushed_into(self).corner

    def outline(self) -> list[Cell]:
        edge_rows, edge_columns = (self.top, self.bottom - 1), (self.left, self.right - 1)
        return [cell for cell in self if cell.row in edge_rows or cell.column in edge_columns]


def line(first: Cell, last: Cell) -> list[Cell]:
    """The cells of a straight line, in order, each touching the one before."""
    rows, columns = last.row - first.row, last.column - first.column
    length = max(abs(rows), abs(columns))
    if not length:
        return [first]

    def share(distance: int, step: int) -> int:
        return (2 * distance * step + length) // (2 * length)

    return [first.shifted(share(rows, step), share(columns, step)) for step in range(length + 1)]


def flood(level: Level, seed: Cell, bounds: Area | None = None) -> list[Cell]:
    """The cells joined to `seed` by their sides that hold the same tile, `seed` first."""
    area = Area.of(level).within(bounds or Area.of(level))
    if area is None or seed not in area:
        return []
    rows, tile = level.rows, level.tile_at(seed)
    found, seen = [seed], {(seed.row, seed.column)}
    for row, column in found:
        for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            inside = area.top <= near[0] < area.bottom and area.left <= near[1] < area.right
            if inside and near not in seen and rows[near[0]][near[1]] == tile:
                seen.add(near)
                found.append(Cell(*near))
    return found
