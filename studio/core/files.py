"""Bounded reads, and saves that leave the old file or the new one, whatever happens."""

from __future__ import annotations

import errno
import os
import shutil
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import BinaryIO, Protocol, TypeAlias

from studio.core import file_system
from studio.core.file_errors import UNREADABLE, UNWRITABLE, reading, writing
from studio.core.limits import MEGABYTE
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.progress import Progress, no_progress

TOO_LARGE = ProblemKind(
    Severity.ERROR,
    "file-too-large",
    QT_TRANSLATE_NOOP("core", "The file is larger than the limit of {megabytes} MB."),
)
NOT_READ_BACK = ProblemKind(
    Severity.ERROR,
    "file-not-read-back",
    QT_TRANSLATE_NOOP("core", "What was written does not read back the same, so it was dropped."),
)
_NOT_A_FILE = QT_TRANSLATE_NOOP("core", "it is not an ordinary file")


def read_bytes(path: Path, limit: int) -> bytes:
    """Read a whole file of at most `limit` bytes, or raise `ProblemError`."""
    with reading(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # opening a pipe would hang
            raise ProblemError(UNREADABLE.at(cause=_NOT_A_FILE))
        if status.st_size > limit:
            raise ProblemError(TOO_LARGE.at(megabytes=f"{limit / MEGABYTE:g}"))
        return file_system.retry_while_locked(path.read_bytes)


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path` stays under `folder` once links and `..` are followed."""
    try:
        return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
    except ValueError:  # a NUL in the name
        return False


def same_path(first: Path | None, second: Path | None) -> bool:
    """Whether two paths lead to one file, which need not exist."""
    if first is None or second is None or first == second:
        return first == second
    return file_system.path_key(first) == file_system.path_key(second)


@dataclass(frozen=True, slots=True)
class Fingerprint:
    """Tells, without reading a file, whether it was changed or replaced."""

    size: int
    modified: int
    inode: int

    @classmethod
    def of(cls, path: Path) -> Fingerprint | None:
        try:
            status = path.stat()
        except OSError:
            return None
        return cls(status.st_size, status.st_mtime_ns, status.st_ino)


class Contents(Protocol):
    """A snapshot of what to save. It never changes, so any thread may write it."""

    def write(self, stream: BinaryIO, progress: Progress) -> None:
        """Write to an empty, seekable file."""

    def verify(self, path: Path) -> None:
        """Read back what was written, and raise `ProblemError` if it is not whole."""


@dataclass(frozen=True, slots=True)
class Bytes:
    """The `Contents` of a file that is held in memory."""

    data: bytes

    def write(self, stream: BinaryIO, progress: Progress) -> None:
        stream.write(self.data)

    def verify(self, path: Path) -> None:
        if path.read_bytes() != self.data:
            raise ProblemError(NOT_READ_BACK.at())


@dataclass(frozen=True, slots=True)
class _CopyOf:
    source: Path

    def write(self, stream: BinaryIO, progress: Progress) -> None:
        with self.source.open("rb") as source:
            shutil.copyfileobj(source, stream, MEGABYTE)

    def verify(self, path: Path) -> None:
        require_size(path, self.source.stat().st_size)


def require_size(path: Path, size: int) -> None:
    """The `verify` of contents that are too large to be read back."""
    if path.stat().st_size != size:
        raise ProblemError(NOT_READ_BACK.at())


class Backup(Protocol):
    """The keeping of a file that is being replaced. It never makes the save fail."""

    def wait(self) -> None:
        """Return once the old file may go."""

    def keep(self) -> None:
        """The file was replaced."""

    def drop(self) -> None:
        """The file stays as it was."""


BackupPolicy: TypeAlias = Callable[[Path], Backup | None]
_backup_policy: BackupPolicy | None = None


def set_backup_policy(policy: BackupPolicy | None) -> BackupPolicy | None:
    """Show `policy` each file that this process replaces, and return the policy before it.

    The window and the commands set one. A program that uses the engines has none.
    """
    global _backup_policy
    earlier, _backup_policy = _backup_policy, policy
    return earlier


@dataclass(slots=True)
class StagedFile:
    """A complete, verified file that waits beside its target."""

    path: Path
    _target: Path
    _temporary: Path
    _backup: Backup | None

    def commit(self) -> None:
        """Replace the target in one step."""
        backup, self._backup = self._backup, None
        try:
            with writing(self.path):
                replace = partial(file_system.replace, self._temporary, self._target)
                _displace(self._target, backup, replace)
        finally:
            self.discard()

    def discard(self) -> None:
        with suppress(OSError):
            self._temporary.unlink()
        backup, self._backup = self._backup, None
        if backup is not None:
            backup.drop()


def stage(path: Path, contents: Contents, progress: Progress = no_progress) -> StagedFile:
    """The slow half of a save: write beside `path`, sync and read back. `path` is untouched."""
    target = Path(os.path.realpath(path))
    # The target's name is left out, since it may already be as long as a name can be.
    temporary = target.parent / f".triptych-{os.urandom(6).hex()}.tmp"
    staged = StagedFile(path, target, temporary, _begin_backup(target))
    try:
        with writing(path):
            _require_replaceable(target)
            with temporary.open("x+b") as stream:
                _copy_permissions(target, temporary)
                contents.write(stream, progress)
                stream.flush()
                file_system.sync_file(stream.fileno())
            contents.verify(temporary)
    except BaseException:
        staged.discard()
        raise
    return staged


def save(path: Path, contents: Contents | bytes, progress: Progress = no_progress) -> None:
    """Write a file atomically, keeping its permissions and following a link."""
    stage(path, Bytes(contents) if isinstance(contents, bytes) else contents, progress).commit()


def copy_file(source: Path, target: Path) -> None:
    """Copy a file as safely as `save` writes one."""
    save(target, _CopyOf(source))


def move(source: Path, target: Path) -> None:
    """Rename a file within a disk, keeping a version of the file that it replaces."""
    backup = None if same_path(source, target) else _begin_backup(target)
    with writing(target):
        _displace(target, backup, partial(file_system.replace, source, target))


def remove(path: Path) -> None:
    """Delete a file if it is there, keeping a version of it."""
    with writing(path):
        _displace(path, _begin_backup(path), partial(path.unlink, missing_ok=True))


def keep_original(path: Path) -> Path:
    """Copy `quiz.siq` to `quiz.original.siq`, or the next free name, and return that."""
    labels = ("original" if number == 1 else f"original-{number}" for number in count(1))
    names = (path.with_name(f"{path.stem}.{label}{path.suffix}") for label in labels)
    copy = next(name for name in names if not os.path.lexists(name))
    copy_file(path, copy)
    return copy


def _begin_backup(target: Path) -> Backup | None:
    return None if _backup_policy is None else _backup_policy(Path(os.path.realpath(target)))


def _displace(target: Path, backup: Backup | None, operation: Callable[[], object]) -> None:
    """Run the one step that takes away what `target` holds."""
    if backup is not None:
        backup.wait()
    try:
        file_system.retry_while_locked(operation)
    except BaseException:
        if backup is not None:
            backup.drop()
        raise
    file_system.sync_folder(target.parent)
    if backup is not None:
        backup.keep()


def _require_replaceable(target: Path) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise ProblemError(UNWRITABLE.at(cause=_NOT_A_FILE))
    if not os.access(target, os.W_OK):  # a rename would override a read-only mark
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


def _copy_permissions(source: Path, copy: Path) -> None:
    # A new file has none to keep, and some disks, such as an e-reader's, hold none.
    with suppress(OSError):
        shutil.copymode(source, copy)
        if sys.platform != "win32":
            status = source.stat()
            os.chown(copy, status.st_uid, status.st_gid)
