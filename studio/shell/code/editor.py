"""The text area of the code editor."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
)
from PySide6.QtWidgets import QFrame, QMenu, QPlainTextEdit, QTextEdit, QToolTip

from studio.core.problems import Problem, TextPlace
from studio.shell.code import lines
from studio.shell.code.buffer import TextBuffer
from studio.shell.code.completer import Completer
from studio.shell.code.folding import Folding
from studio.shell.code.gutter import Gutter
from studio.shell.code.highlighter import Highlighter
from studio.shell.code.language import Language
from studio.shell.code.marks import Mark, Marks
from studio.shell.i18n import translate
from studio.shell.problems import Fixer
from studio.shell.spelling.views import add_corrections
from studio.shell.theme import blend, colours, fixed_font
from studio.shell.widgets.document_undo import use_document_undo
from studio.shell.widgets.plain_text import plain_tooltip


class CodeEditor(QPlainTextEdit):
    """Shows one buffer. Offsets count Python characters; lines count from 1."""

    gutter_clicked = Signal(int)
    link_clicked = Signal()
    """A Ctrl+click put the cursor on a word."""

    def __init__(self, buffer: TextBuffer, language: Language) -> None:
        super().__init__()
        self.buffer, self.language = buffer, language
        self.setDocument(buffer)
        self.marks = Marks(buffer)
        self.folding = Folding(buffer, language, self)
        self.completer = Completer(self, buffer, language)
        self.gutter = Gutter(self, self)
        self._highlighter = Highlighter(buffer, language, self)
        self._matches: Sequence[QTextCursor] = ()
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("Source text"))
        if not language.wraps_lines:
            self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        use_document_undo(self)
        self.gutter.line_clicked.connect(self.gutter_clicked)
        self.blockCountChanged.connect(self._place_gutter)
        self.updateRequest.connect(self._update_gutter)
        self.cursorPositionChanged.connect(self._follow_cursor)
        self.folding.changed.connect(self._follow_folds)
        buffer.restored.connect(self.select)
        # With no size of its own, the font follows the application's.
        self.setFont(QFont(fixed_font().families()))
        self._place_gutter()
        self._decorate()

    def line(self) -> int:
        return self.textCursor().blockNumber() + 1

    def offset(self) -> int:
        return self.buffer.offset_of(self.textCursor().position())

    def selection(self) -> tuple[int, int]:
        cursor, offset_of = self.textCursor(), self.buffer.offset_of
        return offset_of(cursor.selectionStart()), offset_of(cursor.selectionEnd())

    def selected_text(self) -> str:
        return self.buffer.text()[slice(*self.selection())]

    def select(self, start: int, end: int | None = None) -> None:
        self._jump(self.buffer.cursor_over(start, end))

    def go_to(self, place: TextPlace) -> None:
        self._jump(self.buffer.cursor_at(place))

    def set_marks(self, mark: Mark, marked_lines: Iterable[int]) -> None:
        self.marks.set_lines(mark, marked_lines)
        self._decorate()

    def set_problems(self, problems: Iterable[Problem]) -> None:
        """Underline the problems that were found in the text as it is now."""
        self.marks.set_problems(problems)
        self._decorate()

    def set_matches(self, matches: Iterable[tuple[int, int]]) -> None:
        """Highlight what a search found."""
        self._matches = [self.buffer.cursor_over(start, end) for start, end in matches]
        self._decorate()

    def add_fixes(self, menu: QMenu) -> None:
        """Offer the quick fixes for the cursor's line."""
        if (fixer := Fixer.of(self)) is not None and not self.isReadOnly():
            fixer.add_to_menu(menu, self.marks.problems_on(self.line()))

    def add_corrections(self, menu: QMenu) -> None:
        """Offer other spellings of the word at the cursor."""
        if (language := self.language.prose_language) and not self.isReadOnly():
            cursor = self.textCursor()
            add_corrections(
                menu, self, cursor, self._highlighter.misspelt(cursor.block()), language
            )

    def toggle_comment(self) -> None:
        edits = lines.toggle_comment(
            self.buffer.text(), *self.selection(), self.language.comment_prefix
        )
        self.buffer.apply(edits, self.tr("Toggle comment"))

    def tip_about(self, problems: Iterable[Problem], notes: Iterable[str] = ()) -> str:
        """Return a tooltip that gives each problem and says how to reach its fixes."""
        texts = list(notes)
        fixer = Fixer.of(self)
        for problem in problems:
            fixes = fixer.offered(problem) if fixer and not self.isReadOnly() else []
            texts.append(translate(problem.message))
            hint = self.tr("Quick fix (Alt+Enter): {fix}")
            texts += [hint.format(fix=translate(fix.title)) for fix in fixes]
        return plain_tooltip("\n".join(texts))

    def blocks_on_screen(self) -> Iterator[tuple[QTextBlock, QRectF]]:
        """Yield each visible line, with its area in the viewport."""
        block, corner = self.firstVisibleBlock(), self.contentOffset()
        while block.isValid() and corner.y() <= self.viewport().height():
            if block.isVisible():
                area = self.blockBoundingRect(block).translated(corner)
                yield block, area
                corner += QPointF(0, area.height())
            block = block.next()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.buffer.text()
        if self.isReadOnly() or not self._handle_key(event):
            super().keyPressEvent(event)
        if self.buffer.text() is not before:
            self.completer.follow(event.text())
        elif event.key() != Qt.Key.Key_Shift:
            self.completer.dismiss()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        is_click = event.button() == Qt.MouseButton.LeftButton
        with_control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if is_click and with_control and not self.textCursor().hasSelection():
            self.link_clicked.emit()

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or event.type() != QEvent.Type.ToolTip:
            return super().viewportEvent(event)
        cursor = self.cursorForPosition(event.pos())
        is_on_text = abs(self.cursorRect(cursor).x() - event.x()) < self.fontMetrics().height()
        offset = self.buffer.offset_of(cursor.position())
        notes = self.language.notes(self.buffer.text(), offset) if is_on_text else ()
        problems = self.marks.problems_at(cursor.position())
        QToolTip.showText(
            event.globalPos(), self.tip_about(problems, () if problems else notes), self
        )
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        for block in [block for block, _ in self.blocks_on_screen()]:
            self._highlighter.style(block)
        super().paintEvent(event)
        with QPainter(self.viewport()) as painter:
            painter.setPen(QColor(colours().muted))
            for block, area in self.blocks_on_screen():
                if self.folding.is_folded(block.blockNumber() + 1):
                    layout = block.layout()
                    end = layout.lineAt(layout.lineCount() - 1).naturalTextRect()
                    badge = QRectF(
                        end.right() + 8, end.top() + 1, 2 * end.height(), end.height() - 3
                    )
                    badge.translate(area.topLeft())
                    painter.drawRoundedRect(badge, 3, 3)
                    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, "…")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_gutter()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._highlighter.follow_theme()
            self._decorate()
        elif event.type() == QEvent.Type.FontChange:
            self.setTabStopDistance(4 * self.fontMetrics().horizontalAdvance(" "))
            self._place_gutter()

    def _handle_key(self, event: QKeyEvent) -> bool:
        text, (start, end), unit = self.buffer.text(), self.selection(), self.language.indent
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return False
        if any(map(event.matches, _NEW_LINE)):
            head = text[text.rfind("\n", 0, start) + 1 : start]
            margin = lines.indentation(head) + unit * self.language.opens_block(head)
            self.insertPlainText("\n" + margin)
        elif event.key() == Qt.Key.Key_Backtab:
            self.buffer.apply(lines.unindent(text, start, end, unit), self.tr("Unindent"))
        elif event.key() == Qt.Key.Key_Tab and start < end:
            self.buffer.apply(lines.indent(text, start, end, unit), self.tr("Indent"))
        elif event.key() == Qt.Key.Key_Tab:
            self.insertPlainText(unit)
        else:
            return False
        return True

    def _jump(self, cursor: QTextCursor) -> None:
        self.folding.reveal(self.buffer.findBlock(cursor.selectionStart()).blockNumber() + 1)
        self.folding.reveal(cursor.blockNumber() + 1)
        is_near = self.viewport().rect().contains(self.cursorRect(cursor).center())
        self.setTextCursor(cursor)
        if not is_near:
            self.centerCursor()

    def _follow_cursor(self) -> None:
        self.folding.reveal(self.line())
        self._decorate()

    def _follow_folds(self) -> None:
        header = self.folding.header_of(self.line())
        if header != self.line():
            self.go_to(TextPlace(header))
        self.viewport().update()
        self.gutter.update()

    def _decorate(self) -> None:
        theme, executing = colours(), self.marks.lines(Mark.EXECUTING)
        layers = [_band(self.textCursor(), blend(theme.muted, theme.base, 0.09))]
        for line in executing:
            cursor = self.buffer.cursor_at(TextPlace(line))
            layers.append(_band(cursor, blend(theme.accent, theme.base, 0.2)))
        found = QTextCharFormat()
        found.setBackground(blend(theme.warning, theme.base, 0.28))
        layers += [_layer(cursor, found) for cursor in self._matches]
        for each in reversed(self.marks.underlines):
            wave = QTextCharFormat()
            wave.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            wave.setUnderlineColor(QColor(theme.error if each.problem.is_error else theme.warning))
            layers.append(_layer(each.cursor, wave))
        self.setExtraSelections(layers)
        self.gutter.update()

    def _place_gutter(self) -> None:
        area, width = self.contentsRect(), self.gutter.needed_width()
        self.setViewportMargins(width, 0, 0, 0)
        self.gutter.setGeometry(area.left(), area.top(), width, area.height())

    def _update_gutter(self, area: QRect, scrolled: int) -> None:
        if scrolled or area.width() >= self.viewport().width():  # not for a blink of the cursor
            self.gutter.update()


_NEW_LINE = (
    QKeySequence.StandardKey.InsertParagraphSeparator,
    QKeySequence.StandardKey.InsertLineSeparator,  # would insert U+2028, which no game reads
)


def _layer(cursor: QTextCursor, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
    layer = QTextEdit.ExtraSelection()
    layer.cursor, layer.format = cursor, look
    return layer


def _band(cursor: QTextCursor, colour: QColor) -> QTextEdit.ExtraSelection:
    look = QTextCharFormat()
    look.setBackground(colour)
    look.setProperty(QTextFormat.Property.FullWidthSelection, True)
    cursor.clearSelection()
    return _layer(cursor, look)
