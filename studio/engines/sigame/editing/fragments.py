"""Rounds, themes or questions on their way to another place, with all that they refer to."""

import io
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import TypeVar

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.engines.sigame import package_from_xml, package_to_xml
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.editing import structure
from studio.engines.sigame.editing.answers import shown_answer
from studio.engines.sigame.editing.changes import descend
from studio.engines.sigame.editing.structure import QUESTION, ROUND, THEME
from studio.engines.sigame.media import adopt, files_of
from studio.engines.sigame.model import (
    MEDIA_FOLDERS,
    Author,
    MediaFile,
    Package,
    Question,
    Round,
    Source,
    Theme,
)
from studio.engines.sigame.tree import (
    Address,
    Node,
    children_at,
    clone,
    map_questions,
    node_at,
)

FORMAT_VERSION = 1
UNREADABLE = ProblemKind(
    Severity.ERROR,
    "clipboard-unreadable",
    QT_TRANSLATE_NOOP("sigame", "What was copied is damaged, or comes from a newer Triptych."),
)
_OPEN_CELL = re.compile(r'(?:^|\t)"(?:[^"\t]|"")*+\Z')
_PRICE = re.compile("[0-9]{1,9}")
_RecordT = TypeVar("_RecordT", Author, Source)


@dataclass(frozen=True, slots=True)
class Fragment:
    """Nodes of one level, wrapped in a package that holds their media, authors and sources."""

    level: int
    package: Package

    @property
    def nodes(self) -> list[Node]:
        return [node for address, node in descend(self.package) if len(address) == self.level]

    def as_text(self) -> str:
        """For other programs: names, and a tab-separated row per question."""
        return "\n".join(
            f"{node.price}\t{' '.join(node.text.splitlines())}\t{shown_answer(node)}"
            if isinstance(node, Question)
            else node.name
            for address, node in descend(self.package)
            if len(address) >= self.level
        )

    @classmethod
    def from_text(cls, text: str) -> "Fragment":
        """Rows from a spreadsheet: the question and the answer, after the price if there is one."""
        questions = []
        for row in _rows(text):
            cells = [cell.strip() for cell in row]
            price = int(cells.pop(0)) if len(cells) > 2 and _PRICE.fullmatch(cells[0]) else 0
            questions.append(Question.of_text(price, cells[0], cells[1] if len(cells) > 1 else ""))
        return cls(QUESTION, Package(rounds=(Round(themes=(Theme(questions=tuple(questions)),)),)))

    def to_bytes(self) -> bytes:
        """For another running studio: a line of JSON, then the XML and each file, end to end."""
        xml, media = package_to_xml(self.package), self.package.media
        header = {
            "version": FORMAT_VERSION,
            "level": self.level,
            "xml": len(xml),
            "media": [[file.folder, file.name, file.blob.size] for file in media],
        }
        return b"".join([json.dumps(header).encode(), b"\n", xml, *(f.blob.read() for f in media)])

    @classmethod
    def from_bytes(cls, data: bytes) -> "Fragment":
        stream = io.BytesIO(data)

        def take(size: int) -> bytes:
            if len(piece := stream.read(size)) != size:
                raise ValueError("cut short")
            return piece

        try:
            header = json.loads(stream.readline())
            if header["version"] != FORMAT_VERSION or header["level"] not in (
                ROUND,
                THEME,
                QUESTION,
            ):
                raise ValueError("another format")
            package = package_from_xml(take(header["xml"]))
            media = tuple(
                MediaFile(folder, str(name), Blob.from_bytes(take(size)))
                for folder, name, size in header["media"]
                if folder in MEDIA_FOLDERS.values()
            )
        except (ValueError, KeyError, TypeError, OverflowError, ProblemError) as error:
            raise ProblemError(UNREADABLE.at()) from error
        return cls(header["level"], replace(package, media=media))


def extract(package: Package, addresses: Iterable[Address]) -> Fragment:
    """Copies some nodes out of a package. Themes stay in rounds of their own name and type."""
    ordered = structure.outermost(addresses)
    kept = {address[:length] for address in ordered for length in range(1, len(address) + 1)}
    level = len(ordered[0])

    def pruned_theme(theme: Theme, r: int, t: int) -> Theme:
        questions = (q for i, q in enumerate(theme.questions) if (r, t, i) in kept)
        return replace(theme, questions=tuple(questions)) if level > THEME else theme

    def pruned_round(round_: Round, r: int) -> Round:
        themes = (pruned_theme(x, r, t) for t, x in enumerate(round_.themes) if (r, t) in kept)
        return replace(round_, themes=tuple(themes)) if level > ROUND else round_

    rounds = tuple(pruned_round(x, r) for r, x in enumerate(package.rounds) if (r,) in kept)
    linked = _linked_ids(rounds)
    wrapper = Package(
        rounds=rounds,
        language=package.language,
        media=files_of(package, [node_at(package, address) for address in ordered]),
        authors=tuple(author for author in package.authors if author.id in linked),
        sources=tuple(source for source in package.sources if source.id in linked),
    )
    return Fragment(level, wrapper)


def destination(package: Package, current: Address, level: int) -> Address:
    """Where nodes of a level go when `current` is chosen: over a blank, after it, or inside it."""
    if len(current) >= level and structure.is_vacant(node_at(package, current[:level])):
        return current[:level]
    if len(current) == level - 1:
        for index, child in enumerate(children_at(package, current)):
            if structure.is_vacant(child):
                return (*current, index)
    return structure.place_after(package, current, level)


def paste(
    package: Package, fragment: Fragment, at: Address, *, reprice: bool, over_blanks: bool = True
) -> tuple[Package, list[Node]]:
    """Adds copies of the nodes, and returns them too. Nothing is overwritten but blanks."""
    fragment = replace(fragment, package=_with_distinct_scenarios(fragment.package, package))
    source = fragment.package
    package, nodes = adopt(package, [clone(node) for node in fragment.nodes], source.media)
    package = replace(
        package,
        authors=_joined(package.authors, source.authors),
        sources=_joined(package.sources, source.sources),
    )
    place = structure.fill if over_blanks else structure.insert
    return place(structure.with_parents(package, at), at, nodes, reprice=reprice), list(nodes)


def _linked_ids(rounds: tuple[Round, ...]) -> set[str]:
    infos = (node.info for _, node in descend(Package(rounds=rounds)))
    credits = (credit for info in infos for credit in (*info.authors, *info.sources))
    return {credit[1:].partition("#")[0] for credit in credits if credit.startswith("@")}


def _joined(own: tuple[_RecordT, ...], others: Sequence[_RecordT]) -> tuple[_RecordT, ...]:
    taken = {record.id for record in own}
    return own + tuple(record for record in others if record.id not in taken)


def _with_distinct_scenarios(source: Package, target: Package) -> Package:
    """Renames a scenario whose name stands for other steps in the target."""
    if not any(question.script and question.type for question in source.questions()):
        return source
    known = {q.type: q.script for q in target.questions() if q.type and q.script}

    def renamed(question: Question) -> Question:
        if not question.script or known.get(question.type, question.script) == question.script:
            return question
        names = (f"{question.type} ({number})" for number in count(2))
        name = next(name for name in names if known.get(name, question.script) == question.script)
        return replace(question, type=name)

    return map_questions(source, renamed)


def holds_rows(text: str) -> bool:
    """Whether each line has several filled cells, which an indented paragraph has not."""
    rows = _rows(text)
    return bool(rows) and all(sum(bool(cell.strip()) for cell in row) > 1 for row in rows)


def _rows(text: str) -> list[list[str]]:
    """A spreadsheet puts quotes round a cell only if it holds a line break."""
    rows, lines = [], iter(text.splitlines())
    for line in lines:
        while _OPEN_CELL.search(line) and (more := next(lines, None)) is not None:
            line += f"\n{more}"
        if line.strip():
            rows.append([_unquoted(cell) for cell in line.split("\t")])
    return rows


def _unquoted(cell: str) -> str:
    is_quoted = "\n" in cell and cell.startswith('"') and cell.endswith('"')
    return cell[1:-1].replace('""', '"') if is_quoted else cell
