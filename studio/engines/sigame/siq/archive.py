"""A ZIP archive that blobs are read from.

The file stays open, so moving, deleting or replacing it takes nothing away. If another program
rewrites it in place, each blob looks for its bytes again by size and checksum. An archive that
was closed, or whose drive is absent, is opened again when a blob is read.
"""

import errno
import io
import os
import threading
import weakref
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from studio.core.files import same_path
from studio.core.problems import ProblemError
from studio.engines.sigame.blobs import Blob, MediaError
from studio.engines.sigame.siq.shared_file import open_shared
from studio.engines.sigame.siq.zip_records import (
    DEFLATED,
    STORED,
    Record,
    data_offset,
    list_records,
    unpacked,
)
from studio.engines.sigame.spool import CHUNK_BYTES


class Archive:
    """A ZIP file. `close` releases it, and so does the end of its last blob."""

    # Whoever replaces a file has to find all its readers: blobs travel between documents.
    _all: ClassVar["weakref.WeakSet[Archive]"] = weakref.WeakSet()
    _all_lock: ClassVar = threading.Lock()

    def __init__(self, path: Path) -> None:
        """Nothing is read until `open` is called or a blob is read."""
        self.path = path
        self.lock = threading.RLock()
        self.leases: weakref.WeakSet[MediaLease] = weakref.WeakSet()
        self.records: list[Record] = []
        self.is_whole = False
        self._file: io.FileIO | None = None
        self._blobs: weakref.WeakSet[Blob] = weakref.WeakSet()
        self._listed: set[Record] = set()
        self._by_checksum: dict[tuple[int, int], list[Record]] = {}
        self._stamp: tuple[int, ...] = ()
        with self._all_lock:
            self._all.add(self)

    @classmethod
    def reading(cls, path: Path) -> list["Archive"]:
        """The archives that hold open the file which is now at `path`."""
        with cls._all_lock:
            archives = list(cls._all)
        return [archive for archive in archives if archive.is_at(path)]

    @classmethod
    def closed_at(cls, path: Path) -> list["Archive"]:
        """The closed archives whose blobs would be read from `path`."""
        with cls._all_lock:
            closed = [archive for archive in cls._all if not archive.is_open]
        return [each for each in closed if each.live_blobs() and same_path(each.path, path)]

    @property
    def is_open(self) -> bool:
        return self._file is not None

    def is_at(self, path: Path) -> bool:
        try:
            with self.lock:
                return os.path.samestat(os.fstat(self._opened().fileno()), path.stat())
        except OSError:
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
        with self.lock:
            if self._file is not None:
                self._file.close()
            self._file = None

    def open(self, path: Path | None = None) -> None:
        """Open and list whatever is now at the path. Raises `OSError` or `ProblemError`."""
        with self.lock:
            self.close()
            self.path = (path or self.path).resolve()
            if not self.path.is_file():  # opening a pipe would hang
                raise MediaError(errno.ENOENT, "the archive is absent")
            self._file = open_shared(self.path)
            weakref.finalize(self, self._file.close)
            try:
                self._list()
            except BaseException:
                self.close()
                raise

    def find(self, size: int, crc: int, name: bytes) -> Record | None:
        """An entry with these bytes, whose name may have changed."""
        found = self._by_checksum.get((size, crc), [])
        return min(found, key=lambda record: record.name != name, default=None)

    def read_at(self, offset: int, count: int) -> bytes:
        with self.lock:
            file = self._opened()
            try:
                file.seek(offset)
                return file.read(count)
            except OSError as error:  # a drive that comes back needs a new handle
                self.close()
                raise MediaError(errno.ENOENT, "the archive cannot be read") from error

    def current(self, record: Record) -> Record:
        """Where the bytes that `record` described are now."""
        with self.lock:
            with suppress(OSError, ProblemError):
                self._refresh()
            self._opened()
            if record in self._listed:
                return record
            if found := self.find(record.size, record.crc, record.name):
                return found
        raise MediaError("another program has overwritten the archive")

    def _opened(self) -> io.FileIO:
        if self._file is None:
            raise MediaError(errno.ENOENT, "the archive is absent")
        return self._file

    def _refresh(self) -> None:
        if self.is_open and self._stamp != self._current_stamp():
            self._list()
        # An emptied file has nothing left to keep, and a good one may have taken its place.
        if not self.is_open or not (self._listed or self.is_at(self.path)):
            self.open()

    def _current_stamp(self) -> tuple[int, ...]:
        try:
            status = os.fstat(self._opened().fileno())
        except OSError:
            self.close()
            raise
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

    @property
    def last_record(self) -> Record:
        """Where the bytes were last seen. Nothing is read."""
        return self._record

    def move_to(self, record: Record) -> None:
        self._record = record

    def read_at(self, offset: int, count: int) -> bytes:
        return self._read_packed(self._record._replace(method=STORED), offset, count)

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


class MediaLease:
    """Keeps archives open for one user of their media, such as a document or the clipboard."""

    def __init__(self, blobs: Iterable[Blob] = ()) -> None:
        self._archives: set[Archive] = set()
        self.add(blobs)

    def add(self, blobs: Iterable[Blob]) -> None:
        stores = (blob.store for blob in blobs)
        for archive in {store.archive for store in stores if isinstance(store, Entry)}:
            self._archives.add(archive)
            archive.leases.add(self)

    def close(self) -> None:
        """Close the archives that no other lease holds."""
        while self._archives:
            archive = self._archives.pop()
            archive.leases.discard(self)
            if not archive.leases:
                archive.close()
