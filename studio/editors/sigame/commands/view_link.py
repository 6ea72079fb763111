"""What the board and the outline do alike: selection, drag and drop, menus and the clipboard."""

from collections.abc import Callable

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPoint,
    QRect,
    Qt,
)
from PySide6.QtGui import QDragMoveEvent, QDropEvent, QPainter, QPen
from PySide6.QtWidgets import QAbstractItemView

from studio.editors.sigame.commands.nodes import NodeCommands
from studio.editors.sigame.commands.transfer import Drop, DropTarget, Side, start_drag
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Address
from studio.engines.sigame.editing.changes import Change
from studio.engines.sigame.editing.structure import QUESTION

_SELECT = QItemSelectionModel.SelectionFlag
_SCROLL_MARGIN = 16


class NodeViewLink(QObject):
    """Ties an item view to the session. The view forwards its drag events and lets this paint."""

    def __init__(
        self,
        view: QAbstractItemView,
        session: PackageSession,
        commands: NodeCommands,
        address_at: Callable[[QModelIndex], Address],
        index_of: Callable[[Address], QModelIndex],
        *,
        questions_across: bool,
    ) -> None:
        super().__init__(view)
        self._view, self._session, self._commands = view, session, commands
        self._address_at, self._index_of = address_at, index_of
        self._questions_across = questions_across
        self._is_syncing = False
        self._drop_target: DropTarget | None = None

        view.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        view.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._show_menu)
        view.addAction(commands.remove)
        view.selectionModel().currentChanged.connect(self._report)
        view.selectionModel().selectionChanged.connect(self._report)
        # A view that has lost its current cell would pick one itself when the focus comes to it.
        session.models_outdated.connect(self._follow_change)
        session.selection_changed.connect(self.show_selection)
        session.marks_changed.connect(view.viewport().update)
        self.show_selection()

    def show_selection(self) -> None:
        if self._is_syncing:
            return
        self._is_syncing = True
        selection, current = QItemSelection(), self._index_of(self._session.current)
        for index in filter(QModelIndex.isValid, map(self._index_of, self._session.selected)):
            selection.select(index, index)
        self._view.selectionModel().setCurrentIndex(current, _SELECT.NoUpdate)
        self._view.selectionModel().select(selection, _SELECT.ClearAndSelect)
        self._view.scrollTo(current)
        self._is_syncing = False

    def start_drag(self) -> None:
        picture = self._view.viewport().grab(self._view.visualRect(self._view.currentIndex()))
        start_drag(self._session, self._view, picture)

    def drag_entered(self, event: QDropEvent) -> None:
        event.setAccepted(Drop(self._session, event).is_acceptable)

    def drag_moved(self, event: QDragMoveEvent) -> None:
        drop = Drop(self._session, event)
        self._aim(self._drop_target_of(drop, event))
        if self._drop_target is None:
            event.ignore()
        else:
            drop.accept()
        self._scroll_towards(event.position().toPoint())

    def drag_left(self) -> None:
        self._aim(None)

    def dropped(self, event: QDropEvent) -> None:
        drop = Drop(self._session, event)
        self._aim(None)
        if drop_target := self._drop_target_of(drop, event):
            drop.perform(drop_target)

    def paint_drop_target(self) -> None:
        if self._drop_target is None:
            return
        address, side = self._drop_target
        box = self._view.visualRect(self._index_of(address))
        with QPainter(self._view.viewport()) as painter:
            painter.setPen(QPen(self._view.palette().text().color(), 2))
            if side is Side.ONTO:
                painter.drawRect(
                    (box if box.isValid() else self._view.viewport().rect()).adjusted(1, 1, -1, -1)
                )
            elif len(address) == QUESTION and self._questions_across:
                x = box.left() if side is Side.BEFORE else box.right() + 1
                painter.drawLine(x, box.top(), x, box.bottom())
            else:
                y = box.top() if side is Side.BEFORE else box.bottom() + 1
                painter.drawLine(box.left(), y, self._view.viewport().width(), y)

    def _follow_change(self, change: Change) -> None:
        if change.reshaped:
            self.show_selection()

    def _drop_target_of(self, drop: Drop, event: QDropEvent) -> DropTarget | None:
        point = event.position().toPoint()
        index = self._view.indexAt(point)
        box = self._view.visualRect(index) if index.isValid() else QRect(point, point)
        across, down = (point.x() - box.x()) / box.width(), (point.y() - box.y()) / box.height()
        return drop.target(
            self._address_at(index), across if self._questions_across else down, down
        )

    def _aim(self, drop_target: DropTarget | None) -> None:
        if drop_target != self._drop_target:
            self._drop_target = drop_target
            self._view.viewport().update()

    def _scroll_towards(self, point: QPoint) -> None:
        area = self._view.viewport().rect()
        for bar, at, end in (
            (self._view.horizontalScrollBar(), point.x(), area.width()),
            (self._view.verticalScrollBar(), point.y(), area.height()),
        ):
            direction = (at > end - _SCROLL_MARGIN) - (at < _SCROLL_MARGIN)
            bar.setValue(bar.value() + direction * bar.singleStep())

    def _report(self) -> None:
        model = self._view.selectionModel()
        # A view that gains the focus makes its first cell current, without selecting it.
        if self._is_syncing or not (model.hasSelection() and model.currentIndex().isValid()):
            return
        current = self._address_at(model.currentIndex())
        self._is_syncing = True
        self._session.select(current, map(self._address_at, model.selectedIndexes()))
        self._is_syncing = False

    def _show_menu(self, point: QPoint) -> None:
        self._commands.show_menu(self._view.viewport().mapToGlobal(point))
