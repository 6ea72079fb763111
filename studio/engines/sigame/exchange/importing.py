"""Reads a text or a table as a package, and tells row by row what came of it."""

import re
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from studio.core import limits
from studio.core.file_errors import reading
from studio.core.files import read_bytes
from studio.core.problems import Place, Problem, ProblemError, TextPlace
from studio.core.progress import Progress, no_progress
from studio.core.text import decode
from studio.engines.sigame.blobs import Blob
from studio.engines.sigame.exchange import delimited, plain_text, problems, table_reader
from studio.engines.sigame.exchange.assembly import Assembly
from studio.engines.sigame.exchange.attachments import Finder
from studio.engines.sigame.exchange.records import MAX_ROWS, Record, RowPlace
from studio.engines.sigame.exchange.scenarios import KnownScenarios
from studio.engines.sigame.exchange.table_reader import Row
from studio.engines.sigame.exchange.table_shapes import from_board, guess_header, header_of
from studio.engines.sigame.exchange.vocabulary import Field, language_of_text
from studio.engines.sigame.model import Package, Script
from studio.engines.sigame.tree import walk_questions

IMPORT_SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".docx", ".yaml", ".yml")
_TYPED_TAB = re.compile(r"\d+[.)]\t|\t\d+[.)]|[^\t]*:\t")
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True, slots=True)
class ImportSource:
    """What is being imported. A caller may correct the `text` or the `columns`, and read again."""

    text: str = ""
    path: Path | None = None
    workbook: bytes | None = None
    pictures: Mapping[str, Blob] = field(default_factory=dict)
    columns: Sequence[Field | None] | None = None
    """These take the place of the first table's header."""

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower() if self.path else ""


@dataclass(slots=True)
class _Read:
    records: list[Record] = field(default_factory=list)
    notices: list[Problem] = field(default_factory=list)
    roles: Mapping[int, Field] = field(default_factory=dict)
    columns: Sequence[tuple[str, Field | None]] = ()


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
    roles: Mapping[int, Field] = field(default_factory=dict)
    """For a text, this says what each line was taken for."""
    columns: Sequence[tuple[str, Field | None]] = ()
    """For a table, this has the top cell of each column, and what the column was taken for."""

    @property
    def problems(self) -> list[Problem]:
        return [problem for row in self.rows for problem in row.problems]


def import_file(
    path: Path, progress: Progress = no_progress, *, scenarios: Mapping[str, Script] | None = None
) -> Imported:
    """Goes by content where it can. Raises `ProblemError` if there is nothing to import.

    A row's type may name one of `scenarios`, besides those that ship with the studio.
    """
    return import_source(load_source(path), progress, scenarios=scenarios)


def import_text(
    text: str, progress: Progress = no_progress, *, scenarios: Mapping[str, Script] | None = None
) -> Imported:
    """The same for a text, or cells copied from a spreadsheet. It reads no media."""
    return import_source(ImportSource(text.replace("\r\n", "\n")), progress, scenarios=scenarios)


def load_source(path: Path) -> ImportSource:
    with reading(path):
        suffix = path.suffix.lower()
        data = read_bytes(path, limits.TABLE_BYTES)
        if data.startswith(_OLD_OFFICE) and suffix not in (".doc", ".docx"):
            raise ProblemError(problems.OLD_WORKBOOK.at())
        if suffix not in IMPORT_SUFFIXES:
            raise ProblemError(problems.UNKNOWN_FORMAT.at(suffixes=", ".join(IMPORT_SUFFIXES)))
        if suffix == ".docx":
            from studio.engines.sigame.exchange.word_reader import read_document

            text, pictures = read_document(data)
            return ImportSource(text, path, pictures=pictures)
        if data.startswith(_ZIP) or suffix == ".xlsx":
            return ImportSource(path=path, workbook=data)
        return ImportSource(decode(data).text, path)


def import_source(
    source: ImportSource,
    progress: Progress = no_progress,
    *,
    scenarios: Mapping[str, Script] | None = None,
) -> Imported:
    known = KnownScenarios(scenarios or {})
    with reading(source.path) if source.path else nullcontext():
        if source.text.count("\n") > MAX_ROWS:
            raise ProblemError(problems.TOO_LARGE.at(limit=MAX_ROWS))
        if source.suffix in (".yaml", ".yml"):
            return _from_yaml(source)
        if source.workbook is None:
            read = _read_text(source, known)
        else:
            read = _read_workbook(source.workbook, source, known, lambda done: progress(done / 2))
        return _assembled(read, source, progress)


def _read_text(source: ImportSource, scenarios: KnownScenarios) -> _Read:
    """A `.txt` may be a table too: that is what Excel calls Unicode text."""
    text, is_table = source.text, source.suffix in (".csv", ".tsv")
    named = delimited.find_separator(text)
    if separator := named or delimited.guess_separator(text):
        top = islice(delimited.read_rows(text, separator), table_reader.HEADER_ROWS)
        header = table_reader.header_in(top)
        if is_table or separator == "\t" or (header and table_reader.is_complete(header)):
            table = _table_of(
                list(delimited.read_rows(text, separator)),
                may_guess=is_table or not _is_typed(text),
            )
            if table is not None:
                return _read_tables({"": table}, source, scenarios)
    if is_table:
        raise ProblemError(problems.NO_HEADER.at(RowPlace(1)))
    records, roles = plain_text.read_records(text, scenarios)
    return _Read(records, roles=roles)


def _is_typed(text: str) -> bool:
    """A word processor puts a tab after a paragraph's number, or before it."""
    return any(_TYPED_TAB.match(line) for line in text.split("\n", 10)[:10])


def _read_workbook(
    data: bytes, source: ImportSource, scenarios: KnownScenarios, progress: Progress
) -> _Read:
    from studio.engines.sigame.exchange.workbook import read_sheets

    sheets = read_sheets(data, progress)
    shown = [sheet for sheet in sheets if not sheet.is_hidden]
    found = {each.name: table for each in shown if (table := _table_of(each.rows, may_guess=True))}
    named = {name: table for name, table in found.items() if not table.is_guessed}
    complete = {
        name: table for name, table in named.items() if table_reader.is_complete(table.header)
    }
    tables = complete or named or found
    if not tables:
        raise ProblemError(problems.NO_HEADER.at(RowPlace(1)))
    read = _read_tables(tables, source, scenarios)
    read.notices[:0] = [
        problems.IGNORED_SHEET.at(name=s.name) for s in sheets if s.name not in tables
    ]
    return read


class _Table(NamedTuple):
    header: Row
    rows: Sequence[Row]
    is_guessed: bool = False


def _table_of(rows: Sequence[Row], *, may_guess: bool) -> _Table | None:
    header = table_reader.header_in(rows[: table_reader.HEADER_ROWS])
    if not (header and table_reader.is_complete(header)) and (board := from_board(rows)):
        return _Table(board[0], board[1:])
    if header is not None:
        return _Table(header, rows)
    header = guess_header(rows) if may_guess else None
    return _Table(header, rows, is_guessed=True) if header else None


def _read_tables(
    tables: Mapping[str, _Table], source: ImportSource, scenarios: KnownScenarios
) -> _Read:
    read = _Read()
    for sheet, (header, rows, is_guessed) in tables.items():
        name = sheet if len(tables) > 1 else ""
        if is_guessed and source.columns is None:
            read.notices.append(problems.GUESSED_COLUMNS.at(RowPlace(rows[0].number, name)))
        if not read.columns:
            top = rows[0] if is_guessed else header
            header = header if source.columns is None else _renamed(header, source.columns)
            read.columns = list(
                zip(
                    [*top.cells, *[""] * len(header.cells)],
                    table_reader.columns_of(header),
                    strict=False,
                )
            )
        found, left_out = table_reader.read_records(rows, header, scenarios, name)
        read.records += found
        read.notices += left_out
    return read


def _renamed(header: Row, columns: Sequence[Field | None]) -> Row:
    """A column keeps its own name unless it is taken for something else."""
    names = zip(
        header.cells,
        table_reader.columns_of(header),
        columns,
        header_of(columns).cells,
        strict=False,
    )
    return Row(header.number, [own if old is new else label for own, old, new, label in names])


def _from_yaml(source: ImportSource) -> Imported:
    from studio.engines.sigame.exchange.yaml_reader import read_yaml

    package, notices = read_yaml(source.text, _finder(source))
    rows = [ImportedRow(notice.place, (notice.in_file(source.path),)) for notice in notices]
    for _, round_, theme, each in walk_questions(package):
        rows.append(
            ImportedRow(None, (), round_.name, theme.name, str(each.price), each.text, each.answer)
        )
    return Imported(package, tuple(rows))


def _finder(source: ImportSource) -> Finder:
    return Finder(source.path.parent if source.path else None, source.pictures)


def _assembled(read: _Read, source: ImportSource, progress: Progress) -> Imported:
    records, notices, path = read.records, read.notices, source.path
    if all(record.level is Field.PACKAGE for record in records):
        raise ProblemError(problems.NO_QUESTIONS.at(TextPlace(1)))
    language = language_of_text(" ".join(record[record.level] for record in records[:50]))
    finder = _finder(source)
    assembly = Assembly(path.stem if path else "", f"{Field.ROUND.label(language)} 1", finder)
    rows = [ImportedRow(notice.place, (notice.in_file(path),)) for notice in notices]
    for done, record in enumerate(records):
        progress((1 + done / len(records)) / 2)
        assembly.take(record)
        if record.level is Field.QUESTION or record.problems:
            text = record[Field.QUESTION] or record[Field.MEDIA]
            cells = (*assembly.position, record[Field.PRICE], text, record[Field.ANSWER])
            rows.append(ImportedRow(record.place, _placed(record, path), *cells))
    return Imported(assembly.package(), tuple(rows), read.roles, read.columns)


def _placed(record: Record, path: Path | None) -> tuple[Problem, ...]:
    return tuple(
        replace(each, place=each.place or record.place, path=path) for each in record.problems
    )
