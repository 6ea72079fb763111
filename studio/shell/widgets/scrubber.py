"""The debugger bar's slider."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QStyle

from studio.shell.theme import colours

_MARGIN = 8


class Scrubber(QSlider):
    """Jumps to where it is clicked, and marks breakpoints (dots) and a changed step (a wedge)."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._breakpoints: Collection[int] = ()
        self._divergence: int | None = None

    def set_marks(self, breakpoints: Collection[int], divergence: int | None) -> None:
        self._breakpoints, self._divergence = breakpoints, divergence
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(56, 26)

    def sizeHint(self) -> QSize:
        return QSize(120, 26)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            offset, span = round(event.position().x()) - _MARGIN, self.width() - 2 * _MARGIN
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), offset, span))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, middle = colours(), self.height() / 2
        accent = QColor(theme.accent if self.isEnabled() else theme.border)
        handle = QPointF(self._x(self.value()), middle)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for shade, end in (
                (QColor(theme.border), self.width() - _MARGIN),
                (accent, handle.x()),
            ):
                painter.setBrush(shade)
                painter.drawRoundedRect(QRectF(_MARGIN, middle - 2, end - _MARGIN, 4), 2, 2)
            self._draw_marks(painter, middle)
            painter.setPen(QPen(accent, 2))
            painter.setBrush(accent if self.hasFocus() else QColor(theme.base))
            painter.drawEllipse(handle, 5, 5)

    def _draw_marks(self, painter: QPainter, middle: float) -> None:
        painter.setBrush(QColor(colours().error))
        for step in self._breakpoints:
            if step <= self.maximum():
                painter.drawEllipse(QPointF(self._x(step), middle + 9.5), 3, 3)
        if self._divergence is not None:
            x, tip = self._x(self._divergence), middle - 6
            painter.setBrush(QColor(colours().warning))
            painter.drawPolygon([QPointF(x, tip), QPointF(x - 5, tip - 7), QPointF(x + 5, tip - 7)])

    def _x(self, step: int) -> float:
        return _MARGIN + (self.width() - 2 * _MARGIN) * step / max(self.maximum(), 1)
