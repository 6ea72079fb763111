"""The package as a tree model. It keeps no copy: an index spells out its parent's address."""

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt

from studio.editors.sigame.common import labels
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Address, Package, node_at
from studio.engines.sigame.editing.changes import Change
from studio.shell.models import ACCESSIBLE_TEXT, DECORATION, DISPLAY, TOOL_TIP, Index

_ROLES = frozenset({DISPLAY, DECORATION, TOOL_TIP, ACCESSIBLE_TEXT})
_BRANCH = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled
_LEAF = _BRANCH | Qt.ItemFlag.ItemNeverHasChildren
# An index's id is 0 for a round, r + 1 for a theme, and (t + 1) * _THEME + r + 1 for a question.
_THEME = 1 << 24
_MOST_ANNOUNCED = 50
"""Beyond this many changed rows, one new layout is quicker than a signal for each."""


class OutlineModel(QAbstractItemModel):
    def __init__(self, session: PackageSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._session = session
        self._package: Package = session.package
        session.models_outdated.connect(self._follow)

    def address_of(self, index: Index) -> Address:
        if not index.isValid():
            return ()
        theme, round_ = divmod(index.internalId(), _THEME)
        if theme:
            return round_ - 1, theme - 1, index.row()
        return (round_ - 1, index.row()) if round_ else (index.row(),)

    def index_of(self, address: Address) -> QModelIndex:
        return self.createIndex(address[-1], 0, _id_of(address[:-1])) if address else QModelIndex()

    def index(self, row: int, column: int, parent: Index = QModelIndex()) -> QModelIndex:
        address = self.address_of(parent)
        if column or not 0 <= row < self._count(address):
            return QModelIndex()
        return self.createIndex(row, 0, _id_of(address))

    def parent(self, index: Index) -> QModelIndex:  # type: ignore[override]
        theme, round_ = divmod(index.internalId(), _THEME)
        if theme:
            return self.createIndex(theme - 1, 0, round_)
        return self.createIndex(round_ - 1, 0, 0) if round_ else QModelIndex()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return self._count(self.address_of(parent))

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 1

    def hasChildren(self, parent: Index = QModelIndex()) -> bool:
        return self._count(self.address_of(parent)) > 0

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return _LEAF if index.internalId() >= _THEME else _BRANCH

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if role not in _ROLES or not index.isValid():
            return None
        address = self.address_of(index)
        node = node_at(self._package, address)
        if role == DISPLAY:
            return labels.title(node, address)
        problems = self._session.problems_of(node)
        if role == DECORATION:
            return labels.node_icon(node, problems)
        describe = labels.tool_tip if role == TOOL_TIP else labels.description
        return describe(node, address, problems)

    def _count(self, parent: Address) -> int:
        rounds = self._package.rounds
        if not parent:
            return len(rounds)
        themes = rounds[parent[0]].themes
        if len(parent) == 1:
            return len(themes)
        return len(themes[parent[1]].questions) if len(parent) == 2 else 0

    def _follow(self, change: Change) -> None:
        if change.reshaped or len(change.touched) > _MOST_ANNOUNCED:
            self._relayout(change)
            return
        self._package = change.after
        for address in change.touched:
            self.dataChanged.emit(index := self.index_of(address), index)

    def _relayout(self, change: Change) -> None:
        # Unlike a reset, this lets views keep what is expanded, selected and scrolled to.
        self.layoutAboutToBeChanged.emit()
        held = self.persistentIndexList()
        addresses = [self.address_of(index) for index in held]
        moved = change.new_addresses(addresses)
        self._package = change.after
        self.changePersistentIndexList(held, [self.index_of(moved.get(a, ())) for a in addresses])
        self.layoutChanged.emit()


def _id_of(parent: Address) -> int:
    if len(parent) == 2:
        return (parent[1] + 1) * _THEME + parent[0] + 1
    return parent[0] + 1 if parent else 0
