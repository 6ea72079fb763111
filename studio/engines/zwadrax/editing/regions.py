"""Moving and mirroring a rectangle of a level."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from studio.engines.zwadrax.editing.shapes import Area
from studio.engines.zwadrax.editing.wiring import remap_binding
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.tiles import Binding, Cell, Tile


class Axis(Enum):
    HORIZONTAL = auto()
    """Left and right change places."""
    VERTICAL = auto()


_TURNED_ACROSS = str.maketrans("<>/\\", "><\\/")
_TURNED_OVER = str.maketrans("^_", "_^")


def move(level: Level, area: Area, corner: Cell) -> Level:
    """Move an area's top left cell to `corner`, or as near as keeps the area on the map."""
    landing = area.at(corner).pushed_into(Area.of(level))
    down, across = landing.top - area.top, landing.left - area.left
    emptied = area.put_in(level.rows, [Tile.EMPTY * area.width] * area.height)
    bindings = _remap_bindings(level, area, landing, lambda cell: cell.shifted(down, across))
    return replace(
        level, rows=landing.put_in(emptied, area.cut_from(level.rows)), bindings=bindings
    )


def mirror(level: Level, area: Area, axis: Axis) -> Level:
    """Mirror an area in place. Valves and levers turn with it."""

    def reflected(cell: Cell) -> Cell:
        if axis is Axis.HORIZONTAL:
            return Cell(cell.row, area.left + area.right - 1 - cell.column)
        return Cell(area.top + area.bottom - 1 - cell.row, cell.column)

    if axis is Axis.HORIZONTAL:
        image = [row[::-1].translate(_TURNED_ACROSS) for row in area.cut_from(level.rows)]
    else:
        image = [row.translate(_TURNED_OVER) for row in reversed(area.cut_from(level.rows))]
    bindings = _remap_bindings(level, area, area, reflected)
    return replace(level, rows=area.put_in(level.rows, image), bindings=bindings)


def _remap_bindings(
    level: Level, area: Area, landing: Area, send: Callable[[Cell], Cell]
) -> dict[Cell, Binding]:
    """Return the bindings after `area` is moved to `landing`, over any switches there."""

    def where(cell: Cell) -> Cell:
        return send(cell) if cell in area else cell

    return {
        where(switch): remap_binding(level, binding, where)
        for switch, binding in level.bindings.items()
        if switch in area or switch not in landing
    }
