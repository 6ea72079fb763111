"""The package's records of authors and of sources, as editable tables."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QSizePolicy, QTableView, QWidget

from studio.editors.sigame.forms.rows import small_button
from studio.engines.sigame import Author, Source
from studio.shell.models import DISPLAY, EDIT, Index
from studio.shell.widgets.layouts import column, row

Record = Author | Source
_MOST_ROWS = 8


class RecordsModel(QAbstractTableModel):
    proposed = Signal(object)
    """The records as the author would have them. The model changes when they come back."""

    def __init__(self, titles: Mapping[str, str], parent: QWidget) -> None:
        super().__init__(parent)
        self.records: tuple[Record, ...] = ()
        self._names, self._titles = list(titles), list(titles.values())

    def show_records(self, records: tuple[Record, ...]) -> None:
        if len(records) != len(self.records):
            self.beginResetModel()
            self.records = records
            self.endResetModel()
        elif records != self.records:
            self.records = records
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(records) - 1, len(self._names) - 1)
            )

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._names)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> object:
        is_title = role == DISPLAY and orientation == Qt.Orientation.Horizontal
        return self._titles[section] if is_title else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return (
            super().flags(index) | Qt.ItemFlag.ItemIsEditable
            if index.isValid()
            else super().flags(index)
        )

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if role not in (DISPLAY, EDIT) or not index.isValid():
            return None
        value = getattr(self.records[index.row()], self._names[index.column()])
        return value if role == EDIT else str(value or "")

    def setData(self, index: Index, value: Any, role: int = EDIT) -> bool:
        if role != EDIT or not index.isValid():
            return False
        records = list(self.records)
        records[index.row()] = replace(records[index.row()], **{self._names[index.column()]: value})
        self.proposed.emit(tuple(records))
        return True


class RecordsField(QWidget):
    edited = Signal(object)
    rearranged = Signal(object)

    def __init__(self, kind: type[Record], titles: Mapping[str, str]) -> None:
        """`titles` names the columns, by the attribute that each shows."""
        super().__init__()
        self._kind = kind
        self.model = RecordsModel(titles, self)
        self.model.proposed.connect(self.rearranged)
        self.table = QTableView()
        self.table.setModel(self.model)
        self.table.setTabKeyNavigation(False)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.table.verticalHeader().hide()
        self.table.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.table.horizontalHeader().setHighlightSections(False)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.add_button = small_button("add", self.tr("Add a record"), self._add)
        self.remove_button = small_button("remove", self.tr("Remove the record"), self._remove)
        buttons = QWidget()
        column(buttons, self.add_button, self.remove_button).addStretch()
        row(self, self.table, buttons, spacing=2)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_value(self, value: tuple[Record, ...]) -> None:
        self.model.show_records(value)
        self.table.setAccessibleName(self.accessibleName())
        self.remove_button.setEnabled(bool(value))
        rows = (
            min(max(len(value), 1), _MOST_ROWS) * self.table.verticalHeader().defaultSectionSize()
        )
        header = self.table.horizontalHeader().sizeHint().height()
        self.table.setFixedHeight(header + rows + 2 * self.table.frameWidth())

    def _add(self) -> None:
        records = self.model.records
        taken = {record.id for record in records}
        ids = (f"{self._kind.__name__.lower()}{number}" for number in count(1))
        self.rearranged.emit((*records, self._kind(next(id_ for id_ in ids if id_ not in taken))))
        self.table.setCurrentIndex(index := self.model.index(len(records), 1))
        self.table.edit(index)

    def _remove(self) -> None:
        records, chosen = list(self.model.records), self.table.currentIndex().row()
        del records[chosen]  # with none chosen, the last
        self.rearranged.emit(tuple(records))
