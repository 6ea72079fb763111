"""The colours of everything in a level's picture that is not a tile."""

from dataclasses import dataclass

from PySide6.QtGui import QColor, QPalette

from studio.engines.zwadrax import Tile
from studio.engines.zwadrax.editing import WireKind

WIRE_COLOURS = {
    WireKind.VALVE: QColor("#0fb5a3"),
    WireKind.BRIDGE: QColor("#f0841c"),
    WireKind.TELEPORT: QColor("#e04cbb"),
    WireKind.LIFT: QColor("#3f8cf5"),
    WireKind.DANGLING: QColor("#e5484d"),
}
HERO_COLOURS = {Tile.ALICE: QColor("#ec4a5e"), Tile.BOB: QColor("#2f9bea")}
GLOW = QColor("#ffc93c")
VALID = QColor("#2fbf5b")


@dataclass(frozen=True, slots=True)
class ColourScheme:
    """The colours that change with the theme."""

    background: QColor
    grid: QColor
    foreground: QColor
    margin: QColor
    """This fills the view around the level."""


LIGHT = ColourScheme(
    QColor("#f8f5ec"), QColor(40, 45, 60, 34), QColor("#2b2f3a"), QColor("#d9dce2")
)
DARK = ColourScheme(
    QColor("#2a2f3b"), QColor(255, 255, 255, 26), QColor("#f0f2f6"), QColor("#191b20")
)


def scheme_for(palette: QPalette) -> ColourScheme:
    return DARK if palette.color(QPalette.ColorRole.Window).lightness() < 128 else LIGHT


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
