"""Waits for a job while the window keeps painting, with progress if it takes long."""

from collections.abc import Callable
from typing import TypeVar, cast

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from studio.core.progress import CancelledError, Progress
from studio.shell.jobs.job import Job
from studio.shell.jobs.threads import ThreadJob
from studio.shell.widgets.plain_text import plain_label

Result = TypeVar("Result")

_QUIET_MS = 250
_SCALE = 1000


def run_in_thread(parent: QWidget, title: str, work: Callable[[Progress], Result]) -> Result:
    """Run `work(progress)` on a thread and `wait_for` it."""
    job = ThreadJob(parent)
    try:
        job.start(work)
        return cast(Result, wait_for(job, parent, title))
    finally:
        job.deleteLater()


def wait_for(job: Job, parent: QWidget, title: str) -> object:
    """The result of a started job. It raises the job's error, or `CancelledError`.

    The user can edit nothing meanwhile: input is held back, and then a modal dialog takes it.
    """
    waiter = _Waiter(job)
    waiter.wait_quietly()
    if job.is_running:
        waiter.wait_with_dialog(parent, title)
    return waiter.result()


class _Waiter(QEventLoop):
    def __init__(self, job: Job) -> None:
        super().__init__()
        self._job = job
        self._result: object = None
        self._error: Exception | None = CancelledError()
        self._dialog: QProgressDialog | None = None
        job.finished.connect(self._keep_result)
        job.failed.connect(self._keep_error)
        job.progressed.connect(self._show_progress)
        job.running_changed.connect(self.quit)

    def wait_quietly(self) -> None:
        if self._job.is_running:
            patience = QTimer(singleShot=True)
            patience.timeout.connect(self.quit)
            patience.start(_QUIET_MS)
            self.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def wait_with_dialog(self, parent: QWidget, title: str) -> None:
        job = self._job
        dialog = self._dialog = QProgressDialog(parent, autoReset=False, maximum=0)
        dialog.setLabel(plain_label(title))
        dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        dialog.canceled.connect(job.interrupt if isinstance(job, ThreadJob) else job.cancel)
        dialog.canceled.connect(self.quit)
        dialog.show()
        self.exec()
        has_focus = dialog.isActiveWindow() or parent.isActiveWindow()
        while job.is_running:  # it was asked to stop, and has yet to
            self.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        self._dialog = None
        dialog.hide()
        dialog.deleteLater()
        if has_focus:  # with no window manager, nothing else hands it back
            parent.activateWindow()
            self.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def result(self) -> object:
        if self._error is not None:
            raise self._error
        return self._result

    def _keep_result(self, result: object) -> None:
        self._result, self._error = result, None

    def _keep_error(self, error: Exception) -> None:
        self._error = error

    def _show_progress(self, fraction: float) -> None:
        if self._dialog is not None and not self._dialog.wasCanceled():
            self._dialog.setMaximum(_SCALE)
            self._dialog.setValue(round(fraction * _SCALE))
