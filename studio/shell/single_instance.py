"""Keeps to one studio for each data folder: a later start hands its request to the first.

A lock file decides which process is the studio, even among several that start at once. The others
send it one line of JSON through a local socket. This module imports no widgets, so that is quick.
"""

import hashlib
import json
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from studio.core.fault_log import log
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.user_data import user_path
from studio.shell.request import Request

NO_ANSWER = ProblemKind(
    Severity.ERROR,
    "studio-not-answering",
    QT_TRANSLATE_NOOP(
        "Start", "Triptych is already running, but does not answer. Wait for it, or close it."
    ),
)

_TIMEOUT_MS = 30_000
_RETRY_SECONDS = 0.05
# Past this age Qt tries to remove the lock, which fails while its holder lives. A crashed studio's
# lock therefore goes even if another process now has its id.
_LOCK_AGE_MS = 1000
# A socket's path holds about 100 bytes, and Qt first makes it under a longer name.
_LONGEST_SOCKET_PATH = 85
_ACCEPTED = b"\n"
_ANY_PROCESS = -1


class SingleInstance(QObject):
    """Call `hand_over` first. If it returns `False`, this is the studio: `listen`, then `close`."""

    requested = Signal(Request)

    def __init__(self) -> None:
        super().__init__()
        self._lock = QLockFile(str(user_path("studio.lock")))
        self._lock.setStaleLockTime(_LOCK_AGE_MS)
        self._server: QLocalServer | None = None

    def hand_over(self, request: Request, timeout_ms: int = _TIMEOUT_MS) -> bool:
        """Give the request to the running studio, or return `False` if there is none."""
        try:
            user_path().mkdir(parents=True, exist_ok=True)
        except OSError:
            return False  # a studio with no data folder still edits
        deadline = QDeadlineTimer(timeout_ms)
        while self._is_held_by_another():
            socket = QLocalSocket()
            socket.connectToServer(_address())
            if socket.waitForConnected(deadline.remainingTime()):
                if _send(request, socket, deadline):
                    return True
                if deadline.hasExpired():
                    raise ProblemError(NO_ANSWER.at())
            elif deadline.hasExpired():
                break  # a lock that nobody answers for must not keep the user out for good
            time.sleep(_RETRY_SECONDS)  # the studio is still starting, or about to exit
        return False

    def listen(self) -> None:
        """Take the requests of later starts. The application must exist."""
        if not self._lock.isLocked():
            return
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        QLocalServer.removeServer(_address())  # a crash leaves the socket behind
        if not self._server.listen(_address()):
            log.warning("Later starts will open their own window: %s", self._server.errorString())
            self.close()

    def close(self) -> None:
        if self._server is not None:
            self._server.close()
        self._lock.unlock()

    def _is_held_by_another(self) -> bool:
        """Try to take the lock."""
        refused = QLockFile.LockError.LockFailedError
        return not self._lock.tryLock(0) and self._lock.error() == refused

    def _accept(self) -> None:
        while self._server is not None and self._server.hasPendingConnections():
            self._serve(self._server.nextPendingConnection())

    def _serve(self, socket: QLocalSocket) -> None:
        def read() -> None:
            if socket.canReadLine():
                request = _decode(bytes(socket.readLine().data()))
                socket.write(_ACCEPTED)
                socket.flush()
                self.requested.emit(request)

        socket.readyRead.connect(read)
        socket.disconnected.connect(socket.deleteLater)
        read()


def _address() -> str:
    """Name the socket. It lies in the data folder if it can, where nothing cleans it away."""
    path = user_path().resolve() / "studio.socket"
    if sys.platform != "win32" and len(os.fsencode(path)) <= _LONGEST_SOCKET_PATH:
        return str(path)
    return "triptych-" + hashlib.sha256(os.fsencode(os.path.normcase(path))).hexdigest()[:16]


def _send(request: Request, socket: QLocalSocket, deadline: QDeadlineTimer) -> bool:
    if sys.platform == "win32":
        import ctypes

        # Only the process that the user has just started may let a window come to the front.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket.write(_encode(request))
    socket.flush()
    accepted = socket.waitForReadyRead(deadline.remainingTime())
    socket.abort()
    return accepted


def _encode(request: Request) -> bytes:
    paths = [str(path.absolute()) for path in request.paths]  # the studio has its own directory
    return json.dumps({"paths": paths, "samples": request.samples}).encode() + b"\n"


def _decode(line: bytes) -> Request:
    message = json.loads(line)
    return Request([Path(name) for name in message["paths"]], message["samples"])
