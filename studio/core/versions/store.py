"""The lasting store of earlier versions, which any number of processes may share."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import BinaryIO

from studio.core import files, limits
from studio.core.file_errors import writing
from studio.core.file_system import path_key
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.progress import Progress, no_progress
from studio.core.user_data import VERSIONS_FOLDER, user_path
from studio.core.versions.inbox import Arrival, Reason, arrivals
from studio.core.versions.objects import DAMAGED, ObjectFolder, read_segments
from studio.core.versions.segments import Segment, between, shared_segments

BAD_INDEX = ProblemKind(
    Severity.ERROR,
    "versions-unreadable",
    QT_TRANSLATE_NOOP("core", "The list of earlier versions cannot be used: {cause}."),
)
_NEWER = QT_TRANSLATE_NOOP("core", "a newer Triptych wrote it")

FORMAT_VERSION = 1
_BUSY_SECONDS = 0.1
_SCHEMA = (
    # `rest` is the object that holds all that lies between the version's segments.
    """CREATE TABLE versions (
        id TEXT PRIMARY KEY, key BLOB, path BLOB, written REAL, replaced REAL, reason TEXT,
        size INTEGER, rest TEXT, rest_size INTEGER)""",
    """CREATE TABLE segments (
        version TEXT REFERENCES versions ON DELETE CASCADE, start INTEGER, size INTEGER,
        digest TEXT, PRIMARY KEY (version, start))""",
    """CREATE VIEW objects AS
        SELECT key, rest AS digest, rest_size AS size FROM versions UNION
        SELECT key, digest, segments.size FROM segments JOIN versions ON id = version""",
    f"PRAGMA user_version = {FORMAT_VERSION}",
)


@dataclass(frozen=True, slots=True)
class Version:
    """What a file held from `written` until `replaced`, both in seconds since the epoch."""

    id: str
    path: Path
    written: float
    replaced: float
    reason: Reason
    size: int


@dataclass(frozen=True, slots=True)
class Bounds:
    """How much the store keeps."""

    size: int = limits.VERSIONS_BYTES
    days: float = limits.VERSIONS_DAYS
    versions_per_file: int = limits.VERSIONS_PER_FILE


class VersionStore:
    """Its methods run on any thread, wait their turn, and raise `ProblemError`."""

    def __init__(self, bounds: Bounds | None = None) -> None:
        self._bounds = bounds or Bounds()
        self._folder = user_path(VERSIONS_FOLDER)
        self._objects = ObjectFolder(self._folder / "objects")

    def collect(self, progress: Progress = no_progress) -> None:
        """Take in what waits in the inbox, and drop what is past the bounds."""
        if not self._folder.is_dir():
            return
        for waiting in arrivals():
            with self._transaction(progress) as index:
                if waiting.file.exists():  # another process may have taken it meanwhile
                    self._insert(index, waiting, progress)
            waiting.delete()
        with self._transaction(progress) as index:
            self._prune(index)
        # Only now: until the rows are gone for good, they need their objects.
        with self._transaction(progress) as index:
            needed = {digest for (digest,) in index.execute("SELECT digest FROM objects")}
            self._objects.delete_all_but(needed)

    def versions(self, progress: Progress = no_progress) -> list[Version]:
        """List the versions of all files, the latest first."""
        if not self._folder.is_dir():
            return []
        self.collect(progress)
        query = "SELECT id, path, written, replaced, reason, size FROM versions"
        with self._transaction(progress) as index:
            rows = index.execute(f"{query} ORDER BY replaced DESC").fetchall()
        return [
            Version(id_, Path(os.fsdecode(path)), written, replaced, Reason(reason), size)
            for id_, path, written, replaced, reason, size in rows
        ]

    def extract(
        self,
        version: Version,
        target: Path,
        progress: Progress = no_progress,
        *,
        with_media: bool = True,
    ) -> None:
        """Write a version byte for byte. Without media, an archive's media are left as holes."""
        with self._transaction(progress) as index:
            rest = index.execute("SELECT rest FROM versions WHERE id = ?", [version.id]).fetchone()
            query = "SELECT start, size, digest FROM segments WHERE version = ? ORDER BY start"
            rows = index.execute(query, [version.id]).fetchall()
            if rest is None:
                raise ProblemError(DAMAGED.at(path=version.path))
            segments = {Segment(start, size): digest for start, size, digest in rows}
            contents = _Assembly(self._objects, version.size, rest[0], segments, with_media)
            files.save(target, contents, progress)

    @contextmanager
    def _transaction(self, progress: Progress) -> Iterator[sqlite3.Connection]:
        """The index's lock also guards the objects."""
        path = self._folder / "index.sqlite"
        try:
            with (
                writing(path),
                closing(
                    sqlite3.connect(path, timeout=_BUSY_SECONDS, isolation_level=None)
                ) as index,
            ):
                index.execute("PRAGMA foreign_keys = ON")
                while not _try_to_lock(index):
                    progress(0)
                _prepare(index)
                yield index
                index.execute("COMMIT")
        except sqlite3.DatabaseError as error:
            raise ProblemError(BAD_INDEX.at(path=path, cause=str(error))) from error

    def _insert(self, index: sqlite3.Connection, arrival: Arrival, progress: Progress) -> None:
        name, size = arrival.file.parent.name, arrival.file.stat().st_size
        if index.execute("SELECT 1 FROM versions WHERE id = ?", [name]).fetchone():
            return
        with arrival.file.open("rb") as stream:
            segments = shared_segments(stream, size)
            gaps = between(segments, size)
            rest = self._objects.add(stream, gaps, partial(progress, 0))
            digests = [
                self._objects.add(stream, [each], partial(progress, each.start / size))
                for each in segments
            ]
        names = os.fsencode(path_key(arrival.path)), os.fsencode(arrival.path)
        facts = arrival.written, arrival.replaced, arrival.reason.value, size
        index.execute(
            "INSERT INTO versions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (name, *names, *facts, rest, sum(gap.size for gap in gaps)),
        )
        index.executemany(
            "INSERT INTO segments VALUES (?, ?, ?, ?)",
            [(name, *each, digest) for each, digest in zip(segments, digests, strict=True)],
        )

    def _prune(self, index: sqlite3.Connection) -> None:
        """Over the size, the file that takes most room gives way. The latest version stays."""
        bounds = self._bounds
        index.execute(
            """DELETE FROM versions WHERE replaced < ? OR id IN (SELECT id FROM (
                SELECT id, row_number() OVER (PARTITION BY key ORDER BY replaced DESC) AS rank
                FROM versions) WHERE rank > ?)""",
            (time.time() - bounds.days * 24 * 60 * 60, bounds.versions_per_file),
        )
        total = "SELECT total(size) FROM (SELECT DISTINCT digest, size FROM objects)"
        drop_one = """DELETE FROM versions WHERE id = (
            SELECT id FROM versions
            JOIN (SELECT key, total(size) AS room FROM objects GROUP BY key) USING (key)
            WHERE replaced < (SELECT max(replaced) FROM versions)
            ORDER BY room DESC, replaced LIMIT 1)"""
        while index.execute(total).fetchone()[0] > bounds.size:
            if not index.execute(drop_one).rowcount:
                break


def _try_to_lock(index: sqlite3.Connection) -> bool:
    try:
        index.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def _prepare(index: sqlite3.Connection) -> None:
    (found,) = index.execute("PRAGMA user_version").fetchone()
    if found > FORMAT_VERSION:
        raise ProblemError(BAD_INDEX.at(cause=_NEWER))
    for statement in () if found else _SCHEMA:
        index.execute(statement)


@dataclass(frozen=True, slots=True)
class _Assembly:
    """A version as `files.Contents`."""

    objects: ObjectFolder
    size: int
    rest: str
    segments: dict[Segment, str]
    with_media: bool

    def write(self, stream: BinaryIO, progress: Progress) -> None:
        with self.objects.open(self.rest) as rest:
            for gap in between(list(self.segments), self.size):
                stream.seek(gap.start)
                stream.writelines(read_segments(rest, [Segment(rest.tell(), gap.size)]))
        for segment, digest in self.segments.items() if self.with_media else ():
            progress(segment.start / self.size)
            with self.objects.open(digest) as source:
                stream.seek(segment.start)
                stream.writelines(read_segments(source, [Segment(0, segment.size)]))

    def verify(self, path: Path) -> None:
        files.require_size(path, self.size)
