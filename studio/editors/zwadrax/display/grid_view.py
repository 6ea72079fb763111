"""A view of a grid of cells that can be zoomed and panned."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QFrame,
    QGraphicsColorizeEffect,
    QWidget,
)

from studio.editors.zwadrax.display.colours import LIGHT, ColourScheme, faded, scheme_for
from studio.editors.zwadrax.display.tiles import GridPainter, cell_under, cells_rect, cells_under
from studio.engines.zwadrax import Cell
from studio.engines.zwadrax.editing import Area

DEFAULT_CELL_SIZE = 48
"""A cell has this many pixels on a side at 100% zoom."""
_SMALLEST_CELL, _LARGEST_CELL, _MAX_FITTED_CELL = 2, 192, 80
_ZOOM_STEP = 1.25
_WHEEL_NOTCH = 120
_MARGIN = 10


class GridView(QAbstractScrollArea):
    """Keeps the whole grid in sight until it is zoomed. Subclasses implement `draw`."""

    view_changed = Signal()
    cell_clicked = Signal(Cell)
    """A button that pans was released where it was pressed, in a view that had the focus."""

    def __init__(self, parent: QWidget | None = None, *, smallest_fitted: int = 2) -> None:
        super().__init__(parent)
        self._smallest_fitted = smallest_fitted
        self._bounds = Area(0, 0, 0, 0)
        self._cell_size = DEFAULT_CELL_SIZE
        self._zoom: float | None = None
        self._panned_from: QPoint | None = None
        self._pressed_at = QPoint()
        self._is_click_for_focus = False
        self._grey = QGraphicsColorizeEffect(self, color=QColor("black"))
        self._grey.setEnabled(False)
        self.setGraphicsEffect(self._grey)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def bounds(self) -> Area:
        return self._bounds

    @property
    def cell_size(self) -> int:
        return self._cell_size

    @property
    def scheme(self) -> ColourScheme:
        return LIGHT if self._grey.isEnabled() else scheme_for(self.palette())

    @property
    def origin(self) -> QPoint:
        """Where the grid's top left corner is in the viewport."""
        spare = self.viewport().size() - cells_rect(self._bounds, self._cell_size).size()
        return QPoint(
            max(spare.width() // 2, _MARGIN) - self.horizontalScrollBar().value(),
            max(spare.height() // 2, _MARGIN) - self.verticalScrollBar().value(),
        )

    def rect_of(self, where: Cell | Area) -> QRect:
        return cells_rect(where, self._cell_size).translated(self.origin)

    def centre_of(self, cell: Cell) -> QPoint:
        return self.rect_of(cell).center()

    def cell_at(self, point: QPoint) -> Cell:
        """Return the cell at a point of the viewport. It may lie off the grid."""
        return cell_under(point - self.origin, self._cell_size)

    def set_bounds(self, bounds: Area) -> None:
        if bounds != self._bounds:
            self._bounds = bounds
            self._lay_out()

    def set_grey(self, grey: bool) -> None:
        """Show the level on white and without colour, as electronic ink does."""
        self._grey.setEnabled(grey)
        self.viewport().update()

    def reveal(self, cell: Cell, *, margin: int = 0) -> None:
        """Scroll the least that shows a cell, and `margin` cells around it."""
        room = margin * self._cell_size + _MARGIN
        wanted, seen = self.rect_of(cell).adjusted(-room, -room, room, room), self.viewport().rect()
        self._scroll_by(
            QPoint(
                min(wanted.left(), 0) or max(wanted.right() - seen.right(), 0),
                min(wanted.top(), 0) or max(wanted.bottom() - seen.bottom(), 0),
            )
        )

    def zoom_in(self) -> None:
        self.zoom_to(max(self._cell_size * _ZOOM_STEP, self._cell_size + 1))

    def zoom_out(self) -> None:
        self.zoom_to(min(self._cell_size / _ZOOM_STEP, self._cell_size - 1))

    def zoom_to_fit(self) -> None:
        self._zoom = None
        self._lay_out()

    def zoom_to(self, cell_size: float, anchor: QPoint | None = None) -> None:
        """Change the size of a cell, leaving what is at `anchor` where it is."""
        anchor = self.viewport().rect().center() if anchor is None else anchor
        held = QPointF(anchor - self.origin) / self._cell_size
        self._zoom = min(max(cell_size, _SMALLEST_CELL), _LARGEST_CELL)
        self._lay_out()
        self._scroll_by(self.origin + (held * self._cell_size).toPoint() - anchor)

    def draw(self, grid: GridPainter, area: Area) -> None:
        """Draw at least the cells of `area`."""
        raise NotImplementedError

    def starts_pan(self, event: QMouseEvent) -> bool:
        return event.button() == Qt.MouseButton.MiddleButton

    def sizeHint(self) -> QSize:
        return QSize(10 * DEFAULT_CELL_SIZE, 8 * DEFAULT_CELL_SIZE)

    def paintEvent(self, event: QPaintEvent) -> None:
        scheme, origin = self.scheme, self.origin
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), scheme.margin)
            if not self._bounds.height:
                return
            painter.translate(origin)
            grid = GridPainter(painter, self._cell_size)
            painter.fillRect(
                grid.rect(self._bounds).adjusted(-1, -1, 1, 1), faded(scheme.foreground, 0.3)
            )
            painter.fillRect(grid.rect(self._bounds), scheme.background)
            exposed = cells_under(event.rect().translated(-origin), self._cell_size)
            self.draw(grid, exposed.within(self._bounds) or Area(0, 0, 0, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._is_click_for_focus = event.reason() == Qt.FocusReason.MouseFocusReason
        self.viewport().update()  # Qt repaints only the frame around it

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.viewport().update()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()
        self.view_changed.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._zoom_by(_ZOOM_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position())
        else:
            super().wheelEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and self._pan(event):
            return True
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self._zoom_by(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def _pan(self, event: QMouseEvent) -> bool:
        position = event.position().toPoint()
        if self._panned_from is None:
            presses = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
            if event.type() not in presses or not self.starts_pan(event):
                return False
            self._panned_from = self._pressed_at = position
        self._scroll_by(self._panned_from - position)
        self._panned_from = None if event.type() == QEvent.Type.MouseButtonRelease else position
        if self._panned_from is None:
            distance = (position - self._pressed_at).manhattanLength()
            if distance < QApplication.startDragDistance() and not self._is_click_for_focus:
                self.cell_clicked.emit(self.cell_at(position))
            self._is_click_for_focus = False
        return True

    def _zoom_by(self, factor: float, anchor: QPointF) -> None:
        self.zoom_to((self._zoom or self._cell_size) * factor, anchor.toPoint())

    def _scroll_by(self, distance: QPoint) -> None:
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        across.setValue(across.value() + distance.x())
        down.setValue(down.value() + distance.y())

    def _lay_out(self) -> None:
        self._cell_size = self._fitted_size() if self._zoom is None else round(self._zoom)
        needed, seen = cells_rect(self._bounds, self._cell_size), self.viewport().size()
        for bar, length, page in (
            (self.horizontalScrollBar(), needed.width(), seen.width()),
            (self.verticalScrollBar(), needed.height(), seen.height()),
        ):
            bar.setRange(0, max(0, length + 2 * _MARGIN - page))
            bar.setPageStep(page)
            bar.setSingleStep(max(self._cell_size // 2, 12))
        self.viewport().update()
        self.view_changed.emit()

    def _fitted_size(self) -> int:
        room = self.maximumViewportSize() - QSize(2 * _MARGIN, 2 * _MARGIN)
        across = room.width() // max(self._bounds.width, 1)
        down = room.height() // max(self._bounds.height, 1)
        return max(min(across, down, _MAX_FITTED_CELL), self._smallest_fitted)
