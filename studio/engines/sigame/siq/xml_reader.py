"""Reads a package's tree from XML of version 3, 4 or 5."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity
from studio.engines.sigame.model import (
    DEFAULT_DIFFICULTY,
    DEFAULT_ROUND_TYPE,
    NO_INFO,
    Author,
    Info,
    Package,
    Round,
    Source,
    Theme,
)
from studio.engines.sigame.official.editors import file_problems
from studio.engines.sigame.scalars import parse_fraction, parse_integer
from studio.engines.sigame.siq.question_reader import QuestionReader
from studio.engines.sigame.siq.xml_parsing import Element, parse_xml
from studio.engines.sigame.siq.xml_walker import Walker, line_of, unknown_of

VERSION = 5
AUTHOR_FIELDS = ("Name", "SecondName", "Surname", "Country", "City")
SOURCE_FIELDS = ("Author", "Title", "Year", "Publish", "City")

NOT_A_PACKAGE = ProblemKind(
    Severity.ERROR,
    "not-a-package",
    QT_TRANSLATE_NOOP("sigame", "This is not a SIGame package: its XML begins with <{name}>."),
)
TOO_NEW = ProblemKind(
    Severity.ERROR,
    "version-too-new",
    QT_TRANSLATE_NOOP("sigame", "The package is of version {version}; Triptych reads 3, 4 and 5."),
)
OLD_BODY = ProblemKind(
    Severity.WARNING,
    "old-body",
    QT_TRANSLATE_NOOP(
        "sigame",
        "The package says version 5, but has questions in the old layout, which the game "
        "would play as empty. They were upgraded; saving repairs the file.",
    ),
)

_PACKAGE = {"round": True, "tag": True, "info": True, "global": True, "file": True} | dict.fromkeys(
    ("rounds", "tags", "files"), False
)
_GLOBAL = {"Author": True, "Source": True, "Authors": False, "Sources": False}
_Child = TypeVar("_Child")


class ParsedPackage(NamedTuple):
    """A package without its media, and what else its XML says."""

    package: Package
    version: float
    hashes: dict[str, str]
    problems: list[Problem]


def package_from_xml(data: bytes) -> Package:
    """The tree alone, with no media. Raises `ProblemError`."""
    return parse_package(data).package


def parse_package(data: bytes, *, is_damaged: bool = False) -> ParsedPackage:
    root = parse_xml(data, recover=is_damaged)
    walker = Walker(is_damaged=is_damaged)
    if (name := walker.names[root.tag]) != "package":
        raise ProblemError(NOT_A_PACKAGE.at(line_of(root), name=name))
    version = parse_fraction(root.get("version", ""))
    version = VERSION if version is None else version
    if version > VERSION:
        raise ProblemError(TOO_NEW.at(line_of(root), version=f"{version:g}"))
    questions = QuestionReader(walker, is_old=version < VERSION)
    reader = _Reader(walker, questions)
    package = reader.package(root)
    problems = [*file_problems(package, questions.unguarded, questions.guessed), *walker.problems]
    if questions.rescued:
        return ParsedPackage(package, 4, reader.hashes, [OLD_BODY.at(), *problems])
    return ParsedPackage(package, version, reader.hashes, problems)


def parse_records(data: bytes) -> tuple[list[Author], list[Source], list[str]]:
    """An old package's `Texts/authors.xml` or `Texts/sources.xml`, with its unknown elements."""
    walker = Walker()
    reader = _Reader(walker, QuestionReader(walker, is_old=True))
    kept: list[str] = []
    reader.records(parse_xml(data), kept)
    return reader.authors, reader.sources, kept


class _Reader:
    def __init__(self, walker: Walker, questions: QuestionReader) -> None:
        self._walker, self._questions = walker, questions
        self.hashes: dict[str, str] = {}
        self.authors: list[Author] = []
        self.sources: list[Source] = []

    def package(self, root: Element) -> Package:
        rounds, tags, info = [], [], NO_INFO
        kept: list[str] = []
        for name, child in self._walker.children(root, _PACKAGE, kept):
            if name == "round":
                rounds.append(self._round(child))
            elif name == "tag":
                tags.append(self._walker.plain_text(child))
            elif name == "info":
                info = self._questions.info(child, info)
            elif name == "global":
                self.records(child, kept)
            else:
                self.hashes[child.get("name", "")] = child.get("hash", "")
        attributes = dict(root.items())
        attributes.pop("version", None)
        return Package(
            name=attributes.pop("name", ""),
            rounds=tuple(rounds),
            id=attributes.pop("id", ""),
            restriction=attributes.pop("restriction", ""),
            date=attributes.pop("date", ""),
            publisher=attributes.pop("publisher", ""),
            contact_uri=attributes.pop("contactUri", ""),
            difficulty=parse_integer(attributes.pop("difficulty", f"{DEFAULT_DIFFICULTY}")) or 0,
            logo=attributes.pop("logo", ""),
            language=attributes.pop("language", ""),
            tags=tuple(tags),
            info=info,
            authors=tuple(self.authors),
            sources=tuple(self.sources),
            unknown=unknown_of(attributes, kept),
        )

    def records(self, parent: Element, kept: list[str]) -> None:
        for kind, element in self._walker.children(parent, _GLOBAL, kept):
            fields = dict.fromkeys(AUTHOR_FIELDS if kind == "Author" else SOURCE_FIELDS, "")
            own: list[str] = []
            for name, child in self._walker.children(element, dict.fromkeys(fields, True), own):
                fields[name] = self._walker.plain_text(child)
            attributes = dict(element.items())
            record_id = attributes.pop("id", "")
            unknown = unknown_of(attributes, own)
            first, second, third, fourth, city = fields.values()
            if kind == "Author":
                self.authors.append(Author(record_id, first, second, third, fourth, city, unknown))
            else:
                year = parse_integer(third) or 0
                self.sources.append(Source(record_id, first, second, year, fourth, city, unknown))

    def _round(self, element: Element) -> Round:
        attributes = dict(element.items())
        name, kind = attributes.pop("name", ""), attributes.pop("type", DEFAULT_ROUND_TYPE)
        themes, info, kept = self._members(element, "theme", self._theme)
        return Round(name, themes, kind, info, unknown_of(attributes, kept))

    def _theme(self, element: Element) -> Theme:
        attributes = dict(element.items())
        name = attributes.pop("name", "")
        questions, info, kept = self._members(element, "question", self._questions.question)
        return Theme(name, questions, info, unknown_of(attributes, kept))

    def _members(
        self, element: Element, member: str, read: Callable[[Element], _Child]
    ) -> tuple[tuple[_Child, ...], Info, list[str]]:
        members, info = [], NO_INFO
        kept: list[str] = []
        roles = {member: True, "info": True, f"{member}s": False}
        for name, child in self._walker.children(element, roles, kept):
            if name == member:
                members.append(read(child))
            else:
                info = self._questions.info(child, info)
        return tuple(members), info, kept
