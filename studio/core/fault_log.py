"""The log of our own faults, which the window and the commands share."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from studio.core.limits import MEGABYTE
from studio.core.user_data import user_path

log = logging.getLogger("studio")


def log_path() -> Path:
    return user_path("triptych.log")


def start_log() -> None:
    """Send the studio's log to its file. Nothing is created until there is something to write."""
    for handler in [each for each in log.handlers if isinstance(each, _LogFile)]:
        log.removeHandler(handler)
    log.addHandler(_LogFile(log_path()))


class _LogFile(RotatingFileHandler):
    """Closes the file after each record, as Windows cannot rotate one that a process holds."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", MEGABYTE, 1, "utf-8", delay=True, errors="backslashreplace")
        self.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # `emit` then prints the record to the error stream
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        super().emit(record)
        with suppress(OSError):
            self.close()
