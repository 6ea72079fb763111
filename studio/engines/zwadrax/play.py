"""One moment of a game."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from studio.engines.zwadrax.events import Died
from studio.engines.zwadrax.tiles import Binding, Cell, Tile


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True, slots=True)
class Play:
    """An immutable position. Successive ones share whatever a key did not change."""

    ground: tuple[str, ...]
    """The background, without heroes, stones and lifts."""
    pieces: Mapping[Cell, Tile]
    """Stones and lifts."""
    bindings: Mapping[Cell, Binding]
    """Only real switches have bindings here. Lifts rewrite them."""
    alice: Cell
    bob: Cell
    active: Tile = Tile.ALICE
    reaching: bool = False
    status: Status = Status.PLAYING
    deaths: tuple[Died, ...] = ()

    @property
    def height(self) -> int:
        return len(self.ground)

    @property
    def width(self) -> int:
        return len(self.ground[0])

    @property
    def heroes(self) -> dict[Tile, Cell]:
        return {Tile.ALICE: self.alice, Tile.BOB: self.bob}

    @property
    def rows(self) -> tuple[str, ...]:
        """The map without the heroes, a stone or lift hiding what is behind it."""
        rows = list(self.ground)
        for (row, column), tile in self.pieces.items():
            rows[row] = rows[row][:column] + tile + rows[row][column + 1 :]
        return tuple(rows)
