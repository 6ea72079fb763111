"""Problems without an address, which stay true when their question is moved."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple, cast

from studio.core.messages import QT_TRANSLATE_NOOP, Message, Text
from studio.core.problems import Fix, Problem, ProblemKind, Severity
from studio.engines.sigame.fixes import PackageEdit
from studio.engines.sigame.model import Info, Package, Question
from studio.engines.sigame.place import Place
from studio.engines.sigame.siq.xml_writer import UNWRITABLE_CHARACTER
from studio.engines.sigame.tree import NodeT, locate, map_questions, node_at, replace_at

BAD_CHARACTER = ProblemKind(
    Severity.WARNING,
    "bad-character",
    QT_TRANSLATE_NOOP("sigame", "A package cannot hold the character {code}; it is saved as “�”."),
)


class Finding(NamedTuple):
    problem: Problem
    field: str = ""
    step: int | None = None

    def placed(self, place: Place) -> Problem:
        return replace(self.problem, place=replace(place, field=self.field, step=self.step))


def check_text(text: str, field: str) -> Iterator[Finding]:
    if match := UNWRITABLE_CHARACTER.search(text):
        yield Finding(BAD_CHARACTER.at(code=f"U+{ord(match[0]):04X}"), field)


def check_info(info: Info) -> Iterator[Finding]:
    for text in (*info.authors, *info.sources, info.comments, info.showman_comments):
        yield from check_text(text, "info")


def question_fix(
    uid: int | None, change: Callable[[Question], Question], title: Text, **parameters: object
) -> Fix:
    """A quick fix whose `change` takes a package and gives the fixed one."""

    def apply(package: Package) -> Package:
        return map_questions(package, lambda q: change(q) if q.uid == uid else q)

    return Fix(Message(title, **parameters), PackageEdit(apply, by_identity=True))


def node_fix(
    node: NodeT, change: Callable[[NodeT], NodeT], title: Text, **parameters: object
) -> Fix:
    """A quick fix of one node, as it is and wherever it is when the fix is taken."""
    uid = node.uid

    def apply(package: Package) -> Package:
        address = locate(package, uid)
        if address is None:
            return package
        return replace_at(package, address, change(cast(NodeT, node_at(package, address))))

    return Fix(Message(title, **parameters), PackageEdit(apply, by_identity=True))
