"""Opens what the command line, a later start or the system asks for."""

from collections import deque

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from studio.shell.request import Request
from studio.shell.window.main_window import MainWindow

_RETRY_MS = 20


def open_request(window: MainWindow, request: Request) -> None:
    if request.samples:
        window.workspace.open_samples()
    window.open_paths(request.paths)
    window.welcome_if_empty()


class RequestQueue(QObject):
    """Takes requests at any time, and opens them in turn when no dialog waits for an answer."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: deque[Request] = deque()
        self._is_held = True
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._open_next)

    def start(self, first: Request) -> None:
        """Bring back the last session, then open `first` and whatever came meanwhile."""
        self._waiting.appendleft(first)
        try:
            self._window.resume()
        finally:
            self._release()

    def add(self, request: Request) -> None:
        self._waiting.append(request)
        self._timer.start(0)
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        front = QApplication.activeModalWidget() or window
        front.raise_()
        front.activateWindow()

    def _open_next(self) -> None:
        if self._is_held or not self._waiting:
            return
        if QApplication.activeModalWidget() is not None:
            self._timer.start(_RETRY_MS)
            return
        self._is_held = True  # timers fire while a file is being read
        try:
            open_request(self._window, self._waiting.popleft())
        finally:
            self._release()

    def _release(self) -> None:
        self._is_held = False
        self._timer.start(0)
