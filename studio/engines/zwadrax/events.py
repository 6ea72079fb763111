"""What a key made happen, in order.

Events with the same `beat` happen at once, and beats count up from 0 within one key. Applying
each `Moved`, `Annihilated` and `Changed` to the old state, beat by beat, gives the new state.
"""

from dataclasses import dataclass
from enum import Enum, auto

from studio.engines.zwadrax.tiles import Binding, Cell, Tile


class Motion(Enum):
    WALK = auto()
    CLIMB = auto()
    """On a ladder, or up a step."""
    VALVE = auto()
    """Through a valve, to the cell beyond it."""
    PUSH = auto()
    """Both the stone and the hero who pushes it."""
    FALL = auto()
    LIFT = auto()
    """Both the lift and what rides it."""
    TELEPORT = auto()


class Cause(Enum):
    """Why a hero died."""

    FALL = auto()
    STONE = auto()
    """A stone fell on the hero, or was pushed or teleported there."""
    LIFT = auto()
    """A lift ran into the hero."""
    BRIDGE = auto()
    """A bridge closed on the hero."""
    CEILING = auto()
    """A lift pressed the hero into something solid, or through the top of the map."""


class Refusal(Enum):
    """Why a key changed nothing."""

    BLOCKED = auto()
    NO_SWITCH = auto()
    NO_BINDING = auto()
    NO_EFFECT = auto()
    """The binding found no object to control, or that object is blocked."""
    GAME_OVER = auto()


@dataclass(frozen=True, slots=True)
class Moved:
    """A hero, stone or lift moved. A fall or a ride is one event for each cell."""

    beat: int
    tile: Tile
    source: Cell
    target: Cell
    motion: Motion


@dataclass(frozen=True, slots=True)
class Annihilated:
    beat: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True, slots=True)
class Changed:
    """A valve, bridge or lever took its other position."""

    beat: int
    cell: Cell
    before: Tile
    after: Tile


@dataclass(frozen=True, slots=True)
class Rebound:
    """A lift's trip rewrote a binding, so that the next pull brings the lift back."""

    beat: int
    switch: Cell
    binding: Binding


@dataclass(frozen=True, slots=True)
class Reached:
    """The hero reaches up, ready to climb a step."""

    beat: int
    hero: Tile


@dataclass(frozen=True, slots=True)
class Switched:
    """`hero` became the active one."""

    beat: int
    hero: Tile


@dataclass(frozen=True, slots=True)
class Refused:
    beat: int
    reason: Refusal


@dataclass(frozen=True, slots=True)
class Died:
    beat: int
    hero: Tile
    cell: Cell
    cause: Cause
    rows_fallen: int = 0


@dataclass(frozen=True, slots=True)
class Won:
    beat: int
    cell: Cell


Event = Moved | Annihilated | Changed | Rebound | Reached | Switched | Refused | Died | Won
