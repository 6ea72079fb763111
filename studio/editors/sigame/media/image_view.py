"""Shows a packed image, still or animated, and lets a point be picked on it."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QShowEvent
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.media.decoding import image_pictures
from studio.editors.sigame.media.frame_queue import FrameQueue
from studio.editors.sigame.media.screen import Screen
from studio.engines.sigame import Blob

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
KEY_STEP = 0.01
"""How far an arrow key moves something, as a fraction of the image."""
_MAX_SIDE = 1600
_MARKER_ARM = 7


class ImageView(Screen):
    """Decodes in the background. Points are fractions of the image's width and height."""

    loaded = Signal()
    picked = Signal(float, float)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAccessibleName(self.tr("Image"))
        self._blob: Blob | None = None
        self._is_animated = False
        self._is_pickable = False
        self._marker: tuple[float, float] | None = None
        self._marker_radius = 0.0
        self._frame_queue = FrameQueue(self)
        self._frame_queue.arrived.connect(self._advance)
        self._frame_queue.failed.connect(self._show_failure)
        self._frame_time = QTimer(self, singleShot=True)
        self._frame_time.timeout.connect(self._advance)

    def set_blob(self, blob: Blob | None) -> None:
        if blob is self._blob:
            return
        self._blob, self._is_animated = blob, False
        self._frame_time.stop()
        self._frame_queue.stop()
        self.show_message()
        if blob is not None:
            self._frame_queue.start(image_pictures(blob, _MAX_SIDE))

    def set_pickable(self, pickable: bool) -> None:
        """By a click, or by the arrow keys and Enter."""
        self._is_pickable = pickable
        self.setCursor(Qt.CursorShape.CrossCursor if pickable else Qt.CursorShape.ArrowCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if pickable else Qt.FocusPolicy.NoFocus)
        tip = self.tr("Click a point, or move it with the arrow keys and press Enter")
        self.setToolTip(tip if pickable else "")

    def set_marker(self, point: tuple[float, float] | None, radius: float = 0.0) -> None:
        """Marks a point, with a circle whose radius is a fraction of the image's height."""
        self._marker, self._marker_radius = point, radius
        self.update()

    def fraction_at(self, position: QPointF) -> tuple[float, float]:
        """The point of the image nearest to a position in the widget."""
        rect = self.picture_rect()
        offset = position - rect.topLeft()
        return clamped(offset.x() / max(1, rect.width())), clamped(
            offset.y() / max(1, rect.height())
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        picks = self._is_pickable and event.button() == Qt.MouseButton.LeftButton
        if picks and not self.image.isNull() and self.picture_rect().contains(event.position()):
            self.picked.emit(*self.fraction_at(event.position()))
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        x, y = self._marker or (0.5, 0.5)
        if not self._is_pickable or self.image.isNull():
            super().keyPressEvent(event)
        elif event.key() in ARROWS:
            across, down = ARROWS[event.key()]
            point = clamped(x + across * KEY_STEP), clamped(y + down * KEY_STEP)
            self.set_marker(point, self._marker_radius)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.picked.emit(x, y)
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._advance()

    def paint_over(self, painter: QPainter, rect: QRectF) -> None:
        if self._marker is None:
            return
        x, y = self._marker
        centre = rect.topLeft() + QPointF(x * rect.width(), y * rect.height())
        radius = self._marker_radius * rect.height()
        painter.setClipRect(rect)
        for colour, width in (("black", 4), ("white", 2)):  # stands out on any picture
            painter.setPen(QPen(QColor(colour), width))
            painter.drawEllipse(centre, radius, radius)
            for arm in (QPointF(_MARKER_ARM, 0), QPointF(0, _MARKER_ARM)):
                painter.drawLine(centre - arm, centre + arm)

    def _advance(self) -> None:
        is_first = self.image.isNull()
        if self._frame_time.isActive() or not (is_first or self.isVisible()):
            return
        if self._frame_queue.peek():
            picture = self._frame_queue.pop()
            self.show_picture(picture)
            self._is_animated = picture.seconds > 0
            if self._is_animated:
                self._frame_time.start(round(picture.seconds * 1000))
            if is_first:
                self.loaded.emit()
        elif self._frame_queue.has_ended and self._is_animated and self._blob is not None:
            self._frame_queue.start(
                image_pictures(self._blob, _MAX_SIDE)
            )  # costs less than keeping all

    def _show_failure(self, text: str) -> None:
        self._is_animated = False
        if self.image.isNull():
            self.show_message(self.tr("Cannot show the image. {cause}").format(cause=text))


def clamped(fraction: float) -> float:
    return min(1.0, max(0.0, fraction))
