"""Keeps the earlier version of each file that the window replaces."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from studio.core import files
from studio.core.file_errors import problem_of
from studio.core.problems import Problem
from studio.core.progress import Progress
from studio.core.versions.inbox import Inbox, Reason
from studio.shell.jobs import ThreadJob

_DELAY_MS = 2000  # the store reads whole files, which should not slow the save that it follows


class VersionKeeper(QObject):
    """What an exit leaves in the inbox is safe there, and the next collection takes it."""

    failed = Signal(Problem)
    _heard = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.inbox = Inbox(Reason.SAVE, self._notify)
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._collect)
        self._job = ThreadJob(self)
        self._job.failed.connect(self._fail)
        self._heard.connect(self._take)
        files.set_backup_policy(self.inbox.begin)

    def close(self) -> None:
        files.set_backup_policy(None)
        self._timer.stop()
        self._job.interrupt()
        self._job.finish_now()

    def _notify(self, failure: Problem | None) -> None:
        with suppress(RuntimeError):  # a thread may outlive the window
            self._heard.emit(failure)

    def _take(self, failure: Problem | None) -> None:
        if failure is None:
            self._timer.start()
        else:
            self.failed.emit(failure)

    def _collect(self) -> None:
        if self._job.is_running:
            self._timer.start()
        else:
            self._job.start(_collect)

    def _fail(self, error: Exception) -> None:
        self.failed.emit(problem_of(error))


def _collect(progress: Progress) -> None:
    from studio.core.versions.store import VersionStore  # SQLite is not needed at start

    VersionStore().collect(progress)
