"""The matches of a search as a table: where each is, and the words around it."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject

from studio.editors.sigame.common import labels
from studio.engines.sigame import Package, Question, node_at
from studio.engines.sigame.editing.search import Match
from studio.shell.models import DISPLAY, TOOL_TIP, Index
from studio.shell.widgets.plain_text import plain_tooltip

_LETTERS_BEFORE = 24


def excerpt(text: str, match_start: int) -> str:
    start = max(match_start - _LETTERS_BEFORE, 0)
    return ("…" if start else "") + labels.one_line(text[start:])


class MatchModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.package = Package()
        self.matches: list[Match] = []

    def show_matches(self, package: Package, matches: list[Match]) -> None:
        self.beginResetModel()
        self.package, self.matches = package, matches
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.matches)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else 2

    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        if role not in (DISPLAY, TOOL_TIP) or not index.isValid():
            return None
        match = self.matches[index.row()]
        found = match.found
        text = excerpt(found.string, found.start()) if index.column() else self._place(match)
        return text if role == DISPLAY else plain_tooltip(text)

    def _place(self, match: Match) -> str:
        parts = []
        for length in range(1, len(match.address) + 1):
            node = node_at(self.package, address := match.address[:length])
            parts.append(
                str(node.price) if isinstance(node, Question) else labels.title(node, address)
            )
        return " › ".join(parts) or self.tr("Package")
