"""Parses XML safely, and says where it is malformed."""

import re
from contextlib import suppress
from typing import TypeAlias

from lxml import etree

from studio.core import text
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity, TextPlace

Element: TypeAlias = etree._Element

MALFORMED = ProblemKind(
    Severity.ERROR, "xml-malformed", QT_TRANSLATE_NOOP("sigame", "The XML is malformed: {cause}.")
)
HAS_DTD = ProblemKind(
    Severity.ERROR,
    "xml-dtd",
    QT_TRANSLATE_NOOP("sigame", "The XML has a DTD (<!DOCTYPE>), which a package may not have."),
)
TOO_MANY_TAGS = ProblemKind(
    Severity.ERROR,
    "xml-too-many-tags",
    QT_TRANSLATE_NOOP("sigame", "The XML has more tags than the limit of {limit}."),
)

MOST_TAGS = 5_000_000

_PROLOG_WITH_DTD = re.compile(
    rb"(?:\xef\xbb\xbf)?(?>\s+|<\?.*?\?>|<!--.*?-->)*+<!DOCTYPE", re.DOTALL
)
_PLAIN_NAME = re.compile(r"(\{[\w:/.-]+\})?(?!xml)[A-Za-z_][\w.-]*", re.ASCII)
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_GARBAGE = "triptych-garbage"
_POSITION_SUFFIX = re.compile(r"\s*, line \d+, column \d+$")


def parse_xml(data: bytes, *, recover: bool = False) -> Element:
    """The root element. `recover` takes what it can from data that is known to be damaged."""
    if recover:
        encoding = "utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8"
        return _parse(data.decode(encoding, "replace").encode(), "utf-8", recover=True)
    # Text editors convert a file and leave its declaration, so lxml reads UTF-8 regardless.
    for assumed in ("utf-8", None):
        with suppress(ProblemError):
            return _parse(data, assumed)
    return _parse(_as_utf8(data), "utf-8")


def _as_utf8(data: bytes) -> bytes:
    """The markup is English in every package, so only the other words tell the code page."""
    words = b" ".join(word for word in _WORD.findall(data) if not word.isascii())
    encoding = None
    if b"\0" not in data:  # UTF-16 cannot be cut into words as bytes
        with suppress(ProblemError):  # reading the whole gives the error's true line
            encoding = text.decode(words, legacy=text.WINDOWS_CYRILLIC).format.encoding
    return text.decode(data, encoding=encoding).text.encode()


def _parse(data: bytes, encoding: str | None, *, recover: bool = False) -> Element:
    if match := _PROLOG_WITH_DTD.match(data):
        raise ProblemError(HAS_DTD.at(TextPlace(data.count(b"\n", 0, match.end()) + 1)))
    if data.count(b"<") > MOST_TAGS:  # a tree takes thirty times the room of tiny tags
        raise ProblemError(TOO_MANY_TAGS.at(limit=MOST_TAGS))
    parser = etree.XMLParser(
        encoding=encoding, resolve_entities=False, no_network=True, remove_pis=True, recover=recover
    )
    body = data.lstrip()
    try:
        root: Element | None = etree.fromstring(body, parser)
    except etree.XMLSyntaxError as error:
        line, column = error.position
        line += data.count(b"\n", 0, len(data) - len(body))
        cause = _POSITION_SUFFIX.sub("", error.msg or "")
        raise ProblemError(MALFORMED.at(TextPlace(max(line, 1), column), cause=cause)) from error
    if root is None:
        raise ProblemError(MALFORMED.at(cause=QT_TRANSLATE_NOOP("sigame", "it has no elements")))
    if root.getroottree().docinfo.doctype:
        raise ProblemError(HAS_DTD.at())
    if recover:
        _remove_garbage(root)
    return root


def _remove_garbage(root: Element) -> None:
    """Recovery lets through names, comments and entities that could not be read again."""
    etree.strip_tags(root, etree.Comment, etree.Entity)
    for element in root.iter():
        if not _PLAIN_NAME.fullmatch(str(element.tag)):
            name = str(element.tag).rpartition("}")[2]
            element.tag = name if _PLAIN_NAME.fullmatch(name) else _GARBAGE
        attributes = {n: v for n, v in element.items() if _PLAIN_NAME.fullmatch(n) and "{" not in n}
        if len(attributes) < len(element.attrib):
            element.attrib.clear()
            element.attrib.update(attributes)
    etree.strip_tags(root, _GARBAGE)


def is_well_formed(data: bytes) -> bool:
    try:
        etree.fromstring(data, etree.XMLParser(resolve_entities=False, no_network=True))
    except etree.XMLSyntaxError:
        return False
    return True
