"""Holds a replaced file whole, until the store has time to take it."""

from __future__ import annotations

import json
import logging
import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from threading import Thread

from studio.core import files
from studio.core.file_errors import cause_of
from studio.core.file_system import sync_file
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity
from studio.core.user_data import RECOVERY_FOLDER, STATE_FOLDER, VERSIONS_FOLDER, user_path

NOT_KEPT = ProblemKind(
    Severity.WARNING,
    "version-not-kept",
    QT_TRANSLATE_NOOP("core", "The earlier version could not be kept: {cause}."),
)
_NOT_WRITTEN = QT_TRANSLATE_NOOP("core", "it can no longer be written whole")

FORMAT_VERSION = 1
_ABANDONED_SECONDS = 24 * 60 * 60

log = logging.getLogger(__name__)


class Reason(StrEnum):
    """What replaced a version."""

    SAVE = "save"
    RELOAD = "reload"
    COMMAND = "command"


@dataclass(frozen=True, slots=True)
class Arrival:
    """A version that waits in `file`. Times are in seconds since the epoch."""

    file: Path
    path: Path
    written: float
    replaced: float
    reason: Reason

    def delete(self) -> None:
        shutil.rmtree(self.file.parent, ignore_errors=True)


class Inbox:
    """Each version has a folder, which counts once its `record.json` is there. It takes no lock."""

    def __init__(self, reason: Reason, notify: Callable[[Problem | None], object]) -> None:
        """`notify` hears, on any thread, of each version kept (`None`) and of each failure."""
        self._reason, self._notify = reason, notify
        self._folder = _inbox_folder()
        self._ignored = [*map(user_path, (RECOVERY_FOLDER, STATE_FOLDER, VERSIONS_FOLDER))]

    def begin(self, target: Path) -> files.Backup | None:
        """Start to keep a file that is about to be replaced. See `files.set_backup_policy`."""
        is_ours = any(files.is_inside(target, folder) for folder in self._ignored)
        return None if is_ours or not os.path.isfile(target) else _Backup(self, target)  # noqa: PTH113 (it never raises)

    def add(self, file: Path, path: Path, written: float, write: Callable[[], bool]) -> None:
        """Keep a version of `path` that only the window still has. It never raises.

        `write` saves the version in `file`, from `new_file`, and tells whether it is worth keeping.
        """
        try:
            file.parent.mkdir(mode=0o700, parents=True)
            if write():
                self.record(file, path, written, Reason.RELOAD)
                return
        except (OSError, ProblemError) as error:
            self.report(path, error)
        shutil.rmtree(file.parent, ignore_errors=True)

    def new_file(self, path: Path) -> Path:
        return self._folder / os.urandom(8).hex() / f"file{path.suffix}"

    def record(self, file: Path, path: Path, written: float, reason: Reason | None = None) -> None:
        facts = {
            "version": FORMAT_VERSION,
            "file": file.name,
            "path": os.path.realpath(path),
            "written": written,
            "replaced": time.time(),
            "reason": reason or self._reason,
        }
        files.save(file.with_name("record.json"), json.dumps(facts).encode())
        self._notify(None)

    def report(self, path: Path, error: Exception) -> None:
        log.info("Could not keep the earlier version of %s", path, exc_info=error)
        refusal = error if isinstance(error, OSError) else error.__cause__
        if isinstance(refusal, OSError):
            self._notify(NOT_KEPT.at(path=path, cause=cause_of(refusal)))
        else:
            self._notify(NOT_KEPT.at(path=path, cause=_NOT_WRITTEN))


def arrivals() -> Iterator[Arrival]:
    """List the versions that wait, and delete what interrupted saves left long ago."""
    for folder in _inbox_folder().glob("*"):
        try:
            facts = json.loads((folder / "record.json").read_bytes())
            if facts["version"] != FORMAT_VERSION:
                continue
            file, path = folder / Path(facts["file"]).name, Path(facts["path"])
            times = float(facts["written"]), float(facts["replaced"])
            arrival = Arrival(file, path, *times, Reason(facts["reason"]))
            file.stat()
        except (OSError, ValueError, KeyError, TypeError):
            with suppress(OSError):
                if time.time() - folder.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(folder)
        else:
            yield arrival


@contextmanager
def keeping_versions(inbox: Inbox) -> Iterator[None]:
    """Send every file that is replaced meanwhile to `inbox`."""
    earlier = files.set_backup_policy(inbox.begin)
    try:
        yield
    finally:
        files.set_backup_policy(earlier)


class _Backup:
    """A hard link to the old file. From another disk, a copy made while the new one is written."""

    def __init__(self, inbox: Inbox, target: Path) -> None:
        self._inbox, self._target = inbox, target
        self._file = inbox.new_file(target)
        self._written = 0.0
        self._error: OSError | None = None
        self._thread = Thread(target=self._take, name="triptych-backup")
        self._thread.start()

    def wait(self) -> None:
        self._thread.join()

    def keep(self) -> None:
        try:
            if self._error is not None:
                raise self._error
            self._inbox.record(self._file, self._target, self._written)
        except (OSError, ProblemError) as error:  # the save itself has succeeded
            self.drop()
            self._inbox.report(self._target, error)

    def drop(self) -> None:
        self.wait()
        shutil.rmtree(self._file.parent, ignore_errors=True)

    def _take(self) -> None:
        try:
            self._written = self._target.stat().st_mtime
            self._file.parent.mkdir(mode=0o700, parents=True)
            try:
                os.link(self._target, self._file)
            except OSError:
                with Path(shutil.copyfile(self._target, self._file)).open("r+b") as copy:
                    sync_file(copy.fileno())
        except OSError as error:
            self._error = error


def _inbox_folder() -> Path:
    return user_path(VERSIONS_FOLDER, "inbox")
