"""A level as a picture, for export and thumbnails. It needs only a `QGuiApplication`."""

from collections.abc import Collection

from PySide6.QtGui import QImage, QPainter

from studio.editors.zwadrax.display.colours import LIGHT
from studio.editors.zwadrax.display.marks import draw_targets
from studio.editors.zwadrax.display.tiles import GridPainter
from studio.editors.zwadrax.display.wires import draw_wires
from studio.engines.zwadrax import Cell, Level, editing
from studio.engines.zwadrax.editing import Area

LONGEST_SIDE = 8192
"""The cells of a very large level shrink to keep its picture within this many pixels."""


def render_level(
    level: Level, cell_size: int = 48, *, wires: bool = False, framed: Collection[Cell] = ()
) -> QImage:
    size = max(1, min(cell_size, LONGEST_SIDE // max(level.height, level.width, 1)))
    image = QImage(level.width * size, level.height * size, QImage.Format.Format_RGB32)
    image.fill(LIGHT.background)
    with QPainter(image) as painter:
        grid = GridPainter(painter, size)
        grid.draw_rows(level.rows, Area.of(level))
        draw_targets(grid, framed, Area.of(level))
        if wires:
            draw_wires(grid, editing.wires(level), LIGHT)
    return image
