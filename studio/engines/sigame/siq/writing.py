"""Saves a package: atomically, with its media copied as they are and then read back."""

import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from studio.core import files, limits
from studio.core.file_errors import writing
from studio.core.messages import QT_TRANSLATE_NOOP, listed
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.progress import Progress, no_progress
from studio.engines.sigame.blobs import Blob, MediaError, is_intact
from studio.engines.sigame.model import Package
from studio.engines.sigame.siq.archive import Archive, Entry
from studio.engines.sigame.siq.entry_names import CONTENT, QUALITY_MARKER, entry_name, other_name
from studio.engines.sigame.siq.reading import XML_TOO_LARGE
from studio.engines.sigame.siq.xml_parsing import is_well_formed
from studio.engines.sigame.siq.xml_writer import package_to_xml
from studio.engines.sigame.siq.zip_records import (
    DEFLATED,
    STORED,
    TOO_MANY_ENTRIES,
    Record,
    packed_chunks,
    unpacked,
)

MEDIA_LOST = ProblemKind(
    Severity.ERROR,
    "media-lost",
    QT_TRANSLATE_NOOP(
        "sigame",
        "Nothing was saved, because these files are damaged, or cannot be found in the archive "
        "that held them: {names}. Connect its drive, or replace or remove them, then save again.",
    ),
)
BAD_ENTRY_NAME = ProblemKind(
    Severity.ERROR,
    "entry-name",
    QT_TRANSLATE_NOOP("sigame", "The name {name} is too long for an archive, or is used twice."),
)

_XML_LEVEL = 4  # twice as quick as the usual 6, and a tenth larger
_LONGEST_NAME = 0xFFFF
_NAMES_IN_MESSAGE = 10
_ORDINARY_FILE = 0o100644 << 16
_EARLIEST_DATE = (1980, 1, 1, 0, 0, 0)


def write_package(package: Package, path: Path | str, progress: Progress = no_progress) -> None:
    """Writes version 5, leaving the old file or the new one. Raises `ProblemError`.

    Blobs that came from the file being replaced stay readable, even those that are not saved.
    """
    path = Path(path)
    with writing(path), ThreadPoolExecutor(1, "read-back") as checker:
        contents = _Contents(package, checker)
        staged = files.stage(path, contents, progress)
        try:
            with _released(path, contents.blobs):
                staged.commit()
        finally:
            staged.discard()


class _Contents:
    """A package as `files.Contents`. Entries are read back while the disk takes later ones."""

    def __init__(self, package: Package, checker: ThreadPoolExecutor) -> None:
        self._checker, self._xml = checker, package_to_xml(package)
        self._is_sound = checker.submit(is_well_formed, self._xml)  # beside the packing
        self._checks: list[Future[bool]] = []
        named = [(entry_name(folder, name), blob) for folder, name, blob in package.media]
        named += [(other_name(name), blob) for name, blob in package.other_entries]
        self._labels = [f"{folder}/{name}" for folder, name, _ in package.media]
        self._labels += [name for name, _ in package.other_entries]
        if package.quality_control:
            named.append((QUALITY_MARKER, Blob.from_bytes(b"")))
            self._labels.append(QUALITY_MARKER)
        self._names = [name for name, _ in named]
        self.blobs = [blob for _, blob in named]
        self._require_readable()

    def write(self, stream: BinaryIO, progress: Progress) -> None:
        try:
            self._write(stream, progress)
        except BaseException:
            self._checker.shutdown(cancel_futures=True)  # Windows cannot delete what is open
            raise

    def verify(self, path: Path) -> None:
        is_sound = self._is_sound.result()
        checks = zip(self._labels, self._checks, strict=True)
        if lost := [label for label, check in checks if not check.result()]:
            shown = lost[:_NAMES_IN_MESSAGE] + ["…"] * (len(lost) > _NAMES_IN_MESSAGE)
            raise ProblemError(MEDIA_LOST.at(names=listed(*shown)))
        with suppress(zipfile.BadZipFile, zlib.error), zipfile.ZipFile(path) as archive:
            names = [CONTENT, *self._names]
            if is_sound and archive.namelist() == names and archive.read(CONTENT) == self._xml:
                return
        raise ProblemError(files.NOT_READ_BACK.at())

    def _require_readable(self) -> None:
        """Refuses to write what we would refuse to read."""
        if len(self._xml) > limits.PACKAGE_XML_BYTES:
            megabytes = limits.PACKAGE_XML_BYTES // limits.MEGABYTE
            raise ProblemError(XML_TOO_LARGE.at(name=CONTENT, megabytes=megabytes))
        if len(self._names) >= limits.ARCHIVE_ENTRIES:
            raise ProblemError(TOO_MANY_ENTRIES.at(limit=limits.ARCHIVE_ENTRIES))
        seen = set()
        for label, name in zip(self._labels, self._names, strict=True):
            if name in seen or len(name.encode()) > _LONGEST_NAME:
                raise ProblemError(BAD_ENTRY_NAME.at(name=label[:200]))
            seen.add(name)

    def _write(self, stream: BinaryIO, progress: Progress) -> None:
        total, done = sum(blob.packed_size for blob in self.blobs) or 1, 0
        with zipfile.ZipFile(stream, "w") as archive:
            archive.writestr(_info(CONTENT, DEFLATED), self._xml, compresslevel=_XML_LEVEL)
            for name, blob in zip(self._names, self.blobs, strict=True):
                try:
                    info, chunks = _as_packed(name, blob)
                    info.header_offset = stream.tell()
                    stream.write(info.FileHeader())
                    for chunk in chunks:
                        done += stream.write(chunk)
                        progress(min(1, done / total))
                except MediaError:
                    self._checks.append(self._checker.submit(bool, False))
                    continue
                stream.flush()
                # `zipfile` has no call that takes packed bytes, but it writes the directory.
                archive.filelist.append(info)
                archive.start_dir = stream.tell()
                self._checks.append(self._checker.submit(_reads_back, Path(stream.name), info))


def _info(name: str, method: int) -> zipfile.ZipInfo:
    info = zipfile.ZipInfo(name, max(time.localtime()[:6], _EARLIEST_DATE))
    info.compress_type, info.external_attr = method, _ORDINARY_FILE
    return info


def _as_packed(name: str, blob: Blob) -> tuple[zipfile.ZipInfo, Iterable[bytes]]:
    """An entry's header and bytes. What an archive holds is neither unpacked nor packed again."""
    store = blob.store
    if isinstance(store, Entry):
        record = store.record()
        method, packed_size, chunks = record.method, record.packed_size, store.packed_chunks(record)
    else:
        method, packed_size, chunks = STORED, blob.size, store.chunks()
    info = _info(name, method)
    info.CRC, info.file_size, info.compress_size = blob.crc, blob.size, packed_size
    return info, chunks


def _reads_back(path: Path, info: zipfile.ZipInfo) -> bool:
    record = Record(
        b"", 0, info.compress_type, info.CRC, info.compress_size, info.file_size, info.header_offset
    )
    with path.open("rb", buffering=0) as file:

        def read_at(offset: int, count: int) -> bytes:
            file.seek(offset)
            return file.read(count)

        chunks = unpacked(record, packed_chunks(read_at, record))
        return is_intact(chunks, record.size, record.crc)


@contextmanager
def _released(path: Path, saved: list[Blob]) -> Iterator[None]:
    """Lets go of the file at `path` while it is replaced, as Windows insists."""
    closed = Archive.closed_at(path)
    archives = [*Archive.reading(path), *closed]
    positions = {blob: position for position, blob in enumerate(saved, start=1)}
    for archive in archives:
        for blob in archive.live_blobs():
            if blob not in positions:  # only undo or the clipboard keeps it now
                with suppress(MediaError):
                    blob.move_to_spool()
    with ExitStack() as stack:
        for archive in sorted(archives, key=id):
            stack.enter_context(archive.lock)
            archive.close()
        try:
            yield
        finally:
            for archive in archives:
                with suppress(OSError, ProblemError):  # a later read tries again
                    archive.open(path)
        for archive in (each for each in archives if each.is_open):
            for blob in archive.live_blobs():
                if isinstance(blob.store, Entry) and blob in positions:
                    blob.store.move_to(archive.records[positions[blob]])
        for archive in closed:
            archive.close()
