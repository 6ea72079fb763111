"""Lays a plain text out so that a wrapped line goes on under its own indentation."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QTextBlock, QTextLayout
from PySide6.QtWidgets import QPlainTextDocumentLayout

from studio.shell.code.lines import indentation

_HANGING_SPACES = 2


class HangingLayout(QPlainTextDocumentLayout):
    """Qt's plain layout ignores indents, so a block that it has wrapped is broken again here."""

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        area = super().blockBoundingRect(block)
        if block.lineCount() <= 1:
            return area
        layout = block.layout()
        if layout.lineCount() <= 1 or layout.lineAt(1).x() != layout.lineAt(0).x():
            return area
        _break_lines(layout, self._hanging_indent(block))
        if block.lineCount() != layout.lineCount():
            block.setLineCount(layout.lineCount())
            self.documentSizeChanged.emit(self.documentSize())
        return super().blockBoundingRect(block)

    def _hanging_indent(self, block: QTextBlock) -> float:
        """Half the width at most, so that a narrow editor still shows words."""
        first = block.layout().lineAt(0)
        metrics, margin = QFontMetricsF(self.document().defaultFont()), indentation(block.text())
        own = metrics.horizontalAdvance(margin, block.layout().textOption())
        extra = _HANGING_SPACES * metrics.horizontalAdvance(" ")
        return max(1, min(own + extra, first.width() / 2))


def _break_lines(layout: QTextLayout, indent: float) -> None:
    first = layout.lineAt(0)
    left, width = first.x(), first.width()
    top = shift = 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLeadingIncluded(True)
        line.setLineWidth(width - shift)
        line.setPosition(QPointF(left + shift, top))
        top, shift = top + line.height(), indent
    layout.endLayout()
