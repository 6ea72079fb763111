"""Checks on switches and their bindings."""

from collections.abc import Iterator
from itertools import takewhile

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemKind, Severity
from studio.engines.zwadrax.checks.fixes import AddCeiling, PutTile, SetBinding
from studio.engines.zwadrax.level import MAX_SIDE, Level
from studio.engines.zwadrax.places import CellPlace
from studio.engines.zwadrax.tiles import BRIDGES, SWITCHES, VALVES, Binding, Cell, Tile

SWITCH_UNBOUND = ProblemKind(
    Severity.WARNING,
    "switch-without-binding",
    QT_TRANSLATE_NOOP("zwadrax", "This switch is not wired to anything."),
)
NO_SWITCH = ProblemKind(
    Severity.WARNING,
    "binding-without-switch",
    QT_TRANSLATE_NOOP("zwadrax", "A wire starts at {cell}, but no switch stands there."),
)
OFF_THE_MAP = ProblemKind(
    Severity.WARNING,
    "binding-off-map",
    QT_TRANSLATE_NOOP("zwadrax", "This switch's wire leads off the map, to {cell}."),
)
TO_NOTHING = ProblemKind(
    Severity.WARNING,
    "binding-to-nothing",
    QT_TRANSLATE_NOOP(
        "zwadrax", "This switch is wired to {cell}, which has no valve, bridge, lift or teleport."
    ),
)
NO_DESTINATION = ProblemKind(
    Severity.WARNING,
    "transport-without-destination",
    QT_TRANSLATE_NOOP("zwadrax", "This switch gives the lift or teleport at {cell} nowhere to go."),
)
LIFT_CHANGES_COLUMN = ProblemKind(
    Severity.WARNING,
    "lift-changes-column",
    QT_TRANSLATE_NOOP(
        "zwadrax", "A lift keeps to its column: this switch sends it to {actual}, not to {cell}."
    ),
)
TELEPORT_BLOCKED = ProblemKind(
    Severity.WARNING,
    "teleport-blocked",
    QT_TRANSLATE_NOOP(
        "zwadrax", "This switch never works: it teleports into the wall or valve at {cell}."
    ),
)
LIFT_THROUGH_TOP = ProblemKind(
    Severity.WARNING,
    "lift-through-top",
    QT_TRANSLATE_NOOP(
        "zwadrax", "This switch can send a lift to the top row. With a hero on it, the game aborts."
    ),
)
_ADD_CEILING = QT_TRANSLATE_NOOP("zwadrax", "Add a row of wall above the map")
_REMOVE_SWITCH = QT_TRANSLATE_NOOP("zwadrax", "Remove the switch")
_ADD_SWITCH = QT_TRANSLATE_NOOP("zwadrax", "Put a switch there")
_REMOVE_WIRE = QT_TRANSLATE_NOOP("zwadrax", "Remove the wire")
_AIM = QT_TRANSLATE_NOOP("zwadrax", "Make the destination {cell}")

_ALWAYS_SOLID = VALVES | {Tile.WALL}


def check_switches(level: Level) -> Iterator[Problem]:
    for switch in level.find(SWITCHES):
        if switch not in level.bindings:
            remove = Fix(Message(_REMOVE_SWITCH), PutTile(switch, Tile.EMPTY))
            yield SWITCH_UNBOUND.at(CellPlace(*switch), fixes=[remove])


def check_bindings(level: Level) -> Iterator[Problem]:
    for switch, binding in sorted(level.bindings.items()):
        if problem := _problem_of(level, switch, binding):
            yield problem


def check_lifts(level: Level) -> Iterator[Problem]:
    """Warn of trips that reach row 0, on the way out or on the way back."""
    for switch, binding in sorted(level.bindings.items()):
        source, ends = binding.source, (binding.source.row, binding.target.row)
        if min(ends) > 0 or max(ends) < 1 or level.tile_at(switch) not in SWITCHES:
            continue
        top = (Cell(row, source.column) for row in range(max(source.row, 1) + 1))
        is_open = source in level and _ALWAYS_SOLID.isdisjoint(map(level.tile_at, top))
        if is_open and _is_in_a_shaft(level, source):
            fixes = [Fix(Message(_ADD_CEILING), AddCeiling())] if level.height < MAX_SIDE else []
            yield LIFT_THROUGH_TOP.at(CellPlace(*switch), fixes=fixes)


def _problem_of(level: Level, switch: Cell, binding: Binding) -> Problem | None:
    source, target = binding.source, binding.target
    place, fixes = CellPlace(*switch), [Fix(Message(_REMOVE_WIRE), SetBinding(switch, None))]
    if level.tile_at(switch) not in SWITCHES:
        if level.tile_at(switch) is Tile.EMPTY:
            fixes.append(Fix(Message(_ADD_SWITCH), PutTile(switch, Tile.SWITCH_LEFT)))
        return NO_SWITCH.at(place, cell=switch, fixes=fixes)
    if source not in level:
        return OFF_THE_MAP.at(place, cell=source, fixes=fixes)
    tile = level.tile_at(source)
    if tile in VALVES | BRIDGES:
        return None
    is_lift = tile is Tile.LIFT or (target != source and _is_in_a_shaft(level, source))
    if tile is not Tile.TELEPORT and not is_lift:
        return TO_NOTHING.at(place, cell=source, fixes=fixes)
    if target == source or (tile is not Tile.TELEPORT and target.row == source.row):
        return NO_DESTINATION.at(place, cell=source, fixes=fixes)
    if target not in level:
        return OFF_THE_MAP.at(place, cell=target, fixes=fixes)
    if tile is not Tile.TELEPORT and target.column != source.column:
        actual = Cell(target.row, source.column)
        aim = Fix(Message(_AIM, cell=actual), SetBinding(switch, Binding(source, actual)))
        return LIFT_CHANGES_COLUMN.at(place, cell=target, actual=actual, fixes=[aim])
    if not is_lift and level.tile_at(target) in _ALWAYS_SOLID:
        return TELEPORT_BLOCKED.at(place, cell=target, fixes=fixes)
    return None


def _is_in_a_shaft(level: Level, cell: Cell) -> bool:
    """Tell whether a lift could come here: its second switch points where it is not yet."""
    column = [row[cell.column] for row in level.rows]
    ways = column[cell.row :], column[cell.row :: -1]
    return any(Tile.LIFT in takewhile(lambda tile: tile not in _ALWAYS_SOLID, way) for way in ways)
