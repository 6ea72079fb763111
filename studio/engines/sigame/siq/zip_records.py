"""Lists the entries of a ZIP archive, even a damaged one.

`zipfile` reads the directory. Where that is missing or wrong, the entries are found by a scan.
"""

import io
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from studio.core import limits
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.engines.sigame.blobs import MediaError
from studio.engines.sigame.spool import CHUNK_BYTES

ReadAt: TypeAlias = Callable[[int, int], bytes]
"""Takes an offset and a count."""

TOO_MANY_ENTRIES = ProblemKind(
    Severity.ERROR,
    "archive-too-many-entries",
    QT_TRANSLATE_NOOP("sigame", "The archive has more entries than the limit of {limit}."),
)
UNPACKS_TOO_LARGE = ProblemKind(
    Severity.ERROR,
    "archive-unpacks-too-large",
    QT_TRANSLATE_NOOP("sigame", "The archive unpacks to over {ratio} times its own size."),
)

STORED, DEFLATED = 0, 8
LOCAL_SIGNATURE = b"PK\x03\x04"
EXPANSION_RATIO = 100

_LOCAL = struct.Struct("<4s2xHH4xIIIHH")
_DESCRIPTOR = struct.Struct("<4sII")
_DIRECTORY_SIGNATURE = b"PK\x01\x02"
_SEE_ZIP_64 = 0xFFFFFFFF
_ZIP_64_FIELD, _UNICODE_NAME_FIELD = 0x0001, 0x7075
_ENCRYPTED_FLAG, _SIZES_FOLLOW_FLAG, _UTF_8_FLAG = 0x1, 0x8, 0x800


class Record(NamedTuple):
    """What an archive says of one entry."""

    name: bytes
    flags: int
    method: int
    crc: int
    packed_size: int
    size: int
    header_offset: int

    @property
    def is_supported(self) -> bool:
        return self.method in (STORED, DEFLATED) and not self.flags & _ENCRYPTED_FLAG


def list_records(read_at: ReadAt, file_size: int) -> tuple[list[Record], bool]:
    """All entries, and whether the archive's directory was whole."""
    try:
        return _within_limits(_directory(read_at, file_size), file_size), True
    except (zipfile.BadZipFile, NotImplementedError, OSError, ValueError, struct.error):
        return _within_limits(_scan(read_at, file_size), file_size), False


def data_offset(read_at: ReadAt, record: Record) -> int:
    header = read_at(record.header_offset, _LOCAL.size)
    if len(header) < _LOCAL.size or not header.startswith(LOCAL_SIGNATURE):
        raise MediaError("the entry's header is damaged")
    name_length, extra_length = _LOCAL.unpack(header)[-2:]
    return record.header_offset + _LOCAL.size + int(name_length + extra_length)


def packed_chunks(read_at: ReadAt, record: Record) -> Iterator[bytes]:
    start = data_offset(read_at, record)
    for offset in range(0, record.packed_size, CHUNK_BYTES):
        yield read_at(start + offset, min(CHUNK_BYTES, record.packed_size - offset))


def unpacked(record: Record, chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Unpacks in pieces of bounded size, however well the data was compressed."""
    if record.method == STORED:
        yield from chunks
        return
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    try:
        for chunk in chunks:
            while not inflater.eof and (piece := inflater.decompress(chunk, CHUNK_BYTES)):
                yield piece
                chunk = inflater.unconsumed_tail
            if inflater.eof:
                return
    except zlib.error as error:
        raise MediaError("the compressed data is damaged") from error


def _unpacked_limit(file_size: int) -> int:
    return 2 * limits.PACKAGE_XML_BYTES + EXPANSION_RATIO * file_size


def _within_limits(records: Iterable[Record], file_size: int) -> list[Record]:
    kept: list[Record] = []
    unpacked = 0
    for record in records:
        kept.append(record)
        unpacked += record.size if record.method == DEFLATED else min(record.size, file_size)
        if len(kept) > limits.ARCHIVE_ENTRIES:
            raise ProblemError(TOO_MANY_ENTRIES.at(limit=limits.ARCHIVE_ENTRIES))
        if unpacked > _unpacked_limit(file_size):
            raise ProblemError(UNPACKS_TOO_LARGE.at(ratio=EXPANSION_RATIO))
    return kept


class _DirectoryStream(io.RawIOBase):
    """The file as `zipfile` sees it, which would load a directory of any length."""

    def __init__(self, read_at: ReadAt, size: int) -> None:
        self._read_at, self._size, self._position = read_at, size, 0

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        position = (0, self._position, self._size)[whence] + offset
        if not 0 <= position <= self._size:
            raise OSError("the position lies outside the archive")
        self._position = position
        return position

    def read(self, size: int = -1) -> bytes:
        rest = self._size - self._position
        count = rest if size < 0 else min(size, rest)
        if count > limits.PACKAGE_XML_BYTES + CHUNK_BYTES:
            raise zipfile.BadZipFile("the directory is too long to be true")
        data = self._read_at(self._position, count)
        if data.count(_DIRECTORY_SIGNATURE) > limits.ARCHIVE_ENTRIES:
            raise ProblemError(TOO_MANY_ENTRIES.at(limit=limits.ARCHIVE_ENTRIES))
        self._position += len(data)
        return data


def _directory(read_at: ReadAt, file_size: int) -> Iterator[Record]:
    with zipfile.ZipFile(_DirectoryStream(read_at, file_size)) as archive:
        entries, end = archive.infolist(), archive.start_dir
    if end and not entries:
        raise zipfile.BadZipFile("the directory lists none of the data")
    for info in entries:
        if not 0 <= info.header_offset <= end - info.compress_size:
            raise zipfile.BadZipFile("an entry lies outside the archive")
        # `zipfile` reads an unmarked name as code page 437, which loses no byte.
        name = info.orig_filename.encode("utf-8" if info.flag_bits & _UTF_8_FLAG else "cp437")
        sizes = info.compress_size, info.file_size
        record = Record(
            name, info.flag_bits, info.compress_type, info.CRC, *sizes, info.header_offset
        )
        yield _with_extra_fields(record, info.extra)


def _with_extra_fields(record: Record, extra: bytes) -> Record:
    while len(extra) >= 4:
        kind, length = struct.unpack_from("<HH", extra)
        body, extra = extra[4 : 4 + length], extra[4 + length :]
        if kind == _UNICODE_NAME_FIELD and body[5:]:
            record = record._replace(name=body[5:])
        elif kind == _ZIP_64_FIELD:
            wide = iter(struct.unpack_from(f"<{len(body) // 8}Q", body))
            size, packed, offset = (
                next(wide, value) if value == _SEE_ZIP_64 else value
                for value in (record.size, record.packed_size, record.header_offset)
            )
            record = record._replace(size=size, packed_size=packed, header_offset=offset)
    return record


def _scan(read_at: ReadAt, file_size: int) -> Iterator[Record]:
    """Finds entries by the headers that precede their data."""
    position = 0
    while (position := _find(read_at, LOCAL_SIGNATURE, position)) >= 0:
        header = read_at(position, _LOCAL.size)
        if len(header) < _LOCAL.size:
            return
        _, flags, method, crc, packed, size, name_length, extra_length = _LOCAL.unpack(header)
        tail = read_at(position + _LOCAL.size, name_length + extra_length)
        record = Record(tail[:name_length], flags, method, crc, packed, size, position)
        record = _with_extra_fields(record, tail[name_length:])._replace(header_offset=position)
        start = position + _LOCAL.size + len(tail)
        if flags & _SIZES_FOLLOW_FLAG:
            record = _with_trailing_sizes(read_at, record, start, file_size)
        end = start + record.packed_size
        yield record._replace(packed_size=min(end, file_size) - start)
        # Where no header follows, the size was wrong, and may span entries that are whole.
        trusted = flags & _SIZES_FOLLOW_FLAG or (end < file_size and read_at(end, 2) == b"PK")
        position = end if trusted else start


def _with_trailing_sizes(read_at: ReadAt, record: Record, start: int, file_size: int) -> Record:
    """An archive written as a stream puts each entry's checksum and sizes after its data."""
    position = start
    while (position := _find(read_at, b"PK\x07\x08", position)) >= 0:
        descriptor = read_at(position, _DESCRIPTOR.size + 8).ljust(_DESCRIPTOR.size + 8, b"\0")
        _, crc, packed = _DESCRIPTOR.unpack_from(descriptor)
        if packed == position - start:
            narrow, wide = struct.unpack_from("<II", descriptor, _DESCRIPTOR.size)
            size = narrow or (wide if packed > 2 else 0)
            return record._replace(crc=crc, packed_size=packed, size=size)
        position += 1
    return record._replace(packed_size=file_size - start, size=max(1, file_size - start))


def _find(read_at: ReadAt, needle: bytes, position: int) -> int:
    count = 1 << 12
    while len(chunk := read_at(position, count)) >= len(needle):
        if (found := chunk.find(needle)) >= 0:
            return position + found
        position += len(chunk) - len(needle) + 1
        count = min(2 * count, CHUNK_BYTES)
    return -1
