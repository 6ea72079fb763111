"""The fields of a search, for one file or for many."""

from __future__ import annotations

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QToolButton, QWidget

from studio.core.file_errors import problem_of
from studio.core.search import MALFORMED, TOO_SLOW, Query
from studio.shell.actions import make_action, tool_button
from studio.shell.i18n import translate
from studio.shell.widgets.plain_text import plain_label, plain_tooltip


class SearchForm(QWidget):
    """A row to find and a row to replace. The owner adds its buttons to each."""

    query_changed = Signal()
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._query = Query("")
        self.sought = self._field(self.tr("Find"))
        self.replacement = self._field(self.tr("Replace with"))
        self.status = plain_label(muted=True)
        self.find_buttons, self.replace_buttons = QHBoxLayout(), QHBoxLayout()
        self.match_case = self._option("Aa", self.tr("Match case"))
        self.whole_words = self._option("[ab]", self.tr("Whole words"))
        self.is_regex = self._option(".*", self.tr("Regular expression"))
        self.find_buttons.addWidget(self.status, 1)
        close = make_action(
            self, self.tr("Close"), self.dismissed.emit, icon="close", shortcut="Esc", local=True
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(6, 4, 4, 4)
        grid.setSpacing(4)
        grid.addWidget(self.sought, 0, 0)
        grid.addLayout(self.find_buttons, 0, 1)
        grid.addWidget(tool_button(close), 0, 2)
        grid.addWidget(self.replacement, 1, 0)
        grid.addLayout(self.replace_buttons, 1, 1, 1, 2, Qt.AlignmentFlag.AlignLeft)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        self.setTabOrder(self.sought, self.replacement)
        self.setFocusProxy(self.sought)
        self.sought.textChanged.connect(self.query_changed)

    def query(self) -> Query:
        """Return the same object until a field changes, since it remembers having timed out."""
        options = (self.match_case, self.whole_words, self.is_regex)
        query = Query(self.sought.text(), *(option.isChecked() for option in options))
        if query != self._query:
            self._query = query
        return self._query

    def begin(self, sought: str, *, replacing: bool) -> None:
        """Take the focus. A `sought` text of one line replaces the last one."""
        self.set_replacing(replacing)
        if sought and "\n" not in sought and not self.is_regex.isChecked():
            self.sought.setText(sought)
        self.sought.selectAll()
        self.sought.setFocus()

    def set_replacing(self, is_replacing: bool) -> None:
        self.replacement.setVisible(is_replacing)
        for index in range(self.replace_buttons.count()):
            item = self.replace_buttons.itemAt(index)
            if item and (button := item.widget()):
                button.setVisible(is_replacing)

    def show_fault(self, fault: Exception) -> None:
        """Say in a few words why a search failed, and in full in the tooltip."""
        problem = problem_of(fault)
        summaries = {
            MALFORMED.code: self.tr("Not a valid expression"),
            TOO_SLOW.code: self.tr("Too slow: simplify the expression"),
        }
        message = translate(problem.message)
        self.status.setText(summaries.get(problem.code, message))
        self.status.setToolTip(plain_tooltip(message))

    def show_status(self, text: str) -> None:
        self.status.setText(text)
        self.status.setToolTip("")

    @staticmethod
    def _field(name: str) -> QLineEdit:
        field = QLineEdit(placeholderText=name, clearButtonEnabled=True)
        field.setAccessibleName(name)
        return field

    def _option(self, sign: str, name: str) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setCheckable(True)
        button.setText(sign)
        button.setToolTip(name)
        button.setAccessibleName(name)
        button.toggled.connect(self.query_changed)
        self.find_buttons.addWidget(button)
        return button
