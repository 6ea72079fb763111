"""Private storage for media that no archive holds.

The files have no name, so cleaning the temporary folder cannot take them, and a crash leaves
nothing behind. Many blobs share one, since a process may hold only a few hundred files open.
"""

import os
import tempfile
import threading
import weakref
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

CHUNK_BYTES = 1 << 20
_FILE_BYTES = 64 << 20  # a file's room is freed only with its last blob


def temporary_folder() -> Path:
    """Return the system's temporary folder, made again if a cleaner has removed it."""
    folder = Path(tempfile.gettempdir())
    folder.mkdir(parents=True, exist_ok=True)
    return folder


class _SpoolFile:
    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile(buffering=0, dir=temporary_folder())  # noqa: SIM115
        self._lock = threading.Lock()
        self.size = 0
        weakref.finalize(self, self._file.close)

    def append(self, data: bytes) -> None:
        with self._lock:
            self._file.seek(self.size, os.SEEK_SET)
            rest = memoryview(data)
            while rest:
                rest = rest[self._file.write(rest) :]
            self.size += len(data)

    def read_at(self, offset: int, count: int) -> bytes:
        with self._lock:
            self._file.seek(offset)
            return self._file.read(count)


class Spooled:
    """The `Store` of a blob that lies in the spool."""

    packed_size = None

    def __init__(self, file: _SpoolFile, start: int, size: int) -> None:
        self._file, self._start, self._size = file, start, size

    def read_at(self, offset: int, count: int) -> bytes:
        return self._file.read_at(self._start + offset, max(0, min(count, self._size - offset)))

    def chunks(self) -> Iterator[bytes]:
        for offset in range(0, self._size, CHUNK_BYTES):
            yield self.read_at(offset, CHUNK_BYTES)


_with_room: weakref.WeakSet[_SpoolFile] = weakref.WeakSet()
"""A writer takes its file out of this set, so that its bytes lie together."""


def spool(chunks: Iterable[bytes]) -> tuple[Spooled, int, int]:
    """Write data to the spool, and return its store, size and CRC-32."""
    try:
        file = _with_room.pop()
    except KeyError:
        file = _SpoolFile()
    start, crc = file.size, 0
    for chunk in chunks:
        file.append(chunk)
        crc = zlib.crc32(chunk, crc)
    size = file.size - start
    if file.size < _FILE_BYTES:
        _with_room.add(file)
    return Spooled(file, start, size), size, crc
