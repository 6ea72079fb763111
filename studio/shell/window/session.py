"""Remembers the open tabs as they change, and brings them back after an exit or a crash."""

import json
import logging
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer

from studio.core import files
from studio.core.file_errors import writing
from studio.core.progress import Progress
from studio.core.user_data import STATE_FOLDER, user_path
from studio.shell.jobs import ThreadJob
from studio.shell.page import Bookmark, Page
from studio.shell.storage import read_setting
from studio.shell.tab import EditorTab
from studio.shell.window.document_manager import DocumentManager
from studio.shell.window.records import DocumentRecord, TabRecord

SESSION_VERSION = 2
_DELAY_MS = 1000

log = logging.getLogger(__name__)


class SessionKeeper(QObject):
    """It stores the tabs that have a file. Unsaved content is for `RecoveryKeeper`."""

    def __init__(self, manager: DocumentManager) -> None:
        super().__init__(manager)
        self._manager = manager
        self._path = user_path(STATE_FOLDER, "session.json")
        self._written = b""
        self._has_had_tabs = self._is_suspended = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._write)
        self._job = ThreadJob(self)
        self._job.failed.connect(self._fail)
        manager.tabs.page_added.connect(self._follow)
        manager.tabs.page_removed.connect(self._schedule)
        manager.tabs.currentChanged.connect(self._schedule)

    def restore(self) -> None:
        """Reopen the remembered tabs. Files that have gone since are passed over in silence."""
        manager, (tabs, current, pages) = self._manager, self._read()
        self._is_suspended = True
        try:
            for record in filter(None, map(TabRecord.from_json, tabs)):
                with manager.reporting(record.documents[0].path):
                    _reopen(manager, record)
            for bookmark in pages:
                with manager.reporting(bookmark.path):
                    _reopen_page(manager, bookmark)
        finally:
            self._is_suspended = False
        for tab in manager.tabs.editor_tabs:
            if tab.windowFilePath() == current:
                manager.show_page(tab)

    def write_now(self) -> None:
        self._job.finish_now()
        self._write()
        self._job.finish_now()

    def close(self) -> None:
        """Stop following the tabs, which are about to be removed."""
        self._is_suspended = True
        self._job.finish_now()

    def _read(self) -> tuple[list[Any], object, list[Bookmark]]:
        if not self._path.exists():  # version 1 was in the settings
            return read_setting("session/tabs", list), read_setting("session/current", str), []
        with suppress(OSError, ValueError, KeyError, TypeError):
            stored = json.loads(self._path.read_bytes())
            if stored["version"] == SESSION_VERSION:
                pages = [Bookmark(plugin, Path(path)) for plugin, path in stored.get("pages", ())]
                return list(stored["tabs"]), stored["current"], pages
        return [], None, []

    def _follow(self, page: Page) -> None:
        if isinstance(page, EditorTab):
            page.view_changed.connect(self._schedule)
        if isinstance(page, EditorTab) or page.bookmark is not None:
            self._has_had_tabs = True
            page.status_changed.connect(self._schedule)
            self._schedule()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _write(self) -> None:
        if not self._has_had_tabs:  # the last session may have yet to be restored
            return
        if self._is_suspended or self._job.is_running:
            self._schedule()
            return
        tabs, current = self._manager.tabs.editor_tabs, self._manager.tabs.current_tab
        bookmarks = filter(None, (page.bookmark for page in self._manager.pages))
        session = {
            "version": SESSION_VERSION,
            "tabs": [_record_of(tab).to_json() for tab in tabs if tab.documents[0].path],
            "pages": [(plugin, str(path)) for plugin, path in bookmarks],
            "current": current.windowFilePath() if current else "",
        }
        if (data := json.dumps(session).encode()) != self._written:
            self._written = data
            self._job.start(partial(_save, self._path, data))

    def _fail(self, error: Exception) -> None:
        self._written = b""
        log.info("Could not remember the tabs: %s", error)


def reopen_companion(manager: DocumentManager, tab: EditorTab, record: DocumentRecord) -> None:
    path = record.path
    if path and path.exists() and not manager.find(path) and (document := manager.load(path)):
        tab.attach(document)


def _save(path: Path, data: bytes, progress: Progress) -> None:
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    files.save(path, data, progress)


def _record_of(tab: EditorTab) -> TabRecord:
    stored = (DocumentRecord(each.title, each.path) for each in tab.documents if each.path)
    return TabRecord(tuple(stored), tab.stored_view())


def _reopen(manager: DocumentManager, record: TabRecord) -> None:
    path = record.documents[0].path
    if path is None or not path.exists() or manager.find(path):
        return
    document = manager.load(path)
    tab = None if document is None else manager.add_tab(document)
    if tab is not None:
        for companion in record.documents[1:]:
            reopen_companion(manager, tab, companion)
        tab.restore_view(record.view)


def _reopen_page(manager: DocumentManager, bookmark: Bookmark) -> None:
    for plugin in manager.editors.plugins:
        if plugin.name == bookmark.plugin and bookmark.path.exists():
            manager.editors.editor(plugin).reopen_page(bookmark.path)
