"""Notices files that change outside the studio."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer
from PySide6.QtWidgets import QApplication

from studio.core.files import Fingerprint
from studio.shell.document import AnyDocument
from studio.shell.page import Page
from studio.shell.tab import EditorTab
from studio.shell.widgets.banner import Tone
from studio.shell.window.workbench import Workbench

_SETTLE_MS = 200  # other programs often write a file in several goes


class FileWatcher(QObject):
    """Reloads a document that is unmodified here, and otherwise asks."""

    def __init__(self, workbench: Workbench) -> None:
        super().__init__(workbench)
        self._workbench = workbench
        self._noticed: dict[Path, Fingerprint | None] = {}
        self._watcher = QFileSystemWatcher(self)
        self._timer = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._timer.timeout.connect(self._look)
        self._watcher.fileChanged.connect(self._schedule)
        self._watcher.directoryChanged.connect(self._schedule)
        workbench.tabs.page_added.connect(self._follow)
        workbench.tabs.page_removed.connect(self._schedule)

    def _follow(self, page: Page) -> None:
        page.status_changed.connect(self._schedule)
        self._schedule()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _look(self) -> None:
        if self._workbench.saver.is_saving or QApplication.activeModalWidget():
            self._timer.start()
            return
        self._watch_open_files()
        for tab, document in list(self._workbench.tabs.documents()):
            if document.path is not None and self._is_news(document, document.path):
                self._react(tab, document, document.path)

    def _watch_open_files(self) -> None:
        # The watcher forgets a file that a rename replaced; its folder tells when it is back.
        paths = {document.path for _, document in self._workbench.tabs.documents() if document.path}
        wanted = {str(each) for path in paths for each in (path, path.parent) if each.exists()}
        watched = {*self._watcher.files(), *self._watcher.directories()}
        if stale := watched - wanted:
            self._watcher.removePaths(list(stale))
        if missing := wanted - watched:
            self._watcher.addPaths(list(missing))
        self._noticed = {path: seen for path, seen in self._noticed.items() if path in paths}

    def _is_news(self, document: AnyDocument, path: Path) -> bool:
        now = Fingerprint.of(path)
        if now == document.fingerprint:
            self._noticed.pop(path, None)
            return False
        is_news = path not in self._noticed or self._noticed[path] != now
        self._noticed[path] = now
        return is_news

    def _react(self, tab: EditorTab, document: AnyDocument, path: Path) -> None:
        if not path.exists():
            document.mark_modified()
            text = self.tr("“{name}” was moved or deleted. Save it to keep it.")
            choices = {self.tr("Save"): partial(self._save, document)}
        elif document.is_modified:
            text = self.tr("“{name}” was changed by another program, and you have edited it here.")
            choices = {
                self.tr("Reload and lose my edits"): partial(self._reload, document, path),
                self.tr("Keep my version"): partial(self._keep, document, path),
            }
        else:
            self._reload(document, path)
            return
        tab.banner.show_message(text.format(name=path.name), Tone.WARNING, choices)
        document.saved.connect(tab.banner.clear)

    def _save(self, document: AnyDocument) -> None:
        self._workbench.save(document)

    def _reload(self, document: AnyDocument, path: Path) -> None:
        workbench, fingerprint = self._workbench, Fingerprint.of(path)
        with workbench.reporting(path):
            try:
                document.reload(workbench.read(path.name, partial(type(document).read, path)))
            except Exception:
                document.mark_modified()  # what is open is now the only good copy
                raise
            document.fingerprint = fingerprint
            workbench.show_status(self.tr("Reloaded {name}.").format(name=path.name))

    @staticmethod
    def _keep(document: AnyDocument, path: Path) -> None:
        document.fingerprint = Fingerprint.of(path)
        document.mark_modified()
