"""The game's vocabulary: tiles, cells, bindings and keys."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from studio.core.data import data_path
from studio.core.messages import QT_TRANSLATE_NOOP


class Tile(StrEnum):
    """What a cell can hold. The value is the tile's character in a `.zwl` file."""

    EMPTY = " "
    WALL = "#"
    LADDER = "|"
    STONE = "*"
    ANNIHILATOR = "0"
    VALVE_LEFT = "<"
    VALVE_RIGHT = ">"
    VALVE_UP = "^"
    VALVE_DOWN = "_"
    BRIDGE_CLOSED = "="
    BRIDGE_OPEN = '"'
    TELEPORT = "!"
    LIFT = "$"
    SWITCH_LEFT = "\\"
    SWITCH_RIGHT = "/"
    ALICE = "a"
    BOB = "b"
    EXIT = "x"


HEROES = frozenset({Tile.ALICE, Tile.BOB})
STONES = frozenset({Tile.STONE, Tile.ANNIHILATOR})
VALVES = frozenset({Tile.VALVE_LEFT, Tile.VALVE_RIGHT, Tile.VALVE_UP, Tile.VALVE_DOWN})
BRIDGES = frozenset({Tile.BRIDGE_CLOSED, Tile.BRIDGE_OPEN})
SWITCHES = frozenset({Tile.SWITCH_LEFT, Tile.SWITCH_RIGHT})
TRANSPORTS = frozenset({Tile.TELEPORT, Tile.LIFT})
"""Tiles whose binding needs a destination."""
BINDABLE = VALVES | BRIDGES | TRANSPORTS
"""A switch can control these tiles."""
PIECES = STONES | {Tile.LIFT}
"""Tiles that move over the background and hide it."""
SOLID = PIECES | VALVES | {Tile.WALL, Tile.BRIDGE_CLOSED}

HERO_NAMES = {
    Tile.ALICE: QT_TRANSLATE_NOOP("zwadrax", "Alice"),
    Tile.BOB: QT_TRANSLATE_NOOP("zwadrax", "Bob"),
}

_PAIRS = (
    (Tile.VALVE_LEFT, Tile.VALVE_RIGHT),
    (Tile.VALVE_UP, Tile.VALVE_DOWN),
    (Tile.BRIDGE_CLOSED, Tile.BRIDGE_OPEN),
    (Tile.SWITCH_LEFT, Tile.SWITCH_RIGHT),
)
REVERSED = dict(_PAIRS) | {second: first for first, second in _PAIRS}
"""The other position of each valve, bridge and lever."""


class Cell(NamedTuple):
    """A position from 0, rows growing downward. It may lie off the map."""

    row: int
    column: int

    def shifted(self, rows: int = 0, columns: int = 0) -> "Cell":
        return Cell(self.row + rows, self.column + columns)

    @property
    def above(self) -> "Cell":
        return Cell(self.row - 1, self.column)

    @property
    def below(self) -> "Cell":
        return Cell(self.row + 1, self.column)

    @property
    def neighbours(self) -> tuple["Cell", ...]:
        return self.above, self.below, self.shifted(columns=-1), self.shifted(columns=1)

    def __str__(self) -> str:
        """Return the cell as a `.zwl` file spells it: `07-03`."""
        return f"{self.row:02}-{self.column:02}"


class Binding(NamedTuple):
    """What a switch works. `destination` is None in the file's short form."""

    source: Cell
    destination: Cell | None = None

    @property
    def target(self) -> Cell:
        """The destination as the game sees it: the source itself in the short form."""
        return self.source if self.destination is None else self.destination

    def __str__(self) -> str:
        """Return the binding as a `.zwl` file spells it: `00-03` or `00-03|01-03`."""
        if self.destination is None:
            return str(self.source)
        return f"{self.source}|{self.destination}"


class Key(StrEnum):
    """The game's six inputs. The value is the key's line in a `.zws` file."""

    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    SWITCH = "switch"
    ACTIVATE = "activate"


def tile_art(tile: Tile) -> Path:
    """Return the SVG file of any tile but the empty one."""
    return data_path("resources", "zwadrax", "tiles", f"{tile.name.lower().replace('_', '-')}.svg")
