"""A level as its author drew it."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace

from studio.core.limits import LEVEL_SIDE
from studio.engines.zwadrax.origin import Origin
from studio.engines.zwadrax.tiles import Binding, Cell, Tile

MAX_SIDE = LEVEL_SIDE
"""The most rows or columns that a level may have."""
_TILES = {tile.value: tile for tile in Tile}  # several times quicker than calling `Tile`


def is_valid_size(height: int, width: int) -> bool:
    return 1 <= height <= MAX_SIDE and 1 <= width <= MAX_SIDE


@dataclass(frozen=True, slots=True)
class Level:
    """An immutable grid of tiles with the bindings of its switches.

    Nothing here has to make sense: heroes may be missing and bindings may point anywhere.
    `check_level` reports that. Derive edited levels with the `with_…` methods or with
    `dataclasses.replace`, which keep `origin`.
    """

    rows: tuple[str, ...]
    """Rows of equal length that hold only the characters of `Tile`."""
    bindings: Mapping[Cell, Binding] = field(default_factory=dict, hash=False)
    """Each is listed by its switch's cell, whether or not a switch stands there."""
    origin: Origin = field(default=Origin(), compare=False, repr=False)

    @classmethod
    def blank(cls, height: int, width: int) -> "Level":
        return cls((Tile.EMPTY * width,) * height)

    @property
    def height(self) -> int:
        return len(self.rows)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell.row < self.height and 0 <= cell.column < self.width

    def tile_at(self, cell: Cell) -> Tile:
        """Return the tile in a cell. Everything off the map is wall."""
        (row, column), rows = cell, self.rows
        on_map = 0 <= row < len(rows) and 0 <= column < len(rows[row])
        return _TILES[rows[row][column]] if on_map else Tile.WALL

    def find(self, tiles: Tile | Collection[Tile]) -> Iterator[Cell]:
        """Yield the cells that hold one of `tiles` (a set, or a single tile), in reading order."""
        wanted = set("".join(tiles))
        for row, line in enumerate(self.rows):
            if not wanted.isdisjoint(line):
                yield from (Cell(row, column) for column, char in enumerate(line) if char in wanted)

    def with_tiles(self, tiles: Mapping[Cell, Tile]) -> "Level":
        """Put tiles in cells, ignoring those off the map. Bindings stay as they are."""
        changed: dict[int, list[str]] = {}
        for cell, tile in tiles.items():
            if cell in self:
                if cell.row not in changed:
                    changed[cell.row] = list(self.rows[cell.row])
                changed[cell.row][cell.column] = tile
        rows = ("".join(changed[n]) if n in changed else row for n, row in enumerate(self.rows))
        return replace(self, rows=tuple(rows))

    def with_bindings(self, bindings: Mapping[Cell, Binding | None]) -> "Level":
        """Set the bindings of some switches. None removes one."""
        merged = {**self.bindings, **bindings}
        return replace(self, bindings={cell: to for cell, to in merged.items() if to is not None})
