"""A form beside a picture of its result."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QGridLayout, QWidget

from studio.editors.zwadrax.dialogs.thumbnail import LevelThumbnail
from studio.shell.widgets.plain_text import plain_label


class LevelDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        standard = QDialogButtonBox.StandardButton
        self.form = QFormLayout()
        self.form.setSpacing(8)
        self.thumbnail = LevelThumbnail()
        self.note = plain_label(wrap=True, muted=True)
        self.buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        layout = self._layout = QGridLayout(self)
        layout.setHorizontalSpacing(16)
        layout.addLayout(self.form, 0, 0)
        layout.addWidget(self.note, 2, 0)
        layout.addWidget(self.thumbnail, 0, 1, 3, 1)
        layout.setRowStretch(1, 1)
        layout.setColumnStretch(1, 1)

    def ask(self) -> bool:
        """Tell whether the user agreed. The dialog's fields last until the event loop next runs."""
        # Added last, so that Tab reaches the buttons after the fields.
        self._layout.addWidget(self.buttons, 3, 0, 1, 2)
        agreed = self.exec() == QDialog.DialogCode.Accepted
        self.deleteLater()
        return agreed
