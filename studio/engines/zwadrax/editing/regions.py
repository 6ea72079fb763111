"""Moving and mirroring a rectangle of a level."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import Enum, auto

from studio.engines.zwadrax.editing.shapes import Area
from studio.engines.zwadrax.editing.wiring import followed
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.tiles import REVERSED, SWITCHES, Cell, Tile


class Axis(Enum):
    HORIZONTAL = auto()
    """Left and right change places."""
    VERTICAL = auto()


_TURNED = {
    Axis.HORIZONTAL: (Tile.VALVE_LEFT, Tile.VALVE_RIGHT, *SWITCHES),
    Axis.VERTICAL: (Tile.VALVE_UP, Tile.VALVE_DOWN),
}


def move(level: Level, area: Area, corner: Cell) -> Level:
    """Move an area's top left cell to `corner`, or as near as keeps the area on the map."""
    landing = area.at(corner).pushed_into(Area.of(level))
    rows, columns = landing.top - area.top, landing.left - area.left
    return _rearrange(level, area, lambda cell: cell.shifted(rows, columns), {})


def mirror(level: Level, area: Area, axis: Axis) -> Level:
    """Mirror an area in place. Valves and levers turn with it."""

    def reflected(cell: Cell) -> Cell:
        if axis is Axis.HORIZONTAL:
            return Cell(cell.row, area.left + area.right - 1 - cell.column)
        return Cell(area.top + area.bottom - 1 - cell.row, cell.column)

    return _rearrange(level, area, reflected, {tile: REVERSED[tile] for tile in _TURNED[axis]})


def _rearrange(
    level: Level, area: Area, send: Callable[[Cell], Cell], turned: Mapping[Tile, Tile]
) -> Level:
    def where(cell: Cell) -> Cell:
        return send(cell) if cell in area else cell

    lifted = {send(cell): level.tile_at(cell) for cell in area}
    landed = {cell: turned.get(tile, tile) for cell, tile in lifted.items()}
    bindings = {
        where(switch): followed(level, binding, where)
        for switch, binding in level.bindings.items()
        if switch in area or switch not in landed
    }
    rearranged = level.with_tiles({**dict.fromkeys(area, Tile.EMPTY), **landed})
    return replace(rearranged, bindings=bindings)
