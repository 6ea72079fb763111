"""Asks how far to move each edge of a level."""

from PySide6.QtWidgets import QCheckBox, QDialogButtonBox, QSpinBox, QWidget

from studio.editors.zwadrax.dialogs.level_dialog import LevelDialog
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.engines.zwadrax import MAX_SIDE, Level, Tile
from studio.engines.zwadrax.editing import Margins, resize


def ask_resized(parent: QWidget, document: LevelDocument) -> Level | None:
    dialog = ResizeDialog(parent, document)
    return dialog.resized() if dialog.ask() else None


class ResizeDialog(LevelDialog):
    """It follows the document, which may be reloaded while the dialog is open."""

    def __init__(self, parent: QWidget, document: LevelDocument) -> None:
        super().__init__(parent)
        self._document, level = document, document.level
        self.setWindowTitle(self.tr("Resize level"))
        self.top = self._add_edge(self.tr("Rows at the &top:"), level.height)
        self.bottom = self._add_edge(self.tr("Rows at the &bottom:"), level.height)
        self.left = self._add_edge(self.tr("Columns on the &left:"), level.width)
        self.right = self._add_edge(self.tr("Columns on the &right:"), level.width)
        self.with_walls = QCheckBox(self.tr("New cells are &walls"))
        self.with_walls.toggled.connect(self._refresh)
        self.form.addRow(self.with_walls)
        document.level_changed.connect(self._refresh)
        self._refresh()

    def resized(self) -> Level | None:
        """Return the resized level, or None if no level can have that size."""
        margins = Margins(
            *(edge.value() for edge in (self.top, self.left, self.bottom, self.right))
        )
        try:
            return resize(
                self._document.level,
                margins,
                Tile.WALL if self.with_walls.isChecked() else Tile.EMPTY,
            )
        except ValueError:
            return None

    def _add_edge(self, label: str, side: int) -> QSpinBox:
        box = QSpinBox(minimum=1 - side, maximum=MAX_SIDE - 1)
        box.valueChanged.connect(self._refresh)
        self.form.addRow(label, box)
        return box

    def _refresh(self) -> None:
        resized = self.resized()
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(resized is not None)
        if resized is None:
            limits = self.tr("A level has from 1 to {limit} rows and columns.")
            self.note.setText(limits.format(limit=MAX_SIDE))
            return
        self.thumbnail.show_level(resized)
        size = self.tr("New size: {rows} × {columns}. A negative number cuts cells off.")
        notes = [size.format(rows=resized.height, columns=resized.width)]
        if lost := len(self._document.level.bindings) - len(resized.bindings):
            notes.append(self.tr("%n wire(s) will be removed.", "", lost))
        self.note.setText(" ".join(notes))
