"""Keeps a few decoded frames ahead of whoever shows them."""

from collections import deque
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal

from studio.core.progress import Progress
from studio.editors.sigame.media.decoding import failure_text
from studio.engines.sigame.media import Picture
from studio.shell.jobs import ThreadJob

_LOW, _FULL = 4, 8


class FrameQueue(QObject):
    """Tops its frames up in short runs, so that no thread ever waits for the window."""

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
        self._frames = deque()  # a cancelled thread may yet add to the old one

    def peek(self) -> Picture | None:
        return self._frames[0] if self._frames else None

    def pop(self) -> Picture:
        picture = self._frames.popleft()
        self._fetch(_FULL)
        return picture

    def _fetch(self, count: int) -> None:
        if self._source is not None and len(self._frames) <= _LOW and not self._job.is_running:
            self._job.start(partial(_fill, self._frames, self._source, count))

    def _take(self, has_more: bool) -> None:
        if not has_more:
            self._source = None
        self._fetch(_FULL)
        self.arrived.emit()

    def _give_up(self, error: Exception) -> None:
        self._source = None
        self.failed.emit(failure_text(error))


def _fill(
    frames: deque[Picture], source: Iterator[Picture], count: int, progress: Progress
) -> bool:
    """Each frame can be shown as soon as it is decoded. False at the end of the source."""
    for picture in source:
        frames.append(picture)
        progress(0)
        if len(frames) >= count:
            return True
    return False
