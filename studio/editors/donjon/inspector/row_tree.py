"""A tree of rows that lead to the source: the outline, the world and search results."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QFont, QHelpEvent, QKeyEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QLineEdit, QToolTip, QTreeView

from studio.editors.donjon.inspector.rows import Row, matching
from studio.engines.donjon import fold
from studio.shell.icons import icon
from studio.shell.widgets.plain_text import plain_tooltip

_LONGEST_CELL, _LONGEST_TIP = 300, 1500
_BLANK = Row("")


@dataclass(slots=True)
class _Branch:
    """A row as it is shown. It has no `children` until it is first opened."""

    key: tuple[str, int]
    items: list[QStandardItem]
    row: Row = _BLANK
    children: list[_Branch] | None = None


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
        self._columns = range(max(1, len(headers)))
        self._items = QStandardItemModel(0, len(self._columns), self)
        self._items.setHorizontalHeaderLabels(list(headers))
        self.setModel(self._items)
        self._rows: Sequence[Row] = ()
        self._sought = ""
        self._top: list[_Branch] = []
        self.activated.connect(self._follow)
        self.clicked.connect(self._preview)
        self.expanded.connect(self._load)

    def set_rows(self, rows: Sequence[Row]) -> None:
        self._rows = rows
        shown = list(matching(rows, self._sought)) if self._sought else rows
        self._merge(self._items.invisibleRootItem(), self._top, shown)

    def filter_field(self, hint: str) -> QLineEdit:
        """A field that narrows this tree, whatever the case and accents."""
        search = QLineEdit(placeholderText=hint, clearButtonEnabled=True)
        search.setAccessibleName(hint)
        search.addAction(icon("find", "muted"), QLineEdit.ActionPosition.LeadingPosition)
        search.textChanged.connect(self._narrow)
        search.returnPressed.connect(self.setFocus)
        return search

    def row_at(self, index: QModelIndex) -> Row | None:
        return self._branch_at(index).row if index.isValid() else None

    def current_row(self) -> Row | None:
        return self.row_at(self.currentIndex())

    def select_path(self, path: Sequence[int]) -> None:
        """Make a row current, given its place at each depth; or the closed row that hides it."""
        index = QModelIndex()
        for position in () if self._sought else path:
            if not index.isValid() or self.isExpanded(index):
                index = self._items.index(position, 0, index)
        if index.isValid():
            self.setCurrentIndex(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):  # macOS would not activate on it
            self.activated.emit(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or event.type() != QEvent.Type.ToolTip:
            return super().viewportEvent(event)
        row = self.row_at(self.indexAt(event.pos())) or _BLANK
        tip = f"{row.name}\n{row.value}".strip()[:_LONGEST_TIP]
        QToolTip.showText(event.globalPos(), plain_tooltip(tip), self)
        return True

    def _follow(self, index: QModelIndex) -> None:
        row, first = self.row_at(index), index.siblingAtColumn(0)
        if row and row.span:
            self.source_requested.emit(row.span)
        else:
            self.setExpanded(first, not self.isExpanded(first))

    def _preview(self, index: QModelIndex) -> None:
        if (row := self.row_at(index)) and row.span:
            self.source_previewed.emit(row.span)

    def _branch_at(self, index: QModelIndex) -> _Branch:
        parent = index.parent()
        siblings = self._branch_at(parent).children if parent.isValid() else self._top
        return (siblings or [])[index.row()]

    def _narrow(self, text: str) -> None:
        self._sought = fold(text.strip())
        self._merge(self._items.invisibleRootItem(), self._top, ())  # so that matches open again
        self.set_rows(self._rows)

    def _load(self, index: QModelIndex) -> None:
        branch = self._branch_at(index)
        if branch.children is None:
            branch.children = []
            branch.items[0].setRowCount(0)
            self._merge(branch.items[0], branch.children, tuple(branch.row.children))

    def _merge(self, parent: QStandardItem, shown: list[_Branch], rows: Sequence[Row]) -> None:
        keys = _keys(rows)
        awaited = set(keys)
        for position, (key, row) in enumerate(zip(keys, rows, strict=True)):
            while position < len(shown) and shown[position].key not in awaited:
                parent.removeRow(position)
                del shown[position]
            awaited.remove(key)
            if position < len(shown) and shown[position].key == key:
                self._update(shown[position], row)
                continue
            self.scheduleDelayedItemsLayout()  # or each new row would lay the whole tree out
            branch = _Branch(key, [QStandardItem() for _ in self._columns])
            self._update(branch, row)
            shown.insert(position, branch)
            parent.insertRow(position, branch.items)
            if row.is_open and row.children:
                self.expand(branch.items[0].index())
        parent.removeRows(len(rows), len(shown) - len(rows))
        del shown[len(rows) :]

    def _update(self, branch: _Branch, row: Row) -> None:
        old, branch.row = branch.row, row
        first = branch.items[0]
        for item, was, text in zip(branch.items, old[:2], row[:2], strict=False):
            if text != was:
                item.setText(" ".join(text[:_LONGEST_CELL].split()))
            if row.is_stressed != old.is_stressed:
                item.setData(_bold() if row.is_stressed else None, Qt.ItemDataRole.FontRole)
        if row.icon and row.icon != old.icon:
            first.setIcon(icon(row.icon, "muted"))
        if branch.children is not None and row.children is not old.children:
            self._merge(first, branch.children, tuple(row.children))
        elif branch.children is None and bool(row.children) != bool(old.children):
            first.setColumnCount(len(self._columns))
            first.setRowCount(bool(row.children))  # a blank row, for the arrow that opens it


def _keys(rows: Sequence[Row]) -> list[tuple[str, int]]:
    """Each row's name, and how many rows had that name before it."""
    seen: Counter[str] = Counter()
    keys = []
    for row in rows:
        keys.append((row.name, seen[row.name]))
        seen[row.name] += 1
    return keys


def _bold() -> QFont:
    font = QFont()
    font.setBold(True)
    return font
