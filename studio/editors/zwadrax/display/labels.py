"""The translated names of tiles, keys and wires."""

from PySide6.QtCore import QCoreApplication

from studio.engines.zwadrax import Key, Tile
from studio.engines.zwadrax.editing import Wire, WireKind


def tile_name(tile: Tile) -> str:
    return {
        Tile.EMPTY: QCoreApplication.translate("Tile", "Empty"),
        Tile.WALL: QCoreApplication.translate("Tile", "Wall"),
        Tile.LADDER: QCoreApplication.translate("Tile", "Ladder"),
        Tile.STONE: QCoreApplication.translate("Tile", "Stone"),
        Tile.ANNIHILATOR: QCoreApplication.translate("Tile", "Annihilating stone"),
        Tile.VALVE_LEFT: QCoreApplication.translate("Tile", "Valve left"),
        Tile.VALVE_RIGHT: QCoreApplication.translate("Tile", "Valve right"),
        Tile.VALVE_UP: QCoreApplication.translate("Tile", "Valve up"),
        Tile.VALVE_DOWN: QCoreApplication.translate("Tile", "Valve down"),
        Tile.BRIDGE_CLOSED: QCoreApplication.translate("Tile", "Closed bridge"),
        Tile.BRIDGE_OPEN: QCoreApplication.translate("Tile", "Open bridge"),
        Tile.TELEPORT: QCoreApplication.translate("Tile", "Teleport"),
        Tile.LIFT: QCoreApplication.translate("Tile", "Lift"),
        Tile.SWITCH_LEFT: QCoreApplication.translate("Tile", "Switch, lever left"),
        Tile.SWITCH_RIGHT: QCoreApplication.translate("Tile", "Switch, lever right"),
        Tile.ALICE: QCoreApplication.translate("Tile", "Alice"),
        Tile.BOB: QCoreApplication.translate("Tile", "Bob"),
        Tile.EXIT: QCoreApplication.translate("Tile", "Exit"),
    }[tile]


def key_name(key: Key) -> str:
    return {
        Key.LEFT: QCoreApplication.translate("GameKey", "Left"),
        Key.RIGHT: QCoreApplication.translate("GameKey", "Right"),
        Key.UP: QCoreApplication.translate("GameKey", "Up"),
        Key.DOWN: QCoreApplication.translate("GameKey", "Down"),
        Key.SWITCH: QCoreApplication.translate("GameKey", "Change hero"),
        Key.ACTIVATE: QCoreApplication.translate("GameKey", "Pull the lever"),
    }[key]


def kind_name(kind: WireKind) -> str:
    return {
        WireKind.VALVE: QCoreApplication.translate("Wire", "Valve"),
        WireKind.BRIDGE: QCoreApplication.translate("Wire", "Bridge"),
        WireKind.TELEPORT: QCoreApplication.translate("Wire", "Teleport"),
        WireKind.LIFT: QCoreApplication.translate("Wire", "Lift"),
        WireKind.DANGLING: QCoreApplication.translate("Wire", "Nothing"),
    }[kind]


def wire_summary(wire: Wire) -> str:
    if wire.destination is None:
        text = QCoreApplication.translate("Wire", "Switch {switch} → {kind} {source}")
    else:
        text = QCoreApplication.translate("Wire", "Switch {switch} → {kind} {source} → {target}")
    return text.format(
        switch=wire.switch,
        kind=kind_name(wire.kind),
        source=wire.binding.source,
        target=wire.destination,
    )
