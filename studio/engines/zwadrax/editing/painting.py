"""Putting tiles in cells. A hero leaves its old cell, and a switch painted over loses its wire."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from studio.engines.zwadrax.editing.shapes import Area, flood
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.tiles import HEROES, SWITCHES, Cell, Tile


def paint(level: Level, cells: Iterable[Cell], tile: Tile) -> Level:
    """Cover cells with one tile. A hero is moved to the last of them instead."""
    if tile in HEROES:
        on_map = [cell for cell in cells if cell in level]
        return stamp(level, on_map[-1], [tile]) if on_map else level
    if isinstance(cells, Area):
        return stamp(level, cells.corner, [tile * cells.width] * cells.height)
    return _without_lost_wires(level, level.with_tiles(dict.fromkeys(cells, tile)))


def fill(level: Level, seed: Cell, tile: Tile, bounds: Area | None = None) -> Level:
    """Cover the region around `seed` that holds one tile, as far as it lies within `bounds`."""
    if tile in HEROES:
        return paint(level, [seed], tile)
    rows = list(level.rows)
    for run in flood(level, seed, bounds):
        row = rows[run.top]
        rows[run.top] = row[: run.left] + tile * run.width + row[run.right :]
    return _without_lost_wires(level, replace(level, rows=tuple(rows)))


def stamp(level: Level, corner: Cell, rows: Sequence[str]) -> Level:
    """Put down a block of rows, leaving out what falls off the map."""
    block = Area(0, 0, len(rows), len(rows[0]))
    shown = block.within(Area.of(level).at(Cell(-corner.row, -corner.column)))
    if shown is None:
        return level
    kept = shown.cut_from(rows)
    arriving = {hero for hero in HEROES if any(hero in row for row in kept)}
    vacated = level.with_tiles(dict.fromkeys(level.find(arriving), Tile.EMPTY))
    landing = shown.at(corner.shifted(*shown.corner))
    return _without_lost_wires(level, replace(level, rows=landing.put_in(vacated.rows, kept)))


def _without_lost_wires(before: Level, after: Level) -> Level:
    gone = [
        switch
        for switch in before.bindings
        if before.tile_at(switch) in SWITCHES and after.tile_at(switch) not in SWITCHES
    ]
    return after.with_bindings(dict.fromkeys(gone))
