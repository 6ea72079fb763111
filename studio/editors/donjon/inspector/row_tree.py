"""A tree of rows that lead to the source: the outline, the world and search results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QSortFilterProxyModel, Qt, Signal
from PySide6.QtGui import QFont, QKeyEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QTreeView

from studio.engines.donjon.french.words import fold
from studio.engines.donjon.replay.facts import Subject
from studio.engines.donjon.syntax.source import Span
from studio.shell.icons import icon
from studio.shell.widgets.plain_text import plain_tooltip

_SEARCHED = Qt.ItemDataRole.UserRole
_LONGEST_CELL = 300


class Row(NamedTuple):
    """One line of a tree. A row that `is_open` shows its children when it first appears."""

    name: str
    value: str = ""
    span: Span | None = None
    children: tuple[Row, ...] = ()
    subject: Subject | None = None
    icon: str = ""
    is_open: bool = False
    is_stressed: bool = False


@dataclass(slots=True)
class _Branch:
    """A row as it is shown. Its key is its name, and how many siblings had that name before."""

    key: tuple[str, int]
    row: Row
    items: list[QStandardItem]
    children: list[_Branch] = field(default_factory=list)


class RowTree(QTreeView):
    """New rows are merged into the old, so what is open, selected and scrolled to stays so."""

    source_requested = Signal(object)
    """The `Span` of a row that was activated."""
    source_previewed = Signal(object)
    """The `Span` of a row that was only clicked."""

    def __init__(self, name: str, headers: Sequence[str] = ()) -> None:
        super().__init__(uniformRowHeights=True, headerHidden=not headers, indentation=14)
        self.setAccessibleName(name)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setFrameShape(QTreeView.Shape.NoFrame)
        self.setExpandsOnDoubleClick(False)
        self._items = QStandardItemModel(0, max(1, len(headers)), self)
        self._items.setHorizontalHeaderLabels(list(headers))
        self._filtered = QSortFilterProxyModel(self)
        self._filtered.setRecursiveFilteringEnabled(True)
        self._filtered.setAutoAcceptChildRows(True)
        self._filtered.setFilterRole(_SEARCHED)
        self._filtered.setSourceModel(self._items)
        self.setModel(self._filtered)
        self._top: list[_Branch] = []
        self.activated.connect(self._follow)
        self.clicked.connect(self._preview)

    def set_rows(self, rows: Sequence[Row]) -> None:
        added: list[_Branch] = []
        self._merge(self._items.invisibleRootItem(), self._top, rows, added)
        self._open_by_default(added)

    def filter_field(self, hint: str) -> QLineEdit:
        """A field that narrows this tree, whatever the case and accents."""
        search = QLineEdit(placeholderText=hint, clearButtonEnabled=True)
        search.setAccessibleName(hint)
        search.addAction(icon("find", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        search.textChanged.connect(self._narrow)
        search.returnPressed.connect(self.setFocus)
        return search

    def row_at(self, index: QModelIndex) -> Row | None:
        branches = self._branches_to(self._filtered.mapToSource(index))
        return branches[-1].row if branches else None

    def current_row(self) -> Row | None:
        return self.row_at(self.currentIndex())

    def select_path(self, path: Sequence[int]) -> None:
        """Make a row current, given its place among its siblings at each depth."""
        index = QModelIndex()
        for position in path:
            index = self._items.index(position, 0, index)
        self.setCurrentIndex(self._filtered.mapFromSource(index))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):  # macOS would not activate on it
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _follow(self, index: QModelIndex) -> None:
        row, first = self.row_at(index), index.siblingAtColumn(0)
        if row and row.span:
            self.source_requested.emit(row.span)
        else:
            self.setExpanded(first, not self.isExpanded(first))

    def _preview(self, index: QModelIndex) -> None:
        if (row := self.row_at(index)) and row.span:
            self.source_previewed.emit(row.span)

    def _branches_to(self, index: QModelIndex) -> list[_Branch]:
        if not index.isValid():
            return []
        above = self._branches_to(index.parent())
        return [*above, (above[-1].children if above else self._top)[index.row()]]

    def _narrow(self, text: str) -> None:
        sought = fold(text.strip())
        self._filtered.setFilterFixedString(sought)
        self.collapseAll()
        pending = list(self._top)
        while pending:
            branch = pending.pop()
            pending += branch.children
            has_match = any(_holds(child, sought) for child in branch.row.children)
            if has_match if sought else branch.row.is_open:
                self.expand(self._filtered.mapFromSource(branch.items[0].index()))

    def _open_by_default(self, branches: Sequence[_Branch]) -> None:
        for branch in branches:
            if branch.row.is_open:
                self.expand(self._filtered.mapFromSource(branch.items[0].index()))

    def _merge(
        self, parent: QStandardItem, shown: list[_Branch], rows: Sequence[Row], added: list[_Branch]
    ) -> None:
        keys = _keys(rows)
        awaited = set(keys)
        for position, (key, row) in enumerate(zip(keys, rows, strict=True)):
            while position < len(shown) and shown[position].key not in awaited:
                parent.removeRow(position)
                del shown[position]
            awaited.remove(key)
            if position == len(shown) or shown[position].key != key:
                items = [QStandardItem() for _ in range(self._items.columnCount())]
                _fill(items, row)
                shown.insert(position, _Branch(key, row._replace(children=()), items))
                parent.insertRow(position, items)
                added.append(shown[position])
            branch = shown[position]
            if _look(branch.row) != _look(row):
                _fill(branch.items, row)
            if branch.row.children is not row.children:
                self._merge(branch.items[0], branch.children, row.children, added)
            branch.row = row
        parent.removeRows(len(rows), len(shown) - len(rows))
        del shown[len(rows) :]


def _keys(rows: Sequence[Row]) -> list[tuple[str, int]]:
    seen: Counter[str] = Counter()
    keys = []
    for row in rows:
        keys.append((row.name, seen[row.name]))
        seen[row.name] += 1
    return keys


def _look(row: Row) -> tuple[str, str, bool]:
    return row.value, row.icon, row.is_stressed


def _searched(row: Row) -> str:
    return fold(f"{row.name} {row.value}")


def _holds(row: Row, sought: str) -> bool:
    return sought in _searched(row) or any(_holds(child, sought) for child in row.children)


def _fill(items: Sequence[QStandardItem], row: Row) -> None:
    bold = QFont()
    bold.setBold(True)
    for item, text in zip(items, (row.name, row.value), strict=False):
        item.setText(" ".join(text[:_LONGEST_CELL].split()))
        item.setToolTip(plain_tooltip(text[: 4 * _LONGEST_CELL]))
        item.setData(bold if row.is_stressed else None, Qt.ItemDataRole.FontRole)
    items[0].setData(_searched(row), _SEARCHED)
    if row.icon:
        items[0].setIcon(icon(row.icon, "muted"))
