"""Row and column numbers, spelt as the level's file spells them."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QWidget

from studio.editors.zwadrax.display.colours import faded
from studio.editors.zwadrax.display.grid_view import GridView
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.engines.zwadrax import Cell
from studio.engines.zwadrax.editing import Area

_STRIDES = (1, 2, 5, 10, 20, 50)
_PADDING = 6


class Ruler(QWidget):
    """Lies along one edge of the grid. Dragging on it selects whole rows or columns."""

    def __init__(self, view: GridView, state: EditState, orientation: Qt.Orientation) -> None:
        super().__init__(view)
        self._view, self._state = view, state
        self._across = orientation == Qt.Orientation.Horizontal
        self._anchor = 0
        self._bands = (QRect(), QRect())
        self.setAccessibleName(self.tr("Columns") if self._across else self.tr("Rows"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setToolTip(self.tr("Drag to select whole rows or columns"))
        view.view_changed.connect(self.update)
        state.scene_changed.connect(self._follow_scene)

    def thickness(self) -> int:
        metrics = QFontMetrics(self._small_font())
        return (metrics.height() if self._across else metrics.horizontalAdvance("000")) + _PADDING

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, self._bands = self.palette(), self._marked_bands()
        working, pointed = self._bands
        first, size = self._band(Cell(0, 0)), self._view.cell_size
        step = QPoint(size, 0) if self._across else QPoint(0, size)
        centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), palette.window())
            painter.fillRect(working, faded(palette.color(QPalette.ColorRole.Highlight), 0.3))
            painter.fillRect(pointed, faded(self._view.scheme.foreground, 0.12))
            painter.setFont(self._small_font())
            for index in self._labelled():
                painter.drawText(first.translated(step * index), centred, f"{index:02}")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._anchor = self._index_at(event.position().toPoint())
            self._view.setFocus()
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not event.buttons() & Qt.MouseButton.LeftButton:
            return
        first, last = sorted((self._anchor, self._index_at(event.position().toPoint())))
        bounds = self._view.bounds
        if self._across:
            area = Area(0, first, bounds.bottom, last + 1)
        else:
            area = Area(first, 0, last + 1, bounds.right)
        self._state.update(selection=area, cursor=area.corner, selected_wire=None)

    def _marked_bands(self) -> tuple[QRect, QRect]:
        pointed = self._state.scene.pointed
        return self._band(self._state.working_area), self._band(pointed) if pointed else QRect()

    def _follow_scene(self) -> None:
        if self._marked_bands() != self._bands:
            self.update()

    def _small_font(self) -> QFont:
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * 0.85)
        return font

    def _labelled(self) -> range:
        metrics = QFontMetrics(self._small_font())
        first, last = (self._index_at(at) for at in (QPoint(), self.rect().bottomRight()))
        needed = metrics.horizontalAdvance(f"{last:02} ") if self._across else metrics.height()
        stride = next((n for n in _STRIDES if n * self._view.cell_size >= needed), _STRIDES[-1])
        return range(first - first % stride, last + 1, stride)

    def _index_at(self, point: QPoint) -> int:
        cell = self._view.bounds.nearest(self._view.cell_at(point))
        return cell.column if self._across else cell.row

    def _band(self, where: Cell | Area) -> QRect:
        rect = self._view.rect_of(where)
        if self._across:
            return QRect(rect.left(), 0, rect.width(), self.height())
        return QRect(0, rect.top(), self.width(), rect.height())
