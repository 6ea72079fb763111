"""Chooses one of the files that a package already holds."""

from collections.abc import Sequence

from PySide6.QtWidgets import QAbstractItemView, QDialog, QDialogButtonBox, QLineEdit, QWidget

from studio.editors.sigame.dialogs.size import resize_within_screen
from studio.editors.sigame.media.file_table import Column, FileTable
from studio.editors.sigame.media.thumbnails import Thumbnails
from studio.engines.sigame import MediaFile
from studio.shell.widgets.layouts import column


class MediaPicker(QDialog):
    """Accepted with nothing `chosen`, it means that the user wants a file from disk."""

    def __init__(self, files: Sequence[MediaFile], thumbnails: Thumbnails, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Choose a file"))
        self.table = FileTable(thumbnails)
        self.table.files.show_files(files, {})
        self.table.hideColumn(Column.USES)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        search = QLineEdit(placeholderText=self.tr("Filter"), clearButtonEnabled=True)
        search.setAccessibleName(self.tr("Filter files by name"))
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self._ok = buttons.button(standard.Ok)
        self.browse = buttons.addButton(
            self.tr("From disk…"), QDialogButtonBox.ButtonRole.ResetRole
        )
        column(self, search, self.table, buttons, margin=12, spacing=8)
        search.textChanged.connect(self.table.set_filter)
        self.table.selectionModel().selectionChanged.connect(self._follow_selection)
        self.table.activated.connect(self.accept)
        self.browse.clicked.connect(self._browse)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.table.selectRow(0)
        resize_within_screen(self, 460, 440)

    @property
    def chosen(self) -> MediaFile | None:
        return next(iter(self.table.selected_files()), None)

    def _follow_selection(self) -> None:
        self._ok.setEnabled(self.chosen is not None)

    def _browse(self) -> None:
        self.table.clearSelection()
        self.accept()
