"""The tools, and which of them is in hand."""

from PySide6.QtCore import QObject, Signal

from studio.editors.zwadrax.tools import drawing
from studio.editors.zwadrax.tools.selecting import Select, Stamp
from studio.editors.zwadrax.tools.tool import Tool
from studio.editors.zwadrax.tools.wiring import WireTool
from studio.editors.zwadrax.workbench import Workbench


class Toolbox(QObject):
    tool_changed = Signal()

    def __init__(self, bench: Workbench, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._bench = bench
        self.brush = drawing.Brush(bench, self)
        self.eraser = drawing.Eraser(bench, self)
        self.line = drawing.Line(bench, self)
        self.rectangle = drawing.Rectangle(bench, self)
        self.fill = drawing.Fill(bench, self)
        self.picker = drawing.Picker(bench, self)
        self.select = Select(bench, self)
        self.stamp = Stamp(bench, self)
        self.wire = WireTool(bench, self)
        self.hand = drawing.Hand(bench, self)
        self._current: Tool = self.brush
        self._painter: Tool = self.brush
        self.picker.finished.connect(self.take_painter)
        self.stamp.finished.connect(self._take_select)
        bench.document.level_changed.connect(self._abandon_gesture)
        bench.tile_changed.connect(self._show_ghost)
        self._show_ghost()

    @property
    def current(self) -> Tool:
        return self._current

    def take(self, tool: Tool) -> None:
        if tool is self._current:
            return
        self._current.cancel()
        self._current = tool
        if tool in (self.brush, self.line, self.rectangle, self.fill):
            self._painter = tool
        self._bench.show(ghost=tool.ghost)
        self.tool_changed.emit()

    def take_painter(self) -> None:
        """Go back to the last tool that draws with the palette's tile."""
        self.take(self._painter)

    def _show_ghost(self) -> None:
        self._bench.show(ghost=self._current.ghost)

    def _take_select(self) -> None:
        self.take(self.select)

    def _abandon_gesture(self) -> None:
        # An undo or a reload in mid-gesture takes away the level that the gesture began on.
        if self._current.busy:
            self._current.cancel()
