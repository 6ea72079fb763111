"""Draws what the editor says about cells. Each mark has its own shape as well as its colour."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby

from PySide6.QtCore import QLine, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen

from studio.editors.zwadrax.display.colours import HERO_COLOURS, VALID, ColourScheme, faded
from studio.editors.zwadrax.display.tiles import GridPainter
from studio.engines.zwadrax import Cell, Tile
from studio.engines.zwadrax.editing import Area

_SMALLEST_RULED = 8
_SMALLEST_DETAILED = 14
_MAX_FRAMED = 60
"""A teleport can aim nearly anywhere, and that many frames would hide the level."""


def draw_grid_lines(grid: GridPainter, area: Area, scheme: ColourScheme) -> None:
    if grid.size < _SMALLEST_RULED:
        return
    rect = grid.rect(area)
    across = range(rect.top(), rect.bottom(), grid.size)
    down = range(rect.left(), rect.right(), grid.size)
    grid.painter.setPen(scheme.grid)
    grid.painter.drawLines(
        [QLine(rect.left(), y, rect.right(), y) for y in across]
        + [QLine(x, rect.top(), x, rect.bottom()) for x in down]
    )


def draw_frame(
    grid: GridPainter, where: Cell | Area, pen: QPen, halo: QColor, fill: QColor | None = None
) -> None:
    """Outline cells from the inside, over a halo that shows the line on any tile."""
    painter, inset = grid.painter, pen.widthF() / 2
    rect = QRectF(grid.rect(where)).adjusted(inset, inset, -inset, -inset)
    if fill is not None:
        painter.fillRect(rect, fill)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for stroke in (QPen(halo, pen.widthF() + 2), pen):
        painter.setPen(stroke)
        painter.drawRect(rect)


def draw_targets(grid: GridPainter, targets: Collection[Cell], area: Area) -> None:
    for run in _runs(targets, area):
        if len(targets) > _MAX_FRAMED:
            grid.painter.fillRect(grid.rect(run), faded(VALID, 0.25))
            continue
        for cell in run:
            draw_frame(grid, cell, QPen(VALID, 2), QColor(255, 255, 255, 170), faded(VALID, 0.22))


def draw_walkable(grid: GridPainter, regions: Mapping[Tile, frozenset[Cell]], area: Area) -> None:
    """Alice leaves a round spot in each cell that she can walk to, and Bob a square one."""
    painter, radius = grid.painter, grid.size * 0.11
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor("white"), 1))
    for hero, cells in regions.items():
        painter.setBrush(HERO_COLOURS[hero])
        aside = QPointF(-1.4 if hero is Tile.ALICE else 1.4, 2.8) * radius
        rounding = radius if hero is Tile.ALICE else 0
        for run in _runs(cells, area):
            painter.fillRect(grid.rect(run), faded(HERO_COLOURS[hero], 0.16))
            for cell in run if grid.size >= _SMALLEST_DETAILED else ():
                spot = QRectF(-radius, -radius, 2 * radius, 2 * radius)
                spot.moveCenter(grid.centre(cell) + aside)
                painter.drawRoundedRect(spot, rounding, rounding)
    painter.restore()


def draw_unused(grid: GridPainter, cell: Cell, scheme: ColourScheme) -> None:
    """Fade a cell, and put a struck-out ring in its corner."""
    painter, radius = grid.painter, min(max(grid.size * 0.17, 3), 9)
    centre = QPointF(grid.rect(cell).topLeft()) + QPointF(radius + 2, radius + 2)
    stroke = QPointF(radius, -radius) * 0.7
    painter.save()
    painter.fillRect(grid.rect(cell), faded(scheme.background, 0.35))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(scheme.foreground, radius / 4))
    painter.setBrush(scheme.background)
    painter.drawEllipse(centre, radius, radius)
    painter.drawLine(centre - stroke, centre + stroke)
    painter.restore()


def draw_badge(grid: GridPainter, cell: Cell, icon: QIcon, scheme: ColourScheme) -> None:
    """Put an icon in a cell's top right corner."""
    rect, side = grid.rect(cell), min(max(grid.size // 2, 10), 20, grid.size)
    painter, badge = grid.painter, QRect(rect.right() + 1 - side, rect.top(), side, side)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(scheme.background)
    painter.drawRoundedRect(badge, side / 4, side / 4)
    icon.paint(painter, badge)
    painter.restore()


def _runs(cells: Collection[Cell], area: Area) -> Iterator[Area]:
    """Yield the unbroken stretches of rows that `cells` make in `area`."""
    if len(cells) > area.height * area.width:
        inside = [cell for cell in area if cell in cells]
    else:
        inside = sorted(cell for cell in cells if cell in area)
    for _, run in groupby(enumerate(inside), lambda item: (item[1].row, item[1].column - item[0])):
        first, *others = (cell for _, cell in run)
        yield Area.between(first, others[-1] if others else first)
