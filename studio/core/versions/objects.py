"""Stores runs of bytes once each, under their SHA-256 digest."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from studio.core import files
from studio.core.limits import MEGABYTE
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.progress import Progress
from studio.core.versions.segments import Segment

DAMAGED = ProblemKind(
    Severity.ERROR,
    "version-damaged",
    QT_TRANSLATE_NOOP("core", "This earlier version is damaged, or is no longer kept."),
)


class ObjectFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def add(self, stream: BinaryIO, segments: list[Segment], tick: Callable[[], object]) -> str:
        """Store the segments' bytes as one object, and return its digest."""
        digest = hashlib.sha256()
        for chunk in read_segments(stream, segments):
            digest.update(chunk)
            tick()
        path = self._folder / digest.hexdigest()
        contents = _Segments(stream, segments)
        if not (path.is_file() and path.stat().st_size == contents.size):
            self._folder.mkdir(mode=0o700, exist_ok=True)
            files.save(path, contents)
        return path.name

    def open(self, digest: str) -> BinaryIO:
        """Open an object, or raise `ProblemError` unless it is as it was stored."""
        try:
            stream = (self._folder / Path(digest).name).open("rb")
        except FileNotFoundError:
            raise ProblemError(DAMAGED.at()) from None
        if hashlib.file_digest(stream, "sha256").hexdigest() != digest:
            stream.close()
            raise ProblemError(DAMAGED.at())
        stream.seek(0)
        return stream

    def delete_all_but(self, digests: Collection[str]) -> None:
        for path in self._folder.glob("*"):
            if path.name not in digests:
                path.unlink()


def read_segments(stream: BinaryIO, segments: Iterable[Segment]) -> Iterator[bytes]:
    for start, size in segments:
        stream.seek(start)
        for done in range(0, size, MEGABYTE):
            yield stream.read(min(MEGABYTE, size - done))


@dataclass(frozen=True, slots=True)
class _Segments:
    source: BinaryIO
    segments: list[Segment]

    @property
    def size(self) -> int:
        return sum(segment.size for segment in self.segments)

    def write(self, stream: BinaryIO, progress: Progress) -> None:
        stream.writelines(read_segments(self.source, self.segments))

    def verify(self, path: Path) -> None:
        files.require_size(path, self.size)
