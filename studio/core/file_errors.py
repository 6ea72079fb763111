"""Turns the system's refusals into problems that name the file and the cause."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from studio.core.file_system import is_locked
from studio.core.messages import QT_TRANSLATE_NOOP, Text
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity

_file_being_read: ContextVar[Path | None] = ContextVar("file_being_read", default=None)

UNREADABLE = ProblemKind(
    Severity.ERROR, "file-unreadable", QT_TRANSLATE_NOOP("core", "Cannot read the file: {cause}.")
)
UNWRITABLE = ProblemKind(
    Severity.ERROR, "file-unwritable", QT_TRANSLATE_NOOP("core", "Cannot write the file: {cause}.")
)
UNSUPPORTED = ProblemKind(
    Severity.ERROR,
    "file-unsupported",
    QT_TRANSLATE_NOOP("core", "Triptych does not know this kind of file. It reads: {suffixes}."),
)
INTERNAL_ERROR = ProblemKind(
    Severity.ERROR,
    "internal-error",
    QT_TRANSLATE_NOOP("core", "Triptych itself failed: {cause}"),
)

_LOCKED = QT_TRANSLATE_NOOP("core", "another program has locked it")
_FULL = QT_TRANSLATE_NOOP("core", "the disk is full")
_DENIED = QT_TRANSLATE_NOOP("core", "the permissions of the file or its folder forbid it")
_CAUSES = {
    errno.ENOENT: QT_TRANSLATE_NOOP("core", "there is no such file or folder"),
    errno.EISDIR: QT_TRANSLATE_NOOP("core", "it is a folder"),
    errno.EROFS: QT_TRANSLATE_NOOP("core", "the disk is read-only"),
    errno.ENAMETOOLONG: QT_TRANSLATE_NOOP("core", "its name is too long"),
    errno.EFBIG: QT_TRANSLATE_NOOP("core", "the disk cannot hold a file this large"),
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EACCES: _DENIED,
    errno.EPERM: _DENIED,
    errno.EBUSY: _LOCKED,
}


def cause_of(error: OSError) -> Text | str:
    """Why the system refused, in words that an author can act on."""
    if is_locked(error):
        return _LOCKED
    return _CAUSES.get(error.errno or 0) or error.strerror or str(error)


def problem_of(error: BaseException, path: Path | None = None) -> Problem:
    """Any failure as a problem, so that the user never meets a traceback."""
    if isinstance(error, ProblemError):
        return error.problem.in_file(path)
    return INTERNAL_ERROR.at(path=path, cause=f"{type(error).__name__}: {error}")


def file_being_read() -> Path | None:
    """Return the path of the innermost `reading` block."""
    return _file_being_read.get()


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report what goes wrong inside as a `ProblemError` about reading `path`."""
    token = _file_being_read.set(path)
    try:
        with _reported(UNREADABLE, path):
            yield
    finally:
        _file_being_read.reset(token)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Report what goes wrong inside as a `ProblemError` about writing `path`."""
    with _reported(UNWRITABLE, path):
        yield


@contextmanager
def _reported(kind: ProblemKind, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ProblemError(kind.at(path=path, cause=cause_of(error))) from error
    except ProblemError as error:
        error.problem = error.problem.in_file(path)
        error.args = (error.problem,)
        raise
