"""A row for each text of a package, in reading order."""

from bisect import bisect_left, bisect_right
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, Qt

from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Address, Node, Question, node_at
from studio.engines.sigame.editing.changes import Change
from studio.engines.sigame.editing.texts import TextLocation, own_texts, rewrite_own
from studio.shell.models import Index

_FEW_NODES = 8
_ADDRESS = attrgetter("address")
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole)


class TextRow(NamedTuple):
    address: Address
    spot: TextLocation
    text: str
    price: int | None
    """Only the first row of a question has its price."""


class TextsModel(QAbstractListModel):
    def __init__(self, session: PackageSession, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.rows: list[TextRow] = []
        self._by_theme: dict[Address, tuple[Node, list[TextRow]]] = {}

    def refresh(self) -> None:
        """Only the themes that have changed are read again."""
        rows: list[TextRow] = []
        known, self._by_theme = self._by_theme, {}
        for r, round_ in enumerate(self._session.package.rounds):
            rows += _rows_of(round_, (r,))
            for t, theme in enumerate(round_.themes):
                entry = known.get((r, t))
                if entry is None or entry[0] is not theme:
                    nodes = ((each, (r, t, q)) for q, each in enumerate(theme.questions))
                    entry = (
                        theme,
                        _rows_of(theme, (r, t))
                        + [row for each in nodes for row in _rows_of(*each)],
                    )
                self._by_theme[r, t] = entry
                rows += entry[1]
        if len(rows) != len(self.rows):
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
        elif rows != self.rows:
            self.rows = rows
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))

    def follow(self, change: Change) -> None:
        """Take an edit of the package that was last read. Typing touches just a few rows."""
        if change.reshaped or len(change.touched) > _FEW_NODES:
            self.refresh()
            return
        for address in filter(None, change.touched):
            start = bisect_left(self.rows, address, key=_ADDRESS)
            end = bisect_right(self.rows, address, key=_ADDRESS)
            rows = _rows_of(node_at(change.after, address), address)
            if len(rows) != end - start:
                self.refresh()
                return
            if rows != self.rows[start:end]:
                self.rows[start:end] = rows
                self.dataChanged.emit(self.index(start), self.index(end - 1))

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.isValid() else flags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        return self.rows[index.row()].text if index.isValid() and role in _TEXT_ROLES else None

    def setData(self, index: Index, value: object, role: int = Qt.ItemDataRole.EditRole) -> bool:
        """A text is not emptied here, since its row would go from under the cursor."""
        if not index.isValid() or not value:
            return False
        row, session = self.rows[index.row()], self._session
        node = rewrite_own(
            node_at(session.package, row.address),
            lambda spot, text: str(value) if spot == row.spot else text,
        )
        session.edit_node(row.address, node, self.tr("Edit the text"), str(row.spot))
        return True


def _rows_of(node: Node, address: Address) -> list[TextRow]:
    price = node.price if isinstance(node, Question) else None
    texts = enumerate(own_texts(node))
    return [TextRow(address, spot, text, None if n else price) for n, (spot, text) in texts]
