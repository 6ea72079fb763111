"""Asks where on a reader a set should go, and shows what would change there."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPushButton, QWidget

from studio.core.file_errors import reading
from studio.editors.zwadrax.dialogs.prompts import Prompt
from studio.editors.zwadrax.sets.sync_table import SyncTable
from studio.engines.zwadrax.sets import (
    DataLocation,
    LevelSet,
    OutgoingLevel,
    SyncPlan,
    disk_of,
    locate_data,
    plan_sync,
)
from studio.shell import dialogs
from studio.shell.widgets.layouts import row

_LAST_MEMORY = "zwadrax/reader_folder"
_LAST_CARD = "zwadrax/reader_card"


class CopyPrompt(Prompt):
    """Once it is accepted, `plan` is what to carry out."""

    def __init__(
        self,
        parent: QWidget,
        level_set: LevelSet,
        levels: Sequence[OutgoingLevel],
        unsolvable: Collection[Path],
    ) -> None:
        super().__init__(parent, "")
        self.setWindowTitle(self.tr("Copy the set to a reader"))
        self.setMinimumWidth(100 * self.fontMetrics().averageCharWidth())
        self._set, self._levels = level_set, levels
        self.plan: SyncPlan | None = None
        self.memory = self._add_disk(self.tr("&Internal memory:"), _LAST_MEMORY)
        self.card = self._add_disk(self.tr("&Memory card:"), _LAST_CARD)
        self.card.setPlaceholderText(self.tr("Leave this empty if the reader has no card"))
        self.name = QLineEdit(level_set.folder.name)
        self.with_solutions = QCheckBox(self.tr("With the &solutions"))
        self.remove_others = QCheckBox(self.tr("&Remove the levels that this set does not have"))
        self.remove_others.setChecked(True)
        self.make_folder = QCheckBox(self.tr("Make a new &folder for the game’s levels"))
        self.changes = SyncTable(unsolvable)
        self.form.addRow(self.tr("&Name of the set:"), self.name)
        for box in (self.with_solutions, self.remove_others, self.make_folder):
            self.form.addRow("", box)
            box.toggled.connect(self.revalidate)
        self.form.addRow(self.changes)
        self.name.textChanged.connect(self.revalidate)
        self.ok.setText(self.tr("Copy"))

    def _add_disk(self, label: str, setting: str) -> QLineEdit:
        field = QLineEdit(str(QSettings().value(setting, "")))
        field.setAccessibleName(label.replace("&", ""))
        browse = QPushButton(self.tr("Browse…"), autoDefault=False)
        browse.clicked.connect(lambda: self._browse(field))
        place = QWidget()
        place.setFocusProxy(field)
        row(place, field, browse, spacing=6)
        self.form.addRow(label, place)
        field.textChanged.connect(self.revalidate)
        self.accepted.connect(lambda: QSettings().setValue(setting, field.text()))
        return field

    def _browse(self, field: QLineEdit) -> None:
        if folder := dialogs.ask_folder(self, self.tr("The reader's disk, or its zwadrax folder")):
            field.setText(str(folder))

    def _validate(self) -> tuple[bool, str]:
        self.plan = None
        self.changes.show_changes(())
        self.make_folder.setEnabled(False)
        disks = [Path(each.text()) if each.text() else None for each in (self.memory, self.card)]
        if not any(disks) or not all(map(_is_folder, filter(None, disks))):
            return False, self.tr("Choose the reader's disk, or the game's data folder on it.")
        location = locate_data(*(disk and disk_of(disk) for disk in disks))
        name = self.name.text().strip()
        if (location.folder / name).resolve() == self._set.folder.resolve():
            return False, self.tr("The set is there already.")
        self.plan = plan_sync(
            self._levels,
            location.folder,
            name,
            with_solutions=self.with_solutions.isChecked(),
            remove_others=self.remove_others.isChecked(),
        )
        self.changes.show_changes(self.plan.changes)
        self.make_folder.setEnabled(not location.exists)
        is_agreed = location.exists or self.make_folder.isChecked()
        return is_agreed, " ".join(self._notes(location, self.plan.folder))

    def _notes(self, location: DataLocation, folder: Path) -> Iterator[str]:
        if not location.exists:
            text = self.tr(
                "The game has no folder here. A new one, {folder}, may hide the levels that are "
                "on the reader’s other disk."
            )
            yield text.format(folder=location.folder)
            return
        yield self.tr("The set goes to {folder}.").format(folder=folder)
        for hidden in location.hidden:
            yield self.tr("The game does not read {folder}.").format(folder=hidden)
        if not location.is_certain:
            yield self.tr("If the reader has another disk, name it too: the game may prefer it.")


def _is_folder(path: Path) -> bool:
    with reading(path):
        return path.is_absolute() and path.is_dir()
