"""The board that players pick questions from, and the list that they delete themes from."""

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from studio.editors.sigame.preview import style
from studio.engines.sigame import Round, Theme
from studio.engines.sigame.play import final_themes
from studio.shell.models import ACCESSIBLE_TEXT, DISPLAY, Index

_SMALLEST_CELL = 22
_TALLEST_ROW = 72
_THEME_SHARE = 0.32


class GameBoardModel(QAbstractTableModel):
    """A theme in the first column of each row, then its prices. What was played is blank."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._themes: tuple[Theme, ...] = ()
        self._columns = 0
        self._remaining: frozenset[int] = frozenset()
        self.is_list = False

    def show_round(self, round_: Round, remaining: tuple[int, ...]) -> None:
        self.beginResetModel()
        self.is_list, self._remaining = round_.is_final, frozenset(remaining)
        self._themes = final_themes(round_) if self.is_list else round_.themes
        widest = max((len(theme.questions) for theme in self._themes), default=0)
        self._columns = 1 if self.is_list else 1 + widest
        self.endResetModel()

    def uid_at(self, index: Index) -> int | None:
        """The question or the theme that can be chosen here."""
        if not index.isValid():
            return None
        theme, column = self._themes[index.row()], index.column()
        is_question = 0 < column <= len(theme.questions)
        uid = theme.questions[column - 1].uid if is_question else theme.uid
        return uid if uid in self._remaining else None

    def rowCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self._themes)

    def columnCount(self, parent: Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else self._columns

    def data(self, index: Index, role: int = DISPLAY) -> str | None:
        if role not in (DISPLAY, ACCESSIBLE_TEXT) or not index.isValid():
            return None
        theme, is_left = self._themes[index.row()], self.uid_at(index) is not None
        if index.column() == 0:
            return theme.name if is_left or not self.is_list else ""
        price = str(theme.questions[index.column() - 1].price) if is_left else ""
        return f"{theme.name} {price}" if role == ACCESSIBLE_TEXT and price else price


class GameBoard(QTableView):
    chosen = Signal(int)
    """The `uid` of a question or theme that was clicked, or picked by Enter or Space."""

    def __init__(self) -> None:
        super().__init__(showGrid=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.board = GameBoardModel(self)
        self.setModel(self.board)
        self.setItemDelegate(_TileDelegate(self))
        self.setAccessibleName(self.tr("Game board"))
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setStyleSheet("QTableView { background: transparent; }")
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.clicked.connect(self._choose)

    def show_round(self, round_: Round, remaining: tuple[int, ...]) -> None:
        row, column = self.currentIndex().row(), self.currentIndex().column()
        self.board.show_round(round_, remaining)
        self._fit()
        kept = self.board.index(row, column)
        self.setCurrentIndex(kept if kept.isValid() else self.board.index(0, not round_.is_final))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def _fit(self) -> None:
        # The room is measured without scroll bars, so that showing one cannot change the answer.
        room, prices = self.maximumViewportSize(), self.board.columnCount() - 1
        height = min(
            max(room.height() // max(1, self.board.rowCount()), _SMALLEST_CELL), _TALLEST_ROW
        )
        overflows = height * self.board.rowCount() > room.height()
        width = room.width() - overflows * self.verticalScrollBar().sizeHint().width()
        cell = max(int(width * (1 - _THEME_SHARE)) // max(1, prices), 2 * _SMALLEST_CELL - 10)
        self.verticalHeader().setDefaultSectionSize(height)
        self.horizontalHeader().setDefaultSectionSize(cell)
        self.setColumnWidth(0, max(width - cell * prices, int(width * _THEME_SHARE)))

    def _choose(self, index: QModelIndex) -> None:
        if (uid := self.board.uid_at(index)) is not None:
            self.chosen.emit(uid)


class _TileDelegate(QStyledItemDelegate):
    def __init__(self, view: GameBoard) -> None:
        super().__init__(view)
        self._board = view.board

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        text, rect = index.data() or "", option.rect.adjusted(1, 1, -1, -1)
        is_open = self._board.uid_at(index) is not None
        is_pointed = is_open and bool(option.state & QStyle.StateFlag.State_MouseOver)
        has_focus = bool(option.state & QStyle.StateFlag.State_HasFocus)
        ground = style.TILE if is_open else style.BLUE if text else style.NIGHT
        painter.save()
        style.draw_tile(painter, rect, ground, style.GOLD if is_pointed or has_focus else None)
        is_price = index.column() > 0
        # All prices of up to four digits get letters of one size.
        largest = round(
            min(rect.height() / 2, rect.width() / 3.4) if is_price else rect.height() * 0.4
        )
        colour = style.GOLD if is_price else style.WHITE
        style.draw_fitted(painter, rect.adjusted(4, 2, -4, -2), text, colour, largest)
        painter.restore()
