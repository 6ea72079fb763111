"""Paints the canvas's wires."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPen, QPixmap

from studio.editors.zwadrax.art import marks
from studio.editors.zwadrax.art.scenery import WIRE_COLOURS, Scenery
from studio.editors.zwadrax.art.tiles import GridPainter
from studio.editors.zwadrax.art.wires import draw_wires
from studio.editors.zwadrax.workbench import Scene
from studio.engines.zwadrax.editing.wiring import Wire

_DIMMED, _AT_REST = 0.2, 0.9


class WireLayer:
    """Keeps a picture of all the wires, since smooth curves are the slowest thing on the grid."""

    def __init__(self) -> None:
        self._picture = QPixmap()
        self._pictured: object = None

    def paint(
        self, grid: GridPainter, scene: Scene, wires: Sequence[Wire], seen: QRect, scenery: Scenery
    ) -> None:
        """`seen` is the viewport in the grid's coordinates. While any wire is lit, the rest dim."""
        lit = [
            w for w in wires if w.switch in scene.pointed_wires or w.switch == scene.selected_wire
        ]
        if scene.pending_wire is not None:
            lit = [scene.pending_wire]
        if scene.shows_wires and wires:
            grid.painter.setOpacity(_DIMMED if lit else _AT_REST)
            grid.painter.drawPixmap(seen.topLeft(), self._picture_of(grid, wires, seen, scenery))
            grid.painter.setOpacity(1)
        for wire in lit:
            for cell in wire.cells if wire.switch == scene.selected_wire else ():
                if cell in scene.level:
                    marks.draw_frame(grid, cell, QPen(WIRE_COLOURS[wire.kind], 2), scenery.air)
        draw_wires(grid, lit, scenery, bold=True)

    def _picture_of(
        self, grid: GridPainter, wires: Sequence[Wire], seen: QRect, scenery: Scenery
    ) -> QPixmap:
        ratio = grid.painter.device().devicePixelRatioF()
        wanted = (wires, grid.size, seen, ratio, scenery)
        if wanted != self._pictured:
            self._picture, self._pictured = QPixmap(seen.size() * ratio), wanted
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                painter.translate(-seen.topLeft())
                draw_wires(GridPainter(painter, grid.size), wires, scenery)
        return self._picture
