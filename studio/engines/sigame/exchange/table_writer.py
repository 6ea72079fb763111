"""Writes the table layout."""

from collections.abc import Iterable, Iterator

from studio.engines.sigame.exchange.details import details_text, parse_details
from studio.engines.sigame.exchange.records import Column, Record
from studio.engines.sigame.exchange.table_reader import HEADING_COLUMNS, TOTAL, USUAL_COLUMNS
from studio.engines.sigame.exchange.vocabulary import INFO_FIELDS, Field


def table_of(records: Iterable[Record], language: str) -> list[list[str]]:
    """The header and the rows. An optional column is there only if some row needs it."""
    rows = list(_rows(records))
    used = {
        Field.ROUND,
        *USUAL_COLUMNS,
        *(name for row in rows for name, text in row.items() if text),
    }
    labels = dict.fromkeys(name for row in rows for name in row if isinstance(name, str))
    *fields, details = Field
    columns = [name for name in (*fields, *labels, details) if name in used]
    header = [name if isinstance(name, str) else name.label(language) for name in columns]
    return [header, *([row.get(name, "") for name in columns] for row in rows)]


def _rows(records: Iterable[Record]) -> Iterator[dict[Column, str]]:
    names: dict[Column, str] = {}
    seen: dict[Field, set[str]] = {Field.ROUND: {""}, Field.THEME: {""}}
    waiting: list[Record] = []  # headings that will share the row of their first question

    def row(question: dict[Column, str]) -> dict[Column, str]:
        values, details = names | question, parse_details(question.get(Field.DETAILS, ""))
        for heading in waiting:
            level, columns = heading.level, HEADING_COLUMNS[heading.level]
            values |= {column: heading[name] for name, column in columns.items()}
            extra = {
                n.name.lower(): heading[n] for n in INFO_FIELDS if heading[n] and n not in columns
            }
            is_namesake = heading[level].casefold() in seen.get(level, ())
            if extra or is_namesake or not question or TOTAL.fullmatch(heading[level]):
                details[level.name.lower()] = extra
            if level is Field.ROUND:
                seen[Field.THEME] = {""}
            seen.get(level, set()).add(heading[level].casefold())
        waiting.clear()
        if TOTAL.fullmatch(values.get(Field.QUESTION, "")):  # any details tell it from a total
            details.setdefault("params", {})
        return values | {Field.DETAILS: details_text(details)}

    for record in records:
        if record.level is Field.QUESTION:
            yield row(record.values)
            continue
        if waiting and waiting[-1].level in (record.level, Field.THEME):  # it has no questions
            yield row({})
        if record.level is not Field.PACKAGE:
            names |= {Field.THEME: "", record.level: record[record.level]}
        waiting.append(record)
    if waiting:
        yield row({})
