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
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.core.progress import Progress, no_progress
from studio.engines.sigame.blobs import Blob, MediaError
from studio.engines.sigame.model import MediaFile, OtherEntry, Package
from studio.engines.sigame.siq.archive import Archive, Entry
from studio.engines.sigame.siq.reading import Loaded
from studio.engines.sigame.siq.xml_reader import package_from_xml
from studio.engines.sigame.siq.xml_writer import package_to_xml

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

_INDEX = "package.snapshot"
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
            entries.append({"folder": media_folder, "name": name, **facts, **_home(blob, folder)})
        index = {"version": FORMAT_VERSION, "quality": package.quality_control, "files": entries}
        files.save(folder / _INDEX, json.dumps(index).encode() + b"\n" + package_to_xml(package))
        needed = {entry.get("copy") for entry in entries}
        for copy in (folder / _MEDIA).iterdir():
            if copy.name not in needed:
                copy.unlink()


def read_snapshot(folder: Path, path: Path | None = None) -> Loaded:
    """The recovered package. Media are also sought in `path`, where it was last saved."""
    with reading(folder):
        data = files.read_bytes(folder / _INDEX, 2 * limits.PACKAGE_XML_BYTES)
        line, _, xml = data.partition(b"\n")
        try:
            index = json.loads(line)
            if index["version"] == FORMAT_VERSION:
                return _restore(package_from_xml(xml), index, folder, path)
        except (ValueError, KeyError, TypeError):
            pass
        raise ProblemError(BAD_SNAPSHOT.at())


class _Copy(NamedTuple):
    blob: Blob

    def write(self, stream: BinaryIO, progress: Progress) -> None:
        stream.writelines(self.blob.chunks())

    def verify(self, path: Path) -> None:
        if path.stat().st_size != self.blob.size:
            raise ProblemError(files.NOT_READ_BACK.at())


def _home(blob: Blob, folder: Path) -> dict[str, str]:
    """Where a later process will find the blob's bytes."""
    store = blob.store
    try:
        if isinstance(store, Entry) and store.archive.is_at(store.archive.path):
            return {"archive": str(store.archive.path), "entry": store.record().name.hex()}
        copy = folder / _MEDIA / blob.digest()
    except MediaError:
        return {}  # one lost file must not cost the author the text
    if not copy.exists():
        files.save(copy, _Copy(blob))
    return {"copy": copy.name}


def _restore(package: Package, index: dict[str, Any], folder: Path, path: Path | None) -> Loaded:
    paths = {Path(entry["archive"]) for entry in index["files"] if "archive" in entry}
    archives = []
    for candidate in [*sorted(paths), *([path] if path else [])]:
        with suppress(OSError, ProblemError):
            archives += [Archive(candidate)] if candidate.is_file() else []
    media, others, problems = [], [], []
    for entry in index["files"]:
        blob = _find(entry, folder, archives)
        if blob is None:
            problems.append(NOT_RECOVERED.at(name=f"{entry['folder']}/{entry['name']}".lstrip("/")))
        elif entry["folder"]:
            blob.listed_hash = entry["hash"]
            media.append(MediaFile(entry["folder"], entry["name"], blob))
        else:
            others.append(OtherEntry(entry["name"], blob))
    package = replace(package, media=tuple(media), other_entries=tuple(others))
    return Loaded(replace(package, quality_control=bool(index["quality"])), tuple(problems))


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
