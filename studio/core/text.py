"""Reads text as people save it, and writes it back the same way."""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass, replace
from pathlib import Path

from studio.core.file_errors import reading
from studio.core.files import read_bytes
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity, TextPlace

NOT_TEXT = ProblemKind(
    Severity.ERROR, "not-text", QT_TRANSLATE_NOOP("core", "This is binary data, not a text file.")
)
BAD_ENCODING = ProblemKind(
    Severity.ERROR,
    "bad-encoding",
    QT_TRANSLATE_NOOP(
        "core",
        "The text is in {encoding}, but the byte {byte} here is not. "
        "Save the file as UTF-8 in a text editor.",
    ),
)

UTF_8 = "utf-8"
WINDOWS_CYRILLIC = "windows-1251"
WINDOWS_WESTERN = "windows-1252"

_MARKS = (  # UTF-32 comes first, since its mark begins like UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, UTF_8),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_BYTE_ORDER_MARK = "\ufeff"
_SAMPLE_BYTES = 1 << 20
_LINE_ENDING = re.compile(r"\r\n?")
_WORD = re.compile(rb"[A-Za-z\xc0-\xff]+")
_HIGH_LETTERS = bytes(range(0xC0, 0x100))


@dataclass(frozen=True, slots=True)
class TextFormat:
    """How a text is laid out in bytes."""

    encoding: str = UTF_8
    has_bom: bool = False
    line_ending: str = "\n"

    def encode(self, text: str) -> bytes:
        """Encode a text with LF line endings; as UTF-8 if this encoding cannot hold it."""
        marked = _BYTE_ORDER_MARK * self.has_bom + text.replace("\n", self.line_ending)
        try:
            return marked.encode(self.encoding)
        except UnicodeEncodeError:
            return marked.encode(UTF_8, "replace")  # only half a surrogate pair is replaced

    def as_plain_utf8(self) -> TextFormat:
        return replace(self, encoding=UTF_8, has_bom=False)


@dataclass(frozen=True, slots=True)
class DecodedText:
    """A text with LF line endings and no byte order mark, and the format that it came in."""

    text: str
    format: TextFormat


def read_text(path: Path, limit: int, *, legacy: str = WINDOWS_WESTERN) -> DecodedText:
    """Read and `decode` a file of at most `limit` bytes, or raise `ProblemError`."""
    with reading(path):
        return decode(read_bytes(path, limit), legacy=legacy)


def decode(data: bytes, *, legacy: str = WINDOWS_WESTERN) -> DecodedText:
    """Decode UTF-8, UTF-16 or a Windows code page; `legacy` where the text cannot tell which."""
    mark, encoding = next(((m, e) for m, e in _MARKS if data.startswith(m)), (b"", ""))
    body = data[len(mark) :]
    encoding = encoding or _unmarked_utf16(body) or _byte_encoding(body, legacy)
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        raise ProblemError(_refusal(body, encoding, error.start)) from error
    if "\0" in text:
        raise ProblemError(NOT_TEXT.at(place_of(text, text.index("\0"))))
    layout = TextFormat(encoding, bool(mark), _usual_line_ending(text))
    return DecodedText(_LINE_ENDING.sub("\n", text), layout)


def place_of(text: str, offset: int) -> TextPlace:
    """The line and column of a character."""
    return TextPlace(text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def _refusal(data: bytes, encoding: str, offset: int) -> Problem:
    before = data[:offset].decode(encoding, "replace")
    if "\0" in before:
        return NOT_TEXT.at(place_of(before, before.index("\0")))
    place = place_of(before, len(before))
    return BAD_ENCODING.at(place, encoding=encoding.upper(), byte=f"0x{data[offset]:02X}")


def _unmarked_utf16(data: bytes) -> str:
    """Spaces, digits and line breaks put their NUL bytes on one side of each pair."""
    sample = data[:_SAMPLE_BYTES]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if len(data) % 2 or max(even, odd) * 40 < len(sample) or min(even, odd) * 10 >= max(even, odd):
        return ""
    return "utf-16-le" if odd > even else "utf-16-be"


def _byte_encoding(data: bytes, legacy: str) -> str:
    text = data.decode(UTF_8, "replace")
    broken = text.count("\ufffd") - data.count("\ufffd".encode())
    whole = len(text) - len(text.encode("ascii", "ignore")) - broken
    # A few stray bytes in UTF-8 are damage to report; a code page would garble all the rest.
    return UTF_8 if broken <= whole else _code_page(data[:_SAMPLE_BYTES], legacy)


def _code_page(data: bytes, legacy: str) -> str:
    """Cyrillic words are all high bytes, while a Western word has accents among plain letters.

    Statistical detectors confuse the two on texts as short as a level or a small table.
    """
    cyrillic = western = 0
    for word in _WORD.findall(data):
        plain = len(word.translate(None, _HIGH_LETTERS))
        high = len(word) - plain
        cyrillic += high >= 2 and not plain
        western += 0 < high <= plain and len(word) >= 3
    if cyrillic == western:
        return legacy
    return WINDOWS_CYRILLIC if cyrillic > western else WINDOWS_WESTERN


def _usual_line_ending(text: str) -> str:
    pairs = text.count("\r\n")
    counts = {"\n": text.count("\n") - pairs, "\r\n": pairs, "\r": text.count("\r") - pairs}
    return max(counts, key=counts.__getitem__)
