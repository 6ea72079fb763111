"""Recovery copies, which hold a package's XML and only those media that no archive has."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from studio.core import files, limits
from studio.core.file_errors import reading, writing
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity, has_errors
from studio.core.progress import Progress, no_progress
from studio.engines.sigame.blobs import Blob, MediaError
from studio.engines.sigame.model import MediaFile, OtherEntry, Package
from studio.engines.sigame.siq.archive import Archive, Entry
from studio.engines.sigame.siq.reading import Loaded, read_package
from studio.engines.sigame.siq.xml_reader import package_from_xml
from studio.engines.sigame.siq.xml_writer import package_to_xml
from studio.engines.sigame.siq.zip_records import DEFLATED, STORED, Record

FORMAT_VERSION = 1

BAD_SNAPSHOT = ProblemKind(
    Severity.ERROR,
    "snapshot-unreadable",
    QT_TRANSLATE_NOOP("sigame", "The recovery copy is damaged, or is from a newer Triptych."),
)
NOT_RECOVERED = ProblemKind(
    Severity.ERROR,
    "media-not-recovered",
    QT_TRANSLATE_NOOP("sigame", "{name} was not recovered: the package that held it is gone."),
)
ARCHIVE_ABSENT = ProblemKind(
    Severity.ERROR,
    NOT_RECOVERED.code,
    QT_TRANSLATE_NOOP(
        "sigame",
        "{name} was not found in {archive}. Connect that drive or put the package back, "
        "and the file will be saved with the rest.",
    ),
)
EARLIER_COPY = ProblemKind(
    Severity.WARNING,
    "snapshot-earlier",
    QT_TRANSLATE_NOOP(
        "sigame",
        "The latest recovery copy is damaged, so the one before it was used. "
        "The last edits may be missing.",
    ),
)

_INDEX = "package.snapshot"
_EARLIER_INDEX = "earlier.snapshot"
_MEDIA = "media"


def write_snapshot(package: Package, folder: Path, progress: Progress = no_progress) -> None:
    """Updates the copy in `folder`. A kill at any moment leaves the earlier copy or this one."""
    with writing(folder):
        (folder / _MEDIA).mkdir(parents=True, exist_ok=True)
        named = [*package.media, *(MediaFile("", *entry) for entry in package.other_entries)]
        entries: list[dict[str, object]] = []
        for number, (media_folder, name, blob) in enumerate(named):
            progress(number / len(named))
            facts = {"size": blob.size, "crc": blob.crc, "hash": blob.listed_hash}
            entries.append(
                {"folder": media_folder, "name": name, **facts, **_location(blob, folder)}
            )
        index = {"version": FORMAT_VERSION, "quality": package.quality_control, "files": entries}
        data = json.dumps(index).encode() + b"\n" + package_to_xml(package)
        staged = files.stage(folder / _INDEX, files.Bytes(data))
        with suppress(OSError):
            (folder / _INDEX).replace(folder / _EARLIER_INDEX)
        staged.commit()
        needed = {entry.get("copy") for entry in entries}
        for copy in (folder / _MEDIA).iterdir():
            if copy.name not in needed:
                copy.unlink()


def read_snapshot(folder: Path, path: Path | None = None) -> Loaded:
    """The recovered package. Media are also sought in `path`, where it was last saved."""
    try:
        loaded = _read(folder / _INDEX, path)
    except ProblemError as error:
        try:
            loaded = _read(folder / _EARLIER_INDEX, path)
        except ProblemError:
            raise error from None
        loaded = replace(loaded, problems=(EARLIER_COPY.at(), *loaded.problems))
    return replace(loaded, keeps_original=path is not None and _is_worth_keeping(path, loaded))


def _read(file: Path, path: Path | None) -> Loaded:
    with reading(file.parent):
        line, _, xml = files.read_bytes(file, 2 * limits.PACKAGE_XML_BYTES).partition(b"\n")
        with suppress(ValueError, KeyError, TypeError, ProblemError):
            index = json.loads(line)
            if index["version"] == FORMAT_VERSION:
                return _restore(package_from_xml(xml), index, file.parent, path)
        raise ProblemError(BAD_SNAPSHOT.at(path=path))


def _is_worth_keeping(path: Path, recovered: Loaded) -> bool:
    """A snapshot does not say what its file was like, so the file itself is examined."""
    try:
        with read_package(path) as saved:
            return saved.is_worth_keeping or has_errors(recovered.problems)
    except ProblemError:
        return True  # damaged, or on a drive that may come back with anything


class _Copy(NamedTuple):
    blob: Blob

    def write(self, stream: BinaryIO, progress: Progress) -> None:
        stream.writelines(self.blob.chunks())

    def verify(self, path: Path) -> None:
        if path.stat().st_size != self.blob.size:
            raise ProblemError(files.NOT_READ_BACK.at())


def _location(blob: Blob, folder: Path) -> dict[str, object]:
    """Where a later process will find the blob's bytes."""
    store = blob.store
    with suppress(MediaError):  # one lost file must not cost the author the text
        if not isinstance(store, Entry) or _has_moved(store.archive):
            copy = folder / _MEDIA / blob.digest()
            if not copy.exists():
                files.save(copy, _Copy(blob))
            return {"copy": copy.name}
    if not isinstance(store, Entry):
        return {}
    name, archive = store.last_record.name, store.archive.path
    return {"archive": str(archive), "entry": name.hex(), "packed": store.packed_size}


def _has_moved(archive: Archive) -> bool:
    return archive.is_open and not archive.is_at(archive.path)


def _restore(package: Package, index: dict[str, Any], folder: Path, path: Path | None) -> Loaded:
    paths = {Path(entry["archive"]) for entry in index["files"] if "archive" in entry}
    archives = {each: Archive(each) for each in (*sorted(paths), *([path] if path else []))}
    for archive in archives.values():
        with suppress(OSError, ProblemError):
            archive.open()
    media, others, problems = [], [], []
    for entry in index["files"]:
        name = f"{entry['folder']}/{entry['name']}".lstrip("/")
        blob = _find(entry, folder, archives.values())
        if blob is None and "archive" in entry:
            # The file stays in the package, so that no save can drop it unnoticed.
            blob = archives[Path(entry["archive"])].blob(_expected_record(entry))
            problems.append(ARCHIVE_ABSENT.at(name=name, archive=entry["archive"]))
        if blob is None:
            problems.append(NOT_RECOVERED.at(name=name))
        elif entry["folder"]:
            blob.listed_hash = entry["hash"]
            media.append(MediaFile(entry["folder"], entry["name"], blob))
        else:
            others.append(OtherEntry(entry["name"], blob))
    for archive in archives.values():
        if not archive.live_blobs():
            archive.close()
    package = replace(package, media=tuple(media), other_entries=tuple(others))
    return Loaded(replace(package, quality_control=bool(index["quality"])), tuple(problems))


def _expected_record(entry: dict[str, Any]) -> Record:
    name, size, packed = bytes.fromhex(entry["entry"]), entry["size"], entry.get("packed")
    method = DEFLATED if packed else STORED
    return Record(name, 0, method, entry["crc"], packed or size, size, header_offset=-1)


def _find(entry: dict[str, Any], folder: Path, archives: Iterable[Archive]) -> Blob | None:
    copy = folder / _MEDIA / Path(entry.get("copy", "")).name
    if copy.is_file():
        blob = Blob.from_file(copy)
        if (blob.size, blob.crc) == (entry["size"], entry["crc"]):
            return blob
    for archive in archives:
        name = bytes.fromhex(entry.get("entry", ""))
        if record := archive.find(entry["size"], entry["crc"], name):
            return archive.blob(record)
    return None
