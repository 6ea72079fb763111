"""The map of a story, with its choice of level."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QComboBox, QStackedWidget, QWidget

from studio.editors.donjon.inspector.map_canvas import MapCanvas
from studio.engines.donjon import State
from studio.engines.donjon.analysis import MapLayout, lay_out_map
from studio.engines.donjon.world import Story
from studio.shell.actions import fill, make_action, tool_bar
from studio.shell.usual_actions import zoom_actions
from studio.shell.widgets.empty_state import EmptyState
from studio.shell.widgets.layouts import row

_ZOOM_STEP = 1.25


class MapView(QWidget):
    """Follows the player from level to level. While it is hidden it draws nothing."""

    def __init__(self) -> None:
        super().__init__()
        self._wanted: tuple[Story, State] | None = None
        self._drawn: Story | None = None
        self._map_layout = MapLayout({}, ())
        self._followed: int | None = None
        self.canvas = MapCanvas()
        self.levels = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.levels.setAccessibleName(self.tr("Level"))
        self.levels.setToolTip(self.tr("The story starts on level 0"))
        self._pages = QStackedWidget()
        self._pages.addWidget(EmptyState(self.tr("Declare a place to see the map.")))
        self._pages.addWidget(self.canvas)
        bar = tool_bar(self.tr("Map"))
        bar.setOrientation(Qt.Orientation.Vertical)
        row(self, bar, self._pages)
        corner = row(self.canvas, margin=6)
        corner.addWidget(self.levels, 0, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        zoom_in, zoom_out = (partial(self.canvas.zoom, _ZOOM_STEP**way) for way in (1, -1))
        title = self.tr("Find the player")
        commands = [
            make_action(
                self.canvas, title, self._find_player, icon="person", shortcut="Home", local=True
            ),
            *zoom_actions(self.canvas, zoom_in, zoom_out, self.canvas.zoom_to_fit, local=True),
        ]
        fill(bar, commands)
        self.canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.setFocusProxy(self.canvas)
        self.levels.activated.connect(self._draw)
        self.canvas.place_requested.connect(self._select_place)

    def show_state(self, story: Story, state: State) -> None:
        self._wanted = story, state
        if self.isVisible():
            self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._drawn = None
            if self.isVisible():
                self._refresh()

    def _refresh(self) -> None:
        if self._wanted is None:
            return
        story, state = self._wanted
        if story is not self._drawn:
            self._drawn, self._map_layout = story, lay_out_map(story)
            self._list_levels()
            self._draw()
        self.canvas.show_state(state)
        if state.location and state.location.id != self._followed:
            self._followed = state.location.id
            self._find_player()

    def _list_levels(self) -> None:
        shown = self.levels.currentData() or 0
        self.levels.clear()
        for level in self._map_layout.levels:
            self.levels.addItem(self.tr("Level {number}").format(number=level), level)
        self.levels.setCurrentIndex(max(0, self.levels.findData(shown)))
        self.levels.setVisible(self.levels.count() > 1)
        self._pages.setCurrentIndex(bool(self._map_layout.cells))

    def _draw(self) -> None:
        if self._wanted is not None:
            self.canvas.draw_level(self._map_layout, self.levels.currentData(), self._wanted[1])

    def _show_place(self, place: int) -> None:
        if place not in self.canvas.rooms:
            self.levels.setCurrentIndex(self.levels.findData(self._map_layout.cells[place].level))
            self._draw()
        self.canvas.ensureVisible(self.canvas.rooms[place])

    def _select_place(self, place: int) -> None:
        self._show_place(place)
        self.canvas.select_room(place)

    def _find_player(self) -> None:
        if self._followed is not None and self._followed in self._map_layout.cells:
            self._show_place(self._followed)
