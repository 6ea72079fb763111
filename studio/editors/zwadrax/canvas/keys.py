"""Drawing from the keyboard."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from studio.editors.zwadrax.canvas.keyboard import typed_tile
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.tool import Pointer
from studio.editors.zwadrax.tools.toolbox import Toolbox
from studio.engines.zwadrax import MAX_SIDE, Cell, Tile
from studio.engines.zwadrax.editing import Area, paint

_MOVES: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Home: (0, -MAX_SIDE),
    Qt.Key.Key_End: (0, MAX_SIDE),
    Qt.Key.Key_PageUp: (-MAX_SIDE, 0),
    Qt.Key.Key_PageDown: (MAX_SIDE, 0),
}


class CanvasKeys(QObject):
    """The cursor moves and types as in a text editor, and Enter stands for the mouse button."""

    def __init__(self, state: EditState, toolbox: Toolbox, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._state, self._toolbox = state, toolbox

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it meant anything."""
        key, modifiers = event.key(), event.modifiers()
        shift = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        if key in _MOVES and modifiers & Qt.KeyboardModifier.ControlModifier:
            self._toolbox.activate(self._toolbox.select)
            self._toolbox.select.nudge(*_MOVES[key])
        elif key in _MOVES:
            self._move_cursor(*_MOVES[key], shift=shift)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._toolbox.current.enter(Pointer(self._state.scene.cursor, shift))
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif key == Qt.Key.Key_Backspace:
            self._backspace()
        elif (tile := typed_tile(event)) is not None:
            self._type(tile)
        else:
            return False
        return True

    def _move_cursor(self, rows: int, columns: int, *, shift: bool) -> None:
        state, tool, old = self._state, self._toolbox.current, self._state.scene.cursor
        cursor = state.bounds.nearest(old.shifted(rows, columns))
        if tool.busy:
            state.update(cursor=cursor)
            tool.move(Pointer(cursor, shift))
        elif shift:
            state.update(cursor=cursor, selection=Area.between(self._far_corner(old), cursor))
        else:
            state.update(cursor=cursor, selection=None)

    def _far_corner(self, cursor: Cell) -> Cell:
        area = self._state.working_area
        row = area.bottom - 1 if cursor.row == area.top else area.top
        return Cell(row, area.right - 1 if cursor.column == area.left else area.left)

    def _escape(self) -> None:
        if self._toolbox.current.busy:
            self._toolbox.current.cancel()
        else:
            self._state.update(selection=None, selected_wire=None)

    def _backspace(self) -> None:
        state = self._state
        self._toolbox.current.cancel()
        if state.scene.selection is None and state.scene.selected_wire is None:
            state.update(cursor=state.bounds.nearest(state.scene.cursor.shifted(columns=-1)))
        state.delete()

    def _type(self, tile: Tile) -> None:
        state = self._state
        self._toolbox.current.cancel()
        area = state.working_area
        if tile is not Tile.EMPTY:
            state.choose_tile(tile)
        state.commit(self.tr("Type tile"), paint(state.level, area, tile))
        if area.height == area.width == 1:
            following = area.corner.shifted(columns=1)
            state.update(cursor=state.bounds.nearest(following), selection=None, selected_wire=None)
