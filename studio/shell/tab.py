"""A game's tab: its documents, with the editor and the live preview side by side."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from studio.core.file_errors import problem_of
from studio.core.problems import Problem
from studio.shell.actions import Menu
from studio.shell.document import AnyDocument
from studio.shell.page import Page
from studio.shell.playback import AnyPlayback
from studio.shell.preview_pane import PreviewPane
from studio.shell.problems import Fixer, ProblemList
from studio.shell.tab_layout import Panes, TabLayout
from studio.shell.widgets.banner import FloatingBanner
from studio.shell.widgets.layouts import column
from studio.shell.widgets.player_view import PlayerView
from studio.shell.workspace import Workspace

_SHELL_KEY = "shell"


class EditorTab(Page):
    """A subclass builds its views, calls `set_panes`, and keeps `set_problems` up to date.

    Cut, Copy, Paste and Select All call `cut`, `copy`, `paste` and `selectAll` on the focused
    widget, or on its nearest ancestor that has the method.
    """

    documents_changed = Signal()
    current_document_changed = Signal()
    content_changed = Signal()
    """The content of one of the `documents` changed."""
    problems_changed = Signal()
    layout_changed = Signal()
    view_changed = Signal()
    """`stored_view` would now give something else."""

    preview: PreviewPane

    def __init__(self, document: AnyDocument, workspace: Workspace) -> None:
        """`document` is the main one: it names the tab, and stays for as long as the tab does."""
        super().__init__()
        self.workspace = workspace
        self.splitter = Panes()
        column(self).addWidget(self.splitter, 1)
        # Tool bars and verdicts are at the top, and the window's own notices at the right.
        self.banner = FloatingBanner(self, at_bottom=True, at_left=True)
        self.splitter.layout_changed.connect(self.layout_changed)
        self.splitter.layout_changed.connect(self.view_changed)
        self.splitter.share_changed.connect(self.view_changed)
        self._documents: list[AnyDocument] = []
        self._views: dict[QWidget, AnyDocument] = {}
        self._current = document
        self.problem_list = ProblemList(document, self.problem_anchor, self)
        self.problem_list.changed.connect(self.problems_changed)
        self.fixer = Fixer(self.problem_list, self)
        self.fixer.announced.connect(workspace.show_status)
        self.content_changed.connect(self.fixer.cancel_trials)
        self.fixer.failed.connect(self._report_failure)
        self.add_document(document)
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.focusChanged.connect(self._follow_focus)

    def set_panes(
        self,
        editor: QWidget,
        preview: QWidget,
        playback: AnyPlayback,
        *,
        editor_share: int = 58,
        player_view: PlayerView | None = None,
        author_tools: Sequence[QWidget] = (),
    ) -> None:
        """Place the two panes, with the debugger bar under the preview.

        `editor_share` is in percent. `player_view` and `author_tools` are parts of `preview`: the
        first is what a player sees, and the player's layout hides the others.
        """
        self.preview = PreviewPane(preview, playback, player_view)
        playback.tree_changed.connect(self.view_changed)
        playback.moved.connect(self.view_changed)
        self.splitter.fill(editor, self.preview, author_tools, editor_share)
        self.setFocusProxy(self.splitter)
        self.add_to_menu(Menu.PLAY, self.preview.bar.menu_entries)
        self.windowTitleChanged.connect(self._name_player_view)
        self._name_player_view()

    @property
    def tab_layout(self) -> TabLayout:
        return self.splitter.tab_layout

    def set_tab_layout(self, layout: TabLayout) -> None:
        self.splitter.set_tab_layout(layout)

    def focus_editor(self) -> None:
        """Give the editor the focus, showing it if the layout hides it."""
        self.splitter.focus_pane(self.splitter.editor)

    def focus_preview(self) -> None:
        """Give the preview the focus, showing it if the layout hides it."""
        self.splitter.focus_pane(self.preview)

    @property
    def documents(self) -> Sequence[AnyDocument]:
        """The main document, then its companions."""
        return tuple(self._documents)

    @property
    def is_modified(self) -> bool:
        return any(document.is_modified for document in self._documents)

    @property
    def current_document(self) -> AnyDocument:
        """The one that Undo and Save As act on."""
        return self._current

    def set_current_document(self, document: AnyDocument) -> None:
        if document is not self._current:
            self._current = document
            self.current_document_changed.emit()

    def add_document(self, document: AnyDocument) -> None:
        """Own a document: the shell saves, watches and recovers it from now on."""
        document.setParent(self)
        document.status_changed.connect(self._show_status)
        document.changed.connect(self.content_changed)
        self._documents.append(document)
        self._show_status()
        self.documents_changed.emit()

    def remove_document(self, document: AnyDocument) -> None:
        """Close a companion. Ask `workspace.confirm_closing` first."""
        self._documents.remove(document)
        self._views = {view: shown for view, shown in self._views.items() if shown is not document}
        if document is self._current:
            self.set_current_document(self._documents[0])
        self._show_status()
        self.documents_changed.emit()
        document.close()
        document.deleteLater()

    def bind_view(self, view: QWidget, document: AnyDocument) -> None:
        """Make `document` current while the focus is in `view`. Elsewhere the main one is."""
        self._views[view] = document
        if view.hasFocus() or view.isAncestorOf(QApplication.focusWidget() or self):
            self.set_current_document(document)

    def wants(self, document: AnyDocument) -> bool:
        """Whether a file that is being opened belongs here, as a level's solution does."""
        return False

    def attach(self, document: AnyDocument) -> None:
        """Take and show a companion that this tab `wants`, or that it held at the last exit."""
        self.add_document(document)

    def show_document(self, document: AnyDocument) -> None:
        """Bring forward one of `documents`, whose file was opened again."""

    @property
    def problems(self) -> Sequence[Problem]:
        """The errors, and the warnings that were not dismissed."""
        return self.problem_list.shown

    def set_problems(self, problems: Sequence[Problem]) -> None:
        self.problem_list.set_problems(problems)

    def reveal(self, problem: Problem) -> None:
        """Go to a problem's place."""
        raise NotImplementedError

    def problem_anchor(self, problem: Problem) -> str:
        """Name a problem's place so that a dismissed warning is known again after other edits."""
        return str(problem.place)

    def stored_view(self) -> dict[str, object]:
        """Return the game's `view_state` together with the shell's own, as JSON values."""
        return {**self.view_state(), _SHELL_KEY: self.splitter.stored_state()}

    def restore_view(self, stored: Mapping[str, object]) -> None:
        """Restore a `stored_view`. Those of the first release have no state of the shell's."""
        self.restore_view_state({key: each for key, each in stored.items() if key != _SHELL_KEY})
        if isinstance(own := stored.get(_SHELL_KEY), Mapping):
            self.splitter.restore_stored_state(own)

    def view_state(self) -> Mapping[str, object]:
        """Return what the game brings back at the next start, as JSON values."""
        return {}

    def restore_view_state(self, state: Mapping[str, object]) -> None:
        """Take back `view_state`. The file may have changed since."""

    def shut_down(self) -> None:
        self.preview.player_view.bring_back()
        super().shut_down()
        for document in self._documents:
            document.close()

    def _report_failure(self, error: Exception) -> None:
        self.workspace.report(problem_of(error))

    def _show_status(self) -> None:
        self.setWindowTitle(self._documents[0].title)
        self.setWindowFilePath(str(self._documents[0].path or ""))
        self.status_changed.emit()

    def _name_player_view(self) -> None:
        name = self.windowTitle().replace("[*]", "[*][*]")
        self.preview.player_view.setWindowTitle(f"{name} — Triptych")

    def _follow_focus(self, _old: QWidget | None, focused: QWidget | None) -> None:
        if focused is None or not self.isAncestorOf(focused):
            return
        self.splitter.reveal(focused)
        view: QWidget | None = focused
        while view is not None and view not in self._views:
            view = view.parentWidget()
        self.set_current_document(self._documents[0] if view is None else self._views[view])
