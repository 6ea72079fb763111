"""Paints the canvas's wires."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPen, QPixmap

from studio.editors.zwadrax.display import marks
from studio.editors.zwadrax.display.colours import WIRE_COLOURS, ColourScheme
from studio.editors.zwadrax.display.tiles import GridPainter
from studio.editors.zwadrax.display.wires import draw_wires
from studio.editors.zwadrax.tools.edit_state import Scene
from studio.engines.zwadrax.editing import Wire
from studio.shell.jobs import SlicedJob, Slices

_DIMMED, _AT_REST = 0.3, 0.9
_WIRES_AT_ONCE = 40
"""No published level has this many, so only a huge level is drawn in slices."""


@dataclass(frozen=True, slots=True)
class _CacheKey:
    """The cached picture is redrawn when any of these fields changes."""

    wires: Sequence[Wire]
    cell_size: int
    seen: QRect
    pixel_ratio: float
    scheme: ColourScheme


class WireLayer(QObject):
    """Keeps a picture of all the wires, since smooth curves are the slowest thing on the grid.

    It is drawn in slices, and until it is done the one before stands in.
    """

    redrawn = Signal()
    """A picture that `paint` could not wait for is ready."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wanted: _CacheKey | None = None
        self._pictured: _CacheKey | None = None
        self._picture = QPixmap()
        self._job = SlicedJob(self)

    def paint(
        self,
        grid: GridPainter,
        scene: Scene,
        wires: Sequence[Wire],
        seen: QRect,
        scheme: ColourScheme,
    ) -> None:
        """`seen` is the viewport in the grid's coordinates. While any wire is lit, the rest dim."""
        chosen = {*scene.pointed_wires, scene.selected_wire}
        lit = [wire for wire in wires if wire.switch in chosen]
        if scene.pending_wire is not None:
            lit = [scene.pending_wire]
        if scene.shows_wires and wires:
            ratio = grid.painter.device().devicePixelRatioF()
            grid.painter.setOpacity(_DIMMED if lit else _AT_REST)
            self._paint_picture(grid, _CacheKey(wires, grid.size, seen, ratio, scheme))
            grid.painter.setOpacity(1)
        for wire in lit:
            for cell in wire.cells if wire.switch == scene.selected_wire else ():
                if cell in scene.level:
                    marks.draw_frame(
                        grid, cell, QPen(WIRE_COLOURS[wire.kind], 2), scheme.background
                    )
        draw_wires(grid, lit, scheme, bold=True)

    def _paint_picture(self, grid: GridPainter, key: _CacheKey) -> None:
        if key != self._wanted:
            self._wanted = key
            self._job.start_now(self._draw(key))
        if self._pictured is not None and self._pictured.cell_size == grid.size:
            grid.painter.drawPixmap(self._pictured.seen.topLeft(), self._picture)

    def _draw(self, key: _CacheKey) -> Slices:
        picture = QPixmap(key.seen.size() * key.pixel_ratio)
        picture.setDevicePixelRatio(key.pixel_ratio)
        picture.fill(Qt.GlobalColor.transparent)
        for first in range(0, len(key.wires), _WIRES_AT_ONCE):
            if first:
                yield None
            with QPainter(picture) as painter:
                painter.translate(-key.seen.topLeft())
                some = key.wires[first : first + _WIRES_AT_ONCE]
                draw_wires(GridPainter(painter, key.cell_size), some, key.scheme)
        self._picture, self._pictured = picture, key
        if len(key.wires) > _WIRES_AT_ONCE:
            self.redrawn.emit()
