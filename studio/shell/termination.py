"""Gives the studio a last moment when the system ends it: a signal, a logout, a lost display."""

import atexit
import ctypes
import signal
import socket
from collections.abc import Callable
from types import FrameType

from PySide6.QtCore import QObject, QSocketNotifier
from PySide6.QtGui import QGuiApplication

_SIGNAL_NAMES = ("SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK")


class TerminationGuard(QObject):
    """Calls `keep_work`, which asks nothing of the user, and then lets the process end."""

    def __init__(self, application: QGuiApplication, keep_work: Callable[[], object]) -> None:
        super().__init__(application)
        self._keep_work = keep_work
        application.commitDataRequest.connect(self._keep)
        application.aboutToQuit.connect(self._keep)
        self._catch_signals()
        if application.platformName() == "xcb":
            _call_at_c_exit(keep_work)

    def _keep(self) -> None:
        self._keep_work()

    def _catch_signals(self) -> None:
        # A handler may run in the middle of an edit, so the event loop does the work.
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        signal.set_wakeup_fd(self._writer.fileno())
        notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._terminate)
        for name in _SIGNAL_NAMES:
            number = getattr(signal, name, None)
            if number is not None and signal.getsignal(number) != signal.SIG_IGN:  # as by nohup
                signal.signal(number, _obey_next_time)
        atexit.register(self._reader.close)
        atexit.register(self._writer.close)
        atexit.register(signal.set_wakeup_fd, -1)

    def _terminate(self) -> None:
        (number,) = self._reader.recv(1)
        try:
            self._keep_work()
        finally:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)


def _obey_next_time(number: int, frame: FrameType | None) -> None:
    """Let a second signal end even a studio that hangs."""
    signal.signal(number, signal.SIG_DFL)


def _call_at_c_exit(function: Callable[[], object]) -> None:
    """When its X server goes, Qt calls C's `exit`, which skips Python's own exit handlers."""
    library, pending = ctypes.CDLL(None), [function]
    handler = ctypes.CFUNCTYPE(None, ctypes.c_void_p)(lambda _: pending and pending.pop()())
    library.__cxa_atexit(handler, None, handler)

    @atexit.register
    def withdraw() -> None:
        # C must not call into a Python that has ended. Its way to drop a handler is to run it.
        pending.clear()
        library.__cxa_finalize(handler)
