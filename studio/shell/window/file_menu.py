"""The commands that open, save and close."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QCursor, QKeySequence
from PySide6.QtWidgets import QMenu

from studio.shell import dialogs
from studio.shell.actions import Entry, empty, fill, make_action
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.widgets.plain_text import without_mnemonic
from studio.shell.window.document_manager import DocumentManager
from studio.shell.window.encoding_menu import EncodingCommands

_Key = QKeySequence.StandardKey


class FileCommands(QObject):
    def __init__(self, manager: DocumentManager) -> None:
        super().__init__(manager.window)
        self._manager, self._tabs = manager, manager.tabs
        action = partial(make_action, manager.window)
        self.new_menu = self._make_new_menu()
        self.samples_menu = self._make_samples_menu()
        self.recent_menu = QMenu(self.tr("Open &recent"), manager.window)
        self.new = action(self.tr("New…"), self._choose_new, icon="new", shortcut=_Key.New)
        self.open = action(self.tr("&Open…"), self.choose_files, icon="open", shortcut=_Key.Open)
        self.save = action(self.tr("&Save"), self._save, icon="save", shortcut=_Key.Save)
        self.save_as = action(
            self.tr("Save &as…"), self._save_as, shortcut=(_Key.SaveAs, "Ctrl+Shift+S")
        )
        self.save_all = action(self.tr("Save a&ll"), self._save_all)
        self.earlier_versions = action(self.tr("Earlier &versions…"), self._show_versions)
        self.encoding = EncodingCommands(manager)
        self.close = action(self.tr("&Close"), self._close, shortcut=("Ctrl+W", _Key.Close))
        self.close_others = action(self.tr("Close the others"), self._close_others)
        self.game_commands: list[Entry] = [
            action(translate(each.title), partial(manager.perform, plugin, each), icon=each.icon)
            for plugin in manager.editors.plugins
            for each in plugin.commands
        ]
        manager.recent.changed.connect(self._list_recent)
        self._tabs.currentChanged.connect(self._enable)
        self._list_recent()
        self._enable()

    def choose_files(self) -> None:
        manager, tab = self._manager, self._tabs.current_tab
        path = tab.documents[0].path if tab else None
        types = manager.editors.file_types
        folder = path.parent if path else None
        for chosen in dialogs.ask_open_paths(manager.window, self.tr("Open"), types, folder):
            manager.open(chosen)

    def _make_new_menu(self) -> QMenu:
        menu = QMenu(self.tr("&New"), self._manager.window, icon=icon("new"))
        for plugin in self._manager.editors.plugins:
            for command in plugin.new_documents:
                perform = partial(self._manager.perform, plugin, command)
                make_action(menu, translate(command.title), perform, icon=plugin.name)
        return menu

    def _make_samples_menu(self) -> QMenu:
        menu = QMenu(self.tr("Open a sa&mple"), self._manager.window)
        for plugin in self._manager.editors.plugins:
            for sample in plugin.samples:
                open_it = partial(self._manager.open_sample, plugin, sample)
                make_action(menu, translate(sample.title), open_it, icon=plugin.name)
        return menu

    def _list_recent(self) -> None:
        menu, recent = self.recent_menu, self._manager.recent
        empty(menu)
        for path in recent.paths:
            title = without_mnemonic(f"{path.name}  ({path.parent})")
            make_action(menu, title, partial(self._manager.open, path))
        fill(menu, [None])
        make_action(menu, self.tr("Clear the list"), recent.clear)
        menu.menuAction().setEnabled(bool(recent.paths))

    def _enable(self) -> None:
        for action in (self.save, self.save_as, self.save_all):
            action.setEnabled(self._tabs.current_tab is not None)

    def _choose_new(self) -> None:
        window = self._manager.window
        corner = self._tabs.mapToGlobal(self._tabs.rect().topLeft())
        self.new_menu.popup(QCursor.pos() if window.underMouse() else corner)
        self.new_menu.setActiveAction(next(iter(self.new_menu.actions())))

    def _save(self) -> None:
        if tab := self._tabs.current_tab:
            self._manager.saver.save_tab(tab)

    def _save_as(self) -> None:
        if tab := self._tabs.current_tab:
            self._manager.save_as(tab.current_document)

    def _save_all(self) -> None:
        self._manager.saver.save_all(self._tabs.editor_tabs)

    def _show_versions(self) -> None:
        from studio.shell.window.earlier_versions import show_earlier_versions  # seldom needed

        show_earlier_versions(self._manager)

    def _close(self) -> None:
        if page := self._tabs.current_page:
            self._manager.close_page(page)

    def _close_others(self) -> None:
        for page in self._tabs.pages:
            if page is not self._tabs.current_page and not self._manager.close_page(page):
                return
