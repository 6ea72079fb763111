"""The outline tree, which the window shows in a dock."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent, QDragMoveEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QFrame, QTreeView

from studio.editors.sigame.commands.nodes import NodeCommands
from studio.editors.sigame.commands.view_link import NodeViewLink
from studio.editors.sigame.outline.model import OutlineModel
from studio.editors.sigame.session import PackageSession

_MOST_UNFOLDED_THEMES = 60


class OutlineView(QTreeView):
    def __init__(self, session: PackageSession, commands: NodeCommands) -> None:
        super().__init__()
        self._session, self._commands = session, commands
        model = OutlineModel(session, self)
        self.setModel(model)
        self.setAccessibleName(self.tr("Rounds, themes and questions"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHeaderHidden(True)
        self.setUniformRowHeights(True)
        self.setIndentation(12)
        if sum(len(round_.themes) for round_ in session.package.rounds) <= _MOST_UNFOLDED_THEMES:
            self.expandToDepth(0)
        self._link = NodeViewLink(
            self, session, commands, model.address_of, model.index_of, questions_across=False
        )
        self.activated.connect(self._edit)

    def cut(self) -> None:
        self._commands.clipboard.cut()

    def copy(self) -> None:
        self._commands.clipboard.copy()

    def paste(self) -> None:
        self._commands.clipboard.paste()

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
        self._link.paint_drop_target()

    def _edit(self, _index: QModelIndex) -> None:
        self._session.field_wanted.emit("")
