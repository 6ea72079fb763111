"""Reads the text of a Word document. Imports python-docx, so import it on first use."""

import re
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from typing import Any

import docx
from docx.table import Table
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.exchange import problems
from studio.engines.sigame.exchange.cell_text import shifted
from studio.engines.sigame.exchange.delimited import delimited_text
from studio.engines.sigame.exchange.layouts.lines import HEADINGS, labelled
from studio.engines.sigame.exchange.office import office_archive
from studio.engines.sigame.exchange.table_reader import Row, header_in, is_complete
from studio.engines.sigame.exchange.table_shapes import from_board
from studio.engines.sigame.exchange.vocabulary import Field, language_of_text

_HEADING = re.compile(r"(?i)heading (\d)")
_LETTERS = {"Letter": "abcdefghijklmnopqrstuvwxyz", "russian": "абвгдежзиклмнопрстуфхцчшщэюя"}
_FEW_PARAGRAPHS = 6
_EMBEDDED = ".//*[local-name()='blip']/@r:embed | .//*[local-name()='imagedata']/@r:id"


def read_document(data: bytes) -> tuple[str, dict[str, Blob]]:
    """Return the text, with labels for its headings and pictures, and those pictures by name."""
    with office_archive(data, problems.NOT_A_DOCUMENT, reads_media=True):
        reader = _Reader(docx.Document(BytesIO(data)))
        return reader.text(), reader.pictures


class _Reader:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._blocks = list(document.iter_inner_content())
        self._counts: Counter[tuple[str, int]] = Counter()
        self._styles = {style.style_id: style for style in document.styles}
        self.pictures: dict[str, Blob] = {}
        paragraphs = [each for each in self._blocks if isinstance(each, Paragraph)]
        self._language = language_of_text(" ".join(each.text for each in paragraphs[:50]))
        uses = Counter(self._level(each) for each in paragraphs if each.text.strip())
        # Some authors type a whole document in a heading's style.
        most = max(uses.total() / 2, _FEW_PARAGRAPHS)
        levels = sorted((level for level in uses if level and uses[level] <= most), reverse=True)
        self._whole_text = "\n".join(each.text for each in paragraphs)
        # The deepest headings name the themes, however many levels there are.
        self._headings = dict(zip(levels, reversed(HEADINGS), strict=False))

    def text(self) -> str:
        """A document that has a table of questions is read as that table."""
        tables = {id(each): self._rows(each) for each in self._blocks if isinstance(each, Table)}
        if not any(map(_holds_questions, tables.values())):
            return "\n".join(line for block in self._blocks for line in self._lines(block))
        rows = (tables.get(id(each)) or [[*self._lines(each)][:1]] for each in self._blocks)
        return delimited_text([cells for each in rows for cells in each], "\t")

    def _rows(self, table: Table) -> list[list[str]]:
        return [
            [
                "\n".join(line for each in cell.paragraphs for line in self._lines(each))
                for cell in row.cells
            ]
            for row in table.rows
        ]

    def _lines(self, block: Paragraph | Table) -> Iterator[str]:
        if isinstance(block, Table):
            yield from (" ".join(dict.fromkeys(cells)) for cells in self._rows(block))
            return
        runs = (
            Run(each, block) for each in block._p.xpath("w:r | */w:r")
        )  # tracked insertions too
        text = "".join(shifted(run.text, _position(run)) for run in runs).strip()
        pictures = list(self._pictures(block))
        is_title = self._style_name(block) == "Title"
        heading = Field.PACKAGE if is_title else self._headings.get(self._level(block))
        if heading and text:
            is_named = labelled(text, headings=True)[0] in HEADINGS
            yield text if is_named else f"{heading.label(self._language)}: {text}"
        elif text or not block._p.xpath(_EMBEDDED):
            yield self._number(block) + text if text else ""
        yield from (f"{Field.MEDIA.label(self._language)}: {name}" for name in pictures)

    def _style_name(self, paragraph: Paragraph) -> str:
        style = self._styles.get(paragraph._p.style)
        return "" if style is None else style.name or ""

    def _level(self, paragraph: Paragraph) -> int:
        found = _HEADING.fullmatch(self._style_name(paragraph))
        return int(found[1]) if found else 0

    def _pictures(self, paragraph: Paragraph) -> Iterator[str]:
        captions = paragraph._p.xpath(".//wp:docPr/@descr")
        if any("/" in each and each in self._whole_text for each in captions):
            return  # an export's small copy of a file that the text names
        for relation in paragraph._p.xpath(_EMBEDDED):
            if (part := self._document.part.related_parts.get(relation)) is not None:
                name = part.partname.filename
                self.pictures[name] = Blob.from_bytes(part.blob)
                yield name

    def _number(self, paragraph: Paragraph) -> str:
        """Word stores no automatic number, so count them as it does."""
        style = self._styles.get(paragraph._p.style)
        owners = [paragraph._p, *([] if style is None else [style.element])]
        ids = [each for owner in owners for each in owner.xpath("w:pPr/w:numPr/w:numId/@w:val")]
        if not ids or not ids[0].isdigit() or ids[0] == "0":
            return ""
        depth = int(next(iter(paragraph._p.xpath("w:pPr/w:numPr/w:ilvl/@w:val")), 0))
        numbering = self._document.part.numbering_part.element
        own = f"w:num[@w:numId={ids[0]}]"
        scheme = f"w:abstractNum[@w:abstractNumId=../{own}/w:abstractNumId/@w:val]"
        level = f"{scheme}/w:lvl[@w:ilvl={depth}]"
        start, kind, pattern = (
            next(iter(numbering.xpath(f"{level}/w:{name}/@w:val")), default)
            for name, default in (("start", "1"), ("numFmt", "decimal"), ("lvlText", "%1."))
        )
        if kind == "bullet":
            return "• "
        self._counts[ids[0], depth] += 1
        for key in [key for key in self._counts if key[0] == ids[0] and key[1] > depth]:
            del self._counts[key]
        count = int(start) + self._counts[ids[0], depth] - 1
        letters = next((each for name, each in _LETTERS.items() if name in kind), "")
        figure = letters[(count - 1) % len(letters)] if letters else str(count)
        # Of `1.2.`, only the last figure counts this paragraph.
        return re.sub(r"(%\d\W*)*%\d", figure, pattern) + " "


def _position(run: Run) -> str | None:
    return "superscript" if run.font.superscript else "subscript" if run.font.subscript else None


def _holds_questions(table: list[list[str]]) -> bool:
    rows = [Row(number, cells) for number, cells in enumerate(table, 1) if cells]
    header = header_in(rows)
    return is_complete(header) if header else bool(rows and from_board(rows))
