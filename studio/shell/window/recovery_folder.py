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
from studio.core.user_data import RECOVERY_FOLDER, user_path
from studio.shell.document import Writer
from studio.shell.window.records import DocumentRecord, TabRecord, is_from_later_release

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
        return cls(user_path(RECOVERY_FOLDER, os.urandom(8).hex()))

    @classmethod
    def abandoned(cls) -> Iterator[RecoveryFolder]:
        """Those of studios that died. Each is locked, so that no other studio offers it too."""
        for path in sorted(filter(Path.is_dir, user_path(RECOVERY_FOLDER).glob("*"))):
            lock = (folder := cls(path))._lock
            # Qt trusts a lock whose process id is in use, perhaps by another program by now.
            # Removing the file fails for as long as its real owner lives.
            if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)):
                yield folder

    def records(self) -> list[TabRecord] | None:
        """List the tabs, and each copy that the index misses. `None` is for a later release's."""
        entries = _read_json(self._index)
        listed = entries if isinstance(entries, list) else [entries]
        if any(map(is_from_later_release, listed)):
            return None
        found = [TabRecord.from_json(each) for each in listed]
        records = [record for record in found if record]
        named = {document.copy for record in records for document in record.documents}
        for copy in sorted(filter(Path.is_dir, self.path.iterdir())):
            if copy.name in named or not any(copy.iterdir()):
                continue
            if record := TabRecord.from_json(_read_json(copy.with_suffix(".json"))):
                records.append(record)
            elif None in found:  # with a sound index, such a copy has been recovered already
                name = next((each.name for each in copy.glob("copy.*")), "")
                records.append(TabRecord((DocumentRecord(name, None, copy.name),), {}))
        return records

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
        """Each copy also gets a record of its own, by which it is known if the index is lost."""
        wanted: dict[Path, object] = {
            self.path / f"{document.copy}.json": TabRecord((document,), {}).to_json()
            for record in records
            for document in record.documents
            if document.copy
        }
        wanted[self._index] = [record.to_json() for record in records]
        for stale in set(self.path.glob("*.json")) - wanted.keys():
            files.remove(stale)
        for path, value in wanted.items():
            if _read_json(path) != json.loads(text := json.dumps(value)):
                files.save(path, text.encode())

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


def _read_json(path: Path) -> object:
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None
