"""Putting tiles in cells."""

from collections.abc import Iterable, Mapping

from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.tiles import HEROES, SWITCHES, Cell, Tile


def paint(level: Level, cells: Iterable[Cell], tile: Tile) -> Level:
    """Cover cells with one tile. A hero is moved to the last of them instead."""
    on_map = [cell for cell in cells if cell in level]
    return put(level, dict.fromkeys(on_map[-1:] if tile in HEROES else on_map, tile))


def put(level: Level, tiles: Mapping[Cell, Tile]) -> Level:
    """Put tiles in cells. A hero leaves its old cell, and a switch painted over loses its wire."""
    arriving = HEROES & {tile for cell, tile in tiles.items() if tile in HEROES and cell in level}
    vacated = dict.fromkeys(level.find(arriving), Tile.EMPTY) if arriving else {}
    painted = level.with_tiles({**vacated, **tiles})
    gone = [
        switch
        for switch in level.bindings
        if level.tile_at(switch) in SWITCHES and painted.tile_at(switch) not in SWITCHES
    ]
    return painted.with_bindings(dict.fromkeys(gone)) if gone else painted
