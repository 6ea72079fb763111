"""An image with a frame to drag."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPen

from studio.editors.sigame.media.image_view import ARROWS, KEY_STEP, ImageView, clamped
from studio.engines.sigame.media import MASK_CELLS, WHOLE, Box, Masking

_GRIP = 9  # pixels around an edge in which it can be grabbed
_SMALLEST = 0.01
_SHADE = QColor(0, 0, 0, 140)
_CURSORS = {
    frozenset({"left"}): Qt.CursorShape.SizeHorCursor,
    frozenset({"right"}): Qt.CursorShape.SizeHorCursor,
    frozenset({"top"}): Qt.CursorShape.SizeVerCursor,
    frozenset({"bottom"}): Qt.CursorShape.SizeVerCursor,
    frozenset({"left", "top"}): Qt.CursorShape.SizeFDiagCursor,
    frozenset({"right", "bottom"}): Qt.CursorShape.SizeFDiagCursor,
    frozenset({"right", "top"}): Qt.CursorShape.SizeBDiagCursor,
    frozenset({"left", "bottom"}): Qt.CursorShape.SizeBDiagCursor,
    frozenset(Box._fields): Qt.CursorShape.SizeAllCursor,
}
_FAR_CORNER = frozenset({"right", "bottom"})


class CropView(ImageView):
    """Drag to draw the frame, move it, or pull an edge. Arrows move it; with Shift, resize it."""

    box_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.box = WHOLE
        self._masking: Masking | None = None
        self._drag: tuple[Box, frozenset[str], tuple[float, float]] | None = None
        self.setContentsMargins(_GRIP, _GRIP, _GRIP, _GRIP)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("Part to keep"))

    def set_box(self, box: Box) -> None:
        if min(box.right - box.left, box.bottom - box.top) >= _SMALLEST and box != self.box:
            self.box = box
            self.update()
            self.box_changed.emit()

    def set_masking(self, masking: Masking | None) -> None:
        """Show the framed part as it will be hidden, or with None, as the part to keep."""
        self._masking = masking
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self.image.isNull():
            point, edges = self.fraction_at(event.position()), self._edges_at(event.position())
            self._drag = (
                (self.box, edges, point) if edges else (Box(*point, *point), _FAR_CORNER, point)
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is None:
            edges = self._edges_at(event.position())
            self.setCursor(_CURSORS.get(edges, Qt.CursorShape.CrossCursor))
            return
        box, edges, (from_x, from_y) = self._drag
        x, y = self.fraction_at(event.position())
        self.set_box(_shifted(box, edges, x - from_x, y - from_y))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ARROWS:
            super().keyPressEvent(event)
            return
        across, down = ARROWS[event.key()]
        resizes = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        edges = _FAR_CORNER if resizes else frozenset(Box._fields)
        self.set_box(_shifted(self.box, edges, across * KEY_STEP, down * KEY_STEP))

    def paint_over(self, painter: QPainter, rect: QRectF) -> None:
        frame, outside = self._frame(), QPainterPath()
        outside.addRect(rect)
        outside.addRect(frame)
        if self._masking is None:
            painter.fillPath(outside, _SHADE)
        else:
            self._paint_mask(painter, frame)
        painter.setPen(QPen(self.palette().highlight().color(), 2))
        painter.drawRect(frame)
        painter.setBrush(QColor("white"))
        for corner in (frame.topLeft(), frame.topRight(), frame.bottomLeft(), frame.bottomRight()):
            painter.drawEllipse(corner, 5, 5)

    def _paint_mask(self, painter: QPainter, frame: QRectF) -> None:
        if self._masking is Masking.COVER:
            painter.fillRect(frame, Qt.GlobalColor.black)
            return
        left, top, right, bottom = self.box.in_pixels(self.image.width(), self.image.height())
        coarse = self.image.copy(QRect(left, top, right - left, bottom - top)).scaled(
            MASK_CELLS,
            MASK_CELLS,
            Qt.AspectRatioMode.KeepAspectRatio,
            Qt.TransformationMode.SmoothTransformation,
        )
        is_smooth = self._masking is Masking.BLUR
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_smooth)
        painter.drawImage(frame, coarse)

    def _frame(self) -> QRectF:
        rect, box = self.picture_rect(), self.box
        near = QPointF(box.left * rect.width(), box.top * rect.height())
        far = QPointF(box.right * rect.width(), box.bottom * rect.height())
        return QRectF(near, far).translated(rect.topLeft())

    def _edges_at(self, position: QPointF) -> frozenset[str]:
        """The edges that a drag from here moves; none if it draws a new frame."""
        frame, x, y = self._frame(), position.x(), position.y()
        if not frame.adjusted(-_GRIP, -_GRIP, _GRIP, _GRIP).contains(position):
            return frozenset()
        across = min((abs(x - frame.left()), "left"), (abs(x - frame.right()), "right"))
        down = min((abs(y - frame.top()), "top"), (abs(y - frame.bottom()), "bottom"))
        edges = frozenset(edge for distance, edge in (across, down) if distance <= _GRIP)
        return edges or frozenset(() if self.box == WHOLE else Box._fields)


def _shifted(box: Box, edges: frozenset[str], across: float, down: float) -> Box:
    if len(edges) == len(box):  # a frame that is moved keeps its size
        across = min(max(across, -box.left), 1 - box.right)
        down = min(max(down, -box.top), 1 - box.bottom)
    left, top, right, bottom = (
        clamped(value + step * (edge in edges))
        for edge, value, step in zip(Box._fields, box, (across, down) * 2, strict=True)
    )
    return Box(min(left, right), min(top, bottom), max(left, right), max(top, bottom))
