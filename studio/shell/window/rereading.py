"""Reads an open document's file again, and keeps what the window showed as an earlier version."""

import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from studio.core.files import Fingerprint
from studio.core.limits import MEGABYTE
from studio.core.problems import Problem, ProblemError
from studio.core.progress import Progress
from studio.core.versions.inbox import Inbox
from studio.shell.document import AnyDocument


@dataclass(slots=True)
class Reading:
    """What a file holds now. `content` counts only if there is no `failure`."""

    fingerprint: Fingerprint | None
    content: object = None
    failure: Problem | None = None
    is_same: bool = False
    """It holds what the window shows."""
    is_cut: bool = False
    """It is damaged, has lost its end, or is under half its former size."""


class Rereader:
    """It is made on the UI thread, and `read` runs on any."""

    def __init__(self, document: AnyDocument, path: Path, inbox: Inbox | None) -> None:
        """Without an inbox, nothing is kept or compared."""
        self.document, self.path, self.revision = document, path, document.revision
        self._kind, self._former, self._inbox = type(document), document.fingerprint, inbox
        self._is_modified = document.is_modified
        # A document that came from another format is written in its own.
        self._kept_as = document.suggested_path
        if inbox is not None:
            self._copy = inbox.new_file(self._kept_as)
            self._write = document.writer(self._copy)

    def read(self, progress: Progress) -> Reading:
        reading = Reading(Fingerprint.of(self.path))
        former, now = self._former, reading.fingerprint
        reading.is_cut = former is not None and now is not None and 2 * now.size < former.size
        if self._inbox is not None:
            written = time.time() if former is None or self._is_modified else former.modified / 1e9
            keep = partial(self._keep, reading, progress)
            self._inbox.add(self._copy, self._kept_as, written, keep)
        try:
            reading.content = self._kind.read(self.path)
        except ProblemError as error:
            reading.failure = error.problem.in_file(self.path)
        else:
            reading.is_cut |= self._kind.is_damaged(reading.content)
        return reading

    def apply(self, reading: Reading) -> None:
        """Show what was read, as a step that Undo takes back."""
        if reading.failure is not None:
            raise ProblemError(reading.failure)
        if reading.is_same and self.document.revision == self.revision:
            self.drop(reading)
        else:
            title = QCoreApplication.translate("Rereader", "Reload")
            self.document.replace_content(reading.content, title)
        self.document.fingerprint = reading.fingerprint
        self.document.undo_stack.setClean()

    def drop(self, reading: Reading) -> None:
        if reading.failure is None:
            self._kind.release(reading.content)

    def _keep(self, reading: Reading, progress: Progress) -> bool:
        self._write(progress)
        if reading.fingerprint is not None and _starts_with(self._copy, self.path):
            reading.is_same = self._copy.stat().st_size == reading.fingerprint.size
            reading.is_cut = not reading.is_same
        return not reading.is_same


def _starts_with(whole: Path, start: Path) -> bool:
    try:
        with whole.open("rb") as first, start.open("rb") as second:
            chunks = iter(partial(second.read, MEGABYTE), b"")
            return all(first.read(len(chunk)) == chunk for chunk in chunks)
    except OSError:  # reading the file will name the cause
        return False
