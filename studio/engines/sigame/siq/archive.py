"""An open archive as the home of blobs.

The file stays open, so moving, deleting or replacing it takes nothing away. If another program
rewrites it in place, each blob looks for its bytes again by size and checksum.
"""

import os
import threading
import weakref
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from studio.core.problems import ProblemError
from studio.engines.sigame.blobs import CHUNK_BYTES, Blob, MediaError
from studio.engines.sigame.siq.zip_records import (
    DEFLATED,
    Record,
    data_offset,
    list_records,
    unpacked,
)


class Archive:
    """A ZIP file, open for as long as any of its blobs lives."""

    # Whoever replaces a file has to find all its readers: blobs travel between documents.
    _open: ClassVar["weakref.WeakSet[Archive]"] = weakref.WeakSet()
    _open_lock: ClassVar = threading.Lock()

    def __init__(self, path: Path) -> None:
        self.lock = threading.RLock()
        self._blobs: weakref.WeakSet[Blob] = weakref.WeakSet()
        self.records: list[Record] = []
        self.is_whole = False
        self._listed: set[Record] = set()
        self._by_checksum: dict[tuple[int, int], list[Record]] = {}
        self._stamp: tuple[int, ...] = ()
        self.reopen(path)
        with self._open_lock:
            self._open.add(self)

    @classmethod
    def reading(cls, path: Path) -> list["Archive"]:
        """The archives that hold open the file which is now at `path`."""
        with cls._open_lock:
            archives = list(cls._open)
        return [archive for archive in archives if archive.is_at(path)]

    def is_at(self, path: Path) -> bool:
        try:
            with self.lock:
                return os.path.samestat(os.fstat(self._file.fileno()), path.stat())
        except (OSError, ValueError):
            return False

    def blob(self, record: Record) -> Blob:
        blob = Blob(Entry(self, record), record.size, record.crc)
        with self.lock:
            self._blobs.add(blob)
        return blob

    def live_blobs(self) -> list[Blob]:
        """The blobs that somebody still keeps and that still read from here."""
        with self.lock:
            blobs = list(self._blobs)
        return [b for b in blobs if isinstance(b.store, Entry) and b.store.archive is self]

    def close(self) -> None:
        self._close()

    def reopen(self, path: Path) -> None:
        """Opens and lists whatever is now at the path."""
        self.path = path.resolve()
        self._file = self.path.open("rb", buffering=0)
        self._close = weakref.finalize(self, self._file.close)
        self._list()

    def find(self, size: int, crc: int, name: bytes) -> Record | None:
        """An entry with these bytes, whose name may have changed."""
        found = self._by_checksum.get((size, crc), [])
        return min(found, key=lambda record: record.name != name, default=None)

    def read_at(self, offset: int, count: int) -> bytes:
        with self.lock:
            if self._file.closed:
                raise MediaError("the archive could not be opened again")
            self._file.seek(offset)
            return self._file.read(count)

    def current(self, record: Record) -> Record:
        """Where the bytes that `record` described are now."""
        with self.lock:
            if not self._file.closed and self._stamp != self._current_stamp():
                with suppress(ProblemError):
                    self._list()
            if record in self._listed:
                return record
            if found := self.find(record.size, record.crc, record.name):
                return found
        raise MediaError("another program has overwritten the archive")

    def _current_stamp(self) -> tuple[int, ...]:
        status = os.fstat(self._file.fileno())
        return status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def _list(self) -> None:
        self._stamp = self._current_stamp()
        self._listed, self._by_checksum = set(), {}
        self.records, self.is_whole = list_records(self.read_at, self._stamp[0])
        self._listed = set(self.records)
        for record in self.records:
            if record.is_supported:
                self._by_checksum.setdefault((record.size, record.crc), []).append(record)


class Entry:
    """The `Store` of a blob that lies in an archive."""

    def __init__(self, archive: Archive, record: Record) -> None:
        self.archive, self._record = archive, record

    @property
    def packed_size(self) -> int | None:
        return self._record.packed_size if self._record.method == DEFLATED else None

    def record(self) -> Record:
        with self.archive.lock:
            self._record = self.archive.current(self._record)
            return self._record

    def move_to(self, record: Record) -> None:
        self._record = record

    def read_at(self, offset: int, count: int) -> bytes:
        return self._read_packed(self._record, offset, count)

    def packed_chunks(self, record: Record) -> Iterator[bytes]:
        """The entry's bytes as they lie in the archive."""
        for offset in range(0, record.packed_size, CHUNK_BYTES):
            yield self._read_packed(record, offset, CHUNK_BYTES)

    def chunks(self) -> Iterator[bytes]:
        record = self.record()
        yield from unpacked(record, self.packed_chunks(record))

    def _read_packed(self, expected: Record, offset: int, count: int) -> bytes:
        # The entry is looked up for every read, since a save may move it between two of them.
        with self.archive.lock:
            record = self.record()
            if (record.method, record.packed_size) != (expected.method, expected.packed_size):
                raise MediaError("another program has repacked the archive")
            start = data_offset(self.archive.read_at, record)
            count = max(0, min(count, record.packed_size - offset))
            return self.archive.read_at(start + offset, count)
