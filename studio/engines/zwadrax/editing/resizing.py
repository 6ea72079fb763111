"""Adding and removing rows and columns."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from studio.engines.zwadrax.level import Level, is_valid_size
from studio.engines.zwadrax.tiles import Binding, Cell, Tile


@dataclass(frozen=True, slots=True)
class Margins:
    """How many rows or columns to add at each edge. A negative number cuts them off."""

    top: int = 0
    left: int = 0
    bottom: int = 0
    right: int = 0


def resize(level: Level, margins: Margins, fill: Tile = Tile.EMPTY) -> Level:
    """Move the level's edges. Raises `ValueError` if no level can have the new size."""
    height = level.height + margins.top + margins.bottom
    width = level.width + margins.left + margins.right
    rows = _Axis(level.height, [row - margins.top for row in range(height)])
    columns = _Axis(level.width, [column - margins.left for column in range(width)])
    return _rebuild(level, rows, columns, fill)


def insert_rows(level: Level, before: int, count: int = 1) -> Level:
    return _rebuild(level, _Axis.spliced(level.height, before, 0, count), _Axis.whole(level.width))


def delete_rows(level: Level, first: int, count: int = 1) -> Level:
    return _rebuild(level, _Axis.spliced(level.height, first, count, 0), _Axis.whole(level.width))


def insert_columns(level: Level, before: int, count: int = 1) -> Level:
    return _rebuild(level, _Axis.whole(level.height), _Axis.spliced(level.width, before, 0, count))


def delete_columns(level: Level, first: int, count: int = 1) -> Level:
    return _rebuild(level, _Axis.whole(level.height), _Axis.spliced(level.width, first, count, 0))


class _Axis:
    """The new rows or columns, each as the old one that it shows, or None if it is new."""

    def __init__(self, old_size: int, taken_from: list[int]) -> None:
        self.old = [index if 0 <= index < old_size else None for index in taken_from]
        self._old_size = old_size
        self._new = {old: new for new, old in enumerate(self.old) if old is not None}

    @classmethod
    def whole(cls, size: int) -> "_Axis":
        return cls(size, list(range(size)))

    @classmethod
    def spliced(cls, size: int, start: int, removed: int, added: int) -> "_Axis":
        return cls(size, [*range(start), *[-1] * added, *range(start + removed, size)])

    def new_index(self, old: int) -> int | None:
        # An invalid binding that points off the map stays off it, rather than land on a new cell.
        if old >= self._old_size:
            return old - self._old_size + len(self.old)
        return old if old < 0 else self._new.get(old)


def _rebuild(level: Level, rows: _Axis, columns: _Axis, fill: Tile = Tile.EMPTY) -> Level:
    if not is_valid_size(len(rows.old), len(columns.old)):
        raise ValueError(f"a level cannot be {len(rows.old)} by {len(columns.old)} cells")

    def line(row: int | None) -> str:
        if row is None:
            return fill * len(columns.old)
        return "".join(fill if old is None else level.rows[row][old] for old in columns.old)

    def where(cell: Cell) -> Cell | None:
        row, column = rows.new_index(cell.row), columns.new_index(cell.column)
        return None if row is None or column is None else Cell(row, column)

    return replace(level, rows=tuple(map(line, rows.old)), bindings=_remap_bindings(level, where))


def _remap_bindings(level: Level, where: Callable[[Cell], Cell | None]) -> dict[Cell, Binding]:
    """A wire is deleted with its switch or its object.

    If its destination goes, it stays without one.
    """
    bindings = {}
    for old_switch, (old_source, old_destination) in level.bindings.items():
        switch, source = where(old_switch), where(old_source)
        if switch is not None and source is not None:
            bindings[switch] = Binding(source, old_destination and where(old_destination))
    return bindings
