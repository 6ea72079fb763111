"""Opens and closes documents: the window's side of `Workspace`."""

import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from studio.core.file_errors import problem_of
from studio.core.files import Fingerprint, same_path
from studio.core.problems import Problem, ProblemError
from studio.core.progress import CancelledError
from studio.shell.document import AnyDocument
from studio.shell.icons import icon
from studio.shell.jobs import run_in_thread
from studio.shell.page import Page
from studio.shell.plugin import Command, Plugin, Sample
from studio.shell.preferences import Preferences
from studio.shell.samples import copy_of_sample, preferred_sample
from studio.shell.tab import EditorTab
from studio.shell.window import closed_views
from studio.shell.window.editors import Editors
from studio.shell.window.recent_files import RecentFiles
from studio.shell.window.rereading import Rereader
from studio.shell.window.saving import Saver
from studio.shell.window.tabs import PageTabs
from studio.shell.window.version_keeper import VersionKeeper

Content = TypeVar("Content")

log = logging.getLogger(__name__)


class DocumentManager(QObject):
    """See `Workspace` for what tabs may use; the rest is for the window."""

    reported = Signal(Problem)
    status_shown = Signal(str)

    def __init__(
        self, window: QWidget, tabs: PageTabs, plugins: Sequence[Plugin], preferences: Preferences
    ) -> None:
        super().__init__(window)
        self.window, self.tabs, self.preferences = window, tabs, preferences
        self.editors = Editors(plugins, self)
        self.recent = RecentFiles(self)
        self.saver = Saver(self)
        self.saver.saved.connect(self.recent.add)
        self.versions = VersionKeeper(self)
        self.versions.failed.connect(self.report)

    @property
    def pages(self) -> Sequence[Page]:
        return self.tabs.pages

    def open(self, path: Path) -> Page | None:
        path = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)
        if importer := self.editors.importer_for(path):
            with self.reporting(path):
                self.editors.editor(importer).import_file(path)
            return None
        document = self.find(path) or self.load(path)
        page = None if document is None else self.add(document)
        if page is not None:
            self.recent.add(path)
        elif not os.path.lexists(path):
            self.recent.remove(path)
        return page

    def load(self, path: Path) -> AnyDocument | None:
        with self.reporting(path):
            kind = self.editors.document_type(path)
            fingerprint = Fingerprint.of(path)  # before reading, so that a change meanwhile shows
            document = kind(self.read(path.name, lambda: kind.read(path)), path)
            document.fingerprint = fingerprint
            return document
        return None

    def read(self, name: str, reader: Callable[[], Content]) -> Content:
        title = self.tr("Opening {name}…").format(name=name)
        return run_in_thread(self.window, title, lambda _progress: reader())

    def reload(self, document: AnyDocument, *, keep_version: bool = True) -> None:
        """Show what a document's file holds now. Undo brings back what the window showed."""
        if document.path is None:
            return
        with self.reporting(document.path):
            inbox = self.versions.inbox if keep_version else None
            reader = Rereader(document, document.path, inbox)
            title = self.tr("Opening {name}…").format(name=document.title)
            reader.apply(run_in_thread(self.window, title, reader.read))
            self.show_reloaded([document.title])

    def show_reloaded(self, names: Sequence[str]) -> None:
        text = self.tr("Reloaded {names}. Undo brings back what was here.")
        self.show_status(text.format(names=", ".join(names)))

    def find(self, path: Path) -> AnyDocument | None:
        return next((each for _, each in self.tabs.documents() if same_path(each.path, path)), None)

    def add(self, document: AnyDocument) -> EditorTab | None:
        tab = self.tab_of(document)
        if tab is not None:
            tab.show_document(document)
            self.show_page(tab)
            return tab
        candidates = sorted(self.tabs.editor_tabs, key=lambda each: not each.isVisible())
        with self.reporting(document.path):
            tab = next((each for each in candidates if each.wants(document)), None)
            if tab is not None:
                self.show_page(tab)
                tab.attach(document)
            elif (tab := self.add_tab(document)) is not None:
                is_restored = closed_views.restore_view(tab)
                if is_restored and document in tab.documents[1:]:
                    tab.show_document(document)  # the save or solution asked for stays in front
        return tab

    def add_tab(self, document: AnyDocument) -> EditorTab | None:
        """Show a document in a tab of its own."""
        plugin = self.editors.plugin_of(document)
        tab = self.editors.editor(plugin).make_tab(document)
        if tab is not None:
            tab.setWindowIcon(icon(plugin.name))
            self.show_page(tab)
        return tab

    def tab_of(self, document: AnyDocument) -> EditorTab | None:
        return next((tab for tab, held in self.tabs.documents() if held is document), None)

    def perform(self, plugin: Plugin, command: Command) -> None:
        with self.reporting():
            getattr(self.editors.editor(plugin), command.method)()

    def open_sample(self, plugin: Plugin, sample: Sample) -> Page | None:
        with self.reporting():
            return self.open(copy_of_sample(plugin, sample))
        return None

    def open_samples(self) -> None:
        """Open one sample of each game, and come back to the first."""
        pages = [self.open_sample(each, preferred_sample(each)) for each in self.editors.plugins]
        if pages and pages[0] is not None:
            self.show_page(pages[0])

    def show_page(self, page: Page) -> None:
        self.tabs.show_page(page)

    def close_page(self, page: Page) -> bool:
        if isinstance(page, EditorTab):
            if not self.confirm_closing(page.documents):
                return False
            with self.reporting():
                closed_views.keep_view(page)
        self.tabs.remove_page(page)
        return True

    def save(self, document: AnyDocument, target: Path | None = None) -> bool:
        return self.saver.save(document, target)

    def save_as(self, document: AnyDocument) -> bool:
        return self.saver.save_as(document)

    def confirm_closing(self, documents: Sequence[AnyDocument]) -> bool:
        return self.saver.confirm_closing(documents)

    def report(self, problem: Problem) -> None:
        self.reported.emit(problem)

    def show_status(self, text: str) -> None:
        self.status_shown.emit(text)

    @contextmanager
    def reporting(self, path: Path | None = None) -> Iterator[None]:
        """Report whatever goes wrong inside, and go on after the block."""
        try:
            yield
        except CancelledError:
            pass
        except Exception as error:
            if not isinstance(error, ProblemError):
                log.exception("Failed on %s", path)
            self.report(problem_of(error, path))
