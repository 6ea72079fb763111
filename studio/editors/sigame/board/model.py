"""One round as a table: a row per theme, with its name and then its questions."""

from dataclasses import replace

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from studio.editors.sigame.common import labels
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Address, Question, Theme
from studio.engines.sigame.editing.changes import Change
from studio.shell.models import ACCESSIBLE_TEXT, DISPLAY, EDIT, TOOL_TIP, Index

_QUESTION = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_THEME = _QUESTION | Qt.ItemFlag.ItemIsEditable


class BoardModel(QAbstractTableModel):
    """A spare cell ends each row and a spare row ends the table: they stand for "add one here"."""

    def __init__(self, session: PackageSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self.round_index = 0
        self._themes: tuple[Theme, ...] = ()
        self._rows = self._columns = 0
        self._load()
        session.models_outdated.connect(self._follow)
        session.selection_changed.connect(self._follow_selection)

    def node_of(self, index: Index) -> Theme | Question | None:
        row, column = index.row(), index.column()
        if not 0 <= row < len(self._themes):
            return None
        theme = self._themes[row]
        if not column:
            return theme
        return theme.questions[column - 1] if column <= len(theme.questions) else None

    def is_spare(self, index: Index) -> bool:
        if index.row() == len(self._themes):
            return index.column() == 0
        return index.isValid() and index.column() == len(self._themes[index.row()].questions) + 1

    def address_of(self, index: Index) -> Address:
        """The address of a cell's node, or the one that a node added there would get."""
        theme = (self.round_index, index.row())
        return (*theme, index.column() - 1) if index.column() else theme

    def index_of(self, address: Address) -> QModelIndex:
        if len(address) < 2 or address[0] != self.round_index:
            return QModelIndex()
        return self.index(address[1], address[2] + 1 if len(address) > 2 else 0)

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else self._columns

    def flags(self, index: Index) -> Qt.ItemFlag:
        if self.node_of(index) is None:
            return Qt.ItemFlag.NoItemFlags
        return _QUESTION if index.column() else _THEME

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if role not in (DISPLAY, EDIT, TOOL_TIP, ACCESSIBLE_TEXT):
            return None
        node = self.node_of(index)
        if node is None:
            if role == EDIT or not self.is_spare(index):
                return None
            return self.tr("Add question") if index.column() else self.tr("Add theme")
        if role in (DISPLAY, EDIT):
            return node.name if isinstance(node, Theme) else str(node.price)
        describe = labels.tool_tip if role == TOOL_TIP else labels.description
        return describe(node, self.address_of(index), self._session.problems_of(node))

    def setData(self, index: Index, value: object, role: int = EDIT) -> bool:
        theme = self.node_of(index)
        if role != EDIT or not isinstance(theme, Theme):
            return False
        renamed = replace(theme, name=str(value))
        self._session.edit_node(self.address_of(index), renamed, self.tr("Rename theme"))
        return True

    def _load(self) -> None:
        current = self._session.current
        self.round_index = current[0] if current else 0
        self._themes = self._session.package.rounds[current[0]].themes if current else ()
        self._rows = len(self._themes) + 1 if current else 0
        self._columns = max((len(theme.questions) for theme in self._themes), default=0) + 2

    def _reload(self) -> None:
        self.beginResetModel()
        self._load()
        self.endResetModel()

    def _follow_selection(self) -> None:
        if self._session.current[:1] not in ((), (self.round_index,)):
            self._reload()

    def _follow(self, change: Change) -> None:
        if change.reshaped:
            self._reload()
        elif (self.round_index,) in change.touched:
            self._themes = change.after.rounds[self.round_index].themes
            cells = [a for a in change.touched if len(a) > 1 and a[0] == self.round_index]
            if len(cells) > 2:
                self.dataChanged.emit(
                    self.index(0, 0), self.index(self._rows - 1, self._columns - 1)
                )
                return
            for address in cells:  # typing touches one question and its theme
                self.dataChanged.emit(index := self.index_of(address), index)
