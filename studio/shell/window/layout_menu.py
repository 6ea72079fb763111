"""The commands that choose a tab's layout and move its player's view."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from studio.shell.actions import Entry, make_action
from studio.shell.page import Page
from studio.shell.tab import EditorTab
from studio.shell.tab_layout import TabLayout
from studio.shell.widgets.player_view import FULL_SCREEN_KEY, WINDOW_KEY
from studio.shell.window.tabs import PageTabs

_CYCLE_KEY = "F10"


class LayoutCommands(QObject):
    """They act on the tab in front, and their check marks follow it."""

    def __init__(self, window: QWidget, tabs: PageTabs) -> None:
        super().__init__(window)
        self._window, self._tabs = window, tabs
        action = partial(make_action, window)
        titles = {
            TabLayout.EDITOR: self.tr("Editor only"),
            TabLayout.SPLIT: self.tr("Editor and preview"),
            TabLayout.PLAYER: self.tr("Player’s view"),
        }
        self._group = QActionGroup(self)
        self.layouts = {each: self._layout_action(each, title) for each, title in titles.items()}
        self.cycle = action(self.tr("Next layout"), self._cycle, shortcut=_CYCLE_KEY)
        self.switch_pane = action(
            self.tr("Switch between editor and preview"), self._switch_pane, shortcut="Alt+0"
        )
        self.own_window = action(
            self.tr("Player’s view in its own window"),
            self._toggle_window,
            icon="window",
            shortcut=WINDOW_KEY,
            checkable=True,
        )
        self.full_screen = action(
            self.tr("Player’s view in full screen"),
            self._toggle_full_screen,
            icon="full-screen",
            shortcut=FULL_SCREEN_KEY,
            checkable=True,
        )
        tabs.page_added.connect(self._follow)
        tabs.currentChanged.connect(self._refresh)
        self._refresh()

    @property
    def buttons(self) -> list[QAction]:
        return [*self.layouts.values(), self.own_window, self.full_screen]

    @property
    def entries(self) -> list[Entry]:
        moves = [self.own_window, self.full_screen]
        return [*self.layouts.values(), self.cycle, self.switch_pane, None, *moves]

    def _layout_action(self, layout: TabLayout, title: str) -> QAction:
        choose = partial(self._choose, layout)
        action = make_action(self._window, title, choose, icon=f"layout-{layout}", checkable=True)
        key = QKeySequence(_CYCLE_KEY).toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{title} ({key})")
        return self._group.addAction(action)

    def _follow(self, page: Page) -> None:
        if isinstance(page, EditorTab):
            page.layout_changed.connect(self._refresh)
            page.preview.player_view.moved.connect(self._refresh)

    def _refresh(self) -> None:
        tab = self._tabs.current_tab
        for action in (*self.buttons, self.cycle, self.switch_pane):
            action.setEnabled(tab is not None)
        for layout, action in self.layouts.items():
            action.setChecked(tab is not None and tab.tab_layout is layout)
        view = tab.preview.player_view if tab else None
        self.full_screen.setChecked(view is not None and view.is_full_screen)
        self.own_window.setChecked(view is not None and view.is_in_window)

    def _choose(self, layout: TabLayout) -> None:
        if tab := self._tabs.current_tab:
            tab.set_tab_layout(layout)

    def _cycle(self) -> None:
        if tab := self._tabs.current_tab:
            tab.set_tab_layout(tab.tab_layout.next)

    def _switch_pane(self) -> None:
        if tab := self._tabs.current_tab:
            focused = self._window.focusWidget()
            if focused and tab.isAncestorOf(focused) and not tab.preview.isAncestorOf(focused):
                tab.focus_preview()
            else:
                tab.focus_editor()

    def _toggle_window(self) -> None:
        if tab := self._tabs.current_tab:
            tab.preview.player_view.toggle_window()

    def _toggle_full_screen(self) -> None:
        if tab := self._tabs.current_tab:
            tab.preview.player_view.toggle_full_screen()
