"""The waveform of a clip's sound, with the part to keep."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from studio.shell.theme import blend, colours

_MARGIN = 6
_BAR_PITCH = 3


class Waveform(QWidget):
    """A drag moves the nearer end of the part."""

    start_dragged = Signal(float)
    end_dragged = Signal(float)

    def __init__(self) -> None:
        super().__init__()
        self._peaks: Sequence[float] = ()
        self._length = self._start = self._end = self._position = 0.0
        self._drags_start = True
        self.setMinimumHeight(84)
        self.setCursor(Qt.CursorShape.SizeHorCursor)
        self.setAccessibleName(self.tr("Part to keep"))
        self.setToolTip(self.tr("Drag the ends of the part to keep"))

    def set_peaks(self, peaks: Sequence[float]) -> None:
        self._peaks = peaks
        self.update()

    def set_times(self, length: float, start: float, end: float, position: float) -> None:
        self._length, self._start, self._end, self._position = length, start, end, position
        self.update()

    def x_of(self, seconds: float) -> float:
        return _MARGIN + (self.width() - 2 * _MARGIN) * seconds / (self._length or 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drags_start = event.position().x() < self.x_of((self._start + self._end) / 2)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        fraction = (event.position().x() - _MARGIN) / (self.width() - 2 * _MARGIN)
        (self.start_dragged if self._drags_start else self.end_dragged).emit(
            fraction * self._length
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height = colours(), self.height()
        left, right = self.x_of(self._start), self.x_of(self._end)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.base))
            if not self._length:
                return
            painter.fillRect(
                QRectF(left, 0, right - left, height), blend(theme.accent, theme.base, 0.12)
            )
            for x, peak in self._bars():
                reach = max(0.5, peak * (height / 2 - _MARGIN))
                shade = theme.accent if left <= x <= right else theme.border
                painter.fillRect(QRectF(x, height / 2 - reach, 2, 2 * reach), QColor(shade))
            painter.setPen(QColor(theme.text))
            painter.drawLine(
                QLineF(self.x_of(self._position), 0, self.x_of(self._position), height)
            )
            painter.setPen(QPen(QColor(theme.accent), 2))
            painter.setBrush(QColor(theme.base))
            for edge in (left, right):
                painter.drawLine(QLineF(edge, 0, edge, height))
                painter.drawRoundedRect(QRectF(edge - 4, height / 2 - 11, 8, 22), 3, 3)

    def _bars(self) -> list[tuple[int, float]]:
        """Each bar's place and height; the loudest fills the widget."""
        places = range(_MARGIN, self.width() - _MARGIN, _BAR_PITCH)
        loudest, share = max(self._peaks, default=0) or 1, len(self._peaks) / max(1, len(places))
        return [
            (x, max(self._peaks[int(n * share) : int((n + 1) * share) + 1], default=0) / loudest)
            for n, x in enumerate(places)
        ]
