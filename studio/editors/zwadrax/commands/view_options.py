"""The options for what the canvas shows besides the tiles."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from studio.editors.zwadrax.display.screens import SCREENS
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.engines.zwadrax.editing import Area
from studio.shell.actions import make_action
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.usual_actions import remembered


class ViewOptions(QObject):
    def __init__(self, owner: QWidget, state: EditState) -> None:
        super().__init__(owner)
        self._state = state
        action = partial(make_action, owner)
        self.grid = remembered(
            action(self.tr("Grid lines"), icon="grid"), "zwadrax/grid", default=True
        )
        self.wires = remembered(
            action(self.tr("All wires"), icon="eye"), "zwadrax/wires", default=True
        )
        self.walkable = remembered(
            action(
                self.tr("Where the heroes can walk"), icon="footprints", shortcut="Ctrl+Shift+K"
            ),
            "zwadrax/walkable",
            default=False,
        )
        self.unused = remembered(
            action(self.tr("Stones and switches that are not needed"), icon="unused"),
            "zwadrax/unused",
            default=True,
        )
        self.grey = action(self.tr("In grey, as on a reader"), checkable=True)
        self.text = remembered(
            action(self.tr("Level as text"), icon="code", shortcut="Ctrl+T"),
            "zwadrax/text",
            default=False,
        )
        self.screen_menu = QMenu(self.tr("Screen frame"), owner, icon=icon("reader"))
        self.screen: Area | None = None
        self._screens: dict[Area | None, QAction] = {}
        choices = [(screen.area, translate(screen.title)) for screen in SCREENS]
        group = QActionGroup(self)
        for area, title in [(None, self.tr("No frame")), *choices]:
            choice = action(title, partial(self.set_screen, area), checkable=True)
            self._screens[area] = group.addAction(choice)
        self.screen_menu.addActions(group.actions())
        self.set_screen(None)
        self.grid.toggled.connect(self._apply)
        self.wires.toggled.connect(self._apply)
        self._apply()

    def set_screen(self, screen: Area | None) -> None:
        self.screen = screen
        self._screens[screen].setChecked(True)
        self._state.update(screen=screen)

    def _apply(self) -> None:
        self._state.update(shows_grid=self.grid.isChecked(), shows_wires=self.wires.isChecked())
