"""The small changes of a level that the analysis tries."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.tiles import BRIDGES, REVERSED, STONES, VALVES, Cell, Tile

_TEXTS = {
    Tile.EMPTY: QT_TRANSLATE_NOOP("zwadrax", "Clear {cell}"),
    Tile.WALL: QT_TRANSLATE_NOOP("zwadrax", "A wall at {cell}"),
    Tile.LADDER: QT_TRANSLATE_NOOP("zwadrax", "A ladder at {cell}"),
    Tile.STONE: QT_TRANSLATE_NOOP("zwadrax", "A stone at {cell}"),
}
_REVERSE = QT_TRANSLATE_NOOP("zwadrax", "Reverse {cell}")
_PLAIN = {*_TEXTS, *STONES}


class TileEdit(NamedTuple):
    cell: Cell
    tile: Tile

    def describe(self) -> Message:
        return Message(_TEXTS.get(self.tile, _REVERSE), cell=self.cell)


def edited(level: Level, edits: Iterable[TileEdit]) -> Level:
    return level.with_tiles(dict(edits))


def edits_at(level: Level, cells: Iterable[Cell]) -> Iterator[TileEdit]:
    """Heroes, exits, switches, transports and the ends of wires stay as the author has them."""
    ends = {end for binding in level.bindings.values() for end in (binding.source, binding.target)}
    for cell in (each for each in cells if each in level):
        old = level.tile_at(cell)
        if old in VALVES | BRIDGES:
            yield TileEdit(cell, REVERSED[old])
        elif old in _PLAIN and cell not in ends:
            yield from (TileEdit(cell, tile) for tile in _TEXTS if tile is not old)
