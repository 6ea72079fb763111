"""The names of archive entries: as people's tools wrote them, and as the game wants them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Container, Sequence
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from studio.core import text
from studio.core.problems import ProblemError
from studio.engines.sigame.model import MEDIA_FOLDERS
from studio.engines.sigame.siq.xml_writer import writable

CONTENT = "content.xml"
QUALITY_MARKER = "quality.marker"

_UNESCAPED = "!#$&'()*+,:;=?@[]"
_UNESCAPED_ON_THE_WEB = "!'()*"
_MISREAD = re.compile(r"[\\\x00-\x1f]")
_LEGACY_ENCODINGS = ("cp866", "cp1251", "cp850", "cp1252")
_FOLDERS = {folder.lower(): folder for folder in MEDIA_FOLDERS.values()}
_SYSTEM_FILES = (".ds_store", "thumbs.db", "desktop.ini")
_DRIVE = re.compile(r"^[A-Za-z]:")


def entry_name(folder: str, name: str) -> str:
    """The plain name, which every official reader finds, unless it would be misread."""
    name = writable(name)
    # A name that climbs out of its folder must not do so in whatever unpacks the archive.
    slash = "" if ".." in name.split("/") or name.endswith("/") else "/"
    is_misread = not slash or unquote(name) != name or _MISREAD.search(name)
    return f"{folder}/{quote(name, safe=_UNESCAPED + slash) if is_misread else name}"


def is_found_by_game(entry: str, name: str) -> bool:
    """Whether the game finds a file whose entry, after the folder, is spelt so."""
    return entry in (name, quote(name, safe=_UNESCAPED + "/", errors="replace"))


def is_found_by_web_editor(entry: str, name: str) -> bool:
    return entry in (name, quote(name, safe=_UNESCAPED_ON_THE_WEB, errors="replace"))


def plain_name(escaped: str, wanted: Callable[[], Container[str]]) -> str:
    """A media file's name from its entry's name after the folder."""
    try:
        name = unquote(escaped, errors="strict")
    except UnicodeDecodeError:
        legacy = (unquote(escaped, encoding) for encoding in _LEGACY_ENCODINGS)
        return next((name for name in legacy if name in wanted()), escaped)
    # macOS takes "й" and "é" apart in file names, but not in the XML.
    composed = unicodedata.normalize("NFC", name)
    return composed if composed != name and name not in wanted() and composed in wanted() else name


def is_legacy(name: bytes) -> bool:
    """Whether a name is in a code page, not UTF-8."""
    return name.decode(errors="ignore").encode() != name


def decode_names(names: Sequence[bytes], wanted: Callable[[], Container[str]]) -> list[str]:
    """Decodes all names of an archive, with forward slashes.

    A name that is not UTF-8 does not say what it is, but the package's references do.
    """
    legacy = [name for name in names if is_legacy(name)]

    def references(encoding: str) -> int:
        texts = (name.decode(encoding, "replace").replace("\\", "/") for name in legacy)
        return sum(each.rpartition("/")[2] in wanted() for each in texts)

    # Of equals, `max` takes the first: the detected one.
    encoding = max((*_detected(legacy), *_LEGACY_ENCODINGS), key=references)
    return [
        name.decode(encoding if is_legacy(name) else "utf-8", "replace").replace("\\", "/")
        for name in names
    ]


def _detected(names: Sequence[bytes]) -> tuple[str, ...]:
    try:
        return (
            (text.decode(b"\n".join(names), legacy=text.DOS_CYRILLIC).format.encoding,)
            if names
            else ()
        )
    except ProblemError:
        return ()


def media_folder(name: str) -> str | None:
    """The game's spelling of a media folder's name, which may be in another case."""
    return _FOLDERS.get(name.lower())


def is_system_file(name: str) -> bool:
    """Whether an entry is one that macOS or Windows puts into folders and archives by itself."""
    parts = name.split("/")
    return "__MACOSX" in parts or parts[-1].lower() in _SYSTEM_FILES or parts[-1].startswith("._")


def other_name(name: str) -> str:
    """A name for an unknown entry that neither leaves its folder nor poses as a known one."""
    parts = _DRIVE.sub("", writable(name).replace("\\", "/")).split("/")
    folder, slash, rest = "/".join(p for p in parts if p not in ("", ".", "..")).partition("/")
    is_reserved = bool(media_folder(folder)) if slash else folder in ("", CONTENT, QUALITY_MARKER)
    return "_" * is_reserved + folder + slash + rest


def unused_name(name: str, taken: Collection[str]) -> str:
    """`a.png`, or else `a (2).png` and so on."""
    suffix = PurePosixPath(name).suffix
    stem, number = name.removesuffix(suffix), 1
    while name in taken:
        number += 1 if number < 9 else len(taken)  # thousands of namesakes must not take long
        name = f"{stem} ({number}){suffix}"
    return name
