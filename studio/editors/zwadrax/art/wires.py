"""Draws wires: a curve from the switch to its object, then a dashed arrow to the destination."""

from collections.abc import Collection, Iterable
from math import hypot

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen

from studio.editors.zwadrax.art.scenery import WIRE_COLOURS, Scenery, faded
from studio.editors.zwadrax.art.tiles import GridPainter, cell_centre
from studio.engines.zwadrax.editing.shapes import Area
from studio.engines.zwadrax.editing.wiring import Wire, WireKind
from studio.engines.zwadrax.tiles import Cell

_DIMMED = 0.2
_AT_REST = 0.85
_BOW = 0.16
"""How far a curve leaves the straight line, so that wires along one row stay apart."""
_GREATEST_BOW = 1.2
"""In cells."""
_FAR = 1000
"""An odd binding may name any number, which Qt's coordinates cannot hold."""


def draw_wires(
    grid: GridPainter, wires: Iterable[Wire], scenery: Scenery, lit: Collection[Cell] = ()
) -> None:
    """Draw wires. If those of some switches are `lit`, they lie on top and the rest are dimmed."""
    painter = grid.painter
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for wire in sorted(wires, key=lambda wire: wire.switch in lit):
        is_lit = wire.switch in lit
        painter.setOpacity(1 if is_lit else _DIMMED if lit else _AT_REST)
        _draw_wire(grid, wire, faded(scenery.air, 0.8), bold=is_lit)
    painter.restore()


def wire_under(wires: Iterable[Wire], point: QPointF, size: int) -> Wire | None:
    """The wire that passes through a point."""
    stroker = QPainterPathStroker()
    stroker.setWidth(max(8, size / 4))
    for wire in wires:
        for path in _paths(wire, size):
            near = path.controlPointRect().adjusted(-size, -size, size, size).contains(point)
            if near and stroker.createStroke(path).contains(point):
                return wire
    return None


def wire_bounds(wire: Wire) -> Area:
    """Cells that hold all of a wire's picture."""
    rows, columns = zip(*map(_near, wire.cells), strict=True)
    return Area(min(rows) - 1, min(columns) - 1, max(rows) + 2, max(columns) + 2)


def _near(cell: Cell) -> Cell:
    return Area(-_FAR, -_FAR, _FAR, _FAR).nearest(cell)


def _paths(wire: Wire, size: int) -> list[QPainterPath]:
    switch, source, *destination = (cell_centre(_near(cell), size) for cell in wire.cells)
    bow = 0 if wire.kind is WireKind.LIFT else _BOW
    legs = [_curve(source, end, bow, size) for end in destination]
    return [_curve(switch, source, _BOW, size), *legs]


def _curve(start: QPointF, end: QPointF, bow: float, size: int) -> QPainterPath:
    along = end - start
    length = hypot(along.x(), along.y()) or 1
    aside = QPointF(along.y(), -along.x()) * min(bow, _GREATEST_BOW * size / length)
    path = QPainterPath(start)
    path.quadTo((start + end) / 2 + aside, end)
    return path


def _draw_wire(grid: GridPainter, wire: Wire, halo: QColor, *, bold: bool) -> None:
    painter, colour = grid.painter, WIRE_COLOURS[wire.kind]
    width = min(max(grid.size / 18, 1.2), 3.5) * (1.6 if bold else 1)
    lead, *legs = _paths(wire, grid.size)
    lead_style = Qt.PenStyle.DotLine if wire.kind is WireKind.LOOSE else Qt.PenStyle.SolidLine
    for path, style in [(lead, lead_style), *((leg, Qt.PenStyle.DashLine) for leg in legs)]:
        painter.strokePath(path, QPen(halo, width + 2, c=Qt.PenCapStyle.RoundCap))
        painter.strokePath(path, QPen(colour, width, style, Qt.PenCapStyle.RoundCap))
    painter.setPen(QPen(halo, 1))
    painter.setBrush(colour)
    painter.drawEllipse(lead.pointAtPercent(0), width * 1.6, width * 1.6)
    for leg in legs:
        painter.drawPolygon(_arrowhead(leg, width * 4.5))
    painter.setPen(QPen(colour, width))
    painter.setBrush(halo)
    painter.drawEllipse(lead.currentPosition(), width * 1.7, width * 1.7)


def _arrowhead(path: QPainterPath, length: float) -> list[QPointF]:
    end, angle = path.currentPosition(), path.angleAtPercent(1)
    tip = end + QLineF.fromPolar(length / 2, angle).p2()
    return [tip, *(tip - QLineF.fromPolar(length, angle + turn).p2() for turn in (-28, 28))]
