"""Checks of packed files against their uses and the server's limits."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from urllib.parse import unquote

from studio.core.limits import MEGABYTE
from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemKind, Severity
from studio.engines.sigame import limits
from studio.engines.sigame.checks.findings import question_fix
from studio.engines.sigame.fixes import FitLimits, LocateMedia, PackageEdit
from studio.engines.sigame.media.library import remove_media
from studio.engines.sigame.media.names import loose_name
from studio.engines.sigame.model import MEDIA_FOLDERS, Item, MediaFile, Package
from studio.engines.sigame.place import Place
from studio.engines.sigame.tree import map_items

MISSING = ProblemKind(
    Severity.ERROR, "media-missing", QT_TRANSLATE_NOOP("sigame", "The package has no file {name}.")
)
UNUSED = ProblemKind(
    Severity.WARNING, "media-unused", QT_TRANSLATE_NOOP("sigame", "No question uses {name}.")
)
EXTERNAL_LINK = ProblemKind(
    Severity.WARNING,
    "media-link",
    QT_TRANSLATE_NOOP("sigame", "“{link}” is not in the package; quality control forbids links."),
)
NOT_A_LINK = ProblemKind(
    Severity.ERROR,
    "media-bad-link",
    QT_TRANSLATE_NOOP(
        "sigame", "“{link}” is neither a packed file nor a full link, so the game shows an error."
    ),
)
FILE_TOO_LARGE = ProblemKind(
    Severity.WARNING,
    "media-too-large",
    QT_TRANSLATE_NOOP("sigame", "{name} is {size} MB; quality control allows {limit} MB."),
)
BAD_EXTENSION = ProblemKind(
    Severity.WARNING,
    "media-extension",
    QT_TRANSLATE_NOOP("sigame", "{name} is not of a kind that quality control allows: {allowed}."),
)
PACKAGE_TOO_LARGE = ProblemKind(
    Severity.ERROR,
    "package-too-large",
    QT_TRANSLATE_NOOP("sigame", "The package is about {size} MB; the server takes {limit} MB."),
)
UNPACKS_TOO_LARGE = ProblemKind(
    Severity.ERROR,
    "package-unpacks-too-large",
    QT_TRANSLATE_NOOP("sigame", "The package unpacks to {size} MB; the server takes {limit} MB."),
)

_USE_FILE = QT_TRANSLATE_NOOP("sigame", "Use {name}")
_REMOVE_FILE = QT_TRANSLATE_NOOP("sigame", "Remove the file from the package")
_FIT = Fix(Message(QT_TRANSLATE_NOOP("sigame", "Fit the limits…")), FitLimits())
_LOCATE = Fix(
    Message(QT_TRANSLATE_NOOP("sigame", "Find the missing files in a folder…")), LocateMedia()
)
_LINK_CHARACTERS = 80
_FULL_LINK = re.compile(r"\s*[A-Za-z][A-Za-z0-9+.-]+:")


class MediaChecks:
    """All that depends only on a package's files and on its quality control."""

    def __init__(self, package: Package) -> None:
        self._media, self._is_strict = package.media, package.quality_control
        self._keys = {file.key for file in package.media}
        self._by_loose_name: dict[tuple[str, str], list[str]] = {}
        for file in package.media:
            self._by_loose_name.setdefault(_loose(*file.key), []).append(file.name)
        self._unused = {
            file.key: UNUSED.at(Place(media=file.key), name=file.name, fixes=[_removal(file)])
            for file in package.media
        }
        self._of_files = [problem for file in package.media for problem in self._check_file(file)]

    def holds_for(self, package: Package) -> bool:
        return package.media is self._media and package.quality_control == self._is_strict

    def found_key(self, item: Item) -> tuple[str, str] | None:
        """The file that the game finds for an item."""
        if (key := item.media_key) is None or key in self._keys:
            return key
        return unescaped if (unescaped := (key[0], unquote(key[1]))) in self._keys else None

    def check_use(self, item: Item, place: Place) -> Iterator[Problem]:
        key = item.media_key
        if key is None and not _FULL_LINK.match(item.value):
            fixes = self._relinks(item, (MEDIA_FOLDERS[item.type], item.value), place)
            yield NOT_A_LINK.at(place, fixes=fixes, link=item.value[:_LINK_CHARACTERS])
        elif key is None:
            yield self._graded(EXTERNAL_LINK.at(place, link=item.value[:_LINK_CHARACTERS]))
        elif self.found_key(item) is None:
            yield MISSING.at(
                place, fixes=self._relinks(item, key, place) or [_LOCATE], name="/".join(key)
            )

    def check_files(self, used: set[tuple[str, str]]) -> list[Problem]:
        return self._of_files + [p for key, p in self._unused.items() if key not in used]

    def _relinks(self, item: Item, key: tuple[str, str], place: Place) -> list[Fix]:
        meant = self._by_loose_name.get(_loose(*key), [])
        relinks = [_relink(place.uid, item, name) for name in meant] if place.uid else []
        return [replace(fix, is_certain=len(meant) == 1) for fix in relinks]

    def _check_file(self, file: MediaFile) -> Iterator[Problem]:
        place, rule = Place(media=file.key), limits.QUALITY_RULES[file.folder]
        if file.blob.size > rule.max_bytes:
            size, limit = _megabytes(file.blob.size), _megabytes(rule.max_bytes)
            yield self._graded(
                FILE_TOO_LARGE.at(place, fixes=[_FIT], name=file.name, size=size, limit=limit)
            )
        # The game serves any kind of file; only its editor holds to the list.
        if self._is_strict and PurePosixPath(file.name).suffix.lower() not in rule.extensions:
            yield BAD_EXTENSION.at(
                place, fixes=[_FIT], name=file.name, allowed=" ".join(rule.extensions)
            )

    def _graded(self, problem: Problem) -> Problem:
        return replace(problem, severity=Severity.ERROR) if self._is_strict else problem


def check_size(package: Package) -> Iterator[Problem]:
    limit = limits.size_limit(package)
    for kind, size, most in (
        (PACKAGE_TOO_LARGE, limits.packed_size(package), limit),
        (UNPACKS_TOO_LARGE, limits.unpacked_size(package), 2 * limit),
    ):
        if size > most:
            yield kind.at(Place(), fixes=[_FIT], size=_megabytes(size), limit=_megabytes(most))
            return


def _megabytes(size: int) -> str:
    """Rounded up, so that a size over a limit never reads the same as the limit."""
    return f"{-(-10 * size // MEGABYTE) / 10:g}"


def _loose(folder: str, name: str) -> tuple[str, str]:
    return folder, loose_name(name)


def _relink(uid: int, item: Item, name: str) -> Fix:
    def relinked(each: Item) -> Item:
        return replace(each, value=name, is_ref=True) if each == item else each

    return question_fix(uid, lambda question: map_items(question, relinked), _USE_FILE, name=name)


def _removal(file: MediaFile) -> Fix:
    remove = partial(remove_media, keys=[file.key])
    return Fix(Message(_REMOVE_FILE), PackageEdit(remove, by_identity=True))
