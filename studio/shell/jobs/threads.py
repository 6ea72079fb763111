"""Reading and writing on another thread."""

from collections.abc import Callable
from threading import Thread

from PySide6.QtCore import QObject

from studio.core.progress import CancelledError, Progress
from studio.shell.jobs.job import Job

_POLL_MS = 4


class _Run(Thread):
    def __init__(self, work: Callable[[Progress], object]) -> None:
        super().__init__(name="triptych-io")
        self.fraction: float | None = None
        self.is_cancelled = False
        self.result: object = None
        self.error: Exception | None = None
        self._work = work

    def run(self) -> None:
        try:
            self.result = self._work(self._progress)
        except Exception as error:
            self.error = error

    def _progress(self, fraction: float) -> None:
        if self.is_cancelled:
            raise CancelledError
        self.fraction = fraction


class ThreadJob(Job):
    """Runs `work(progress)` on a thread. The work must touch no Qt object of the window."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._run: _Run | None = None

    def start(self, work: Callable[[Progress], object]) -> None:
        self._drop()
        self._run = _Run(work)
        self._run.start()
        self._begin(_POLL_MS)

    def interrupt(self) -> None:
        """Ask the work to stop, but keep its result if it is past stopping, as a save may be."""
        if self._run is not None:
            self._run.is_cancelled = True

    def finish_now(self) -> None:
        """Block until the work has ended, and deliver its result."""
        if self._run is not None:
            self._run.join()
            self._advance()

    def _advance(self) -> None:
        run = self._run
        if run is None:
            return
        if run.is_alive():
            if run.fraction is not None:
                self.progressed.emit(run.fraction)
            return
        self._run = None
        if run.error is None:
            self._finish(run.result)
        elif isinstance(run.error, CancelledError):
            self.cancel()
        else:
            self._fail(run.error)

    def _drop(self) -> None:
        self.interrupt()
        self._run = None
