"""Keeps a few decoded frames ahead of whoever shows them."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QObject, Signal

from studio.editors.sigame.media.decoding import failure_text
from studio.engines.sigame.media.picture import Picture
from studio.shell.jobs import ThreadJob

_BATCH = 4


class Reel(QObject):
    """Draws on an iterator a batch at a time, so that no thread ever waits for the window."""

    arrived = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._source: Iterator[Picture] | None = None
        self._frames: deque[Picture] = deque()
        self._job = ThreadJob(self)
        self._job.finished.connect(self._take)
        self._job.failed.connect(self._give_up)

    @property
    def has_ended(self) -> bool:
        return self._source is None and not self._frames

    def start(self, source: Iterator[Picture]) -> None:
        self.stop()
        self._source = source
        self._fetch(1)  # the first frame should not wait for the next ones

    def stop(self) -> None:
        self._job.cancel()
        self._source = None
        self._frames.clear()

    def peek(self) -> Picture | None:
        return self._frames[0] if self._frames else None

    def pop(self) -> Picture:
        picture = self._frames.popleft()
        self._fetch(_BATCH)
        return picture

    def _fetch(self, count: int) -> None:
        source = self._source
        if source is not None and len(self._frames) < _BATCH and not self._job.is_running:
            self._job.start(lambda _progress: list(islice(source, count)))

    def _take(self, pictures: list[Picture]) -> None:
        if not pictures:
            self._source = None
        self._frames.extend(pictures)
        self.arrived.emit()

    def _give_up(self, error: Exception) -> None:
        self._source = None
        self.failed.emit(failure_text(error))
