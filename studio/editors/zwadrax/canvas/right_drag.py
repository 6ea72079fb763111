"""Makes a drag with the right button erase, while a click still opens the menu."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from studio.editors.zwadrax.display.grid_view import GridView
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.toolbox import Toolbox
from studio.engines.zwadrax import Cell, Tile
from studio.engines.zwadrax.editing import line, paint


class RightDragEraser(QObject):
    def __init__(self, view: GridView, state: EditState, toolbox: Toolbox) -> None:
        super().__init__(view)
        self._view, self._state, self._toolbox = view, state, toolbox
        self._cells: list[Cell] = []
        view.viewport().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QContextMenuEvent):
            # Most systems but Windows ask for the menu at the press, before a drag can be told.
            return event.spontaneous() and event.reason() == QContextMenuEvent.Reason.Mouse
        if not isinstance(event, QMouseEvent):
            return False
        cell = self._view.cell_at(event.position().toPoint())
        if event.button() != Qt.MouseButton.RightButton:
            is_dragged = bool(self._cells) and not self._toolbox.current.busy
            if is_dragged and cell != self._cells[-1]:
                self._cells += line(self._cells[-1], cell)
                self._state.update(level=paint(self._state.level, self._cells, Tile.EMPTY))
            return is_dragged
        if event.type() == QEvent.Type.MouseButtonRelease:
            self._release(event)
        else:
            self._cells = [cell]
        return True

    def _release(self, event: QMouseEvent) -> None:
        cells, self._cells = self._cells, []
        if len(cells) > 1:
            self._state.commit(self.tr("Erase"), paint(self._state.level, cells, Tile.EMPTY))
        elif cells:
            points = event.position().toPoint(), event.globalPosition().toPoint()
            request = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, *points)
            QApplication.sendEvent(self._view.viewport(), request)
