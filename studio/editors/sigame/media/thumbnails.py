"""Small pictures of media, made in the background and remembered."""

from collections import OrderedDict
from math import ceil
from typing import TypeAlias

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QPixmap

from studio.editors.sigame.media.decoding import thumbnail, to_image
from studio.engines.sigame import Blob
from studio.engines.sigame.media import Picture
from studio.shell.jobs import ThreadJob

_Request: TypeAlias = tuple[Blob, int, float]

_CACHE_PIXELS = 8_000_000
_MAX_WAITING = 300  # older requests have scrolled out of sight


class Thumbnails(QObject):
    """Never blocks: ask while painting, and paint again on `ready`."""

    ready = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cache: OrderedDict[_Request, QPixmap | None] = OrderedDict()
        self._cached_pixels = 0
        self._waiting: OrderedDict[_Request, None] = OrderedDict()
        self._current: _Request | None = None
        self._job = ThreadJob(self)
        self._job.finished.connect(self._keep)
        self._job.failed.connect(self._keep_nothing)

    def pixmap(self, blob: Blob, side: int, ratio: float = 1.0) -> QPixmap | None:
        """An image or a video's frame within `side`; None for now, or if there is none."""
        request = (blob, side, ratio)
        if request in self._cache:
            self._cache.move_to_end(request)
            return self._cache[request]
        if request != self._current:
            self._waiting[request] = None
            self._waiting.move_to_end(request)
            if len(self._waiting) > _MAX_WAITING:
                self._waiting.popitem(last=False)
            self._start_next()
        return None

    def _start_next(self) -> None:
        if self._current is None and self._waiting:
            self._current = blob, side, ratio = self._waiting.popitem()[0]
            self._job.start(lambda _progress: thumbnail(blob, ceil(side * ratio)))

    def _keep_nothing(self) -> None:
        self._keep(None)

    def _keep(self, picture: Picture | None) -> None:
        request, self._current = self._current, None
        if request is None:
            return
        pixmap = QPixmap.fromImage(to_image(picture)) if picture else None
        if pixmap is not None:
            pixmap.setDevicePixelRatio(request[2])
        self._cache[request] = pixmap
        self._cached_pixels += _cost(request)
        while self._cached_pixels > _CACHE_PIXELS and len(self._cache) > 1:
            self._cached_pixels -= _cost(self._cache.popitem(last=False)[0])
        self._start_next()
        if pixmap is not None:
            self.ready.emit()


def _cost(request: _Request) -> int:
    _, side, ratio = request
    return ceil(side * ratio) ** 2
