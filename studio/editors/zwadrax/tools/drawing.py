"""The drawing tools, the tile picker and the pan tool."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt

from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.tool import Pointer, Tool
from studio.engines.zwadrax import HEROES, Cell, Level, Tile
from studio.engines.zwadrax.editing import Area, fill, line, paint


class DrawingTool(Tool):
    """Shows the level as the gesture would leave it, and commits that on release."""

    @property
    def tile(self) -> Tile:
        return self._state.tile

    @property
    def ghost(self) -> Tile | None:
        return self.tile

    def title(self) -> str:
        """Return the gesture's name in the undo history."""
        raise NotImplementedError

    def press(self, pointer: Pointer) -> None:
        selection = self._state.scene.selection
        if selection is None or pointer.cell not in selection:
            self._state.update(selection=None, selected_wire=None)
        super().press(pointer)

    def move(self, pointer: Pointer) -> None:
        if self._anchor is None:
            return
        if self.tile in HEROES:
            cell = self._state.bounds.nearest(pointer.cell)
            self._state.update(level=self._painted([cell]))
        else:
            self._state.update(level=self._draft(self._anchor, pointer))

    def release(self, pointer: Pointer) -> None:
        if self.busy:
            super().release(pointer)
            title = self.tr("Place hero") if self.tile in HEROES else self.title()
            self._state.commit(title, self._state.scene.level)

    def _draft(self, anchor: Cell, pointer: Pointer) -> Level:
        raise NotImplementedError

    def _painted(self, cells: Iterable[Cell]) -> Level:
        return paint(self._state.level, cells, self.tile)


class Brush(DrawingTool):
    def __init__(self, state: EditState, parent: QObject | None = None) -> None:
        super().__init__(state, parent)
        self._last: Cell | None = None

    def title(self) -> str:
        return self.tr("Paint")

    def hint(self) -> str:
        return self.tr("Drag to paint, or type a tile’s character. Ctrl+click picks a tile.")

    def press(self, pointer: Pointer) -> None:
        if not pointer.shift:
            self._last = None
        super().press(pointer)

    def _draft(self, anchor: Cell, pointer: Pointer) -> Level:
        # A quick hand skips cells between two mouse events.
        cells = line(self._last or anchor, pointer.cell)
        self._last = pointer.cell
        return paint(self._state.scene.level, cells, self.tile)


class Eraser(Brush):
    @property
    def tile(self) -> Tile:
        return Tile.EMPTY

    def title(self) -> str:
        return self.tr("Erase")

    def hint(self) -> str:
        return self.tr("Drag to erase.")


class Line(DrawingTool):
    spans = True

    def title(self) -> str:
        return self.tr("Draw line")

    def hint(self) -> str:
        return self.tr("Drag from end to end. Shift keeps the line level or upright.")

    def _draft(self, anchor: Cell, pointer: Pointer) -> Level:
        row, column = pointer.cell
        if pointer.shift and abs(row - anchor.row) < abs(column - anchor.column):
            row = anchor.row
        elif pointer.shift:
            column = anchor.column
        return self._painted(line(anchor, Cell(row, column)))


class Rectangle(DrawingTool):
    spans = True

    def title(self) -> str:
        return self.tr("Draw rectangle")

    def hint(self) -> str:
        return self.tr("Drag from corner to corner. Shift draws only the outline.")

    def _draft(self, anchor: Cell, pointer: Pointer) -> Level:
        area = Area.between(anchor, self._state.bounds.nearest(pointer.cell))
        return self._painted(area.outline() if pointer.shift else area)


class Fill(DrawingTool):
    def title(self) -> str:
        return self.tr("Fill")

    def hint(self) -> str:
        return self.tr("Click to fill a region. A fill that starts in the selection stays in it.")

    def _draft(self, anchor: Cell, pointer: Pointer) -> Level:
        scene = self._state.scene
        if scene.level != self._state.level:
            return scene.level
        return fill(scene.level, anchor, self.tile, scene.selection)


class Picker(Tool):
    shape = Qt.CursorShape.PointingHandCursor

    def hint(self) -> str:
        return self.tr("Click a cell to draw with its tile.")

    def release(self, pointer: Pointer) -> None:
        super().release(pointer)
        if pointer.cell in self._state.level:
            self.finished.emit()
            self._state.choose_tile(self._state.level.tile_at(pointer.cell))


class Hand(Tool):
    """The canvas does the panning while this is the current tool."""

    shape = Qt.CursorShape.OpenHandCursor

    def hint(self) -> str:
        return self.tr("Drag to pan. The middle button pans with any tool, and Ctrl+wheel zooms.")
