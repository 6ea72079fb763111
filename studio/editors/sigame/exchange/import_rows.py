"""The rows of an import as a table, each with its problems."""

from collections.abc import Sequence
from enum import IntEnum

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor

from studio.core.problems import Severity, has_errors
from studio.engines.sigame.exchange import ImportedRow
from studio.shell.i18n import translate
from studio.shell.icons import severity_icon
from studio.shell.models import DECORATION, DISPLAY, TOOL_TIP, Index
from studio.shell.theme import blend, colours
from studio.shell.widgets.plain_text import plain_tooltip

_BACKGROUND = Qt.ItemDataRole.BackgroundRole


class Column(IntEnum):
    PLACE = 0
    ROUND = 1
    THEME = 2
    PRICE = 3
    QUESTION = 4
    ANSWER = 5
    PROBLEM = 6


class ImportRowsModel(QAbstractTableModel):
    """A row with a problem has an icon, a tint and the message."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rows: Sequence[ImportedRow] = ()

    def show_rows(self, rows: Sequence[ImportedRow]) -> None:
        self.beginResetModel()
        self.rows = rows
        self.endResetModel()

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> object:
        if role != DISPLAY or orientation != Qt.Orientation.Horizontal:
            return None
        return (
            self.tr("Row"),
            self.tr("Round"),
            self.tr("Theme"),
            self.tr("Price"),
            self.tr("Question"),
            self.tr("Answer"),
            self.tr("Problem"),
        )[section]

    def data(self, index: Index, role: int = DISPLAY) -> object:
        if not index.isValid():
            return None
        row = self.rows[index.row()]
        if role == DISPLAY:
            return _text(row, index.column()).replace("\n", " · ")
        if role == TOOL_TIP:
            return plain_tooltip(_text(row, index.column()))
        if not row.problems:
            return None
        severity = Severity.ERROR if has_errors(row.problems) else Severity.WARNING
        if role == DECORATION and index.column() == Column.PLACE:
            return severity_icon(severity)
        return _tint(severity) if role == _BACKGROUND else None


def problems_text(row: ImportedRow) -> str:
    return "\n".join(translate(problem.message) for problem in row.problems)


def _text(row: ImportedRow, column: int) -> str:
    if column == Column.PROBLEM:
        return problems_text(row)
    return (str(row.place or ""), row.round, row.theme, row.price, row.question, row.answer)[column]


def _tint(severity: Severity) -> QColor:
    theme = colours()
    return blend(theme.error if severity is Severity.ERROR else theme.warning, theme.base, 0.13)
