"""Names for packed files that every system can unpack, and that never collide."""

import re
import unicodedata
from collections.abc import Container
from itertools import count
from urllib.parse import unquote

from studio.engines.sigame.media.formats import Format

_FORBIDDEN = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*\ud800-\udfff\ufffe\uffff]')
_RESERVED = re.compile(r"[#$&+,;=@\[\]]")
_ESCAPE = re.compile(r"%(?=[0-9A-Fa-f]{2})")
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")
_EXTENSION = re.compile(r"\.([A-Za-z0-9]{0,4}[A-Za-z][A-Za-z0-9]{0,4})\Z")
_NUMBERING = re.compile(r"^(?:0\d+[\s._)-]+|\d{1,3}\s*[.)]\s+|\d{1,3}\s+-\s+)(?=\S)| \(\d{1,2}\)$")
_STEM_BYTES = 200  # a file name holds 255, and a number and an extension may follow


def split_name(name: str) -> tuple[str, str]:
    """The stem, and the extension without its dot. `Apollo 11.5` has none."""
    found = _EXTENSION.search(name, 1)
    return (name[: found.start()], found[1]) if found else (name, "")


def safe_name(name: str) -> str:
    """The nearest name that is a plain file name on Windows, macOS and Linux."""
    name = _FORBIDDEN.sub("_", unicodedata.normalize("NFC", name)).strip(" .")
    if _RESERVED.search(name):  # such a name is escaped, and the official readers then disagree
        name = _ESCAPE.sub("_", name)
    stem, extension = split_name(name)
    stem = stem.encode()[:_STEM_BYTES].decode(errors="ignore").rstrip(" .") or "file"
    return "_" * bool(_DEVICE.match(stem)) + _joined(stem, extension)


def name_for(name: str, format_: Format) -> str:
    """The name, with an extension that tells the truth about the format."""
    stem, extension = split_name(name)
    return name if extension.lower() in format_.extensions else _joined(stem, format_.extensions[0])


def free_name(name: str, taken: Container[str]) -> str:
    """`a.png`, or else `a (2).png` and so on. `taken` is case-folded, as Windows unpacks."""
    if name.casefold() not in taken:
        return name
    stem, extension = split_name(name)
    names = (_joined(f"{stem} ({number})", extension) for number in count(2))
    return next(candidate for candidate in names if candidate.casefold() not in taken)


def loose_name(path: str) -> str:
    """Return what is left of a file's name without its folder, escapes, case and Unicode form."""
    plain = unquote(path).replace("\\", "/").rpartition("/")[2].lstrip("@").strip()
    return unicodedata.normalize("NFC", plain).casefold()


def answer_from(name: str) -> str:
    """The answer that a file's name stands for: `03_Eiffel_Tower.jpg` is `Eiffel Tower`."""
    stem = unicodedata.normalize("NFC", split_name(name)[0])
    return " ".join(_NUMBERING.sub("", stem).replace("_", " ").split())


def natural_order(name: str) -> list[str | int]:
    """A sort key that puts `2.png` before `10.png`."""
    parts = re.split(r"([0-9]{1,18})", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _joined(stem: str, extension: str) -> str:
    return f"{stem}.{extension}" if extension else stem
