"""Problems without an address, which stay true when their question is moved."""

from collections.abc import Callable, Iterator, Sized
from dataclasses import dataclass, replace
from typing import NamedTuple

from studio.core.messages import QT_TRANSLATE_NOOP, Message, Text
from studio.core.problems import Edit, Fix, Problem, ProblemKind, Severity
from studio.engines.sigame import limits
from studio.engines.sigame.model import Info, Package, Question
from studio.engines.sigame.place import Place
from studio.engines.sigame.siq.xml_writer import UNWRITABLE_CHARACTER
from studio.engines.sigame.tree import map_questions

TOO_MANY = ProblemKind(
    Severity.WARNING,
    "too-many",
    QT_TRANSLATE_NOOP(
        "sigame", "Too many {things}: {count}, where the game may read only {limit}."
    ),
)
TOO_LONG = ProblemKind(
    Severity.WARNING,
    "too-long",
    QT_TRANSLATE_NOOP(
        "sigame",
        "The text “{start}…” is too long: its length is {count}, the game's limit {limit}.",
    ),
)
BAD_CHARACTER = ProblemKind(
    Severity.WARNING,
    "bad-character",
    QT_TRANSLATE_NOOP("sigame", "A package cannot hold the character {code}; it is saved as “�”."),
)

_AUTHORS = QT_TRANSLATE_NOOP("sigame", "authors")
_SOURCES = QT_TRANSLATE_NOOP("sigame", "sources")
_EXCERPT_CHARACTERS = 24


@dataclass(frozen=True, slots=True)
class PackageEdit(Edit[Package]):
    """A fix's change to a package."""

    function: Callable[[Package], Package]
    by_identity: bool = False
    """Whether it finds what it changes by uid or name, and not by a position that may shift."""

    def __call__(self, package: Package) -> Package:
        return self.function(package)

    @property
    def is_independent(self) -> bool:
        return self.by_identity


class Finding(NamedTuple):
    problem: Problem
    field: str = ""
    step: int | None = None

    def placed(self, place: Place) -> Problem:
        return replace(self.problem, place=replace(place, field=self.field, step=self.step))


def check_count(members: Sized, limit: int, things: Text, field: str = "") -> Iterator[Finding]:
    if len(members) > limit:
        yield Finding(TOO_MANY.at(things=things, count=len(members), limit=limit), field)


def check_text(
    text: str, field: str, limit: int | None = limits.TEXT_CHARACTERS
) -> Iterator[Finding]:
    if limit is not None and len(text) > limit:
        start = " ".join(text[:_EXCERPT_CHARACTERS].split())
        yield Finding(TOO_LONG.at(start=start, count=len(text), limit=limit), field)
    if match := UNWRITABLE_CHARACTER.search(text):
        yield Finding(BAD_CHARACTER.at(code=f"U+{ord(match[0]):04X}"), field)


def check_info(info: Info) -> Iterator[Finding]:
    yield from check_count(info.authors, limits.LIST_ENTRIES, _AUTHORS, "info")
    yield from check_count(info.sources, limits.LIST_ENTRIES, _SOURCES, "info")
    for text in (*info.authors, *info.sources, info.comments, info.showman_comments):
        yield from check_text(text, "info")


def question_fix(
    uid: int | None, change: Callable[[Question], Question], title: Text, **parameters: object
) -> Fix:
    """A quick fix whose `change` takes a package and gives the fixed one."""

    def apply(package: Package) -> Package:
        return map_questions(package, lambda q: change(q) if q.uid == uid else q)

    return Fix(Message(title, **parameters), PackageEdit(apply, by_identity=True))
