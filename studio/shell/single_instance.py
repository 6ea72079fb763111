"""Keeps to one studio for each data folder: a later start hands its request to the first.

A lock file decides which process is the studio, even among several that start at once.
"""

import time

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from studio.core.fault_log import log
from studio.core.user_data import user_path
from studio.shell.hand_over import ACCEPTED, TIMEOUT_SECONDS, address, decode, send
from studio.shell.request import Request

_RETRY_SECONDS = 0.05
# Past this age Qt tries to remove the lock, which fails while its holder lives. A crashed studio's
# lock therefore goes even if another process now has its id.
_LOCK_AGE_MS = 1000


class SingleInstance(QObject):
    """Call `hand_over` first. If it returns `False`, this is the studio: `listen`, then `close`."""

    requested = Signal(Request)

    def __init__(self) -> None:
        super().__init__()
        self._lock = QLockFile(str(user_path("studio.lock")))
        self._lock.setStaleLockTime(_LOCK_AGE_MS)
        self._server: QLocalServer | None = None

    def hand_over(self, request: Request, timeout: float = TIMEOUT_SECONDS) -> bool:
        """Give the request to the running studio, or return `False` if there is none."""
        try:
            user_path().mkdir(parents=True, exist_ok=True)
        except OSError:
            return False  # a studio with no data folder still edits
        # A lock that nobody answers for must not keep the user out for good.
        deadline = time.monotonic() + timeout
        while self._is_held_by_another() and time.monotonic() < deadline:
            if send(request, timeout):
                return True
            time.sleep(_RETRY_SECONDS)  # the studio is still starting, or about to exit
        return False

    def listen(self) -> None:
        """Take the requests of later starts. The application must exist."""
        if not self._lock.isLocked():
            return
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        QLocalServer.removeServer(address())  # a crash leaves the socket behind
        if not self._server.listen(address()):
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
            socket = self._server.nextPendingConnection()
            socket.readyRead.connect(self._read)
            socket.disconnected.connect(socket.deleteLater)
        self._read()

    def _read(self) -> None:
        for socket in self.findChildren(QLocalSocket):
            if socket.canReadLine():
                request = decode(bytes(socket.readLine().data()))
                socket.write(ACCEPTED)
                socket.flush()
                self.requested.emit(request)
