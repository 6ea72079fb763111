"""The left half of a level's tab: tools, tiles, the grid and the text."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QContextMenuEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QSplitter, QToolButton, QWidget

from studio.core.problems import Problem, TextPlace
from studio.editors.zwadrax.canvas.canvas import Canvas
from studio.editors.zwadrax.canvas.status_line import StatusLine
from studio.editors.zwadrax.commands.area_commands import AreaCommands
from studio.editors.zwadrax.commands.tool_commands import ToolCommands
from studio.editors.zwadrax.commands.view_options import ViewOptions
from studio.editors.zwadrax.display.grid_view import DEFAULT_CELL_SIZE
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.editors.zwadrax.panels.text_pane import TextPane
from studio.editors.zwadrax.panels.tile_palette import TilePalette
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.editors.zwadrax.tools.toolbox import Toolbox
from studio.engines.zwadrax import Cell, CellPlace, Tile
from studio.shell.actions import Entry, drop_down, fill, make_action, passing_menu, tool_bar
from studio.shell.problems import Fixer
from studio.shell.usual_actions import zoom_actions
from studio.shell.widgets.layouts import column, row

_SHARES = (6000, 4000)
"""The grid and the text divide the pane in this proportion."""


class DrawingPane(QWidget):
    def __init__(self, document: LevelDocument) -> None:
        super().__init__()
        self.state = EditState(document, self)
        self.toolbox = Toolbox(self.state, self)
        self.canvas = Canvas(self.state, self.toolbox)
        self.tiles = TilePalette(self.state)
        self.text = TextPane(document.buffer)
        # The letter keys of the tools belong to the grid's side alone: in the text they type.
        self._grid_side = QWidget()
        self._grid_side.setFocusProxy(self.canvas)
        self.tool_commands = ToolCommands(self._grid_side, self.state, self.toolbox)
        self.area_commands = AreaCommands(self._grid_side, self.state, self.toolbox)
        self.options = ViewOptions(self, self.state)
        self.zoom_actions = self._make_zoom_actions()
        self._splitter = QSplitter(childrenCollapsible=False)
        self._stack = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.play_here = make_action(self, self.tr("Play from this cell"), icon="run")
        self._lay_out()
        self.setFocusProxy(self.canvas)
        self.tiles.currentRowChanged.connect(self.toolbox.activate_drawing_tool)
        self.tiles.clicked.connect(self._start_painting)
        self.options.text.triggered.connect(self._toggle_text)
        self.options.grey.toggled.connect(self.canvas.set_grey)
        self.state.scene_changed.connect(self._follow_document)

    def view_entries(self) -> list[Entry]:
        options = self.options
        marks = [options.grid, options.wires, options.walkable, options.unused, options.grey]
        return [*self.zoom_actions, None, options.text, *marks, options.screen_menu]

    def tool_entries(self) -> list[Entry]:
        tools = self.tool_commands
        return [*tools.tools.values(), None, tools.mark, *tools.on_wires]

    def add_under_grid(self, pane: QWidget) -> None:
        self._stack.addWidget(pane)
        self._stack.setSizes(_SHARES)

    def set_problems(self, problems: Sequence[Problem]) -> None:
        on_cells: dict[Cell, list[Problem]] = {}
        for problem in problems:
            if isinstance(problem.place, CellPlace):
                on_cells.setdefault(problem.place.cell, []).append(problem)
        self.state.update(problems=on_cells)
        self.text.set_problems(problems)

    def show_cell(self, cell: Cell) -> None:
        cursor = self.state.bounds.nearest(cell)
        wire = cell if cell in self.state.level.bindings else None
        self.state.update(cursor=cursor, selection=None, selected_wire=wire)
        self.canvas.reveal(cursor, margin=2)
        self.canvas.setFocus()

    def show_text(self, place: TextPlace) -> None:
        self._open_text()
        self.text.editor.go_to(place)
        self.text.editor.setFocus()

    def cut(self) -> None:
        self.area_commands.cut.trigger()

    def copy(self) -> None:
        self.area_commands.copy.trigger()

    def paste(self) -> None:
        self.area_commands.paste.trigger()

    def selectAll(self) -> None:
        self.toolbox.activate(self.toolbox.select)
        self.state.update(selection=self.state.bounds)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        viewport, state = self.canvas.viewport(), self.state
        if self.toolbox.current.busy:
            self.toolbox.current.cancel()
            return
        if event.reason() == QContextMenuEvent.Reason.Mouse:
            point = viewport.mapFromGlobal(event.globalPos())
            on_grid = self.canvas.rect().contains(viewport.mapToParent(point))
            if not on_grid or not state.is_editable:
                return
            self._aim_at(self.canvas.cell_at(point), self.canvas.wire_at(point))
        else:
            point = self.canvas.centre_of(state.scene.cursor)
        self._context_menu().popup(viewport.mapToGlobal(point))

    def _aim_at(self, cell: Cell, wire: Cell | None) -> None:
        """Make what was right-clicked the thing that the menu acts on."""
        state = self.state
        cursor, selection = state.bounds.nearest(cell), state.scene.selection
        if selection is not None and cursor in selection:
            state.update(cursor=cursor)
        else:
            wire = cell if cell in state.level.bindings else wire
            state.update(cursor=cursor, selection=None, selected_wire=wire)

    def _context_menu(self) -> QMenu:
        scene, area, menu = self.state.scene, self.area_commands, passing_menu(self)
        if (fixer := Fixer.of(self)) is not None:
            fixer.add_to_menu(menu, scene.problems.get(scene.cursor, ()))
        wiring = self.tool_commands.on_wires if scene.selected_wire else [self.tool_commands.mark]
        entries: list[Entry] = [area.cut, area.copy, area.paste, *area.entries]
        if scene.selected_wire:
            entries.remove(area.delete)
        fill(menu, [None, *wiring, self.play_here, None, *entries])
        return menu

    def _make_zoom_actions(self) -> list[QAction]:
        canvas = self.canvas
        return [
            *zoom_actions(self, canvas.zoom_in, canvas.zoom_out, canvas.zoom_to_fit),
            make_action(self, self.tr("Actual size"), partial(canvas.zoom_to, DEFAULT_CELL_SIZE)),
        ]

    def _lay_out(self) -> None:
        area, options = self.area_commands, self.options
        bar = tool_bar(self.tr("Drawing tools"), self.tool_commands.tools.values())
        fill(bar, [None, area.mirror_across, area.mirror_down, area.resize])
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(gap)
        overlays = [options.wires, options.walkable, options.unused]
        fill(bar, [options.text, *overlays, options.screen_menu])
        screen_button = bar.widgetForAction(options.screen_menu.menuAction())
        if isinstance(screen_button, QToolButton):
            drop_down(screen_button, options.screen_menu)
        row(self._grid_side, self.tiles, self.canvas)
        self._splitter.addWidget(self._grid_side)
        self._splitter.addWidget(self.text)
        self._splitter.setSizes(_SHARES)
        layout = column(self, bar)
        self._stack.addWidget(self._splitter)
        layout.addWidget(self._stack, 1)
        layout.addWidget(StatusLine(self.canvas, self.state, self.toolbox, self.zoom_actions[:3]))
        self.text.setVisible(options.text.isChecked())

    def _start_painting(self) -> None:
        self.toolbox.activate_drawing_tool()
        self.canvas.setFocus()

    def _toggle_text(self, shown: bool) -> None:
        if shown:
            self._open_text()
        else:
            self.text.hide()
        (self.text.editor if shown else self.canvas).setFocus()

    def _open_text(self) -> None:
        if self.text.isHidden():
            self._place_text()
            self.text.show()
            self.options.text.setChecked(True)

    def _place_text(self) -> None:
        """Put the text under a wide level and beside any other, whichever leaves larger cells."""
        level, room, share = self.state.level, self._splitter.size(), _SHARES[0] / sum(_SHARES)
        beside = (share * room.width() - self.tiles.width()) / max(level.width, 1)
        above = share * room.height() / max(level.height, 1)
        # Text needs height more than width, so it goes below only for a clear gain.
        wanted = Qt.Orientation.Vertical if above > 1.3 * beside else Qt.Orientation.Horizontal
        if wanted != self._splitter.orientation():
            self._splitter.setOrientation(wanted)
            self._splitter.setSizes(_SHARES)

    def _follow_document(self) -> None:
        """While the text has no usable size, disable the grid and show the text."""
        readable = self.state.is_editable
        self.play_here.setEnabled(self.state.level.tile_at(self.state.scene.cursor) is Tile.EMPTY)
        if readable != self._grid_side.isEnabled():
            self._grid_side.setEnabled(readable)
            self.setFocusProxy(self.canvas if readable else self.text.editor)
            if not readable:
                self._open_text()
            self.options.text.setEnabled(readable)
