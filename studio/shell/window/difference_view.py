"""Shows the lines in which an earlier version differs from its file."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from studio.core.versions.differences import DiffLine, LineKind
from studio.shell.theme import blend, colours
from studio.shell.widgets.layouts import column
from studio.shell.widgets.plain_text import plain_label

_LINES_SHOWN = 2000
_CHARACTERS_SHOWN = 2000
# The signs are those of a restore: it brings back what only the earlier version has.
_SIGNS = {
    LineKind.COMMON: "\N{FIGURE SPACE}",
    LineKind.ONLY_EARLIER: "+",
    LineKind.ONLY_LATER: "\N{MINUS SIGN}",
    LineKind.GAP: "\N{HORIZONTAL ELLIPSIS}",
}


class DifferenceView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary = plain_label(wrap=True)
        self.lines = QPlainTextEdit(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        self.lines.setAccessibleName(self.tr("Differences"))
        column(self, self.summary, self.lines, spacing=6)

    def show_note(self, text: str) -> None:
        self.summary.setText(text)
        self.lines.clear()

    def show_lines(self, lines: Sequence[DiffLine]) -> None:
        self.show_note(self._summary_of(lines))
        theme = colours()
        shades = {LineKind.ONLY_EARLIER: theme.success, LineKind.ONLY_LATER: theme.error}
        cursor = QTextCursor(self.lines.document())
        cursor.beginEditBlock()
        shown = [*lines[:_LINES_SHOWN], *[DiffLine(LineKind.GAP)] * (len(lines) > _LINES_SHOWN)]
        for number, line in enumerate(shown):
            look = QTextBlockFormat()
            if line.kind in shades:
                look.setBackground(blend(shades[line.kind], theme.base, 0.18))
            if number:
                cursor.insertBlock()
            cursor.setBlockFormat(look)
            cursor.insertText(f"{_SIGNS[line.kind]} {line.text[:_CHARACTERS_SHOWN]}")
        cursor.endEditBlock()
        self.lines.moveCursor(QTextCursor.MoveOperation.Start)

    def _summary_of(self, lines: Sequence[DiffLine]) -> str:
        counts = Counter(line.kind for line in lines)
        earlier, later = counts[LineKind.ONLY_EARLIER], counts[LineKind.ONLY_LATER]
        sentences = []
        if earlier:
            sentences.append(self.tr("Restoring brings back %n line(s), marked +.", "", earlier))
        if later:
            sentences.append(self.tr("Restoring takes away %n line(s), marked −.", "", later))
        return "\n".join(sentences) or self.tr("This version reads the same as the file.")
