"""The saves that a tab has open, and the commands that act on a whole save."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject

from studio.core.files import same_path
from studio.core.play_tree import Branch
from studio.editors.donjon.documents.save import SaveDocument
from studio.editors.donjon.documents.save_writer import CHANGED_BY_HAND
from studio.editors.donjon.documents.step_edits import take_branch
from studio.editors.donjon.file_types import RECORDING, SAVE, SAVE_OR_RECORDING
from studio.editors.donjon.live_build import LiveBuild
from studio.editors.donjon.names import step_label
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon import Step
from studio.engines.donjon.replay import Intervention, compile_embedded, unused_save_path
from studio.engines.donjon.saves import Layout, convert
from studio.shell import dialogs
from studio.shell.actions import Entry, make_action
from studio.shell.file_types import FileType
from studio.shell.i18n import translate
from studio.shell.playback import BranchHooks
from studio.shell.tab import EditorTab
from studio.shell.widgets.plain_text import without_mnemonic


class SaveController(QObject):
    """Opens saves as branches of the tree of plays, and saves branches as files."""

    def __init__(self, tab: EditorTab, live: LiveBuild, session: DebugSession) -> None:
        super().__init__(tab)
        self._tab, self._live, self._session = tab, live, session
        self._embedded_scenario: tuple[object, ...] = ()
        action = partial(make_action, tab)
        self.new_game_action = action(
            self.tr("New game"), lambda: session.new_game(), icon="refresh", shortcut="Ctrl+R"
        )
        self.open_action = action(self.tr("Open a save or a recording…"), self._ask, icon="open")
        self.save_action = action(
            self.tr("Save the game as…"), partial(self._save_as, [SAVE]), icon="save"
        )
        self.record_action = action(
            self.tr("Save as a recording…"), partial(self._save_as, [RECORDING]), icon="record"
        )
        self.save_into_action = action("", self._save_into_origin, icon="save")
        self.close_action = action(self.tr("Close the save"), self._close, icon="close")
        self.game_action = action(
            self.tr("Convert for the game"), partial(self.convert, Layout.GAME)
        )
        self.manual_action = action(
            self.tr("Convert to the manual's layout"), partial(self.convert, Layout.MANUAL)
        )
        session.playback.hooks = BranchHooks(step_label, self._save_branch, _why_not_saveable)
        session.branches.scratch_kept.connect(tab.add_document)
        for signal in (session.document_changed, session.save_changed, session.status_changed):
            signal.connect(self._follow_save)
        for signal in (tab.documents_changed, session.playback.inputs_changed):
            signal.connect(self._enable_actions)
        self._enable_actions()

    @property
    def entries(self) -> list[Entry]:
        return [
            *(self.new_game_action, self.open_action, self.close_action, None),
            *(self.save_into_action, self.save_action, self.record_action, None),
            *(self.game_action, self.manual_action),
        ]

    def show(self, document: SaveDocument) -> None:
        """Debug one of the tab's saves from where it ended, or a recording from its start."""
        if document is not self._session.document:
            self._session.open(document, 0 if document.save.layout.holds_outputs else None)

    def open(self, path: Path, step: int | None = None) -> None:
        workspace = self._tab.workspace
        if workspace.find(path) is not None:
            workspace.open(path)
        elif (document := workspace.load(path)) is not None:
            self._tab.attach(document)
        if step is not None and same_path(self._session.document.path, path):
            self._session.playback.seek(step)

    def convert(self, layout: Layout) -> None:
        session = self._session
        converted = convert(session.save, layout, session.document.replay_facts.undos)
        session.edited_document().replace_save(converted, self.tr("Convert"))

    def _close(self) -> None:
        document = self._session.document
        if self._tab.workspace.confirm_closing([document]):
            self._session.close(document)
            self._tab.remove_document(document)

    def _ask(self) -> None:
        root = self._live.root.source_path
        title = self.tr("Open a save or a recording")
        path = dialogs.ask_open_path(self._tab, title, [SAVE_OR_RECORDING], root and root.parent)
        if path is not None:
            self.open(path)

    def _save_branch(self, branch: Branch[Step]) -> None:
        if branch is not self._session.playback.branch:
            self._session.playback.switch_to(branch)
        self._save_as([SAVE, RECORDING])

    def _save_as(self, kinds: Sequence[FileType]) -> None:
        document, suffix = self._session.document, kinds[0].suffixes[0]
        suggestion = document.suggested_path.with_suffix(suffix)
        if document.path is None and document.story_path is not None:
            suggestion = unused_save_path(document.story_path, suffix)
        path = dialogs.ask_save_path(self._tab, self.tr("Save the game"), kinds, suggestion)
        if path is None:
            return
        # A timer may have started a branch while the dialog was open.
        document, target = self._session.document, self._tab.workspace.find(path)
        is_other = target is not document and target in self._tab.documents
        if is_other and isinstance(target, SaveDocument):
            self._save_into(target)
        else:
            self._tab.workspace.save(document, path)

    def _save_into_origin(self) -> None:
        if (origin := self._session.origin) is not None:
            self._save_into(origin)

    def _save_into(self, target: SaveDocument) -> None:
        """Give an open save the current branch's steps, as a command that can be undone."""
        session = self._session
        source = session.document
        take_branch(target, source.save)
        target.note_replay(source.replay_facts)
        session.open(target, session.playback.cursor.step)
        self._tab.workspace.save(target)

    def _follow_save(self) -> None:
        self._enable_actions()
        origin = self._session.origin
        scenario, path = (origin.save.scenario, origin.path) if origin else (None, None)
        if self._embedded_scenario != (origin, scenario):
            self._embedded_scenario = (origin, scenario)
            is_open_story = path is not None and same_path(path, self._live.root.source_path)
            if scenario is None or is_open_story:
                self._session.set_embedded(None)
            else:
                self._session.set_embedded(compile_embedded(scenario, path, self._live.actions))

    def _enable_actions(self) -> None:
        session, layout = self._session, self._session.save.layout
        is_main = session.document is self._tab.documents[0]
        self.close_action.setEnabled(not session.is_scratch and not is_main)
        is_saveable = not _why_not_saveable(session.playback.branch)
        for action in (self.save_action, self.record_action, self.save_into_action):
            action.setEnabled(is_saveable)
        self.game_action.setEnabled(layout is not Layout.GAME and not layout.holds_outputs)
        self.manual_action.setEnabled(layout is not Layout.MANUAL and not layout.holds_outputs)
        origin = session.origin if session.is_scratch else None
        self.save_into_action.setVisible(origin is not None)
        name = without_mnemonic(origin.title) if origin else ""
        self.save_into_action.setText(self.tr("Save this branch into “{name}”").format(name=name))


def _why_not_saveable(branch: Branch[Step]) -> str:
    return translate(CHANGED_BY_HAND.text) if any(map(Intervention.of, branch.inputs)) else ""
