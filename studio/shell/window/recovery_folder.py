"""Where one running studio keeps its recovery copies."""

from __future__ import annotations

import json
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from studio.core import files
from studio.core.file_errors import writing
from studio.core.problems import ProblemError
from studio.core.progress import no_progress
from studio.shell.document import Writer
from studio.shell.storage import user_path
from studio.shell.window.records import TabRecord

_INDEX = "tabs.json"


class RecoveryFolder:
    """An index of tabs, a folder for each modified document, and a lock that shows it is in use."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path / "lock"))
        self._lock.setStaleLockTime(0)  # only its owner's death frees it, however long it is held

    @classmethod
    def new(cls) -> RecoveryFolder:
        """Nothing is created until there is something to keep."""
        return cls(user_path("recovery", os.urandom(8).hex()))

    @classmethod
    def abandoned(cls) -> Iterator[RecoveryFolder]:
        """Those of studios that died. Each is locked, so that no other studio offers it too."""
        for index in sorted(user_path("recovery").glob(f"*/{_INDEX}")):
            folder = cls(index.parent)
            if folder._lock.tryLock(0):
                yield folder

    def records(self) -> list[TabRecord] | None:
        """`None` if the index is damaged or from a later version: the folder is then left be."""
        try:
            found = [TabRecord.from_json(each) for each in json.loads(self._index.read_bytes())]
        except (OSError, TypeError, ValueError):
            return None
        return None if None in found else [record for record in found if record]

    def claim(self) -> None:
        with writing(self.path):
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self._lock.isLocked():
            self._lock.tryLock(0)

    def write(self, records: Sequence[TabRecord], writers: Mapping[str, Writer]) -> None:
        """Write the copies, then the index that names them, then drop the rest. For any thread."""
        failures = []
        for copy, write in writers.items():
            try:
                with writing(self.path / copy):
                    (self.path / copy).mkdir(exist_ok=True)
                    write(no_progress)
            except Exception as error:  # the other documents must still be kept
                failures.append(error)
        self.write_index(records)
        named = {document.copy for record in records for document in record.documents}
        for entry in self.path.iterdir():
            if entry.is_dir() and entry.name not in named:
                shutil.rmtree(entry, ignore_errors=True)
        if failures:
            raise failures[0]

    def write_index(self, records: Sequence[TabRecord]) -> None:
        files.save(self._index, json.dumps([record.to_json() for record in records]).encode())

    def forget(self) -> None:
        """Offer it no more. Its files stay until `delete`, since documents may still read them."""
        with suppress(ProblemError):
            self.write_index([])

    def release(self) -> None:
        self._lock.unlock()

    def delete(self) -> None:
        self.forget()
        self.release()
        shutil.rmtree(self.path, ignore_errors=True)

    @property
    def _index(self) -> Path:
        return self.path / _INDEX
