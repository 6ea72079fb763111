"""Heavy work in a process that stays alive between requests."""

import multiprocessing
import weakref
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Signal

from studio.core.worker import Reply, Request, WorkerError, serve
from studio.shell.jobs.job import Job

_POLL_MS = 10
_REPLIES_PER_POLL = 50


class _Worker:
    """A spawned process, and our end of its pipe."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.channel, far_end = context.Pipe()
        self.is_idle = False
        self._process = context.Process(target=serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def stop(self) -> None:
        self.channel.close()
        self._process.kill()
        self._process.join()


class ProcessJob(Job):
    """Calls a module-level function in a worker process.

    A generator function's values are emitted by `produced`. It is cancelled when it next yields
    or reports progress; `close` kills it at once.
    """

    produced = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._worker: _Worker | None = None
        self._stop_worker: Callable[[], object] = lambda: None
        self._waiting: Request | None = None
        self._is_awaited = False

    def start(
        self, function: Callable[..., object], *arguments: object, with_progress: bool = False
    ) -> None:
        """Call `function(*arguments)`; `with_progress` also passes it `progress=`."""
        self._drop()
        if self._worker is None:
            self._worker = _Worker()
            self._stop_worker = weakref.finalize(self, self._worker.stop)
        # It is sent once the worker listens: a large request would block on the pipe.
        self._waiting = Request(function, arguments, with_progress)
        self._begin(_POLL_MS)

    def close(self) -> None:
        self.cancel()
        self._end_worker()

    def _drop(self) -> None:
        if self._is_awaited and self._worker is not None:
            with suppress(OSError):  # a dead worker is noticed at the next request
                self._worker.channel.send(None)
        self._waiting, self._is_awaited = None, False

    def _advance(self) -> None:
        try:
            for _ in range(_REPLIES_PER_POLL):
                if self._worker is None or not self._worker.channel.poll():
                    break
                self._take(self._worker, *self._worker.channel.recv())
            if self._worker is not None and self._worker.is_idle and self._waiting is not None:
                request, self._waiting = self._waiting, None
                self._worker.channel.send(request)
                self._worker.is_idle, self._is_awaited = False, True
        except (EOFError, OSError):
            self._end_worker()
            self._fail(WorkerError(self.tr("The background process stopped unexpectedly.")))
        except Exception as error:  # the request cannot be pickled
            self._fail(error)

    def _take(self, worker: _Worker, reply: Reply, value: object) -> None:
        if reply is Reply.IDLE:
            worker.is_idle = True
        elif not self._is_awaited:
            return
        elif reply is Reply.PROGRESSED:
            self.progressed.emit(value)
        elif reply is Reply.PRODUCED:
            self.produced.emit(value)
        else:
            self._is_awaited = False
            if reply is Reply.FAILED and isinstance(value, Exception):
                self._fail(value)
            else:
                self._finish(value)

    def _end_worker(self) -> None:
        self._stop_worker()
        self._worker, self._waiting, self._is_awaited = None, None, False
