"""The level as a grid to draw on."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from studio.editors.zwadrax.canvas import scene_painting
from studio.editors.zwadrax.canvas.cell_text import cell_notes, cell_title
from studio.editors.zwadrax.canvas.keys import CanvasKeys
from studio.editors.zwadrax.canvas.right_drag import RightDragEraser
from studio.editors.zwadrax.canvas.rulers import Ruler
from studio.editors.zwadrax.canvas.wire_layer import WireLayer
from studio.editors.zwadrax.display import marks
from studio.editors.zwadrax.display.grid_view import GridView
from studio.editors.zwadrax.display.tiles import GridPainter
from studio.editors.zwadrax.display.wires import wire_under
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.tool import Pointer
from studio.editors.zwadrax.tools.toolbox import Toolbox
from studio.engines.zwadrax import Cell, editing
from studio.engines.zwadrax.editing import Area
from studio.shell.widgets.plain_text import plain_tooltip


class Canvas(GridView):
    """Shows the scene, and passes mouse and key events to the current tool."""

    def __init__(self, state: EditState, toolbox: Toolbox, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._state, self._toolbox = state, toolbox
        self._scene = state.scene
        self._wires = editing.wires(state.level)
        self._wire_layer = WireLayer(self)
        self._keys = CanvasKeys(state, toolbox, self)
        RightDragEraser(self, state, toolbox)
        self._is_pressed = False
        self._last_pointer: Pointer | None = None
        self.column_ruler = Ruler(self, state, Qt.Orientation.Horizontal)
        self.row_ruler = Ruler(self, state, Qt.Orientation.Vertical)
        self.setAccessibleName(self.tr("Level grid"))
        self.viewport().setMouseTracking(True)
        self.set_bounds(state.bounds)
        self._show_tool()
        state.scene_changed.connect(self._follow_scene)
        toolbox.tool_changed.connect(self._show_tool)
        self._wire_layer.redrawn.connect(self.viewport().update)
        self.view_changed.connect(self._place_rulers)

    def draw(self, grid: GridPainter, area: Area) -> None:
        scene, scheme, accent = self._scene, self.scheme, self.palette().highlight().color()
        scene_painting.paint_scene(grid, scene, area, scheme, accent)
        seen = self.viewport().rect().translated(-self.origin)
        self._wire_layer.paint(grid, scene, self._wires, seen, scheme)
        scene_painting.paint_problems(grid, scene, area, scheme)
        if self.hasFocus():
            marks.draw_frame(grid, scene.cursor, QPen(accent, 2), scheme.background)

    def starts_pan(self, event: QMouseEvent) -> bool:
        by_hand = self._toolbox.current is self._toolbox.hand
        return super().starts_pan(event) or (by_hand and _is_left(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        state, tool, pointer = self._state, self._toolbox.current, self._pointer(event)
        if not _is_left(event):
            return
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            if pointer.cell in state.level:
                state.choose_tile(state.level.tile_at(pointer.cell))
                self._toolbox.activate_drawing_tool()
            return
        self._is_pressed = True
        state.update(cursor=state.bounds.nearest(pointer.cell))
        tool.press(pointer)
        self._last_pointer = pointer

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pointer, tool = self._pointer(event), self._toolbox.current
        pointed = pointer.cell if pointer.cell in self._state.level else None
        lit = frozenset() if tool.busy else self._wires_at(pointer)
        if (pointed, lit) != (self._scene.pointed, self._scene.pointed_wires):
            self._state.update(pointed=pointed, pointed_wires=lit)
        self._move_tool(pointer)
        if self._is_pressed and not self.viewport().rect().contains(event.position().toPoint()):
            self.reveal(self._state.bounds.nearest(pointer.cell))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if _is_left(event) and self._is_pressed:
            pointer = self._pointer(event)
            self._is_pressed = False
            self._move_tool(pointer)
            self._toolbox.current.release(pointer)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._keys.press(event):
            self.reveal(self._scene.cursor)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setViewportMargins(self.row_ruler.thickness(), self.column_ruler.thickness(), 0, 0)
        super().resizeEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._state.update(pointed=None, pointed_wires=frozenset())
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._show_tip(event)
            return True
        return super().viewportEvent(event)

    def wire_at(self, point: QPoint) -> Cell | None:
        """Return the switch of the wire that is drawn through a point of the viewport."""
        shown = self._wires if self._scene.shows_wires else ()
        wire = wire_under(shown, QPointF(point - self.origin), self.cell_size)
        return wire.switch if wire else None

    def _pointer(self, event: QMouseEvent) -> Pointer:
        point = event.position().toPoint()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        wire = None if self._is_pressed else self.wire_at(point)
        return Pointer(self.cell_at(point), shift, wire)

    def _move_tool(self, pointer: Pointer) -> None:
        # Most mouse events stay within a cell, and a draft of a large shape is worth keeping.
        if pointer != self._last_pointer:
            self._last_pointer = pointer
            self._toolbox.current.move(pointer)

    def _wires_at(self, pointer: Pointer) -> frozenset[Cell]:
        ending = frozenset(wire.switch for wire in self._wires if pointer.cell in wire.cells)
        return ending if ending or pointer.wire is None else frozenset({pointer.wire})

    def _show_tip(self, event: QHelpEvent) -> None:
        cell = self.cell_at(event.pos())
        notes = cell_notes(self._scene, cell) if cell in self._scene.level else []
        text = plain_tooltip("\n".join([cell_title(self._scene, cell), *notes])) if notes else ""
        QToolTip.showText(event.globalPos(), text, self.viewport(), self.rect_of(cell))

    def _show_tool(self) -> None:
        self.viewport().setCursor(self._toolbox.current.shape)

    def _place_rulers(self) -> None:
        seen, across, down = self.viewport().geometry(), self.column_ruler, self.row_ruler
        across.setGeometry(seen.left(), 0, seen.width(), seen.top())
        down.setGeometry(0, seen.top(), seen.left(), seen.height())

    def _follow_scene(self) -> None:
        before, scene, wires = self._scene, self._state.scene, self._wires
        self._scene = scene
        if scene.level is not before.level:
            self._wires = editing.wires(scene.level)
            self.set_bounds(Area.of(scene.level))
        areas = scene_painting.touched_areas(before, scene)
        if areas is None or wires != self._wires:
            self.viewport().update()
        for area in areas or ():
            self.viewport().update(self.rect_of(area).adjusted(-2, -2, 2, 2))
        if scene.cursor != before.cursor:
            spoken = [cell_title(scene, scene.cursor), *cell_notes(scene, scene.cursor)]
            self.setAccessibleDescription(". ".join(spoken))


def _is_left(event: QMouseEvent) -> bool:
    return event.button() == Qt.MouseButton.LeftButton
