"""The margin of a code editor: line numbers, marks and fold arrows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Protocol

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTextBlock,
)
from PySide6.QtWidgets import QToolTip, QWidget

from studio.core.problems import Problem
from studio.shell.code.folding import Folding
from studio.shell.code.marks import Mark, Marks
from studio.shell.theme import blend, colours

# Shapes, in a square from 0 to 1, so that no meaning rests on colour alone.
_Shape = tuple[tuple[float, float], ...]
_ARROW = ((0.1, 0.38), (0.5, 0.38), (0.5, 0.16), (0.95, 0.5), (0.5, 0.84), (0.5, 0.62), (0.1, 0.62))
_ERROR = ((0.5, 0.18), (0.82, 0.5), (0.5, 0.82), (0.18, 0.5))
_WARNING = ((0.5, 0.2), (0.84, 0.78), (0.16, 0.78))
_FOLDED = ((0.36, 0.26), (0.7, 0.5), (0.36, 0.74))
_UNFOLDED = ((0.3, 0.4), (0.7, 0.4), (0.5, 0.66))


class GutterSource(Protocol):
    """What the gutter needs to know of the text beside it."""

    marks: Marks
    folding: Folding

    def line(self) -> int: ...

    def blockCount(self) -> int: ...

    def blocks_on_screen(self) -> Iterator[tuple[QTextBlock, QRectF]]: ...

    def tip_about(self, problems: Iterable[Problem], notes: Iterable[str] = ()) -> str: ...

    def font(self) -> QFont: ...

    def fontMetrics(self) -> QFontMetrics: ...


class Gutter(QWidget):
    """Shows, from left to right, a mark, the line's number and its fold arrow."""

    line_clicked = Signal(int)

    def __init__(self, editor: GutterSource, parent: QWidget) -> None:
        super().__init__(parent)
        self._editor = editor
        self.setAccessibleName(self.tr("Line numbers and marks"))

    def needed_width(self) -> int:
        digits = max(2, len(str(self._editor.blockCount())))
        return 2 * self._side() + self._editor.fontMetrics().horizontalAdvance("9" * digits) + 4

    def paintEvent(self, event: QPaintEvent) -> None:
        editor, theme, side = self._editor, colours(), self._side()
        marks = {mark: editor.marks.lines(mark) for mark in Mark}
        problems = {each.line: each.problem for each in reversed(editor.marks.underlines)}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(editor.font())
            painter.fillRect(event.rect(), blend(theme.muted, theme.base, 0.08))
            for block, area in editor.blocks_on_screen():
                line, square = block.blockNumber() + 1, QRectF(1, area.top(), side, side)
                if line in marks[Mark.UNREACHED]:
                    painter.setPen(QPen(QColor(theme.warning), 3, Qt.PenStyle.DotLine))
                    edge = self.width() - 2
                    painter.drawLine(QPointF(edge, area.top() + 2), QPointF(edge, area.bottom()))
                painter.setPen(Qt.PenStyle.NoPen)
                if line in marks[Mark.BREAKPOINT]:
                    painter.setBrush(QColor(theme.error))
                    painter.drawEllipse(square.center(), side * 0.36, side * 0.36)
                elif line in problems and problems[line].is_error:
                    _draw(painter, _ERROR, square, theme.error)
                elif line in problems:
                    _draw(painter, _WARNING, square, theme.warning)
                if line in marks[Mark.EXECUTING]:
                    painter.setPen(QColor(theme.base))
                    _draw(painter, _ARROW, square, theme.accent)
                self._paint_number(painter, line, area.top())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        line = self._line_at(event.position().y())
        if line is None or event.button() != Qt.MouseButton.LeftButton:
            return
        if event.position().x() >= self.width() - self._side():
            self._editor.folding.toggle(line)
        else:
            self.line_clicked.emit(line)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or event.type() != QEvent.Type.ToolTip:
            return super().event(event)
        line = self._line_at(event.y())
        QToolTip.showText(event.globalPos(), self.tip_for(line) if line else "", self)
        return True

    def tip_for(self, line: int) -> str:
        """Explain the marks on a line."""
        meanings = {
            Mark.EXECUTING: self.tr("The game is paused on this line."),
            Mark.BREAKPOINT: self.tr("Breakpoint. Click to remove it."),
            Mark.UNREACHED: self.tr("No play reaches this line."),
        }
        marks = self._editor.marks
        notes = [text for mark, text in meanings.items() if line in marks.lines(mark)]
        return self._editor.tip_about(marks.problems_on(line), notes)

    def _paint_number(self, painter: QPainter, line: int, top: float) -> None:
        editor, theme, side = self._editor, colours(), self._side()
        painter.setPen(QColor(theme.text if line == editor.line() else theme.muted))
        area = QRectF(0, top, self.width() - side, side)
        painter.drawText(area, Qt.AlignmentFlag.AlignRight, str(line))
        if editor.folding.can_fold(line):
            painter.setPen(Qt.PenStyle.NoPen)
            shape = _FOLDED if editor.folding.is_folded(line) else _UNFOLDED
            _draw(painter, shape, QRectF(area.right() - 1, top, side, side), theme.muted)

    def _side(self) -> int:
        return self._editor.fontMetrics().height()

    def _line_at(self, y: float) -> int | None:
        blocks = self._editor.blocks_on_screen()
        return next((b.blockNumber() + 1 for b, area in blocks if y < area.bottom()), None)


def _draw(painter: QPainter, shape: _Shape, square: QRectF, colour: str) -> None:
    painter.setBrush(QColor(colour))
    painter.drawPolygon([square.topLeft() + QPointF(x, y) * square.width() for x, y in shape])
