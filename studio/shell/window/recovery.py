"""Keeps a recovery copy of every modified document, moments after each edit."""

import os
import time
from weakref import WeakKeyDictionary, WeakSet

from PySide6.QtCore import QObject, QTimer, Signal

from studio.core.file_errors import problem_of
from studio.shell.document import AnyDocument, Writer
from studio.shell.i18n import describe
from studio.shell.jobs import ThreadJob
from studio.shell.page import Page
from studio.shell.tab import EditorTab
from studio.shell.window.document_manager import DocumentManager
from studio.shell.window.records import DocumentRecord, TabRecord
from studio.shell.window.recovery_folder import RecoveryFolder

_SHORTEST_DELAY_MS = 300
_LONGEST_DELAY_MS = 2000
_DELAY_PER_COST = 20  # copying takes about a twentieth of the time while one types
_RETRY_MS = 3000


class RecoveryKeeper(QObject):
    """The delay runs from the first edit, not the last, so steady typing is kept too."""

    written = Signal()
    failed = Signal(str)

    def __init__(self, manager: DocumentManager) -> None:
        super().__init__(manager)
        self._manager = manager
        self._folder = RecoveryFolder.new()
        self._copies: WeakKeyDictionary[AnyDocument, str] = WeakKeyDictionary()
        self._up_to_date: WeakSet[AnyDocument] = WeakSet()
        self._has_failed = False
        self._started, self._delay_ms = 0.0, _SHORTEST_DELAY_MS
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._write)
        self._job = ThreadJob(self)
        self._job.finished.connect(self._succeed)
        self._job.failed.connect(self._fail)
        manager.tabs.page_added.connect(self._follow)
        manager.tabs.page_removed.connect(self._forget_closed)
        manager.saver.about_to_save.connect(self._job.finish_now)
        manager.saver.saved.connect(self._write_soon)

    def write_now(self) -> bool:
        """Bring the copies up to date before returning, and tell whether that worked."""
        self._manager.saver.finish_now()
        self._job.finish_now()
        self._write()
        self._job.finish_now()
        return not self._has_failed

    def close(self) -> None:
        """A clean exit: everything was saved, or knowingly given up."""
        self._job.finish_now()
        self._timer.stop()
        self._folder.delete()

    def _follow(self, page: Page) -> None:
        if isinstance(page, EditorTab):
            page.documents_changed.connect(self._follow_documents)
            page.view_changed.connect(self._schedule)
            self._follow_documents()

    def _follow_documents(self) -> None:
        for _, document in self._manager.tabs.documents():
            if document not in self._copies:
                self._copies[document] = os.urandom(4).hex()
                document.changed.connect(self._note_edit)
                document.status_changed.connect(self._note_edit)
        self._schedule()

    def _note_edit(self) -> None:
        self._up_to_date.discard(self.sender())  # type: ignore[arg-type]
        self._schedule()

    def _forget_closed(self) -> None:
        self._job.finish_now()  # it may be reading the closed document's files
        self._write_soon()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start(self._delay_ms)

    def _write_soon(self) -> None:
        self._timer.start(0)

    def _write(self) -> None:
        if self._job.is_running or self._manager.saver.is_saving:
            self._schedule()
            return
        self._follow_documents()
        self._timer.stop()
        folder = self._folder
        tabs = [tab for tab in self._manager.tabs.editor_tabs if tab.is_modified]
        self._started = time.monotonic()
        if not tabs and not folder.path.exists():
            if self._has_failed:
                self._succeed()
            return
        try:
            folder.claim()
            records, writers = [self._record_of(tab) for tab in tabs], self._take_writers()
        except Exception as error:
            self._fail(error)
        else:
            self._job.start(lambda _progress: folder.write(records, writers))

    def _record_of(self, tab: EditorTab) -> TabRecord:
        documents = (
            DocumentRecord(each.title, each.path, self._copies[each], each.fingerprint)
            if self._needs_copy(tab, each)
            else DocumentRecord(each.title, each.path)
            for each in tab.documents
        )
        return TabRecord(tuple(documents), tab.stored_view())

    def _take_writers(self) -> dict[str, Writer]:
        writers = {}
        for tab, document in self._manager.tabs.documents():
            if not self._needs_copy(tab, document):
                self._up_to_date.discard(document)
            elif document not in self._up_to_date:
                copy = self._copies[document]
                writers[copy] = document.recovery_writer(self._folder.path / copy)
                self._up_to_date.add(document)
        return writers

    @staticmethod
    def _needs_copy(tab: EditorTab, document: AnyDocument) -> bool:
        # A companion cannot come back without its main document, even an untouched new one.
        is_new_main = document is tab.documents[0] and document.path is None
        return document.is_modified or (is_new_main and tab.is_modified)

    def _succeed(self) -> None:
        delay_ms = round((time.monotonic() - self._started) * 1000 * _DELAY_PER_COST)
        self._delay_ms = min(max(delay_ms, _SHORTEST_DELAY_MS), _LONGEST_DELAY_MS)
        self._has_failed = False
        self.written.emit()

    def _fail(self, error: Exception) -> None:
        self._up_to_date.clear()
        if not self._has_failed:
            text = self.tr("No recovery copy could be kept, so save often. {cause}")
            self.failed.emit(text.format(cause=describe(problem_of(error))))
        self._has_failed = True
        self._timer.start(_RETRY_MS)
