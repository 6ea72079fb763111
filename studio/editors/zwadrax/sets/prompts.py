"""Dialogs that say what is wrong with an answer while it is being typed."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QPushButton,
    QWidget,
)

from studio.core.file_errors import reading
from studio.core.problems import ProblemError
from studio.engines.zwadrax.sets.device import plan_copy
from studio.engines.zwadrax.sets.folders import LevelSet
from studio.shell import dialogs
from studio.shell.i18n import translate
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label

_LAST_DISK = "zwadrax/reader_folder"


class _Prompt(QDialog):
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
        buttons = QDialogButtonBox(choices.Ok | choices.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.ok = buttons.button(choices.Ok)
        column(self, fields, self.note, buttons, margin=12, spacing=8)

    def ask(self) -> bool:
        self.review()
        agreed = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return agreed

    def review(self) -> None:
        try:
            is_good, note = self._judge()
        except ProblemError as error:
            is_good, note = False, translate(error.problem.message)
        self.ok.setEnabled(is_good)
        self.note.setText(note)

    def _judge(self) -> tuple[bool, str]:
        """Whether the answer will do, and what to say of it. It may raise `ProblemError`."""
        raise NotImplementedError


class NamePrompt(_Prompt):
    """`check` raises `ProblemError` for a name that will not do."""

    def __init__(
        self, parent: QWidget, title: str, name: str, check: Callable[[str], object]
    ) -> None:
        super().__init__(parent, title)
        self._check = check
        self.field = QLineEdit(name)
        self.field.selectAll()
        self.field.textChanged.connect(self.review)
        self.form.addRow(self.tr("&Name:"), self.field)

    def answer(self) -> str | None:
        return self.field.text().strip() if self.ask() else None

    def _judge(self) -> tuple[bool, str]:
        if name := self.field.text().strip():
            self._check(name)
        return bool(name), self.tr("The game lists sets and levels in the order of their names.")


class CopyPrompt(_Prompt):
    """Asks where a set should go. `plan` then says which file goes where."""

    def __init__(self, parent: QWidget, level_set: LevelSet) -> None:
        super().__init__(parent, "")
        self.setWindowTitle(self.tr("Copy the set to a reader"))
        self._set = level_set
        self.plan: dict[Path, Path] = {}
        self.disk = QLineEdit(str(QSettings().value(_LAST_DISK, "")))
        self.disk.setAccessibleName(self.tr("Reader"))
        self.name = QLineEdit(level_set.folder.name)
        self.with_solutions = QCheckBox(self.tr("With the &solutions"))
        browse = QPushButton(self.tr("&Browse…"), autoDefault=False)
        browse.clicked.connect(self._browse)
        place = QWidget()
        place.setFocusProxy(self.disk)
        row(place, self.disk, browse, spacing=6)
        self.form.addRow(self.tr("&Reader:"), place)
        self.form.addRow(self.tr("&Name of the set:"), self.name)
        self.form.addRow("", self.with_solutions)
        self.ok.setText(self.tr("Copy"))
        for signal in (self.disk.textChanged, self.name.textChanged, self.with_solutions.toggled):
            signal.connect(self.review)
        self.accepted.connect(lambda: QSettings().setValue(_LAST_DISK, self.disk.text()))

    def _browse(self) -> None:
        if folder := dialogs.ask_folder(self, self.tr("The reader's disk, or its zwadrax folder")):
            self.disk.setText(str(folder))

    def _judge(self) -> tuple[bool, str]:
        disk, name = Path(self.disk.text()), self.name.text().strip()
        with reading(disk):
            if not disk.is_absolute() or not disk.is_dir():
                return False, self.tr("Choose the reader's disk, or the game's data folder on it.")
            self.plan = plan_copy(
                self._set, disk, name, with_solutions=self.with_solutions.isChecked()
            )
            replaced = sum(target.exists() for target in self.plan.values())
        folder = next((target.parent for target in self.plan.values()), self._set.folder)
        if folder.resolve() == self._set.folder.resolve():
            return False, self.tr("The set is there already.")
        note = self.tr("%n file(s) will go to {folder}.", "", len(self.plan)).format(folder=folder)
        if replaced:
            note += " " + self.tr("This replaces %n file(s) there.", "", replaced)
        return True, note
