"""The debugger bar's slider."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QStyle, QToolTip

from studio.shell.theme import colours
from studio.shell.widgets.plain_text import plain_tooltip

_MARGIN = 8
_FORK_REACH = 5


class Scrubber(QSlider):
    """Jumps to where it is clicked.

    It marks breakpoints with dots, a changed step with a wedge, and forks with short lines.
    """

    def __init__(self, describe_fork: Callable[[int], str] = str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._describe_fork = describe_fork
        self.forks: Collection[int] = ()
        self._breakpoints: Collection[int] = ()
        self._divergence: int | None = None

    def set_marks(self, breakpoints: Collection[int], divergence: int | None) -> None:
        self._breakpoints, self._divergence = breakpoints, divergence
        self.update()

    def set_forks(self, steps: Collection[int]) -> None:
        self.forks = steps
        self.update()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            fork = self._fork_near(event.x())
            text = "" if fork is None else self._describe_fork(fork)
            QToolTip.showText(event.globalPos(), plain_tooltip(text), self)
            return True
        return super().event(event)

    def minimumSizeHint(self) -> QSize:
        return QSize(56, 26)

    def sizeHint(self) -> QSize:
        return QSize(120, 26)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # In a long play a pixel spans many steps, so a click alone could not reach a fork.
        fork = self._fork_near(event.position().x())
        if fork is not None and event.button() == Qt.MouseButton.LeftButton:
            self.setValue(fork)
        else:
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
            painter.setPen(QPen(QColor(theme.muted), 2))
            for x in {round(self._x(step)) for step in self.forks}:
                painter.drawLine(QPointF(x, middle), QPointF(x + 6, middle - 9))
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

    def _fork_near(self, x: float) -> int | None:
        near = [step for step in self.forks if abs(self._x(step) - x) <= _FORK_REACH]
        return min(near, key=lambda step: abs(self._x(step) - x), default=None)

    def _x(self, step: int) -> float:
        return _MARGIN + (self.width() - 2 * _MARGIN) * step / max(self.maximum(), 1)
