"""The file that a level or solution came from."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Edit, Fix, Problem, ProblemKind, Severity, TextPlace
from studio.core.text import UTF_8, WINDOWS_CYRILLIC, TextFormat, decode

FOREIGN_ENCODING = ProblemKind(
    Severity.WARNING,
    "foreign-encoding",
    QT_TRANSLATE_NOOP("zwadrax", "The file is in {encoding}, which the game cannot read."),
)
BYTE_ORDER_MARK = ProblemKind(
    Severity.WARNING,
    "byte-order-mark",
    QT_TRANSLATE_NOOP(
        "zwadrax", "The file begins with a byte order mark, so the game skips its first line."
    ),
)
BARE_RETURNS = ProblemKind(
    Severity.WARNING,
    "bare-carriage-returns",
    QT_TRANSLATE_NOOP("zwadrax", "Lines end in CR alone, so the game reads them as one line."),
)
_RECODE = QT_TRANSLATE_NOOP("zwadrax", "Convert to plain text that the game reads")


@dataclass(frozen=True, slots=True)
class Origin:
    """What saving needs in order to change only what was edited."""

    text: str = ""
    """With LF line endings and no byte order mark."""
    format: TextFormat = TextFormat()  # noqa: RUF009 (immutable)
    data: bytes | None = None
    """The very bytes of `text`, which may mix line endings."""
    as_read: Origin | None = field(default=None, compare=False, repr=False)
    """An edited text remembers the file, so that undoing the edit brings back its bytes."""

    @classmethod
    def of(cls, data: bytes, *, encoding: str | None = None) -> Origin:
        decoded = decode(data, legacy=WINDOWS_CYRILLIC, encoding=encoding)
        return cls(decoded.text, decoded.format, data)

    def with_text(self, text: str) -> Origin:
        if text == self.text:
            return self
        as_read = self.as_read if self.data is None else self
        if as_read is not None and as_read.text == text:
            return as_read
        return Origin(text, self.format, as_read=as_read)

    def to_bytes(self) -> bytes:
        return self.format.encode(self.text) if self.data is None else self.data


@dataclass(frozen=True, slots=True)
class Recode(Edit[Origin]):
    """A quick fix: no byte order mark, one byte for each letter, and LF or CRLF."""

    def __call__(self, origin: Origin) -> Origin:
        ending = "\n" if origin.format.line_ending == "\r" else origin.format.line_ending
        return Origin(origin.text, replace(origin.format.as_plain_utf8(), line_ending=ending))


@dataclass(frozen=True, slots=True)
class ReplaceLine(Edit[Origin]):
    """A quick fix: rewrite a line, counted from 1, or with None remove it."""

    number: int
    text: str | None

    def __call__(self, origin: Origin) -> Origin:
        lines = origin.text.split("\n")
        lines[self.number - 1 : self.number] = [] if self.text is None else [self.text]
        return origin.with_text("\n".join(lines))


def check_encoding(origin: Origin) -> Iterator[Problem]:
    """Warn of a layout of bytes that the studio reads and the game does not."""
    layout, place = origin.format, TextPlace(1)
    fixes = [Fix(Message(_RECODE), Recode(), is_certain=True)]
    if layout.encoding.startswith("utf") and layout.encoding != UTF_8:
        yield FOREIGN_ENCODING.at(place, encoding=layout.encoding.upper(), fixes=fixes)
    elif layout.has_bom:
        yield BYTE_ORDER_MARK.at(place, fixes=fixes)
    if layout.line_ending == "\r":
        yield BARE_RETURNS.at(place, fixes=fixes)
