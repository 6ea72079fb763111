"""The moves of the current branch, as a strip of arrows."""

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from studio.editors.zwadrax.display.colours import faded
from studio.editors.zwadrax.display.labels import key_name
from studio.editors.zwadrax.solutions.branches import LevelPlayback
from studio.engines.zwadrax import Key
from studio.shell.icons import icon

KEY_ICONS = {
    Key.LEFT: "left",
    Key.UP: "up",
    Key.DOWN: "down",
    Key.RIGHT: "right",
    Key.SWITCH: "swap",
    Key.ACTIVATE: "lever",
}
_SLOT, _INSET = 22, 3


class KeyStrip(QWidget):
    """Keeps the last move played in the middle. A click goes to a move."""

    def __init__(self, playback: LevelPlayback) -> None:
        super().__init__()
        self._playback = playback
        self._flagged: int | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(self.tr("Moves"))
        playback.moved.connect(self.update)
        playback.inputs_changed.connect(self.update)

    def flag(self, step: int | None) -> None:
        """Mark the move at which the solution goes wrong, or can no longer be won."""
        self._flagged = step
        self.update()

    def rect_of(self, step: int) -> QRect:
        return QRect((step - self._shown().start) * _SLOT + _INSET, 0, _SLOT, _SLOT)

    def sizeHint(self) -> QSize:
        return QSize(10 * _SLOT, _SLOT)

    def paintEvent(self, event: QPaintEvent) -> None:
        keys, here = self._playback.inputs, self._playback.cursor.step
        with QPainter(self) as painter:
            if not keys:
                self._paint_instructions(painter)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faded(self.palette().highlight().color(), 0.28))
            for step in self._shown():
                rect, flagged = self.rect_of(step), step == self._flagged
                painter.setOpacity(1 if step <= here or flagged else 0.45)
                if step == here:
                    painter.drawRoundedRect(rect, 4, 4)
                picture = icon(KEY_ICONS[keys[step - 1]], "error" if flagged else "text")
                picture.paint(painter, rect.adjusted(_INSET, _INSET, -_INSET, -_INSET))
                if flagged:
                    icon("warning", "error").paint(
                        painter, rect.adjusted(_SLOT // 2, 0, 0, -_SLOT // 2)
                    )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (step := self._step_at(event.position().toPoint().x())) is not None:
            self._playback.seek(step)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (step := self._step_at(event.x())) is not None:
            name = key_name(self._playback.inputs[step - 1])
            text = self.tr("Move {number}: {name}").format(number=step, name=name)
            QToolTip.showText(event.globalPos(), text, self, self.rect_of(step))
            return True
        return super().event(event)

    def _paint_instructions(self, painter: QPainter) -> None:
        text = self.tr("Arrows move, Space changes hero, Enter pulls a lever.")
        room = self.rect().adjusted(2 * _INSET, 0, -_INSET, 0)
        painter.setPen(self.palette().placeholderText().color())
        shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, shown)

    def _shown(self) -> range:
        room, last = max((self.width() - _INSET) // _SLOT, 1), len(self._playback.inputs)
        first = max(1, min(self._playback.cursor.step - room // 2, last - room + 1))
        return range(first, min(first + room, last + 1))

    def _step_at(self, x: int) -> int | None:
        step = self._shown().start + (x - _INSET) // _SLOT
        return step if step in self._shown() else None
