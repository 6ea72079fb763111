"""Media as immutable blobs, read only when somebody asks for the bytes.

A blob's bytes never change, but their store may: saving over the archive that holds them moves
them to the new archive or to the spool, unnoticed by whoever keeps or streams the blob.
"""

import io
import os
import zlib
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, Protocol, Self

from studio.engines.sigame.spool import CHUNK_BYTES, spool

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


class MediaError(OSError):
    """The bytes of a blob are damaged or gone."""


class Store(Protocol):
    """Where a blob's bytes are."""

    @property
    def packed_size(self) -> int | None:
        """The room that the bytes take if they are compressed; then only `chunks` works."""

    def read_at(self, offset: int, count: int) -> bytes: ...

    def chunks(self) -> Iterator[bytes]: ...


class Blob:
    """The bytes of one file. Safe to read from any thread; compared and hashed by identity."""

    __slots__ = ("__weakref__", "_digest", "crc", "listed_hash", "size", "store")

    def __init__(self, store: Store, size: int, crc: int) -> None:
        self.store, self.size, self.crc = store, size, crc
        self.listed_hash = ""
        """What the package's `<files>` says of these bytes. Kept, never trusted."""
        self._digest = ""

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Keeps small data in memory and spools the rest."""
        if len(data) > CHUNK_BYTES:
            return cls(*spool([data]))
        return cls(_Memory(bytes(data)), len(data), zlib.crc32(data))

    @classmethod
    def from_file(cls, path: Path) -> Self:
        """Copies a file to the spool, so that what happens to it later does not matter."""
        with path.open("rb") as file:
            return cls(*spool(iter(lambda: file.read(CHUNK_BYTES), b"")))

    def __repr__(self) -> str:
        return f"<Blob of {self.size} bytes>"

    @property
    def packed_size(self) -> int:
        """The room that the bytes take in a saved package."""
        return self.store.packed_size or self.size

    def chunks(self) -> Iterator[bytes]:
        """All bytes in order; raises MediaError at the end if they are not the original ones."""
        return _checked(self.store.chunks(), self.size, self.crc)

    def is_intact(self) -> bool:
        """Reads all bytes to find out."""
        return is_intact(self.store.chunks(), self.size, self.crc)

    def read(self) -> bytes:
        return b"".join(self.chunks())

    def head(self, count: int = 4096) -> bytes:
        """The first bytes, enough to tell the format."""
        store = self.store
        if store.packed_size is None:
            return store.read_at(0, min(count, self.size))
        return next(store.chunks(), b"")[:count]

    def open(self) -> BinaryIO:
        """A seekable stream, which a save does not disturb."""
        if self.store.packed_size is not None:
            return io.BufferedReader(_Stream(Blob(*spool(self.chunks()))))
        return io.BufferedReader(_Stream(self))

    def copy_to(self, path: Path) -> None:
        with path.open("wb") as file:
            file.writelines(self.chunks())

    def digest(self) -> str:
        """Upper-case hex SHA-256. The first call reads all bytes; `(size, crc)` is free."""
        if not self._digest:
            import hashlib

            sha = hashlib.sha256()
            for chunk in self.chunks():
                sha.update(chunk)
            self._digest = sha.hexdigest().upper()
        return self._digest

    def same_bytes(self, other: "Blob") -> bool:
        if self is other:
            return True
        return (self.size, self.crc) == (other.size, other.crc) and self.digest() == other.digest()

    def move_to_spool(self) -> None:
        self.store = spool(self.chunks())[0]


def is_intact(chunks: Iterable[bytes], size: int, crc: int) -> bool:
    try:
        deque(_checked(chunks, size, crc), maxlen=0)
    except MediaError:
        return False
    return True


def _checked(chunks: Iterable[bytes], size: int, crc: int) -> Iterator[bytes]:
    found_size = found_crc = 0
    for chunk in chunks:
        found_size, found_crc = found_size + len(chunk), zlib.crc32(chunk, found_crc)
        if found_size > size:
            break
        yield chunk
    if (found_size, found_crc) != (size, crc):
        raise MediaError("the data does not match its checksum")


class _Memory:
    packed_size = None

    def __init__(self, data: bytes) -> None:
        self._data = data

    def read_at(self, offset: int, count: int) -> bytes:
        return self._data[offset : offset + count]

    def chunks(self) -> Iterator[bytes]:
        yield self._data


class _Stream(io.RawIOBase):
    def __init__(self, blob: Blob) -> None:
        self._blob, self._position = blob, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        origin = {os.SEEK_SET: 0, os.SEEK_CUR: self._position, os.SEEK_END: self._blob.size}
        self._position = max(0, origin[whence] + offset)
        return self._position

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer).cast("B")
        count = min(len(view), self._blob.size - self._position)
        data = self._blob.store.read_at(self._position, count) if count > 0 else b""
        view[: len(data)] = data
        self._position += len(data)
        return len(data)
