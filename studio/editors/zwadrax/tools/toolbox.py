"""Holds the tools, of which one is current."""

from PySide6.QtCore import QObject, Signal

from studio.editors.zwadrax.tools import drawing
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.selecting import Select, Stamp
from studio.editors.zwadrax.tools.tool import Tool
from studio.editors.zwadrax.tools.wiring import WireTool


class Toolbox(QObject):
    tool_changed = Signal()

    def __init__(self, state: EditState, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._state = state
        self.brush = drawing.Brush(state, self)
        self.eraser = drawing.Eraser(state, self)
        self.line = drawing.Line(state, self)
        self.rectangle = drawing.Rectangle(state, self)
        self.fill = drawing.Fill(state, self)
        self.picker = drawing.Picker(state, self)
        self.select = Select(state, self)
        self.stamp = Stamp(state, self)
        self.wire = WireTool(state, self)
        self.hand = drawing.Hand(state, self)
        self._current: Tool = self.brush
        self._drawing_tool: Tool = self.brush
        self.picker.finished.connect(self.activate_drawing_tool)
        self.stamp.finished.connect(self._activate_select)
        state.document.level_changed.connect(self._cancel_gesture)
        state.tile_changed.connect(self._show_ghost)
        self._show_ghost()

    @property
    def current(self) -> Tool:
        return self._current

    def activate(self, tool: Tool) -> None:
        if tool is self._current:
            return
        self._current.cancel()
        self._current = tool
        if tool in (self.brush, self.line, self.rectangle, self.fill):
            self._drawing_tool = tool
        self._state.update(ghost=tool.ghost)
        self.tool_changed.emit()

    def activate_drawing_tool(self) -> None:
        """Go back to the last tool that draws with the palette's tile."""
        self.activate(self._drawing_tool)

    def _show_ghost(self) -> None:
        self._state.update(ghost=self._current.ghost)

    def _activate_select(self) -> None:
        self.activate(self.select)

    def _cancel_gesture(self) -> None:
        # An undo or a reload in mid-gesture takes away the level that the gesture began on.
        if self._current.busy:
            self._current.cancel()
