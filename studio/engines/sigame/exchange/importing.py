"""Reads a text or a table as a package, and tells row by row what came of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from studio.core import limits
from studio.core.file_errors import reading
from studio.core.files import read_bytes
from studio.core.problems import Place, Problem, ProblemError, TextPlace
from studio.core.progress import Progress, no_progress
from studio.core.text import decode
from studio.engines.sigame.exchange import delimited, plain_text, problems, table_reader
from studio.engines.sigame.exchange.assembly import Assembly
from studio.engines.sigame.exchange.attachments import Finder
from studio.engines.sigame.exchange.records import MAX_ROWS, Record, RowPlace
from studio.engines.sigame.exchange.scenarios import KnownScenarios
from studio.engines.sigame.exchange.vocabulary import Field, language_of_text
from studio.engines.sigame.model import Package, Script

IMPORT_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_Read = tuple[list[Record], list[Problem]]


@dataclass(frozen=True, slots=True)
class ImportedRow:
    """A question as it was written, or a place that has only problems to show."""

    place: Place | None
    problems: tuple[Problem, ...]
    round: str = ""
    theme: str = ""
    price: str = ""
    question: str = ""
    answer: str = ""


@dataclass(frozen=True, slots=True)
class Imported:
    """The package holds every row that has no error."""

    package: Package
    rows: tuple[ImportedRow, ...]

    @property
    def problems(self) -> list[Problem]:
        return [problem for row in self.rows for problem in row.problems]


def import_file(
    path: Path, progress: Progress = no_progress, *, scenarios: Mapping[str, Script] | None = None
) -> Imported:
    """Goes by content where it can. Raises `ProblemError` if there is nothing to import.

    A row's type may name one of `scenarios`, besides those that ship with the studio.
    """
    known = KnownScenarios(scenarios or {})
    with reading(path):
        suffix = path.suffix.lower()
        data = read_bytes(path, limits.TABLE_BYTES)
        if data.startswith(_OLD_OFFICE):
            raise ProblemError(problems.OLD_WORKBOOK.at())
        if suffix not in IMPORT_SUFFIXES:
            raise ProblemError(problems.UNKNOWN_FORMAT.at(suffixes=", ".join(IMPORT_SUFFIXES)))
        if data.startswith(_ZIP) or suffix == ".xlsx":
            read = _read_workbook(data, known, lambda done: progress(done / 2))
        else:
            read = _read_text(decode(data).text, known, is_table=suffix != ".txt")
        return _assembled(read, path, progress)


def import_text(
    text: str, progress: Progress = no_progress, *, scenarios: Mapping[str, Script] | None = None
) -> Imported:
    """The same for a text, or cells copied from a spreadsheet. It reads no media."""
    read = _read_text(text.replace("\r\n", "\n"), KnownScenarios(scenarios or {}), is_table=False)
    return _assembled(read, None, progress)


def _read_text(text: str, scenarios: KnownScenarios, *, is_table: bool) -> _Read:
    """A `.txt` may be a table too: that is what Excel calls Unicode text."""
    if text.count("\n") > MAX_ROWS:
        raise ProblemError(problems.TOO_LARGE.at(limit=MAX_ROWS))
    if separator := delimited.find_separator(text):
        top = islice(delimited.read_rows(text, separator), table_reader.HEADER_ROWS)
        header = table_reader.header_in(top)
        if header and (is_table or separator == "\t" or table_reader.is_complete(header)):
            rows = list(delimited.read_rows(text, separator))
            return table_reader.read_records(rows, header, scenarios)
    if is_table:
        raise ProblemError(problems.NO_HEADER.at(RowPlace(1)))
    return plain_text.read_records(text, scenarios), []


def _read_workbook(data: bytes, scenarios: KnownScenarios, progress: Progress) -> _Read:
    from studio.engines.sigame.exchange.workbook import read_sheets

    sheets = read_sheets(data, progress)
    headers = [table_reader.header_in(each.rows[: table_reader.HEADER_ROWS]) for each in sheets]
    tables = [(s, h) for s, h in zip(sheets, headers, strict=True) if h and not s.is_hidden]
    tables = [pair for pair in tables if table_reader.is_complete(pair[1])] or tables
    if not tables:
        raise ProblemError(problems.NO_HEADER.at(RowPlace(1)))
    taken = {sheet.name for sheet, _ in tables}
    records: list[Record] = []
    notices = [problems.IGNORED_SHEET.at(name=s.name) for s in sheets if s.name not in taken]
    for sheet, header in tables:
        name = sheet.name if len(tables) > 1 else ""
        found, left_out = table_reader.read_records(sheet.rows, header, scenarios, name)
        records += found
        notices += left_out
    return records, notices


def _assembled(read: _Read, path: Path | None, progress: Progress) -> Imported:
    records, notices = read
    if all(record.level is Field.PACKAGE for record in records):
        raise ProblemError(problems.NO_QUESTIONS.at(TextPlace(1)))
    language = language_of_text(" ".join(record[record.level] for record in records[:50]))
    finder = Finder(path.parent if path else None)
    assembly = Assembly(path.stem if path else "", f"{Field.ROUND.label(language)} 1", finder)
    rows = [ImportedRow(notice.place, (notice.in_file(path),)) for notice in notices]
    for done, record in enumerate(records):
        progress((1 + done / len(records)) / 2)
        assembly.take(record)
        if record.level is Field.QUESTION or record.problems:
            text = record[Field.QUESTION] or record[Field.MEDIA]
            cells = (*assembly.position, record[Field.PRICE], text, record[Field.ANSWER])
            rows.append(ImportedRow(record.place, _placed(record, path), *cells))
    return Imported(assembly.package(), tuple(rows))


def _placed(record: Record, path: Path | None) -> tuple[Problem, ...]:
    return tuple(
        replace(each, place=each.place or record.place, path=path) for each in record.problems
    )
