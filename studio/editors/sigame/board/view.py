"""The table of one round. Its cells grow to fill the room that it is given."""

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QFrame,
    QStyle,
    QStyleOptionViewItem,
    QTableView,
)

from studio.editors.sigame.board.delegate import CellDelegate
from studio.editors.sigame.board.model import BoardModel
from studio.editors.sigame.commands.nodes import NodeCommands
from studio.editors.sigame.commands.view_link import NodeViewLink
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Address
from studio.shell.models import Index

ZOOMS = range(6)
_COMMAND_KEYS = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class BoardView(QTableView):
    def __init__(self, session: PackageSession, commands: NodeCommands) -> None:
        super().__init__()
        self._session, self._commands = session, commands
        self._model = BoardModel(session, self)
        self._cells = CellDelegate(session, self._model, self)
        self._resized_rows: set[int] = set()
        self.zoom = 0
        self.setModel(self._model)
        self.setItemDelegate(self._cells)
        self.setAccessibleName(self.tr("Board"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(
            QAbstractItemView.EditTrigger.DoubleClicked
            | QAbstractItemView.EditTrigger.EditKeyPressed
        )
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
        self._link = NodeViewLink(
            self, session, commands, self._address_at, self._model.index_of, questions_across=True
        )
        self._cells.restyle(self.font())
        self._model.modelReset.connect(self._fit_cells)
        self.doubleClicked.connect(self._edit_question)
        session.thumbnails.ready.connect(self.viewport().update)

    def set_zoom(self, zoom: int) -> None:
        """Sets the least size of a cell: each step is about a line of text."""
        self.zoom = min(max(zoom, ZOOMS[0]), ZOOMS[-1])
        self._fit_cells()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text().strip()
        # AltGr, which types letters, arrives as Ctrl and Alt together.
        is_command = (
            event.modifiers() & _COMMAND_KEYS
            and not event.modifiers() & Qt.KeyboardModifier.AltModifier
        )
        if self.state() == QAbstractItemView.State.EditingState:
            super().keyPressEvent(event)
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._session.field_wanted.emit("")
        elif text and text.isprintable() and not is_command:
            self._session.field_wanted.emit("")
            if (field := self.window().focusWidget()) not in (None, self):
                QApplication.sendEvent(field, event)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if self._model.node_of(index) is not None:
            super().mousePressEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton and self._model.is_spare(index):
            self._commands.add_at(self._model.address_of(index))
        elif self._session.current:
            self._session.select(self._address_at(index))

    def startDrag(self, _actions: Qt.DropAction) -> None:
        self._link.start_drag()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self._link.drag_entered(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._link.drag_moved(event)

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._link.drag_left()

    def dropEvent(self, event: QDropEvent) -> None:
        self._link.dropped(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.horizontalOffset():
            self._paint_theme_names()
        self._link.paint_drop_target()

    def indexAt(self, point: QPoint) -> QModelIndex:
        """The themes' names stay in view, over the questions that scroll under them."""
        if 0 <= point.x() < self.columnWidth(0):
            return self._model.index(self.rowAt(point.y()), 0)
        return super().indexAt(point)

    def visualRect(self, index: Index) -> QRect:
        return (
            super()
            .visualRect(index)
            .translated(0 if index.column() else self.horizontalOffset(), 0)
        )

    def scrollTo(
        self,
        index: Index,
        hint: QAbstractItemView.ScrollHint = QAbstractItemView.ScrollHint.EnsureVisible,
    ) -> None:
        bar, before = self.horizontalScrollBar(), self.horizontalOffset()
        super().scrollTo(index, hint)
        if index.column() > 0:
            covered = self.columnWidth(0) - self.columnViewportPosition(index.column())
            bar.setValue(bar.value() - max(0, covered))
        else:
            bar.setValue(before)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        if dx:
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_cells()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._cells.restyle(self.font())
            self._fit_cells()

    def _paint_theme_names(self) -> None:
        height, option = self.viewport().height(), QStyleOptionViewItem()
        last = self.rowAt(height - 1)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(0, 0, self.columnWidth(0), height, self.palette().base())
            for row in range(self.rowAt(0), self._model.rowCount() if last < 0 else last + 1):
                index = self._model.index(row, 0)
                option.rect, option.state = self.visualRect(index), QStyle.StateFlag.State_None
                if self.selectionModel().isSelected(index):
                    option.state = QStyle.StateFlag.State_Selected
                self._cells.paint(painter, option, index)

    def _address_at(self, index: QModelIndex) -> Address:
        """A cell's node; beyond the end of a row its theme, and beyond the last row the round."""
        if self._model.node_of(index) is not None:
            return self._model.address_of(index)
        if index.isValid() and self._model.node_of(name := index.siblingAtColumn(0)) is not None:
            return self._model.address_of(name)
        return self._session.current[:1]

    def _edit_question(self, index: QModelIndex) -> None:
        if index.column():
            self._session.field_wanted.emit("")

    def _add_theme_width(self) -> int:
        text = self._model.index(self._model.rowCount() - 1, 0).data() or ""
        return self.fontMetrics().horizontalAdvance(text) + self.fontMetrics().height() + 8

    def _fit_cells(self) -> None:
        line, room = self.fontMetrics().height(), self.maximumViewportSize()
        themes, places = self._model.rowCount() - 1, self._model.columnCount() - 2
        spare = line + 9
        narrowest = (9 + 3 * self.zoom) * line // 2  # a price of four digits, and one icon
        least_name = max(7 * line, self._add_theme_width())
        if least_name + places * narrowest + spare > room.width():
            room.setHeight(room.height() - self.horizontalScrollBar().sizeHint().height())
        height = min((room.height() - spare) // max(themes, 1), 5 * line + 2)
        height = max(height, spare + self.zoom * line)
        width = room.width() - spare
        if themes * height + spare > room.height():
            width -= self.verticalScrollBar().sizeHint().width()
        name = min(width // (5 if places > 2 else 2), width - places * narrowest)
        name = min(max(name, least_name), 16 * line)
        cell = max(min((width - name) // max(places, 1), 20 * line), narrowest)
        rows, columns = self.verticalHeader(), self.horizontalHeader()
        rows.setDefaultSectionSize(height)
        # A section that was once resized keeps its size through a reset and a new default.
        self._resized_rows.add(themes)
        for row in self._resized_rows:
            rows.resizeSection(row, spare if row == themes else height)
        for column, size in enumerate([name, *[cell] * places, spare]):
            columns.resizeSection(column, size)
        self.verticalScrollBar().setSingleStep(height // 2)
