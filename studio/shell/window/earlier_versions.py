"""The command that opens or restores an earlier version of a file."""

import os
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from studio.core.file_errors import writing
from studio.core.problems import ProblemError
from studio.core.versions.store import Version, VersionStore
from studio.shell.document import Document
from studio.shell.jobs import run_in_thread
from studio.shell.window.document_manager import DocumentManager
from studio.shell.window.pending_input import commit_pending_input
from studio.shell.window.versions_dialog import LineReader, VersionAction, VersionsDialog


def show_earlier_versions(manager: DocumentManager) -> None:
    commit_pending_input(manager.window)
    tab = manager.tabs.current_tab
    current = tab.current_document.path if tab else None
    with manager.reporting():
        title = QCoreApplication.translate("EarlierVersions", "Listing the earlier versions…")
        versions = run_in_thread(manager.window, title, VersionStore().versions)
        dialog = VersionsDialog(manager.window, versions, current, partial(_reader, manager))
        version = dialog.version if dialog.exec() else None
        dialog.deleteLater()
        if version is not None:
            is_restore = dialog.action is VersionAction.RESTORE
            _bring_back(manager, version, version.path if is_restore else _free_name(version))


def _reader(manager: DocumentManager, path: Path) -> LineReader:
    try:
        return manager.editors.document_type(path).comparable_lines
    except ProblemError:  # an export, which no editor opens
        return Document.comparable_lines


def _free_name(version: Version) -> Path:
    """Name a copy beside the file, where a story finds its chapters and pictures."""
    path, time = version.path, f"{datetime.fromtimestamp(version.written):%Y-%m-%d %H.%M}"
    labels = (time if number == 1 else f"{time}, {number}" for number in count(1))
    names = (path.with_stem(f"{path.stem} ({label})") for label in labels)
    return next(name for name in names if not os.path.lexists(name))


def _bring_back(manager: DocumentManager, version: Version, target: Path) -> None:
    with writing(target):
        target.parent.mkdir(parents=True, exist_ok=True)
    title = QCoreApplication.translate("EarlierVersions", "Writing {name}…")
    extract = partial(VersionStore().extract, version, target)
    run_in_thread(manager.window, title.format(name=target.name), extract)
    if (document := manager.find(target)) is not None:
        # The store has just kept the file, so only unsaved edits remain to be kept.
        manager.reload(document, keep_version=document.is_modified)
    if manager.editors.plugin_for(target) is not None:
        manager.open(target)
    status = QCoreApplication.translate("EarlierVersions", "The earlier version is now in {path}.")
    manager.show_status(status.format(path=target))
