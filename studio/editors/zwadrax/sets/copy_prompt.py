"""Asks where on a reader a set should go."""

from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import (
    QCheckBox,
    QLineEdit,
    QPushButton,
    QWidget,
)

from studio.core.file_errors import reading
from studio.editors.zwadrax.dialogs.prompts import Prompt
from studio.engines.zwadrax.sets import LevelSet, plan_copy
from studio.shell import dialogs
from studio.shell.widgets.layouts import row

_LAST_DISK = "zwadrax/reader_folder"


class CopyPrompt(Prompt):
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
            signal.connect(self.revalidate)
        self.accepted.connect(lambda: QSettings().setValue(_LAST_DISK, self.disk.text()))

    def _browse(self) -> None:
        if folder := dialogs.ask_folder(self, self.tr("The reader's disk, or its zwadrax folder")):
            self.disk.setText(str(folder))

    def _validate(self) -> tuple[bool, str]:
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
