"""Reads the table layout: a header, then a row for each question."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from studio.core.problems import Problem, ProblemError, has_errors
from studio.engines.sigame.exchange import problems
from studio.engines.sigame.exchange.details import parse_details
from studio.engines.sigame.exchange.records import Column, Record, RowPlace, tidy
from studio.engines.sigame.exchange.scenarios import KnownScenarios, parameter_labelled
from studio.engines.sigame.exchange.vocabulary import (
    INFO_FIELDS,
    Field,
    field_named,
    language_of_text,
)
from studio.engines.sigame.json_form import Json, ShapeError

HEADER_ROWS = 100
"""How far down a header may be."""

REQUIRED = (Field.QUESTION, Field.ANSWER)
USUAL_COLUMNS = (Field.THEME, Field.PRICE, *REQUIRED)
_OPTION_LETTERS = ("ABCDEFGH", "АБВГДЕЖЗ")
_MAY_REPEAT = (
    Field.ANSWER, Field.ACCEPT, Field.WRONG, Field.SOURCE, Field.AUTHOR, Field.MEDIA,
    Field.OPTIONS, Field.COMMENT,
)  # fmt: skip
HEADING_COLUMNS = {  # for each heading, its fields that have a column, and that column
    Field.PACKAGE: {Field.PACKAGE: Field.PACKAGE},
    Field.ROUND: {Field.ROUND: Field.ROUND, Field.ROUND_TYPE: Field.ROUND_TYPE},
    Field.THEME: {
        Field.THEME: Field.THEME,
        Field.COMMENT: Field.THEME_COMMENT,
        Field.AUTHOR: Field.THEME_AUTHOR,
    },
}
_MAKES_A_QUESTION = (Field.PRICE, Field.QUESTION, Field.ANSWER, Field.MEDIA)
TOTAL = re.compile(r"(?i)((grand )?totals?|sum|итого|всего|сумма|somme) ?:?")


@dataclass(slots=True)
class Row:
    """A row's cells as text, with what was wrong in reading them."""

    number: int
    cells: list[str]
    problems: list[Problem] = field(default_factory=list)


def is_complete(header: Row) -> bool:
    return set(map(field_named, header.cells)).issuperset(REQUIRED)


def columns_of(header: Row) -> list[Field | None]:
    """Columns that are headed by the first letters of an alphabet hold options."""
    names = [tidy(cell) for cell in header.cells]
    letters = "".join(name.upper() for name in names if len(name) == 1 and name.isalpha())
    has_options = len(letters) > 1 and any(each.startswith(letters) for each in _OPTION_LETTERS)
    return [
        Field.OPTIONS if has_options and name.isalpha() and len(name) == 1 else field_named(name)
        for name in names
    ]


def header_in(rows: Iterable[Row]) -> Row | None:
    """The first row that names all the usual columns, or else the one that comes nearest."""
    best, most = None, 1
    for row in rows:
        named = set(map(field_named, row.cells))
        if named.issuperset(USUAL_COLUMNS):
            return row
        count = len({*USUAL_COLUMNS, Field.ROUND} & named) + len(USUAL_COLUMNS) * named.issuperset(
            REQUIRED
        )
        if count > most:
            best, most = row, count
    return best


def read_records(
    rows: Sequence[Row], header: Row, scenarios: KnownScenarios, sheet: str = ""
) -> tuple[list[Record], list[Problem]]:
    """The records under a header, and what was left out. `sheet` names the first round."""
    reader = _Reader(header, scenarios, sheet)
    records = [record for row in rows if row.number > header.number for record in reader.take(row)]
    footnotes: list[Problem] = []
    while records and records[-1].level is Field.ROUND and records[-1].resumes:
        note = records.pop()  # a line under the table is in the round's column only by chance
        footnotes.insert(0, problems.IGNORED_ROW.at(note.place, text=note[Field.ROUND]))
    return records, [*reader.ignored_columns(), *reader.notices, *footnotes]


class _Reader:
    def __init__(self, header: Row, scenarios: KnownScenarios, sheet: str) -> None:
        self._header, self._scenarios, self._sheet = header, scenarios, sheet
        self._names = [tidy(cell) for cell in header.cells]
        self._columns = columns_of(header)
        self.notices: list[Problem] = []
        self._ignored: set[int] = set()
        self._above = {Field.ROUND: sheet, Field.THEME: ""}
        self._open: set[Field] = set()
        self._check_header()

    def take(self, row: Row) -> Iterator[Record]:
        record = self._record(row)
        if not (record.values or record.problems) or self._repeats_header(row):
            return
        if self._is_remark(record):
            text = " ".join(record.values.values())
            self.notices += [replace(each, place=record.place) for each in record.problems]
            self.notices.append(problems.IGNORED_ROW.at(record.place, text=text))
            return
        is_question = any(record[name] for name in _MAKES_A_QUESTION) or has_errors(record.problems)
        yield from self._headings(record, is_question=is_question)
        if is_question:
            yield record

    def ignored_columns(self) -> Iterator[Problem]:
        for index in sorted(self._ignored):
            name = self._names[index] or f"#{index + 1}"
            yield problems.IGNORED_COLUMN.at(self._place(self._header), name=name)

    def _check_header(self) -> None:
        place = self._place(self._header)
        for needed in REQUIRED:
            if needed not in self._columns:
                label = needed.label(language_of_text("".join(self._names))).lower()
                raise ProblemError(problems.MISSING_COLUMN.at(place, name=label))
        for index, name in enumerate(self._columns):
            if name and name not in _MAY_REPEAT and (first := self._columns.index(name)) < index:
                one, other = self._names[first], self._names[index]
                raise ProblemError(problems.REPEATED_COLUMN.at(place, first=one, second=other))

    def _place(self, row: Row) -> RowPlace:
        return RowPlace(row.number, self._sheet)

    def _repeats_header(self, row: Row) -> bool:
        cells = map(str.casefold, filter(None, map(str.strip, row.cells)))
        return list(cells) == [name.casefold() for name in self._names if name]

    def _is_remark(self, row: Record) -> bool:
        """A total, a row of units under the header, or a note that names nothing."""
        if any(row[name] for name in (Field.ANSWER, Field.MEDIA, Field.DETAILS)):
            return False
        if headings := [level for level in (Field.ROUND, Field.THEME) if row[level]]:
            return any(TOTAL.fullmatch(row[h]) and row[h] != self._above[h] for h in headings)
        if row[Field.QUESTION]:
            return bool(TOTAL.fullmatch(row[Field.QUESTION]))
        return not row[Field.PACKAGE] and not (row[Field.PRICE] and Field.THEME in self._open)

    def _record(self, row: Row) -> Record:
        record = Record(Field.QUESTION, {}, self._place(row), problems=list(row.problems))
        others: dict[int, str] = {}
        for index, cell in enumerate(row.cells):
            if not (text := tidy(cell) if cell else ""):
                continue
            if index >= len(self._columns):
                record.problems.append(problems.SPILLED_ROW.at(text=text))
                break
            if name := self._columns[index]:
                is_lettered = name is Field.OPTIONS and len(self._names[index]) == 1
                record.add(name, f"{self._names[index].upper()}. {text}" if is_lettered else text)
            else:
                others[index] = text
        self._scenarios.assign_to(record)
        for index, text in others.items():
            if parameter_labelled(self._names[index], record.script):
                record.add(self._names[index], text)
            else:
                self._ignored.add(index)
        return record

    def _headings(self, row: Record, *, is_question: bool) -> Iterator[Record]:
        """An empty cell repeats the one above. Only details can begin a namesake or a blank."""
        details: Json = {}
        with suppress(ShapeError):  # the question reports it
            details = parse_details(row[Field.DETAILS])
        package, round_, theme = (_heading(level, row, details) for level in HEADING_COLUMNS)
        if any(package.values.values()):
            yield package
        if not is_question:  # the notes in a row of its own are about what it names
            notes = [(name, row[name]) for name in INFO_FIELDS if row[name]]
            (theme if theme[Field.THEME] else round_).values.update(notes)
        if self._begins(round_, repeats=True):
            self._open = {Field.ROUND}
            yield round_
        if self._begins(theme, repeats=is_question):
            self._open.add(Field.THEME)
            yield theme

    def _begins(self, heading: Record, *, repeats: bool) -> bool:
        level = heading.level
        if heading.resumes:
            name = heading[level] or (self._above[level] if repeats else "")
            if not name or (name == self._above[level] and level in self._open):
                return False
            heading.values[level] = name
        self._above[level] = heading[level]
        return True


def _heading(level: Field, row: Record, details: Json) -> Record:
    values: dict[Column, str] = {
        name: row[column] for name, column in HEADING_COLUMNS[level].items()
    }
    extra = details.get(level.name.lower())
    if isinstance(extra, dict):
        values |= {
            name: tidy(str(extra[key]))
            for name in INFO_FIELDS
            if (key := name.name.lower()) in extra
        }
    return Record(level, values, row.place, resumes=extra is None)
