"""A game's tab: its documents, with the editor and the live preview side by side."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from studio.core.problems import Fix, Problem
from studio.shell.actions import Menu
from studio.shell.document import AnyDocument
from studio.shell.page import Page
from studio.shell.playback import AnyPlayback
from studio.shell.preview_pane import PreviewPane
from studio.shell.widgets.banner import Banner
from studio.shell.widgets.layouts import column
from studio.shell.workspace import Workspace

_SHELL_KEY = "shell"


class EditorTab(Page):
    """A subclass builds its views, calls `set_panes`, and keeps `set_problems` up to date.

    Cut, Copy, Paste and Select All call `cut`, `copy`, `paste` and `selectAll` on the focused
    widget, or on its nearest ancestor that has the method.
    """

    documents_changed = Signal()
    current_document_changed = Signal()
    problems_changed = Signal()
    view_changed = Signal()
    """`stored_view` would now give something else."""

    preview: PreviewPane

    def __init__(self, document: AnyDocument, workspace: Workspace) -> None:
        """`document` is the main one: it names the tab, and stays for as long as the tab does."""
        super().__init__()
        self.workspace = workspace
        self.banner = Banner()
        self.splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False)
        column(self, self.banner).addWidget(self.splitter, 1)
        self.splitter.splitterMoved.connect(self.view_changed)
        self._documents: list[AnyDocument] = []
        self._views: dict[QWidget, AnyDocument] = {}
        self._current = document
        self._problems: Sequence[Problem] = ()
        self.add_document(document)
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.focusChanged.connect(self._follow_focus)

    def set_panes(
        self, editor: QWidget, preview: QWidget, playback: AnyPlayback, *, editor_share: int = 58
    ) -> None:
        """Place the two panes, with the debugger bar under the preview. The share is in percent."""
        self.preview = PreviewPane(preview, playback)
        self.splitter.addWidget(editor)
        self.splitter.addWidget(self.preview)
        self.splitter.setSizes([100 * editor_share, 100 * (100 - editor_share)])
        self.setFocusProxy(editor)
        self.add_to_menu(Menu.PLAY, self.preview.bar.menu_entries)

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
        return self._problems

    def set_problems(self, problems: Sequence[Problem]) -> None:
        if tuple(problems) != self._problems:
            self._problems = tuple(problems)
            self.problems_changed.emit()

    def reveal(self, problem: Problem) -> None:
        """Go to a problem's place."""
        raise NotImplementedError

    def apply_fix(self, problem: Problem, fix: Fix) -> None:
        """Make one of a problem's `fixes`, as one command."""
        raise NotImplementedError

    def stored_view(self) -> dict[str, object]:
        """Return the game's `view_state` together with the shell's own, as JSON values."""
        return {**self.view_state(), _SHELL_KEY: {"sizes": self.splitter.sizes()}}

    def restore_view(self, stored: Mapping[str, object]) -> None:
        """Restore a `stored_view`. Those of the first release have no state of the shell's."""
        self.restore_view_state({key: each for key, each in stored.items() if key != _SHELL_KEY})
        match stored.get(_SHELL_KEY):
            case {"sizes": [int(editor), int(preview)]} if editor > 0 and preview > 0:
                self.splitter.setSizes([editor, preview])

    def view_state(self) -> Mapping[str, object]:
        """Return what the game brings back at the next start, as JSON values."""
        return {}

    def restore_view_state(self, state: Mapping[str, object]) -> None:
        """Take back `view_state`. The file may have changed since."""

    def shut_down(self) -> None:
        super().shut_down()
        for document in self._documents:
            document.close()

    def _show_status(self) -> None:
        self.setWindowTitle(self._documents[0].title)
        self.setWindowFilePath(str(self._documents[0].path or ""))
        self.status_changed.emit()

    def _follow_focus(self, _old: QWidget | None, focused: QWidget | None) -> None:
        if focused is None or not self.isAncestorOf(focused):
            return
        view: QWidget | None = focused
        while view is not None and view not in self._views:
            view = view.parentWidget()
        self.set_current_document(self._documents[0] if view is None else self._views[view])
