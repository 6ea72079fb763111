"""The menus: the window's own commands, with those of the page in front among them."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence, QUndoGroup
from PySide6.QtWidgets import QMainWindow, QMenu

from studio.shell.actions import Entry, Menu, empty, fill, make_action, passing_menu, tool_bar
from studio.shell.docks.docks import Docks
from studio.shell.page import Page
from studio.shell.window.about import show_about, show_log, show_manual
from studio.shell.window.document_manager import DocumentManager
from studio.shell.window.edit_menu import EditCommands
from studio.shell.window.file_menu import FileCommands
from studio.shell.window.layout_menu import LayoutCommands

_Key = QKeySequence.StandardKey


class Menus(QObject):
    """Fills the menu bar and the buttons beside the tabs."""

    welcome_requested = Signal()

    def __init__(
        self, window: QMainWindow, manager: DocumentManager, docks: Docks, undo_group: QUndoGroup
    ) -> None:
        super().__init__(window)
        self._window, self._manager, self._docks = window, manager, docks
        self._tabs = manager.tabs
        self._action = partial(make_action, window)
        self.file = FileCommands(manager)
        self.edit = EditCommands(window, undo_group)
        self.layouts = LayoutCommands(window, self._tabs)
        self._palette = self._action(
            self.tr("Command &palette…"),
            self._show_palette,
            icon="palette",
            shortcut="Ctrl+Shift+P",
        )
        self._manual = self._action(
            self.tr("&Manual"), self._show_manual, icon="help", shortcut="F1"
        )
        self.about = self._action(
            self.tr("&About Triptych"), partial(show_about, window), icon="info"
        )
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        titles = {
            Menu.FILE: self.tr("&File"),
            Menu.EDIT: self.tr("&Edit"),
            Menu.VIEW: self.tr("&View"),
            Menu.PLAY: self.tr("&Play"),
            Menu.TOOLS: self.tr("&Tools"),
        }
        self._menus = {menu: self._add_menu(title) for menu, title in titles.items()}
        fill(self._add_menu(self.tr("&Help")), self._help_entries())
        self._above: dict[Menu, list[Entry]] = {
            Menu.FILE: self._opening_entries(),
            Menu.EDIT: self.edit.entries,
            Menu.VIEW: self.layouts.entries,
            Menu.TOOLS: [self._palette],
        }
        self._below: dict[Menu, list[Entry]] = {
            Menu.FILE: self._closing_entries(),
            Menu.EDIT: [self._preferences_action()],
            Menu.VIEW: self._view_entries(),
        }
        self._add_tool_bar()

    def show_page(self, page: Page | None) -> None:
        for kind, menu in self._menus.items():
            empty(menu)
            own = page.menu_entries(kind) if page else ()
            fill(menu, [*self._above.get(kind, ()), *own, None, *self._below.get(kind, ())])
            menu.menuAction().setEnabled(any(not each.isSeparator() for each in menu.actions()))

    def _add_menu(self, title: str) -> QMenu:
        menu = QMenu(title, self._window)
        self._window.menuBar().addMenu(menu)
        return menu

    def _add_tool_bar(self) -> None:
        tabs, file, edit = self._tabs, self.file, self.edit
        entries = [file.new, file.open, file.save, None, edit.undo, edit.redo, None]
        entries += [*self.layouts.buttons, None, self._palette, self._manual]
        bar = tool_bar(self.tr("Main commands"))
        bar.setObjectName("tabs")
        bar.setMovable(False)
        bar.addWidget(tabs.bar)
        fill(bar, entries)
        self._window.addToolBar(bar)
        # Qt's own menu there would offer to hide the tabs.
        self._window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        tabs.bar.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        tabs.bar.customContextMenuRequested.connect(self._show_tab_menu)

    def _opening_entries(self) -> list[Entry]:
        file, choose = self.file, self._docks.files.choose_folder
        return [
            *(file.new_menu, file.open, self._action(self.tr("Open &folder…"), choose)),
            *(file.recent_menu, file.samples_menu, None),
            *(*file.game_commands, None),
            *(file.save, file.save_as, file.save_all, file.earlier_versions, file.encoding.menu),
        ]

    def _closing_entries(self) -> list[Entry]:
        leave = self._action(self.tr("&Quit"), self._window.close, shortcut=("Ctrl+Q", _Key.Quit))
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        return [self.file.close, self.file.close_others, None, leave]

    def _preferences_action(self) -> QAction:
        action = self._action(
            self.tr("Prefere&nces…"), self._show_preferences, icon="settings", shortcut="Ctrl+,"
        )
        action.setMenuRole(QAction.MenuRole.PreferencesRole)
        return action

    def _view_entries(self) -> list[Entry]:
        window, action = self._window, self._action
        docks, tabs, problems = self._docks, self._tabs, self._docks.problems
        panels = (docks.outline, docks.files, problems, docks.history)
        return [
            *(dock.make_toggle(window, f"Alt+{n}") for n, dock in enumerate(panels, start=1)),
            action(self.tr("Reset the panels"), docks.reset_layout),
            None,
            action(self.tr("Next problem"), problems.go_to_next, shortcut="Ctrl+F6"),
            action(
                self.tr("Previous problem"),
                partial(problems.go_to_next, -1),
                shortcut="Ctrl+Shift+F6",
            ),
            None,
            action(
                self.tr("Next tab"), partial(tabs.cycle, 1), shortcut=("Ctrl+Tab", "Ctrl+PgDown")
            ),
            action(
                self.tr("Previous tab"),
                partial(tabs.cycle, -1),
                shortcut=("Ctrl+Shift+Tab", "Ctrl+PgUp"),
            ),
        ]

    def _help_entries(self) -> list[Entry]:
        first_steps = [
            self._action(
                self.tr("First steps with {game}").format(game=plugin.title),
                partial(show_manual, self._window, plugin.first_steps),
            )
            for plugin in self._manager.editors.plugins
        ]
        return [
            *(self._manual, *first_steps, None),
            self._action(self.tr("&Welcome page"), self.welcome_requested.emit, icon="home"),
            self._action(self.tr("&Keyboard shortcuts"), self._show_palette),
            self._action(self.tr("Show the &log"), partial(show_log, self._manager)),
            None,
            self.about,
        ]

    def _show_manual(self) -> None:
        show_manual(self._window, (self._tabs.current_page or Page).MANUAL_PAGE)

    def _show_palette(self) -> None:
        from studio.shell.window.command_palette import CommandPalette

        CommandPalette(self._window).show()

    def _show_preferences(self) -> None:
        from studio.shell.window.preferences_dialog import PreferencesDialog

        workspace = self._manager
        PreferencesDialog(self._window, workspace.preferences, workspace.editors.plugins).open()

    def _show_tab_menu(self, position: QPoint) -> None:
        tabs, file = self._tabs, self.file
        if (index := tabs.bar.tabAt(position)) >= 0:
            tabs.bar.setCurrentIndex(index)
            menu = passing_menu(
                tabs, [file.save, file.save_as, None, file.close, file.close_others]
            )
            menu.popup(tabs.bar.mapToGlobal(position))
