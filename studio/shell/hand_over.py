"""Sends a request to the running studio, as one line of JSON that is answered by one byte.

It imports no Qt, whose loading alone would take longer than opening most files.
"""

import hashlib
import json
import os
import socket
import sys
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import gettempdir
from threading import Thread
from typing import Final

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

ACCEPTED: Final = b"\n"
TIMEOUT_SECONDS: Final = 30.0

# A socket's path holds about 100 bytes, and Qt first makes it under a longer name.
_LONGEST_SOCKET_PATH = 85
_ANY_PROCESS = -1


def address() -> str:
    """Name the studio's socket, or its pipe on Windows."""
    path = user_path().resolve() / "studio.socket"
    encoded = os.fsencode(os.path.normcase(path))
    name = "triptych-" + hashlib.sha256(encoded).hexdigest()[:16]
    if sys.platform == "win32":
        return rf"\\.\pipe\{name}"
    # The data folder comes first, since nothing cleans it.
    return str(path if len(encoded) <= _LONGEST_SOCKET_PATH else Path(gettempdir(), name))


def send(request: Request, timeout: float = TIMEOUT_SECONDS) -> bool:
    """Say whether a studio took the request. One that listens and stays silent is an error."""
    answers: SimpleQueue[bytes] = SimpleQueue()
    target, line = address(), _encode(request)
    # Reading a Windows pipe has no time limit of its own.
    Thread(target=lambda: answers.put(_exchange(target, line)), daemon=True).start()
    try:
        return answers.get(timeout=timeout) == ACCEPTED
    except Empty:
        raise ProblemError(NO_ANSWER.at()) from None


def decode(line: bytes) -> Request:
    message = json.loads(line)
    return Request([Path(name) for name in message["paths"]], message["samples"])


def _encode(request: Request) -> bytes:
    paths = [str(path.absolute()) for path in request.paths]  # the studio has its own directory
    return json.dumps({"paths": paths, "samples": request.samples}).encode() + b"\n"


def _exchange(target: str, line: bytes) -> bytes:
    with suppress(OSError):  # nobody listens
        if sys.platform == "win32":
            import ctypes

            # Only the process that the user has just started may let a window come to the front.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
            with Path(target).open("r+b", buffering=0) as pipe:
                pipe.write(line)
                return pipe.read(1)
        else:
            with socket.socket(socket.AF_UNIX) as connection:
                connection.connect(target)
                connection.sendall(line)
                return connection.recv(1)
    return b""
