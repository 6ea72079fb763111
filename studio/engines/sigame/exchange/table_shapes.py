"""Brings tables of other shapes to the usual one: a header, then a row for each question."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from statistics import fmean

from studio.core.problems import ProblemError
from studio.engines.sigame.exchange.prices import parse_price
from studio.engines.sigame.exchange.table_reader import HEADER_ROWS, Row
from studio.engines.sigame.exchange.vocabulary import Field, field_named

_BOARD_HEADER = (Field.THEME, Field.PRICE, Field.QUESTION, Field.ANSWER)
_ANSWER_IN_CELL = re.compile(r"(?is)(.*\S)(?:\s+(?:ответ|answer|réponse)\s?:\s*|\n)(.+)")
_SAMPLE = 200


def header_of(columns: Sequence[Field | None], number: int = 0) -> Row:
    return Row(number, [column.label("en") if column else "" for column in columns])


def from_board(rows: Sequence[Row]) -> list[Row] | None:
    """Read a grid of themes by prices, which starts with its header, or return None."""
    for index, row in enumerate(rows[:HEADER_ROWS]):
        if _is_ladder(row.cells[1:]):
            return [header_of(_BOARD_HEADER), *_board_rows(row, rows[index + 1 :])]
    if _is_ladder([row.cells[0] for row in rows[1:HEADER_ROWS]]) and len(rows[0].cells) > 2:
        columns = [
            Row(rows[0].number, list(each))
            for each in zip_longest(*(r.cells for r in rows), fillvalue="")
        ]
        has_answers = not all(row.cells[0] for row in rows[1:]) or _ANSWER_IN_CELL.fullmatch(
            columns[1].cells[1]
        )
        if has_answers and all(rows[0].cells[1:]) and not _is_price(rows[0].cells[0]):
            return [header_of(_BOARD_HEADER), *_column_rows(rows, columns)]
    return None


def guess_header(rows: Sequence[Row]) -> Row | None:
    """Name the columns by what they hold: numbers, then the longest texts, then what follows."""
    sample = [row.cells for row in rows[1:_SAMPLE] or rows]
    columns = [
        [cell for cell in each if cell.strip()] for each in zip_longest(*sample, fillvalue="")
    ]
    filled = [n for n, cells in enumerate(columns) if cells]
    numeric = [n for n in filled if all(map(_is_price, columns[n]))]
    asking = [n for n in filled[:-1] if n not in numeric]
    if not asking:
        return None
    question = max(
        asking, key=lambda n: fmean(len(cell) + 100 * ("?" in cell) for cell in columns[n])
    )
    answer = next(n for n in filled if n > question)
    prices = [
        n for n in numeric if n != answer and all(parse_price(c) % 10 == 0 for c in columns[n])
    ]
    names = [n for n in filled if n < question and n not in numeric]
    fields = {question: Field.QUESTION, answer: Field.ANSWER}
    fields |= dict(zip(prices, [Field.PRICE], strict=False))
    fields |= dict(zip(reversed(names), [Field.THEME, Field.ROUND], strict=False))
    first = rows[0].cells
    has_own = any(n < len(first) and not _is_price(first[n]) for n in prices[:1]) and len(rows) > 1
    width = max(len(row.cells) for row in rows[:_SAMPLE])
    return header_of([fields.get(n) for n in range(width)], rows[0].number if has_own else 0)


def _is_price(cell: str) -> bool:
    try:
        return parse_price(cell.strip()) > 0
    except ProblemError:
        return False


def _is_ladder(cells: Sequence[str]) -> bool:
    filled = [cell.strip() for cell in cells if cell.strip()]
    if len(filled) < 2 or not all(map(_is_price, filled)):
        return False
    prices = list(map(parse_price, filled))
    return prices == sorted(set(prices)) and all(price % 10 == 0 for price in prices)


def _is_answer_row(row: Row) -> bool:
    return not row.cells[0].strip() or field_named(row.cells[0]) is Field.ANSWER


def _board_rows(prices: Row, rows: Sequence[Row]) -> Iterator[Row]:
    for above, row, below in zip([None, *rows], rows, [*rows[1:], None], strict=False):
        if _is_ladder(row.cells[1:]):
            prices = row
        elif not _is_answer_row(row) or above is None or _is_answer_row(above):
            # A theme's cell that is merged over both rows is repeated in the second.
            is_paired = below is not None and (
                _is_answer_row(below) or below.cells[0] == row.cells[0]
            )
            if above is not None and above.cells[0] == row.cells[0] != "":
                continue
            answers = below.cells[1:] if below and is_paired else []
            for price, text, answer in zip_longest(
                prices.cells[1:], row.cells[1:], answers, fillvalue=""
            ):
                yield from _question_row(row, row.cells[0], price, text, answer)


def _column_rows(rows: Sequence[Row], columns: Sequence[Row]) -> Iterator[Row]:
    prices = columns[0].cells
    for column in columns[1:]:
        for n in (n for n in range(1, len(rows)) if prices[n].strip()):
            has_answer = n + 1 < len(rows) and not prices[n + 1].strip()
            answer = column.cells[n + 1] if has_answer else ""
            yield from _question_row(rows[n], column.cells[0], prices[n], column.cells[n], answer)


def _question_row(row: Row, theme: str, price: str, text: str, answer: str) -> Iterator[Row]:
    if not answer and (found := _ANSWER_IN_CELL.fullmatch(text)):
        text, answer = found.groups()
    if text or answer:
        yield Row(row.number, [theme, price, text, answer], list(row.problems))
