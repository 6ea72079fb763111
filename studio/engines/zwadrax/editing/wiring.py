"""Finds what a wire controls and where it may lead, and moves it with its cells."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.tiles import (
    BINDABLE,
    BRIDGES,
    SWITCHES,
    VALVES,
    Binding,
    Cell,
    Tile,
)

_NEVER_FREE = VALVES | {Tile.WALL}


class WireKind(Enum):
    VALVE = auto()
    BRIDGE = auto()
    TELEPORT = auto()
    LIFT = auto()
    DANGLING = auto()
    """The wire controls nothing."""

    @property
    def needs_destination(self) -> bool:
        return self in (WireKind.TELEPORT, WireKind.LIFT)


@dataclass(frozen=True, slots=True)
class Wire:
    """A binding with its switch, and the kind of object that it controls."""

    switch: Cell
    binding: Binding
    kind: WireKind

    @property
    def destination(self) -> Cell | None:
        """The destination, where there is one that matters."""
        in_place = self.kind in (WireKind.VALVE, WireKind.BRIDGE)
        target = self.binding.target
        return None if in_place or target == self.binding.source else target

    @property
    def cells(self) -> tuple[Cell, ...]:
        ends = (self.switch, self.binding.source)
        return ends if self.destination is None else (*ends, self.destination)


def kind_at(level: Level, source: Cell) -> WireKind:
    """Return what a wire to this cell would control. A lift counts anywhere in its shaft."""
    tile = level.tile_at(source)
    if tile in VALVES:
        return WireKind.VALVE
    if tile in BRIDGES:
        return WireKind.BRIDGE
    if tile is Tile.TELEPORT:
        return WireKind.TELEPORT
    has_lift = tile is Tile.LIFT or Tile.LIFT in map(level.tile_at, shaft(level, source))
    return WireKind.LIFT if has_lift else WireKind.DANGLING


def wires(level: Level) -> list[Wire]:
    """List every binding, valid or not, in the reading order of the switches."""
    return [
        Wire(switch, binding, kind_at(level, binding.source))
        if level.tile_at(switch) in SWITCHES
        else Wire(switch, binding, WireKind.DANGLING)
        for switch, binding in sorted(level.bindings.items())
    ]


def shaft(level: Level, cell: Cell) -> list[Cell]:
    """Return the run of the column around `cell` that no wall or valve cuts."""
    if level.tile_at(cell) in _NEVER_FREE:
        return []
    top = bottom = cell
    while level.tile_at(top.above) not in _NEVER_FREE:
        top = top.above
    while level.tile_at(bottom.below) not in _NEVER_FREE:
        bottom = bottom.below
    return [Cell(row, cell.column) for row in range(top.row, bottom.row + 1)]


def valid_sources(level: Level) -> frozenset[Cell]:
    """Return the cells that a switch can be wired to: objects, and the stops of wired lifts."""
    stops = (wire.destination for wire in wires(level) if wire.kind is WireKind.LIFT)
    reachable = (stop for stop in stops if stop and kind_at(level, stop) is WireKind.LIFT)
    return frozenset((*level.find(BINDABLE), *reachable))


def valid_destinations(level: Level, source: Cell) -> frozenset[Cell]:
    """Return where the transport at `source` can send things: a lift keeps to its shaft."""
    match kind_at(level, source):
        case WireKind.LIFT:
            return frozenset(shaft(level, source)) - {source}
        case WireKind.TELEPORT:
            # Stones and lifts move away and bridges open, so their cells can be aimed at.
            return frozenset(level.find(set(Tile) - _NEVER_FREE)) - {source}
        case _:
            return frozenset()


def remap_binding(level: Level, binding: Binding, where: Callable[[Cell], Cell]) -> Binding:
    """Return a binding of `level` once each cell has gone to `where(cell)`."""
    source = where(binding.source)
    if binding.destination is None:
        return Binding(source)
    if binding.destination == binding.source:
        return Binding(source, source)
    destination = where(binding.destination)
    upright = binding.source.column == binding.destination.column
    if upright and kind_at(level, binding.source) is WireKind.LIFT:
        destination = Cell(destination.row, source.column)
    return Binding(source, destination)
