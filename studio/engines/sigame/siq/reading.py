"""Opens a package file, however it was zipped, rescuing what it can."""

import stat
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Self

from studio.core import files, limits
from studio.core.file_errors import reading
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity
from studio.engines.sigame.blobs import Blob, MediaError
from studio.engines.sigame.model import MEDIA_FOLDERS, MediaFile, OtherEntry, Package
from studio.engines.sigame.siq import entry_names
from studio.engines.sigame.siq.archive import Archive, MediaLease
from studio.engines.sigame.siq.entry_names import CONTENT, QUALITY_MARKER
from studio.engines.sigame.siq.xml_reader import (
    VERSION,
    ParsedPackage,
    parse_package,
    parse_records,
)
from studio.engines.sigame.siq.xml_walker import NOT_KEPT
from studio.engines.sigame.siq.zip_records import Record

NOT_AN_ARCHIVE = ProblemKind(
    Severity.ERROR,
    "not-an-archive",
    QT_TRANSLATE_NOOP("sigame", "This is not a SIGame package: neither a ZIP archive nor XML."),
)
NO_CONTENT = ProblemKind(
    Severity.ERROR,
    "no-content",
    QT_TRANSLATE_NOOP("sigame", "The archive has no content.xml that can be read."),
)
OTHER_ARCHIVE = ProblemKind(
    Severity.ERROR,
    NOT_AN_ARCHIVE.code,
    QT_TRANSLATE_NOOP(
        "sigame",
        "This is a {format} archive, but a SIGame package is a ZIP archive. "
        "Unpack it, then open the package or the content.xml inside.",
    ),
)
WRAPPED = ProblemKind(
    Severity.ERROR,
    NO_CONTENT.code,
    QT_TRANSLATE_NOOP(
        "sigame", "This is not a package but an archive that holds {name}. Unpack it first."
    ),
)
XML_TOO_LARGE = ProblemKind(
    Severity.ERROR,
    "xml-too-large",
    QT_TRANSLATE_NOOP("sigame", "{name} is larger than the limit of {megabytes} MB."),
)
ARCHIVE_DAMAGED = ProblemKind(
    Severity.ERROR,
    "archive-damaged",
    QT_TRANSLATE_NOOP(
        "sigame", "The archive is damaged or cut short. What could be read of it was rescued."
    ),
)
CONTENT_DAMAGED = ProblemKind(
    Severity.ERROR,
    "content-damaged",
    QT_TRANSLATE_NOOP(
        "sigame", "content.xml is damaged. Questions may be garbled, or missing from its end."
    ),
)
ENTRY_DAMAGED = ProblemKind(
    Severity.ERROR,
    "entry-damaged",
    QT_TRANSLATE_NOOP("sigame", "{name} is damaged and cannot be read."),
)
ENTRY_UNSUPPORTED = ProblemKind(
    Severity.ERROR,
    "entry-unsupported",
    QT_TRANSLATE_NOOP(
        "sigame", "{name} cannot be read: it has a password, or a compression other than Deflate."
    ),
)
ENTRY_RENAMED = ProblemKind(
    Severity.WARNING,
    "entry-renamed",
    QT_TRANSLATE_NOOP("sigame", "The name {name} is unsafe or used twice; it is kept as {kept}."),
)
ODD_LAYOUT = ProblemKind(
    Severity.WARNING,
    "archive-layout",
    QT_TRANSLATE_NOOP(
        "sigame",
        "The game would not find {name} as it is zipped here. Saving repairs the package.",
    ),
)
ODD_ESCAPES = ProblemKind(
    Severity.WARNING,
    "media-name-escaped",
    QT_TRANSLATE_NOOP(
        "sigame",
        "SIGame's web editor would not find {name} as it is zipped here. "
        "Saving repairs the package.",
    ),
)
BARE_XML = ProblemKind(
    Severity.WARNING,
    "bare-xml",
    QT_TRANSLATE_NOOP("sigame", "The game opens only archives. Save this package as a .siq file."),
)

_BLANKS = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # with the byte order marks
_ARCHIVE_FORMATS = {
    b"7z\xbc\xaf\x27\x1c": "7-Zip",
    b"Rar!\x1a\x07": "RAR",
    b"\x1f\x8b": "gzip",
    b"BZh": "bzip2",
    b"\xfd7zXZ": "xz",
    b"\x28\xb5\x2f\xfd": "Zstandard",
}
_OLD_RECORDS = ("Texts/authors.xml", "Texts/sources.xml")
_DAMAGE = frozenset(
    kind.code for kind in (ARCHIVE_DAMAGED, CONTENT_DAMAGED, ENTRY_DAMAGED, ENTRY_UNSUPPORTED)
)


@dataclass(frozen=True, slots=True)
class Loaded:
    """A package, and what was noticed in its file."""

    package: Package
    problems: tuple[Problem, ...] = ()
    version: float = VERSION
    is_archive: bool = True
    keeps_original: bool = False
    """The package did not come from its file, and that file is worth keeping."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the archive. Reading a blob opens it again."""
        MediaLease(self.package.blobs()).close()

    @property
    def is_damaged(self) -> bool:
        """Whether only a part of the file could be read."""
        return any(problem.code in _DAMAGE for problem in self.problems)

    @property
    def is_worth_keeping(self) -> bool:
        """Whether a save over the file would destroy something that it alone has."""
        lossy = self.is_damaged or any(problem.code == NOT_KEPT.code for problem in self.problems)
        return lossy or self.keeps_original or self.version < VERSION or not self.is_archive


def read_package(path: Path | str) -> Loaded:
    """Reads a `.siq` file or a bare `content.xml`, but no media. Raises `ProblemError`."""
    path = Path(path)
    with reading(path):
        loaded = _read_bare(path) if _is_bare_xml(path) else _read_zipped(path)
    return replace(loaded, problems=tuple(p.in_file(path) for p in loaded.problems))


def without_damaged_files(package: Package) -> tuple[Package, list[Problem]]:
    """Reads all packed files, and leaves out those that fail their checksum."""
    damaged = {blob for blob in package.blobs() if not blob.is_intact()}
    names = [f"{file.folder}/{file.name}" for file in package.media if file.blob in damaged]
    names += [entry.name for entry in package.other_entries if entry.blob in damaged]
    sound = replace(
        package,
        media=tuple(file for file in package.media if file.blob not in damaged),
        other_entries=tuple(entry for entry in package.other_entries if entry.blob not in damaged),
    )
    return sound, [ENTRY_DAMAGED.at(name=name) for name in names]


def _is_bare_xml(path: Path) -> bool:
    if not stat.S_ISREG(path.stat().st_mode):
        files.read_bytes(path, 0)  # refuses it in the usual words
    with path.open("rb") as file:
        return file.read(1024).lstrip(_BLANKS).startswith(b"<")


def _read_bare(path: Path) -> Loaded:
    parsed = parse_package(files.read_bytes(path, limits.PACKAGE_XML_BYTES))
    package = parsed.package
    if path.name.lower() == CONTENT:  # an unzipped package
        marked = path.with_name(QUALITY_MARKER).exists()
        package = replace(package, media=tuple(_media_in(path.parent)), quality_control=marked)
    return Loaded(package, (BARE_XML.at(), *parsed.problems), parsed.version, is_archive=False)


def _media_in(root: Path) -> Iterator[MediaFile]:
    found = {entry_names.media_folder(path.name): path for path in sorted(root.iterdir())[::-1]}
    for folder in MEDIA_FOLDERS.values():
        for path in sorted(found[folder].glob("*")) if folder in found else ():
            is_media = path.is_file() and not entry_names.is_system_file(path.name)
            if is_media and files.is_inside(path, root):
                yield MediaFile(
                    folder, entry_names.plain_name(path.name, set), Blob.from_file(path)
                )


def _read_zipped(path: Path) -> Loaded:
    archive = Archive(path)
    archive.open()
    try:
        loaded = _read_archive(archive)
    except BaseException:
        archive.close()
        raise
    if not any(loaded.package.blobs()):
        archive.close()
    return loaded


def _refusal(archive: Archive) -> Problem:
    """Say what a file without `content.xml` is."""
    head = archive.read_at(0, 8)
    for signature, name in _ARCHIVE_FORMATS.items():
        if head.startswith(signature):
            return OTHER_ARCHIVE.at(format=name)
    for name in entry_names.decode_names([record.name for record in archive.records], set):
        if name.lower().endswith(".siq") and not entry_names.is_system_file(name):
            return WRAPPED.at(name=name)
    return NO_CONTENT.at() if archive.records or archive.is_whole else NOT_AN_ARCHIVE.at()


def _read_archive(archive: Archive) -> Loaded:
    content = _content_record(archive)
    parsed = _parse_content(archive.blob(content))
    wanted = cache(lambda: _wanted_names(parsed.package))
    names = entry_names.decode_names([record.name for record in archive.records], wanted)
    content_name = names[archive.records.index(content)]
    unpacker = _Unpacker(archive, parsed, wanted)
    odd = content if content.name != CONTENT.encode() else None
    for name, record in zip(names, archive.records, strict=True):
        is_ignored = entry_names.is_system_file(name) and name.rpartition("/")[2] not in wanted()
        if record != content and not name.endswith("/") and not is_ignored:
            name = name.removeprefix(content_name[: -len(CONTENT)])
            unpacker.add(name, record)
            odd = odd or (record if _is_misspelt(name, record) else None)
    problems = [] if archive.is_whole else [ARCHIVE_DAMAGED.at()]
    if odd:
        problems.append(ODD_LAYOUT.at(name=names[archive.records.index(odd)]))
    elif unpacker.misspelt:
        problems.append(unpacker.misspelt)
    problems += parsed.problems + unpacker.problems
    return Loaded(unpacker.package(), tuple(problems), parsed.version)


def _is_misspelt(name: str, record: Record) -> bool:
    folder, slash, _ = name.partition("/")
    is_in_other_case = bool(slash) and entry_names.media_folder(folder) not in (None, folder)
    return is_in_other_case or b"\\" in record.name or entry_names.is_legacy(record.name)


def _content_record(archive: Archive) -> Record:
    def parts(record: Record) -> list[bytes]:
        return record.name.replace(b"\\", b"/").split(b"/")

    found = [each for each in archive.records if parts(each)[-1].lower() == CONTENT.encode()]
    if not found:
        raise ProblemError(_refusal(archive))
    record = min(found, key=lambda r: (len(parts(r)), parts(r)[-1] != CONTENT.encode()))
    if not record.is_supported:
        raise ProblemError(ENTRY_UNSUPPORTED.at(name=CONTENT))
    return record


def _parse_content(blob: Blob) -> ParsedPackage:
    _require_within_limit(blob, CONTENT)
    try:
        return parse_package(blob.read())
    except MediaError:
        rescued = bytearray()
    try:
        for chunk in blob.store.chunks():
            rescued += chunk
            if len(rescued) > limits.PACKAGE_XML_BYTES:
                raise _too_large(CONTENT)
    except MediaError:
        pass
    if not rescued:
        raise ProblemError(NO_CONTENT.at())
    parsed = parse_package(bytes(rescued), is_damaged=True)
    return parsed._replace(problems=[CONTENT_DAMAGED.at(), *parsed.problems])


def _require_within_limit(blob: Blob, name: str) -> None:
    if blob.size > limits.PACKAGE_XML_BYTES:
        raise _too_large(name)


def _too_large(name: str) -> ProblemError:
    megabytes = limits.PACKAGE_XML_BYTES // limits.MEGABYTE
    return ProblemError(XML_TOO_LARGE.at(name=name, megabytes=megabytes))


def _wanted_names(package: Package) -> set[str]:
    items = (item for question in package.questions() for item in question.all_items())
    return {item.value for item in items if item.is_ref} | {package.logo.removeprefix("@")}


class _Unpacker:
    """Sorts an archive's entries into media, old records and the rest."""

    def __init__(
        self, archive: Archive, parsed: ParsedPackage, wanted: Callable[[], Container[str]]
    ) -> None:
        self._archive, self._parsed, self._wanted = archive, parsed, wanted
        self._package = parsed.package
        self._media: dict[str, Blob] = {}
        self._others: dict[str, Blob] = {}
        self.problems: list[Problem] = []
        self.misspelt: Problem | None = None
        """The first file that an official reader would miss for the way its name is escaped."""

    def add(self, name: str, record: Record) -> None:
        blob = self._archive.blob(record)
        folder, slash, escaped = name.partition("/")
        if not record.is_supported:
            self.problems.append(ENTRY_UNSUPPORTED.at(name=name))
        elif not self._archive.is_whole and not blob.is_intact():
            self.problems.append(ENTRY_DAMAGED.at(name=name))
        elif name == QUALITY_MARKER:
            self._package = replace(self._package, quality_control=True)
        elif slash and (known := entry_names.media_folder(folder)):
            plain = entry_names.plain_name(escaped, self._wanted)
            path = f"{known}/{plain}"
            if escaped != plain and name != entry_names.entry_name(known, plain):
                self._check_spelling(escaped, plain)
            blob.listed_hash = self._parsed.hashes.get(path, "")
            self._put(self._media, path, path, blob)
        elif name not in _OLD_RECORDS or not self._add_records(name, blob):
            self._put(self._others, name, entry_names.other_name(name), blob)

    def package(self) -> Package:
        paths = ((path.partition("/"), blob) for path, blob in self._media.items())
        return replace(
            self._package,
            media=tuple(MediaFile(folder, name, blob) for (folder, _, name), blob in paths),
            other_entries=tuple(OtherEntry(*entry) for entry in self._others.items()),
        )

    def _check_spelling(self, escaped: str, plain: str) -> None:
        if not entry_names.is_found_by_game(escaped, plain):
            if self.misspelt is None or self.misspelt.code == ODD_ESCAPES.code:
                self.misspelt = ODD_LAYOUT.at(name=plain)
        elif not entry_names.is_found_by_web_editor(escaped, plain):
            self.misspelt = self.misspelt or ODD_ESCAPES.at(name=plain)

    def _put(self, entries: dict[str, Blob], name: str, safe_name: str, blob: Blob) -> None:
        twin = entries.get(safe_name)
        if twin and (twin.size, twin.crc) == (blob.size, blob.crc):
            return
        kept = entry_names.unused_name(safe_name, entries)
        if kept != name:
            blob.listed_hash = ""
            self.problems.append(ENTRY_RENAMED.at(name=name, kept=kept))
        entries[kept] = blob

    def _add_records(self, name: str, blob: Blob) -> bool:
        """False if the entry is to be kept as it is."""
        _require_within_limit(blob, name)
        try:
            data = blob.read()
            authors, sources, kept = parse_records(data) if data.strip(_BLANKS) else ([], [], [])
        except (MediaError, ProblemError):
            self.problems.append(ENTRY_DAMAGED.at(name=name))
            return not blob.is_intact()
        package = self._package
        self._package = replace(
            package,
            authors=(*package.authors, *authors),
            sources=(*package.sources, *sources),
            unknown=replace(package.unknown, elements=(*package.unknown.elements, *kept)),
        )
        return True
