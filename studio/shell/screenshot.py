"""Takes the window's picture once its preview is ready."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QBuffer, QDeadlineTimer, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QProgressDialog, QWidget

from studio.core import files
from studio.shell.window.main_window import MainWindow

_PATIENCE_MS = 60_000
_PAUSE_MS = 100
_QUIET_PAUSES = 3


@contextmanager
def declining_questions() -> Iterator[None]:
    """Cancel each dialog that opens, since nobody is there to answer it."""

    def decline() -> None:
        dialog = QApplication.activeModalWidget()
        if dialog is not None and not isinstance(dialog, QProgressDialog):
            dialog.close()

    timer = QTimer()
    timer.timeout.connect(decline)
    timer.start(_PAUSE_MS)
    try:
        yield
    finally:
        timer.stop()


def settle(window: MainWindow) -> None:
    """Run the event loop until the page in front has stayed idle for a moment."""
    deadline, quiet = QDeadlineTimer(_PATIENCE_MS), 0
    while quiet < _QUIET_PAUSES and not deadline.hasExpired():
        loop = QEventLoop()
        QTimer.singleShot(_PAUSE_MS, loop.quit)
        loop.exec()
        page = window.tabs.current_page
        quiet = 0 if page is not None and page.is_busy else quiet + 1


def save_picture(widget: QWidget, target: Path) -> None:
    buffer = QBuffer()
    widget.grab().save(buffer, "PNG")
    files.save(target, bytes(buffer.data().data()))
