"""Inputs for text. Their undo keys go to the document."""

from math import ceil

from PySide6.QtCore import QMimeData, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QKeyEvent,
    QTextCursor,
)
from PySide6.QtWidgets import (
    QLineEdit,
    QSizePolicy,
    QTextEdit,
)

from studio.editors.sigame.media import can_take
from studio.engines.sigame.editing.fragments import holds_rows
from studio.shell.spelling.views import SpellHighlighter
from studio.shell.widgets.document_undo import use_document_undo

_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_MOST_LINES = 12


class LineField(QLineEdit):
    edited = Signal(str)

    def __init__(self, placeholder: str = "") -> None:
        super().__init__()
        self.setPlaceholderText(placeholder)
        self.setMaxLength(2**30)  # the default would cut a long value short as it is shown
        self.textEdited.connect(self.edited)
        use_document_undo(self)

    def show_value(self, value: str) -> None:
        if value != self.text():
            self.setText(value)
            if not self.hasFocus():
                self.setCursorPosition(0)

    def value(self) -> str:
        return self.text()

    def select_span(self, start: int, end: int) -> None:
        self.setSelection(start, end - start)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.ShortcutFocusReason:
            self.end(False)  # typing straight on must not wipe what is there


class TextField(QTextEdit):
    """Plain text that grows with its lines."""

    edited = Signal(object)
    entered = Signal()
    """Enter was pressed in a field made with `enter_moves_on`; Shift+Enter breaks the line."""
    line_wanted = Signal()
    """Shift+Enter was pressed in a field whose `breaks_lines` is off."""
    media_offered = Signal(QMimeData)
    rows_offered = Signal(str)
    """Rows of a spreadsheet were pasted into a field that `takes_rows`."""

    def __init__(
        self, placeholder: str = "", *, lines: int = 1, enter_moves_on: bool = False
    ) -> None:
        super().__init__()
        self._value, self._lines, self._enter_moves_on = "", lines, enter_moves_on
        self.takes_media, self.takes_rows, self.breaks_lines = False, False, True
        self.setPlaceholderText(placeholder)
        self.setAcceptRichText(False)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)  # the document keeps the history
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(3)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.spelling = SpellHighlighter(self)
        self.textChanged.connect(self._report)
        use_document_undo(self)

    def show_value(self, value: str) -> None:
        if value != self._value:
            self._value = value
            with QSignalBlocker(self):
                self.setPlainText(value)
            if self.hasFocus():
                self.moveCursor(QTextCursor.MoveOperation.End)

    def value(self) -> str:
        return self._value

    def select_span(self, start: int, end: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)

    def sizeHint(self) -> QSize:
        line, margins = self.fontMetrics().lineSpacing(), 2 * self.document().documentMargin()
        text = max(self.document().size().height(), self._lines * line + margins)
        return QSize(160, ceil(min(text, _MOST_LINES * line)) + 2 * self.frameWidth() + 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ENTER_KEYS:
            super().keyPressEvent(event)
        elif self._enter_moves_on and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self.entered.emit()
        elif self.breaks_lines:
            self.insertPlainText("\n")
        else:
            self.line_wanted.emit()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for action in menu.actions():
            action.setVisible(action.objectName() not in ("edit-undo", "edit-redo"))
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        self.spelling.add_corrections(
            menu, self.cursorForPosition(event.pos()) if by_mouse else self.textCursor()
        )
        menu.popup(event.globalPos())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.ShortcutFocusReason):
            self.moveCursor(QTextCursor.MoveOperation.End)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return (self.takes_media and can_take(source)) or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if self.takes_media and can_take(source):
            self.media_offered.emit(source)
        elif self.takes_rows and holds_rows(source.text()):
            self.rows_offered.emit(source.text())
        elif self.breaks_lines:
            super().insertFromMimeData(source)
        else:
            self.insertPlainText(" ".join(source.text().splitlines()))

    def _report(self) -> None:
        # toPlainText() would turn no-break spaces into plain ones.
        text = self.document().toRawText().replace("\u2029", "\n")
        if text != self._value:
            self._value = text
            self.edited.emit(text)
