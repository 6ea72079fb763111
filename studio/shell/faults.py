"""The last line of defence: an exception that nobody caught is logged and shown."""

import logging
import sys
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Signal

from studio.core.limits import MEGABYTE
from studio.shell.storage import user_path

log = logging.getLogger("studio")


def log_path() -> Path:
    return user_path("triptych.log")


class FaultLog(QObject):
    """Writes the log file, and takes the exceptions that escape from slots and events."""

    faulted = Signal(Exception)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        with suppress(OSError):  # a studio with nowhere to log still edits
            log_path().parent.mkdir(parents=True, exist_ok=True)
            handler = RotatingFileHandler(log_path(), "a", MEGABYTE, 1, "utf-8", delay=True)
            handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
            log.addHandler(handler)
        sys.excepthook = self._take

    def _take(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        log.error("Uncaught exception", exc_info=(kind, error, trace))
        with suppress(RuntimeError):  # the window is gone already
            self.faulted.emit(error)
