"""The saves that a tab has open, and the commands on them as a whole."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from studio.core.files import same_path
from studio.editors.donjon.documents.save import SaveDocument
from studio.editors.donjon.file_types import RECORDING, SAVE, SAVE_OR_RECORDING
from studio.editors.donjon.live_build import LiveBuild
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import compile_embedded
from studio.engines.donjon.saves import Layout, convert
from studio.shell import dialogs
from studio.shell.actions import Entry, make_action
from studio.shell.file_types import FileType
from studio.shell.tab import EditorTab
from studio.shell.widgets.plain_text import without_mnemonic


class SaveController(QObject):
    """One save is being debugged. Another stays open only while it has unsaved changes."""

    def __init__(self, tab: EditorTab, live: LiveBuild, session: DebugSession) -> None:
        super().__init__(tab)
        self._tab, self._live, self._session = tab, live, session
        self._embedded_scenario: tuple[object, ...] = ()
        action = partial(make_action, tab)
        self.new_game_action = action(
            self.tr("New game"), self.new_game, icon="refresh", shortcut="Ctrl+R"
        )
        self.open_action = action(self.tr("Open a save or a recording…"), self._ask, icon="open")
        self.save_action = action(
            self.tr("Save the game as…"), partial(self._save_as, SAVE), icon="save"
        )
        self.record_action = action(
            self.tr("Save as a recording…"), partial(self._save_as, RECORDING), icon="record"
        )
        self.close_action = action(self.tr("Close the save"), self._close, icon="close")
        self.game_action = action(
            self.tr("Convert for the game"), partial(self.convert, Layout.GAME)
        )
        self.manual_action = action(
            self.tr("Convert to the manual's layout"), partial(self.convert, Layout.MANUAL)
        )
        self.others_menu = QMenu(self.tr("Other open saves"), tab)
        self.others_menu.aboutToShow.connect(self._list_others)
        session.scratch_edited.connect(self._keep_scratch)
        for signal in (session.document_changed, session.save_changed, session.status_changed):
            signal.connect(self._follow_save)
        tab.documents_changed.connect(self._enable_actions)
        self._enable_actions()

    @property
    def entries(self) -> list[Entry]:
        return [
            *(self.new_game_action, self.open_action, self.others_menu, self.close_action, None),
            *(self.save_action, self.record_action, self.game_action, self.manual_action),
        ]

    def show(self, document: SaveDocument) -> None:
        """Debug one of the tab's saves."""
        if document is not self._session.document:
            self._session.open(document, 0)
            self._close_others()

    def new_game(self) -> None:
        self._session.new_game()
        self._close_others()

    def convert(self, layout: Layout) -> None:
        session = self._session
        converted = convert(session.save, layout, session.undos())
        session.edited_document().replace_save(converted, self.tr("Convert"))

    def _others(self) -> Iterator[SaveDocument]:
        for document in self._tab.documents:
            if isinstance(document, SaveDocument) and document is not self._session.document:
                yield document

    def _close_others(self) -> None:
        for document in list(self._others()):
            if not document.is_modified and document is not self._tab.documents[0]:
                self._tab.remove_document(document)

    def _close(self) -> None:
        document = self._session.document
        if self._tab.workspace.confirm_closing([document]):
            self._session.new_game()
            self._tab.remove_document(document)

    def _ask(self) -> None:
        root, workspace = self._live.root.source_path, self._tab.workspace
        title = self.tr("Open a save or a recording")
        path = dialogs.ask_open_path(self._tab, title, [SAVE_OR_RECORDING], root and root.parent)
        if path is None:
            return
        if workspace.find(path) is not None:
            workspace.open(path)
        elif (document := workspace.load(path)) is not None:
            self._tab.attach(document)

    def _save_as(self, kind: FileType) -> None:
        document = self._session.document
        suggestion = document.suggested_path.with_suffix(kind.suffixes[0])
        path = dialogs.ask_save_path(self._tab, self.tr("Save the game"), [kind], suggestion)
        if path is not None:
            self._tab.workspace.save(document, path)

    def _keep_scratch(self) -> None:
        self._tab.add_document(self._session.document)

    def _follow_save(self) -> None:
        self._enable_actions()
        document = self._session.document
        scenario, path = document.save.scenario, document.path
        if self._embedded_scenario != (document, scenario):
            self._embedded_scenario = (document, scenario)
            is_open_story = path is not None and same_path(path, self._live.root.source_path)
            if scenario is None or is_open_story:
                self._session.set_embedded(None)
            else:
                self._session.set_embedded(compile_embedded(scenario, path, self._live.actions))

    def _enable_actions(self) -> None:
        session, layout = self._session, self._session.save.layout
        is_main = session.document is self._tab.documents[0]
        self.close_action.setEnabled(not session.is_scratch and not is_main)
        self.game_action.setEnabled(layout is not Layout.GAME and not layout.holds_outputs)
        self.manual_action.setEnabled(layout is not Layout.MANUAL and not layout.holds_outputs)
        self.others_menu.menuAction().setVisible(any(self._others()))

    def _list_others(self) -> None:
        self.others_menu.clear()
        for document in self._others():
            self.others_menu.addAction(
                without_mnemonic(document.title), partial(self.show, document)
            )
