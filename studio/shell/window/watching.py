"""Notices files that change outside the studio."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QThread, QTimer
from PySide6.QtWidgets import QApplication

from studio.core.file_errors import problem_of
from studio.core.files import Fingerprint
from studio.shell.document import AnyDocument
from studio.shell.i18n import translate
from studio.shell.jobs import ThreadJob
from studio.shell.page import Page
from studio.shell.tab import EditorTab
from studio.shell.widgets.banner import Choices, Tone
from studio.shell.window.document_manager import DocumentManager
from studio.shell.window.rereading import Reading, Rereader

_SETTLE_MS = 200  # other programs often write a file in several goes
_POLL_MS = 2000  # nothing tells when a drive is back


@dataclass(slots=True)
class _Change:
    """How a document's file was last seen to differ from it."""

    tab: EditorTab
    fingerprint: Fingerprint | None
    clean_revision: int | None
    """The revision at which the document had no edits, though it now counts as unsaved."""


class FileWatcher(QObject):
    """Reloads a document that has no edits if its file is sound, and otherwise asks."""

    def __init__(self, manager: DocumentManager) -> None:
        super().__init__(manager)
        self._manager = manager
        self._changes: dict[AnyDocument, _Change] = {}
        self._readings: list[tuple[Rereader, Reading]] = []
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._look)
        self._poll = QTimer(self, singleShot=True, interval=_POLL_MS)
        self._poll.timeout.connect(self._schedule)
        self._job = ThreadJob(self)
        self._job.finished.connect(self._take_readings)
        self._job.failed.connect(self._fail)
        self._watcher.fileChanged.connect(self._schedule)
        self._watcher.directoryChanged.connect(self._schedule)
        manager.tabs.page_added.connect(self._follow)
        manager.tabs.page_removed.connect(self._schedule)
        manager.saver.about_to_save.connect(self._job.finish_now)

    def close(self) -> None:
        self._job.interrupt()
        self._job.finish_now()  # it may be reading a document's files

    def _follow(self, page: Page) -> None:
        page.status_changed.connect(self._schedule)
        self._schedule()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _is_busy(self) -> bool:
        """Tell whether a command is under way, and must find its document as it left it."""
        is_nested = QThread.currentThread().loopLevel() > 1
        is_working = self._manager.saver.is_saving or self._job.is_running
        return is_nested or is_working or QApplication.activeModalWidget() is not None

    def _look(self) -> None:
        if self._is_busy():
            self._timer.start()
            return
        tabs = {document: tab for tab, document in self._manager.tabs.documents()}
        for closed in self._changes.keys() - tabs.keys():
            change = self._changes.pop(closed)
            if change.tab in self._manager.tabs.editor_tabs:
                change.tab.banner.withdraw(closed)
        self._apply_readings()
        self._watch({document.path for document in tabs if document.path})
        found = (self._check(tab, each, each.path) for each, tab in tabs.items() if each.path)
        if readers := [reader for reader in found if reader is not None]:
            self._job.start(lambda progress: [(each, each.read(progress)) for each in readers])

    def _watch(self, paths: set[Path]) -> None:
        # The watcher forgets a file that a rename replaced; its folder tells when it is back.
        wanted = {str(each) for path in paths for each in (path, path.parent) if each.exists()}
        watched = {*self._watcher.files(), *self._watcher.directories()}
        if stale := watched - wanted:
            self._watcher.removePaths(list(stale))
        if missing := wanted - watched:
            self._watcher.addPaths(list(missing))
        if any(str(path.parent) not in wanted for path in paths):
            self._poll.start()

    def _check(self, tab: EditorTab, document: AnyDocument, path: Path) -> Rereader | None:
        """React to what is new about a file, and return a reader if it must be read first."""
        now, earlier = Fingerprint.of(path), self._changes.get(document)
        was_clean = earlier is not None and earlier.clean_revision == document.revision
        if now == document.fingerprint:
            if self._changes.pop(document, None):
                tab.banner.withdraw(document)
            if was_clean:
                document.undo_stack.setClean()
            return None
        if earlier is not None and earlier.fingerprint == now:
            return None
        has_edits = document.is_modified and not was_clean
        self._changes[document] = _Change(tab, now, None if has_edits else document.revision)
        if now is None:
            text = self.tr("“{name}” was moved or deleted. Save it to keep it.")
            self._ask(document, text, {self.tr("Save"): partial(self._save, document)})
        elif has_edits:
            self._ask_about_edits(document)
        else:
            return Rereader(document, path, self._manager.versions.inbox)
        return None

    def _take_readings(self, readings: list[tuple[Rereader, Reading]]) -> None:
        self._readings = readings
        QTimer.singleShot(0, self, self._look)

    def _apply_readings(self) -> None:
        readings, self._readings, reloaded = self._readings, [], []
        for reader, reading in readings:
            if self._may_reload(reader, reading):
                reader.apply(reading)
                reloaded += [] if reading.is_same else [reader.document.title]
            else:
                reader.drop(reading)
        if reloaded:
            self._manager.show_reloaded(reloaded)

    def _may_reload(self, reader: Rereader, reading: Reading) -> bool:
        """Tell whether a reading may be shown unasked. Where there is a doubt, ask."""
        document = reader.document
        if document not in self._changes or document.path != reader.path:
            return False
        if document.fingerprint == Fingerprint.of(reader.path):  # it was saved meanwhile
            return False
        save = {self.tr("Save my version"): partial(self._save, document)}
        if document.revision != reader.revision:
            self._ask_about_edits(document)
        elif reading.failure is not None:
            text = self.tr(
                "“{name}” was changed by another program, and cannot be read. {cause} "
                "What you see here is as it was."
            )
            self._ask(document, text, save, cause=translate(reading.failure.message))
        elif reading.is_cut:
            text = self.tr(
                "“{name}” was emptied, cut short or damaged by another program. "
                "What you see here is as it was."
            )
            reload = {self.tr("Reload"): partial(self._manager.reload, document)}
            self._ask(document, text, save | reload)
        else:
            return True
        return False

    def _ask_about_edits(self, document: AnyDocument) -> None:
        text = self.tr("“{name}” was changed by another program, and you have edited it here.")
        choices = {
            self.tr("Reload"): partial(self._manager.reload, document),
            self.tr("Keep my version"): partial(self._keep, document),
        }
        self._ask(document, text, choices)

    def _ask(self, document: AnyDocument, text: str, choices: Choices, cause: str = "") -> None:
        document.mark_modified()  # what is open may now be the only good copy
        text = text.format(name=document.title, cause=cause)
        self._changes[document].tab.banner.show_message(text, Tone.WARNING, choices, key=document)

    def _keep(self, document: AnyDocument) -> None:
        self._changes.pop(document, None)
        document.fingerprint = Fingerprint.of(document.path) if document.path else None
        document.mark_modified()

    def _save(self, document: AnyDocument) -> None:
        self._keep(document)
        self._manager.save(document)

    def _fail(self, error: Exception) -> None:
        for document in self._changes:
            document.mark_modified()
        self._manager.report(problem_of(error))
