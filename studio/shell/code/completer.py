"""The list of completions under the cursor."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QKeyEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter, QHeaderView, QPlainTextEdit, QTreeView

from studio.core.problems import TextEdit
from studio.shell.code.buffer import TextBuffer
from studio.shell.code.language import Completion, Language

_LETTERS_BEFORE_OFFER = 3
_MAX_ROWS = 100
_SLACK = 48  # pixels, for a scroll bar and some air
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Completer(QCompleter):
    """Tab takes the best offer. Enter takes only a chosen one, so a new line is never stolen."""

    def __init__(self, editor: QPlainTextEdit, buffer: TextBuffer, language: Language) -> None:
        super().__init__(editor)
        self._editor, self._buffer, self._language = editor, buffer, language
        self._offers: Sequence[Completion] = ()
        self._rows = QStandardItemModel(self)
        self._list = QTreeView(rootIsDecorated=False, headerHidden=True, uniformRowHeights=True)
        self._list.setAccessibleName(self.tr("Completions"))
        self._list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.setModel(self._rows)
        self.setPopup(self._list)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(editor)
        self.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.setMaxVisibleItems(10)
        self._list.clicked.connect(self._take_clicked)

    def offer(self) -> None:
        """Show all that could be typed here, with the best one chosen."""
        self._show(self._completions())
        self._list.setCurrentIndex(self.completionModel().index(0, 0))

    def follow(self, typed: str) -> None:
        """Keep up with a key that changed the text."""
        if self._list.isVisible():
            self._show([each for each in self._completions() if each.start < self._offset()])
        elif typed.isalpha():
            last_start = self._offset() - _LETTERS_BEFORE_OFFER
            self._show([each for each in self._completions() if each.start <= last_start])

    def dismiss(self) -> None:
        self._list.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        is_press = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if watched is self._list and isinstance(event, QKeyEvent) and is_press:
            row = self._list.currentIndex().row()
            if event.key() == Qt.Key.Key_Tab or (event.key() in _ENTER and row >= 0):
                self._take(max(row, 0))
                return True
            if event.key() in (*_ENTER, Qt.Key.Key_Escape):
                self.dismiss()
            if event.key() == Qt.Key.Key_Escape:
                return True
        return super().eventFilter(watched, event)

    def _offset(self) -> int:
        return self._buffer.offset_of(self._editor.textCursor().position())

    def _completions(self) -> Sequence[Completion]:
        return self._language.completions(self._buffer.text(), self._offset())

    def _show(self, offers: Sequence[Completion]) -> None:
        self._offers = offers[:_MAX_ROWS]
        if not offers:
            self.dismiss()
            return
        self._rows.clear()
        for offer in self._offers:
            detail = QStandardItem(offer.detail)
            detail.setForeground(self._editor.palette().placeholderText())
            self._rows.appendRow([QStandardItem(offer.text), detail])
        area = self._editor.cursorRect(self._buffer.cursor_over(offers[0].start))
        area.translate(self._editor.viewport().pos())
        area.setWidth(self._list.sizeHintForColumn(0) + self._list.sizeHintForColumn(1) + _SLACK)
        self.complete(area)
        self._list.setCurrentIndex(QModelIndex())

    def _take_clicked(self, index: QModelIndex) -> None:
        self._take(index.row())

    def _take(self, row: int) -> None:
        offer = self._offers[row]
        self.dismiss()
        edit = TextEdit(offer.start, self._offset(), offer.text + offer.closing)
        self._buffer.apply([edit], self.tr("Complete"))
        self._editor.setTextCursor(self._buffer.cursor_over(offer.start + len(offer.text)))
