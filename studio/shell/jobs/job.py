"""What all kinds of background work have in common."""

import logging

from PySide6.QtCore import QObject, QTimer, Signal

from studio.core.problems import ProblemError

log = logging.getLogger(__name__)


class Job(QObject):
    """A place for one piece of work at a time: starting another drops the older one's result.

    The UI thread collects results on a timer, so nothing reaches a job that has been deleted.
    """

    progressed = Signal(float)
    finished = Signal(object)
    failed = Signal(Exception)
    running_changed = Signal(bool)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._running = False
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._advance)

    @property
    def is_running(self) -> bool:
        return self._running

    def cancel(self) -> None:
        """Stop the work. Neither `finished` nor `failed` follows."""
        self._drop()
        self._set_running(False)

    def close(self) -> None:
        """Cancel, and free whatever is kept between runs."""
        self.cancel()

    def _advance(self) -> None:
        raise NotImplementedError

    def _drop(self) -> None:
        raise NotImplementedError

    def _begin(self, interval_ms: int) -> None:
        self._timer.start(interval_ms)
        self._set_running(True)

    def _finish(self, result: object) -> None:
        self._set_running(False)
        self.finished.emit(result)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, ProblemError):
            log.error("Background work failed", exc_info=error)
        self._set_running(False)
        self.failed.emit(error)

    def _set_running(self, running: bool) -> None:
        if not running:
            self._timer.stop()
        if running != self._running:
            self._running = running
            self.running_changed.emit(running)
