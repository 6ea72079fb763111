"""Reads text as people save it, and writes it back the same way."""

from __future__ import annotations

import codecs
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from pathlib import Path

from studio.core.file_errors import file_being_read, reading
from studio.core.files import read_bytes
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity, TextPlace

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
KOI8_R = "koi8-r"
DOS_CYRILLIC = "cp866"

UTF_16 = ("utf-16-le", "utf-16-be")
CODE_PAGES = (WINDOWS_CYRILLIC, WINDOWS_WESTERN, KOI8_R, DOS_CYRILLIC)
ENCODINGS = (UTF_8, *UTF_16, *CODE_PAGES)
"""The encodings that are detected, and that a user can choose."""

_BYTE_ORDER_MARK = "\ufeff"
_MARKED_ENCODINGS = ("utf-32-le", "utf-32-be", UTF_8, *UTF_16)  # UTF-32's mark starts like UTF-16's
_LINE_ENDING = re.compile(r"\r\n?")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{3,}")
_LONG_ASCII_RUN = re.compile(rb"(?<![\0-\x7f])([\0-\x7f]{32})[\0-\x7f]+([\0-\x7f]{32})")
_CONTROL_BYTES = bytes(set(range(32)) - set(b"\t\n\r"))
_MAX_CONTROL_SHARE = 0.4
_MIN_SAMPLE_BYTES = 256  # the detector skips most of its tests on shorter texts, so they repeat
_CHAOS_MARGIN = 0.05
_HEAD_START = 0.1
_MAX_CHAOS = 1.0  # the library's default refuses short texts with much punctuation, such as levels

GuessHandler = Callable[[Path | None, str], str]
"""Takes a file and the encoding that was guessed for it, and returns the encoding to use."""

_guess_handler: ContextVar[GuessHandler | None] = ContextVar("guess_handler", default=None)


@dataclass(frozen=True, slots=True)
class TextFormat:
    """How a text is laid out in bytes."""

    encoding: str = UTF_8
    has_bom: bool = False
    line_ending: str = "\n"
    legacy: str = field(default=WINDOWS_WESTERN, compare=False, repr=False)
    """The code page that the reader of this kind of file prefers."""

    def encode(self, text: str) -> bytes:
        """Encode a text that has LF line endings, in the format that `fitted_to` gives."""
        return self.fitted_to(text)._encode(text)

    def fitted_to(self, text: str) -> TextFormat:
        """Return this format if the text would read back the same from it, and UTF-8 otherwise."""
        plain = replace(self, encoding=UTF_8)
        safe = (each for each in (self, plain) if each._reads_back(text))
        return next(safe, replace(plain, has_bom=True))

    def as_plain_utf8(self) -> TextFormat:
        return replace(self, encoding=UTF_8, has_bom=False)

    def _spell(self, text: str) -> str:
        return _BYTE_ORDER_MARK * self.has_bom + text.replace("\n", self.line_ending)

    def _encode(self, text: str) -> bytes:
        return self._spell(text).encode(self.encoding, "replace")

    def _reads_back(self, text: str) -> bool:
        data = self._encode(text)
        try:
            encoding, _ = _detect(data, self.legacy)
            read = data.decode(encoding)
        except (ProblemError, UnicodeDecodeError):
            return False
        # UTF-8 loses only half of a surrogate pair, which no other encoding could keep either.
        is_whole = encoding == self.encoding == UTF_8 or read == self._spell(text)
        return is_whole and read.startswith(_BYTE_ORDER_MARK) == self.has_bom


@dataclass(frozen=True, slots=True)
class DecodedText:
    """A text with LF line endings and no byte order mark, and the format that it came in."""

    text: str
    format: TextFormat
    is_guessed: bool = False
    """Whether the encoding is only the most likely one."""


def read_text(
    path: Path, limit: int, *, legacy: str = WINDOWS_WESTERN, encoding: str | None = None
) -> DecodedText:
    """Read and `decode` a file of at most `limit` bytes, or raise `ProblemError`."""
    with reading(path):
        return decode(read_bytes(path, limit), legacy=legacy, encoding=encoding)


def decode(
    data: bytes, *, legacy: str = WINDOWS_WESTERN, encoding: str | None = None
) -> DecodedText:
    """Decode bytes in `encoding`, or else in the one that is detected, or raise `ProblemError`.

    `legacy` is the code page to take unless another is clearly more likely.
    """
    is_guessed = False
    if encoding is None:
        encoding, is_guessed = _detect(data, legacy)
    if is_guessed and (handler := _guess_handler.get()):
        encoding = handler(file_being_read(), encoding)
    try:
        marked = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding).removeprefix(_BYTE_ORDER_MARK)
        place, byte = place_of(before, len(before)), f"0x{data[error.start]:02X}"
        raise ProblemError(BAD_ENCODING.at(place, encoding=encoding.upper(), byte=byte)) from error
    text = marked.removeprefix(_BYTE_ORDER_MARK)
    text_format = TextFormat(encoding, len(text) < len(marked), _usual_line_ending(text), legacy)
    return DecodedText(_LINE_ENDING.sub("\n", text), text_format, is_guessed)


@contextmanager
def handling_guesses(handler: GuessHandler) -> Iterator[None]:
    """Let a command report or overrule each guess that is made inside the block."""
    token = _guess_handler.set(handler)
    try:
        yield
    finally:
        _guess_handler.reset(token)


def place_of(text: str, offset: int) -> TextPlace:
    """Return the line and column of a character."""
    return TextPlace(text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def _detect(data: bytes, legacy: str) -> tuple[str, bool]:
    """Return the encoding, and whether it is a guess.

    A byte order mark and UTF-8 prove themselves. They are kept from the detector, which takes
    valid UTF-8 for something else when it holds a NUL or many symbols.
    """
    for encoding in _MARKED_ENCODINGS:
        if data.startswith(_BYTE_ORDER_MARK.encode(encoding)):
            return encoding, False
    if _is_wide_or_binary(data):
        guess = _guess(data, UTF_16)
    elif _is_utf8(data):
        return UTF_8, False
    else:
        sample = _sample(data)
        guess = _guess(sample, _possible_code_pages(sample, legacy), legacy)
    if guess is None and b"\0" in data:
        before = data[: data.index(0)].decode(UTF_8, "replace")
        raise ProblemError(NOT_TEXT.at(place_of(before, len(before))))
    return guess or legacy, True


def _sample(data: bytes) -> bytes:
    """Shorten long runs of ASCII, since English keys and tags would outweigh the other words."""
    kept = _LONG_ASCII_RUN.sub(rb"\1\n\2", data) + b"\n"
    return kept * -(-_MIN_SAMPLE_BYTES // len(kept))


def _possible_code_pages(sample: bytes, legacy: str) -> Sequence[str]:
    """Rule out what the detector gets wrong on a few words, and the first release read right."""
    words = [word for word in _WORD.findall(sample) if not word.isascii()]
    if not words:
        return [legacy]  # a lone letter, such as a tile in a level, belongs to no language
    has_latin_letters = any(word.decode("ascii", "ignore") for word in words)
    return [page for page in CODE_PAGES if has_latin_letters or page != WINDOWS_WESTERN]


def _guess(data: bytes, candidates: Sequence[str], preferred: str = "") -> str | None:
    """Return the candidate that reads most like a language, with a head start for `preferred`."""
    from charset_normalizer import from_bytes  # slow to import, and most files are UTF-8

    matches = from_bytes(
        data, cp_isolation=list(candidates), threshold=_MAX_CHAOS, preemptive_behaviour=False
    )
    ours = {codecs.lookup(name).name: name for name in candidates}
    found = {
        name: match
        for match in matches
        for alias in match.could_be_from_charset
        if (name := ours.get(codecs.lookup(alias).name))
    }
    least = min((match.chaos for match in found.values()), default=0)
    clean = [name for name in found if found[name].chaos <= least + _CHAOS_MARGIN]
    return max(
        clean + [preferred] * (preferred in found),
        key=lambda name: found[name].coherence + _HEAD_START * (name == preferred),
        default=None,
    )


def _is_wide_or_binary(data: bytes) -> bool:
    """In UTF-16, half the bytes of a Latin or Cyrillic text are control codes."""
    if b"\0" not in data:
        return False
    return len(data) - len(data.translate(None, _CONTROL_BYTES)) > len(data) * _MAX_CONTROL_SHARE


def _is_utf8(data: bytes) -> bool:
    """A few stray bytes in UTF-8 are damage to report, since a code page would garble the rest."""
    text = data.decode(UTF_8, "ignore")
    stray = len(data) - len(text.encode())
    return stray <= len(text) - len(text.encode("ascii", "ignore"))


def _usual_line_ending(text: str) -> str:
    pairs = text.count("\r\n")
    counts = {"\n": text.count("\n") - pairs, "\r\n": pairs, "\r": text.count("\r") - pairs}
    return max(counts, key=counts.__getitem__)
