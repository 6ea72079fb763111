"""Drawing from the keyboard."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent

from studio.editors.zwadrax.keyboard import typed_tile
from studio.editors.zwadrax.tools.tool import Pointer
from studio.editors.zwadrax.tools.toolbox import Toolbox
from studio.editors.zwadrax.workbench import Workbench
from studio.engines.zwadrax import MAX_SIDE, Cell, Tile
from studio.engines.zwadrax.editing.painting import paint
from studio.engines.zwadrax.editing.shapes import Area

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

    def __init__(self, bench: Workbench, toolbox: Toolbox, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._bench, self._toolbox = bench, toolbox

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key, and say whether it meant anything."""
        key, modifiers = event.key(), event.modifiers()
        shift = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        if key in _MOVES and modifiers & Qt.KeyboardModifier.ControlModifier:
            self._toolbox.take(self._toolbox.select)
            self._toolbox.select.nudge(*_MOVES[key])
        elif key in _MOVES:
            self._move_cursor(*_MOVES[key], shift=shift)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._toolbox.current.enter(Pointer(self._bench.scene.cursor, shift))
        elif key == Qt.Key.Key_Escape:
            self._escape()
        elif key == Qt.Key.Key_Backspace:
            self._rub_out()
        elif (tile := typed_tile(event)) is not None:
            self._type(tile)
        else:
            return False
        return True

    def _move_cursor(self, rows: int, columns: int, *, shift: bool) -> None:
        bench, tool, old = self._bench, self._toolbox.current, self._bench.scene.cursor
        cursor = bench.bounds.nearest(old.shifted(rows, columns))
        if tool.busy:
            bench.show(cursor=cursor)
            tool.move(Pointer(cursor, shift))
        elif shift:
            bench.show(cursor=cursor, selection=Area.between(self._far_corner(old), cursor))
        else:
            bench.show(cursor=cursor, selection=None)

    def _far_corner(self, cursor: Cell) -> Cell:
        area = self._bench.working_area
        row = area.bottom - 1 if cursor.row == area.top else area.top
        return Cell(row, area.right - 1 if cursor.column == area.left else area.left)

    def _escape(self) -> None:
        if self._toolbox.current.busy:
            self._toolbox.current.cancel()
        else:
            self._bench.show(selection=None, selected_wire=None)

    def _rub_out(self) -> None:
        bench = self._bench
        self._toolbox.current.cancel()
        if bench.scene.selection is None and bench.scene.selected_wire is None:
            bench.show(cursor=bench.bounds.nearest(bench.scene.cursor.shifted(columns=-1)))
        bench.delete()

    def _type(self, tile: Tile) -> None:
        bench = self._bench
        self._toolbox.current.cancel()
        area = bench.working_area
        if tile is not Tile.EMPTY:
            bench.choose_tile(tile)
        bench.commit(self.tr("Type tile"), paint(bench.level, area, tile))
        if area.height == area.width == 1:
            following = area.corner.shifted(columns=1)
            bench.show(cursor=bench.bounds.nearest(following), selection=None, selected_wire=None)
