"""Draws wires: a curve from the switch to its object, then a dashed arrow to the destination."""

from collections.abc import Iterable
from functools import lru_cache
from math import hypot

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker, QPen

from studio.editors.zwadrax.display.colours import WIRE_COLOURS, ColourScheme, faded
from studio.editors.zwadrax.display.tiles import GridPainter, cell_centre
from studio.engines.zwadrax.editing import Area, Wire, WireKind

_SMALLEST_HALOED = 17
"""On smaller cells a wire is a bare hairline, which hides less and draws far faster."""
_BOW = 0.16
"""How far a curve leaves the straight line, so that wires along one row stay apart."""
_MAX_BOW = 1.2
"""A curve leaves the straight line by at most this many cells."""
_NEAR = Area(-1000, -1000, 1000, 1000)
"""An invalid binding may name any number, which Qt's coordinates cannot hold."""


def draw_wires(
    grid: GridPainter, wires: Iterable[Wire], scheme: ColourScheme, *, bold: bool = False
) -> None:
    grid.painter.save()
    grid.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for wire in wires:
        _draw_wire(grid, wire, faded(scheme.background, 0.8), bold=bold)
    grid.painter.restore()


def wire_under(wires: Iterable[Wire], point: QPointF, size: int) -> Wire | None:
    """Return the wire that passes through a point."""
    return next((wire for wire in wires if _outline(wire, size).contains(point)), None)


@lru_cache(maxsize=1024)
def _outline(wire: Wire, size: int) -> QPainterPath:
    stroker, whole = QPainterPathStroker(), QPainterPath()
    stroker.setWidth(max(8, size / 4))
    for path in _paths(wire, size):
        whole.addPath(path)
    return stroker.createStroke(whole)


def _paths(wire: Wire, size: int) -> list[QPainterPath]:
    switch, source, *destination = (cell_centre(_NEAR.nearest(cell), size) for cell in wire.cells)
    bow = 0 if wire.kind is WireKind.LIFT else _BOW
    legs = [_curve(source, end, bow, size) for end in destination]
    return [_curve(switch, source, _BOW, size), *legs]


def _curve(start: QPointF, end: QPointF, bow: float, size: int) -> QPainterPath:
    along = end - start
    length = hypot(along.x(), along.y()) or 1
    aside = QPointF(along.y(), -along.x()) * min(bow, _MAX_BOW * size / length)
    path = QPainterPath(start)
    path.quadTo((start + end) / 2 + aside, end)
    return path


def _draw_wire(grid: GridPainter, wire: Wire, halo: QColor, *, bold: bool) -> None:
    painter, colour = grid.painter, WIRE_COLOURS[wire.kind]
    width = min(max(grid.size / 16, 1), 3.5) * (1.6 if bold else 1)
    lead, *legs = _paths(wire, grid.size)
    lead_style = Qt.PenStyle.DotLine if wire.kind is WireKind.DANGLING else Qt.PenStyle.SolidLine
    for path, style in [(lead, lead_style), *((leg, Qt.PenStyle.DashLine) for leg in legs)]:
        if bold or grid.size >= _SMALLEST_HALOED:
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
