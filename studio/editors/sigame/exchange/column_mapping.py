"""Lets the author say what each column of a table holds."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QHeaderView, QTreeWidget, QTreeWidgetItem

from studio.editors.sigame.exchange.field_titles import field_title
from studio.engines.sigame.exchange import Field

_CHOICES = (None, *Field)


class ColumnMapping(QTreeWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.boxes: list[QComboBox] = []
        self.setRootIsDecorated(False)
        self.setHeaderLabels([self.tr("Column"), self.tr("Holds")])
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setAccessibleName(self.tr("Columns"))

    @property
    def columns(self) -> list[Field | None]:
        return [_CHOICES[box.currentIndex()] for box in self.boxes]

    def show_columns(self, columns: Sequence[tuple[str, Field | None]]) -> None:
        self.clear()
        self.boxes = []
        for name, field in columns:
            box = QComboBox()
            box.setAccessibleName(name or self.tr("Column"))
            box.addItems(
                [field_title(each) if each else self.tr("Nothing to import") for each in _CHOICES]
            )
            box.setCurrentIndex(_CHOICES.index(field))
            box.activated.connect(self.changed)
            self.setItemWidget(QTreeWidgetItem(self, [" ".join(name.split())]), 1, box)
            self.boxes.append(box)
