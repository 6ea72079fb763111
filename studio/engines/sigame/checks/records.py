"""Checks of the records of authors and sources, which the official tools handle badly."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemKind, Severity
from studio.engines.sigame.credits import Credits
from studio.engines.sigame.fixes import PackageEdit
from studio.engines.sigame.model import NO_INFO, Info, Package, Question, Round, Theme
from studio.engines.sigame.place import Place
from studio.engines.sigame.tree import Node, map_questions

UNRESOLVED = ProblemKind(
    Severity.WARNING,
    "records-unresolved",
    QT_TRANSLATE_NOOP(
        "sigame",
        "SIGame does not follow links to authors and sources: the players would see “{link}”.",
    ),
)
COST_THE_INFO = ProblemKind(
    Severity.WARNING,
    "records-lose-info",
    QT_TRANSLATE_NOOP(
        "sigame",
        "With records of authors or sources, a save in SIQuester loses the package's own "
        "authors, sources and comment.",
    ),
)

_SPELL_OUT = QT_TRANSLATE_NOOP("sigame", "Write out every link")
_DROP_RECORDS = QT_TRANSLATE_NOOP("sigame", "Write out every link, and remove the records")
_HolderT = TypeVar("_HolderT", Package, Round, Theme, Question)


def check_records(package: Package) -> Iterator[Problem]:
    if not package.authors and not package.sources:
        return
    if link := next(_links(package), None):
        fix = Fix(Message(_SPELL_OUT), PackageEdit(_spelled_out))
        yield UNRESOLVED.at(Place(field="info"), fixes=[fix], link=link)
    # The official reader skips what follows the records, which is the list of files if any.
    if package.info != NO_INFO and not package.media:
        fix = Fix(Message(_DROP_RECORDS), PackageEdit(_without_records))
        yield COST_THE_INFO.at(Place(field="info"), fixes=[fix])


def _links(package: Package) -> Iterator[str]:
    credits_ = Credits(package)
    themes = [theme for round_ in package.rounds for theme in round_.themes]
    nodes: list[Node] = [*package.rounds, *themes, *package.questions()]
    infos = [package.info, *(node.info for node in nodes)]
    for info in (info for info in infos if info.authors or info.sources):
        yield from _changed(info, credits_.spelled_out(info))


def _changed(before: Info, after: Info) -> Iterator[str]:
    pairs = zip(before.authors + before.sources, after.authors + after.sources, strict=True)
    return (old for old, new in pairs if old != new)


def _spelled_out(package: Package) -> Package:
    credits_ = Credits(package)

    def spelled(holder: _HolderT) -> _HolderT:
        info = credits_.spelled_out(holder.info)
        return holder if info == holder.info else replace(holder, info=info)

    rounds = tuple(
        replace(spelled(round_), themes=tuple(map(spelled, round_.themes)))
        for round_ in map_questions(package, spelled).rounds
    )
    return replace(spelled(package), rounds=rounds)


def _without_records(package: Package) -> Package:
    return replace(_spelled_out(package), authors=(), sources=())
