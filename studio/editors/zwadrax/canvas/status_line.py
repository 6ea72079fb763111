"""The line under the grid."""

from collections.abc import Iterable

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from studio.editors.zwadrax.canvas.cell_text import cell_title
from studio.editors.zwadrax.display.grid_view import DEFAULT_CELL_SIZE, GridView
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.toolbox import Toolbox
from studio.shell.actions import tool_button
from studio.shell.widgets.caption import Caption
from studio.shell.widgets.layouts import column, row


class StatusLine(QWidget):
    """Shows a hint for the current tool, the cell under the pointer, the size and the zoom."""

    def __init__(
        self, view: GridView, state: EditState, toolbox: Toolbox, zooms: Iterable[QAction]
    ) -> None:
        super().__init__()
        self._view, self._state, self._toolbox = view, state, toolbox
        self._hint, self._cell = Caption(muted=True), Caption()
        self._size = Caption(muted=True, trailing=True)
        figures = QWidget()
        line = row(figures, self._cell, self._size, *map(tool_button, zooms), spacing=2)
        line.setStretch(0, 1)
        line.setStretch(1, 1)
        column(self, figures, self._hint).setContentsMargins(8, 1, 4, 4)
        for signal in (state.scene_changed, toolbox.tool_changed, view.view_changed):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        scene = self._state.scene
        area = scene.selection or self._state.bounds
        size = self.tr("{rows} × {columns} selected") if scene.selection else "{rows} × {columns}"
        zoom = self.tr("{percent}%").format(
            percent=round(100 * self._view.cell_size / DEFAULT_CELL_SIZE)
        )
        self._size.set_text(f"{size.format(rows=area.height, columns=area.width)}  ·  {zoom} ")
        self._cell.set_text(cell_title(scene, scene.pointed or scene.cursor))
        self._hint.set_text(self._toolbox.current.hint())
