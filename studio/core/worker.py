"""The far end of a worker process: runs one request at a time, and streams what it yields."""

from __future__ import annotations

import os
import signal
import sys
import traceback
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Protocol

from studio.core.problems import ProblemError
from studio.core.progress import CancelledError


class Channel(Protocol):
    """One end of a `multiprocessing.Pipe`, whose class differs between platforms."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def poll(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class Request:
    """A module-level function to call. Any message that follows it cancels it."""

    function: Callable[..., object]
    arguments: tuple[object, ...]
    with_progress: bool


class Reply(Enum):
    """What the worker sends, each with a value."""

    IDLE = auto()
    PROGRESSED = auto()
    PRODUCED = auto()
    FINISHED = auto()
    FAILED = auto()


class WorkerError(Exception):
    """A fault in the worker process, with its traceback as a note."""


def serve(channel: Channel) -> None:
    """Answer requests until the studio closes its end, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the studio
    if sys.platform != "win32":
        os.nice(5)  # the window comes first
    with suppress(EOFError, ConnectionError):
        while True:
            channel.send((Reply.IDLE, None))
            while (request := channel.recv()) is None:
                pass  # a cancellation that crossed our last reply
            _answer(request, channel)


def _answer(request: Request, channel: Channel) -> None:
    def send(reply: Reply, value: object) -> None:
        if channel.poll():
            raise CancelledError
        channel.send((reply, value))

    def progress(fraction: float) -> None:
        send(Reply.PROGRESSED, fraction)

    try:
        options = {"progress": progress} if request.with_progress else {}
        result = request.function(*request.arguments, **options)
        if isinstance(result, Generator):
            result = _stream(result, lambda value: send(Reply.PRODUCED, value))
        channel.send((Reply.FINISHED, result))
    except CancelledError:
        pass
    except ProblemError as error:
        channel.send((Reply.FAILED, error))
    except Exception as error:
        fault = WorkerError(f"{type(error).__name__}: {error}")  # the original may not pickle
        fault.add_note(traceback.format_exc())
        channel.send((Reply.FAILED, fault))


def _stream(work: Generator[object, None, object], send: Callable[[object], None]) -> object:
    with closing(work):
        while True:
            try:
                value = next(work)
            except StopIteration as end:
                return end.value
            send(value)
