"""XLSX workbooks. Imports openpyxl, so import it on first use."""

import re
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from io import BytesIO
from typing import Any, cast
from zipfile import ZipFile

from lxml import etree
from openpyxl import Workbook, load_workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.reader.workbook import WorkbookParser
from openpyxl.styles import Alignment, Font
from openpyxl.utils import coordinate_to_tuple, get_column_letter, range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from studio.core.problems import ProblemError
from studio.core.progress import Progress
from studio.engines.sigame.exchange import problems
from studio.engines.sigame.exchange.cell_text import cell_text, shifted
from studio.engines.sigame.exchange.office import office_archive
from studio.engines.sigame.exchange.records import MAX_ROWS
from studio.engines.sigame.exchange.table_reader import HEADER_ROWS, Row, header_in
from studio.engines.sigame.exchange.vocabulary import Field, field_named, language_of_heading

_MAX_COLUMNS = 256
_LAST_ROW = 1_048_576
_CELL_CHARACTERS = 32_767
_WIDTHS = (10, 60)
_MERGE = re.compile(rb'<(?:\w+:)?mergeCell\s+ref="([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")


@dataclass(frozen=True, slots=True)
class Sheet:
    """A sheet that is not blank."""

    name: str
    rows: list[Row]
    is_hidden: bool


def read_sheets(data: bytes, progress: Progress) -> list[Sheet]:
    """Raises `ProblemError`."""
    with office_archive(data, problems.NOT_A_WORKBOOK) as archive, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles and the like
        return [sheet for sheet in _sheets(data, archive, progress) if sheet.rows]


def _sheets(data: bytes, archive: ZipFile, progress: Progress) -> Iterator[Sheet]:
    """Streams the cells: openpyxl's usual mode would make an object of each cell of a merge."""
    index = WorkbookParser(archive, "xl/workbook.xml")
    index.parse()
    parts = {sheet.name: relation.target for sheet, relation in index.find_sheets()}
    results = load_workbook(
        BytesIO(data), read_only=True, data_only=True, keep_links=False, rich_text=True
    )
    formulas = None
    for sheet in results.worksheets:
        source = archive.read(parts[sheet.title])
        cells = _cells(sheet, progress)
        typed = {}
        if _FORMULA.search(source):
            formulas = formulas or load_workbook(BytesIO(data), read_only=True, keep_links=False)
            typed = _cells(formulas[sheet.title], progress)
        rows = _rows(cells, typed)
        _restore_inline_formats(rows, source)
        _spread_merges(rows, [found.decode() for found in _MERGE.findall(source)])
        yield Sheet(sheet.title, list(rows.values()), sheet.sheet_state != "visible")


def _cells(sheet: Any, progress: Progress) -> dict[int, Sequence[Any]]:
    """The rows that hold anything, by number. A sheet's own idea of its size is often wrong."""
    expected = sheet.max_row or 1
    sheet.reset_dimensions()
    rows = {}
    for number, cells in enumerate(sheet.iter_rows(max_row=_LAST_ROW), 1):
        if any(cell.value is not None or cell.data_type == "str" for cell in cells[:_MAX_COLUMNS]):
            rows[number] = cells[:_MAX_COLUMNS]
            progress(min(1, number / expected))
        if len(rows) > MAX_ROWS:
            raise ProblemError(problems.TOO_LARGE.at(limit=MAX_ROWS))
    return rows


def _rows(results: dict[int, Sequence[Any]], typed: dict[int, Sequence[Any]]) -> dict[int, Row]:
    language, rows = _language(results), {}
    for number in sorted(results.keys() | typed.keys()):
        row = rows[number] = Row(number, [])
        for column, entered in enumerate(typed.get(number) or results[number]):
            cell = results[number][column] if number in results else None
            failed = (
                cell is None or cell.data_type == "e" or (cell.value, cell.data_type) == (None, "n")
            )
            if failed and entered.data_type in ("f", "e"):
                text = str(getattr(entered.value, "text", entered.value))
                row.problems.append(problems.UNCOMPUTED.at(text=text))
            else:
                text = (
                    cell_text(_value(cell.value), cell.number_format or "", language)
                    if cell
                    else ""
                )
            if cell is not None and isinstance(cell.value, date):
                row.problems.append(problems.STORED_AS_DATE.at(text=text))
            row.cells.append(text)
    width = max((len(row.cells) for row in rows.values()), default=0)
    for row in rows.values():  # unlike in CSV, a cell beyond the header is no sign of a slip
        row.cells += [""] * (width - len(row.cells))
    return rows


def _value(value: object) -> object:
    if not isinstance(value, CellRichText):
        return value
    runs = ((str(run), getattr(run, "font", None)) for run in value)
    return "".join(shifted(text, font.vertAlign if font else None) for text, font in runs)


def _restore_inline_formats(rows: dict[int, Row], source: bytes) -> None:
    """When it streams, openpyxl keeps the formats of shared strings only."""
    if b"vertAlign" in source:
        for cell in etree.fromstring(source).iterfind(".//{*}c[@r]"):
            if runs := cell.findall("{*}is/{*}r"):
                row, column = coordinate_to_tuple(cell.attrib["r"])
                if row in rows and column <= len(rows[row].cells):
                    rows[row].cells[column - 1] = "".join(map(_run_text, runs))


def _run_text(run: etree._Element) -> str:
    position = run.find("{*}rPr/{*}vertAlign")
    return shifted(run.findtext("{*}t", ""), None if position is None else position.get("val"))


def _language(rows: dict[int, Sequence[Any]]) -> str:
    top = list(rows.values())[:HEADER_ROWS]
    header = header_in(Row(0, [str(cell.value or "") for cell in cells]) for cells in top)
    names = (name for name in header.cells if field_named(name) is Field.ANSWER) if header else ()
    return next(map(language_of_heading, names), "en")


def _spread_merges(rows: dict[int, Row], ranges: Sequence[str]) -> None:
    """A cell merged downward holds for each of its rows."""
    budget = MAX_ROWS * 10  # overlapping merges are not worth a wait
    for left, top, _, bottom in (cast(tuple[int, ...], range_boundaries(each)) for each in ranges):
        if top in rows and left <= len(rows[top].cells):
            below = range(top + 1, bottom + 1)[:budget]
            budget -= len(below)
            for number in below:
                if number in rows:
                    rows[number].cells[left - 1] = rows[top].cells[left - 1]


def write_workbook(table: Sequence[Sequence[str]]) -> bytes:
    """Every cell but a price is text, and stays so when it is edited."""
    book = Workbook()
    sheet = cast(Worksheet, book.active)
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    price_column = [field_named(name) for name in table[0]].index(Field.PRICE)
    for number, texts in enumerate(table, 1):
        for column, text in enumerate(texts):
            if len(text) > _CELL_CHARACTERS:
                raise ProblemError(problems.CELL_TOO_LONG.at(limit=_CELL_CHARACTERS))
            if not text:
                continue
            cell = sheet.cell(number, column + 1)
            cell.alignment = wrapped
            if column == price_column and text.isdigit():
                cell.value = int(text)
            else:
                cell.value = text
                cell.data_type, cell.number_format = "s", "@"
                cell.quotePrefix = text[0] in "=+-@"
    for column, texts in enumerate(zip(*table, strict=True), 1):
        sheet.cell(1, column).font = bold
        width = min(max(_WIDTHS[0], *(len(text) + 2 for text in texts)), _WIDTHS[1])
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "A2"
    output = BytesIO()
    book.save(output)
    return output.getvalue()
