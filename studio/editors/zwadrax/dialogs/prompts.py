"""Dialogs that say what is wrong with an answer while it is being typed."""

from collections.abc import Callable

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QWidget,
)

from studio.core.problems import ProblemError
from studio.shell.i18n import translate
from studio.shell.widgets.layouts import column
from studio.shell.widgets.plain_text import plain_label


class Prompt(QDialog):
    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(64 * self.fontMetrics().averageCharWidth())
        fields = QWidget()
        self.form = QFormLayout(fields)
        self.form.setContentsMargins(0, 0, 0, 0)
        self.note = plain_label(wrap=True, muted=True)
        self.note.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        choices = QDialogButtonBox.StandardButton
        buttons = self._buttons = QDialogButtonBox(choices.Ok | choices.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.ok = buttons.button(choices.Ok)
        self._layout = column(self, fields, self.note, margin=12, spacing=8)

    def ask(self) -> bool:
        # Added last, so that the focus starts in the first field and reaches the buttons after it.
        self._layout.addWidget(self._buttons)
        self.revalidate()
        agreed = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return agreed

    def revalidate(self) -> None:
        try:
            is_good, note = self._validate()
        except ProblemError as error:
            is_good, note = False, translate(error.problem.message)
        self.ok.setEnabled(is_good)
        self.note.setText(note)
        if self.isVisible():  # Qt does not make a shown window taller for text that wraps
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def _validate(self) -> tuple[bool, str]:
        """Return whether the answer is valid and a note on it, or raise `ProblemError`."""
        raise NotImplementedError


class NamePrompt(Prompt):
    """`check` raises `ProblemError` for an invalid name, and returns a note on a valid one."""

    def __init__(self, parent: QWidget, title: str, name: str, check: Callable[[str], str]) -> None:
        super().__init__(parent, title)
        self._check = check
        self.field = QLineEdit(name)
        self.field.selectAll()
        self.field.textChanged.connect(self.revalidate)
        self.form.addRow(self.tr("&Name:"), self.field)

    def answer(self) -> str | None:
        return self.field.text().strip() if self.ask() else None

    def _validate(self) -> tuple[bool, str]:
        name = self.field.text().strip()
        return bool(name), self._check(name) if name else ""
