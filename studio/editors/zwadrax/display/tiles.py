"""Draws tiles from pixmaps that are rendered once for each size."""

import re
from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPoint, QPointF, QRect, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from studio.engines.zwadrax import Cell, Tile, tile_art
from studio.engines.zwadrax.editing import Area

_RUN = re.compile(r"(\S)\1*")
_ICON_SIZES = (16, 32, 64)


def tile_pixmap(tile: Tile, pixels: int) -> QPixmap:
    key = f"zwadrax/{tile.name}/{pixels}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(pixels, pixels)
        pixmap.fill(Qt.GlobalColor.transparent)
        if tile is not Tile.EMPTY:
            with QPainter(pixmap) as painter:
                QSvgRenderer(str(tile_art(tile))).render(painter)
        QPixmapCache.insert(key, pixmap)
    return pixmap


@cache
def tile_icon(tile: Tile) -> QIcon:
    icon = QIcon()
    for pixels in _ICON_SIZES:
        # A selected icon would be tinted, and tiles are told apart by their colours.
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            icon.addPixmap(tile_pixmap(tile, pixels), mode)
    return icon


class GridPainter:
    """Paints cells of one size, with the level's top left corner at the painter's origin."""

    def __init__(self, painter: QPainter, cell_size: int) -> None:
        self.painter = painter
        self.size = cell_size
        self._pixels = round(cell_size * painter.device().devicePixelRatioF())
        self._pixmaps: dict[str, QPixmap] = {}

    def rect(self, where: Cell | Area) -> QRect:
        return cells_rect(where, self.size)

    def centre(self, cell: Cell) -> QPointF:
        return cell_centre(cell, self.size)

    def pixmap(self, character: str) -> QPixmap:
        if character not in self._pixmaps:
            pixmap = tile_pixmap(Tile(character), self._pixels)
            pixmap.setDevicePixelRatio(self._pixels / self.size)
            self._pixmaps[character] = pixmap
        return self._pixmaps[character]

    def draw_tile(self, tile: Tile, cell: Cell) -> None:
        self.painter.drawPixmap(self.rect(cell).topLeft(), self.pixmap(tile))

    def draw_rows(self, rows: Sequence[str], area: Area) -> None:
        """Draw the part of a map that is in `area`, a run of like tiles at a time."""
        size, draw = self.size, self.painter.drawTiledPixmap
        for row in range(area.top, area.bottom):
            for run in _RUN.finditer(rows[row], area.left, area.right):
                start, end = run.span()
                draw(start * size, row * size, (end - start) * size, size, self.pixmap(run[1]))


def cells_rect(where: Cell | Area, size: int) -> QRect:
    area = where if isinstance(where, Area) else Area.between(where, where)
    return QRect(area.left * size, area.top * size, area.width * size, area.height * size)


def cell_centre(cell: Cell, size: int) -> QPointF:
    return QPointF((cell.column + 0.5) * size, (cell.row + 0.5) * size)


def cell_under(point: QPoint, size: int) -> Cell:
    return Cell(point.y() // size, point.x() // size)


def cells_under(rect: QRect, size: int) -> Area:
    return Area.between(cell_under(rect.topLeft(), size), cell_under(rect.bottomRight(), size))
