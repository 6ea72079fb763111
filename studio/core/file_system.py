"""The few file operations that differ between Linux, macOS and Windows."""

import os
import sys
import time
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

_Result = TypeVar("_Result")

# Virus scanners and indexers hold a new file for a moment.
_LOCK_RETRY_SECONDS = (0.01, 0.03, 0.1, 0.2, 0.4, 0.8)
_SHARING_VIOLATIONS = (32, 33)


def is_locked(error: OSError) -> bool:
    """Tell whether Windows refused because another program holds the file.

    It reports that like a lack of permission, so the file is probed.
    """
    if getattr(error, "winerror", None) in _SHARING_VIOLATIONS:
        return True
    names = (name for name in (error.filename, error.filename2) if isinstance(name, str | Path))
    return isinstance(error, PermissionError) and any(map(_is_held_open, names))


def retry_while_locked(operation: Callable[[], _Result]) -> _Result:
    """Run `operation`, waiting up to a second and a half for a lock to go."""
    for pause in _LOCK_RETRY_SECONDS:
        try:
            return operation()
        except OSError as error:
            if not is_locked(error):
                raise
        time.sleep(pause)
    return operation()


def replace(source: Path, target: Path) -> None:
    """Rename `source` over `target`, even while a reader that allows it has `target` open."""
    try:
        source.replace(target)
    except PermissionError:
        if not _replace_open_file(source, target):
            raise


def sync_file(descriptor: int) -> None:
    """Wait until what was written is on the disk."""
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, fsync stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # network disks lack it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Make a rename survive a power cut. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def path_key(path: Path) -> str:
    """Return a text that is equal for all spellings of a path, which need not exist."""
    key = os.path.normcase(os.path.realpath(path))
    # The usual disks of macOS ignore case, and how an accent is composed.
    return unicodedata.normalize("NFC", key).casefold() if sys.platform == "darwin" else key


if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateFileW.restype = wintypes.HANDLE
    _GENERIC_READ, _OPEN_EXISTING, _IGNORE_MERGE_ERRORS = 0x8000_0000, 3, 2

    def _is_held_open(name: str | Path) -> bool:
        access = wintypes.DWORD(_GENERIC_READ)
        handle = _kernel.CreateFileW(str(name), access, 0, None, _OPEN_EXISTING, 0, None)
        if handle == wintypes.HANDLE(-1).value:
            return ctypes.get_last_error() in _SHARING_VIOLATIONS
        _kernel.CloseHandle(wintypes.HANDLE(handle))
        return False

    def _replace_open_file(source: Path, target: Path) -> bool:
        # Without a backup name, a failure half-way would lose the target.
        backup = source.with_suffix(".old")
        names = str(target), str(source), str(backup)
        is_done = bool(_kernel.ReplaceFileW(*names, _IGNORE_MERGE_ERRORS, None, None))
        with suppress(OSError):
            if target.exists():
                backup.unlink()
            else:
                backup.rename(target)
        return is_done

else:

    def _is_held_open(name: str | Path) -> bool:
        return False

    def _replace_open_file(source: Path, target: Path) -> bool:
        return False
