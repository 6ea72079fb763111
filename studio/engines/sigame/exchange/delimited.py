"""CSV and TSV, as spreadsheets write them and as people type them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from studio.engines.sigame.exchange.problems import OPEN_QUOTE
from studio.engines.sigame.exchange.table_reader import HEADER_ROWS, Row, header_in
from studio.engines.sigame.exchange.vocabulary import field_named

_SEPARATORS = ",;\t|"
_FORMULA = re.compile(r"'*[=+\-@]")
_GUARDED = re.compile(r"'+[=+\-@]")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')  # how some programs keep a number from being one
_QUOTED_CHARACTERS = 40


def find_separator(text: str) -> str | None:
    """The one with which some row reads as a header."""

    def columns_named(separator: str) -> int:
        header = header_in(islice(read_rows(text, separator), HEADER_ROWS))
        return len(set(map(field_named, header.cells)) - {None}) if header else 0

    count, separator = max((columns_named(each), each) for each in _SEPARATORS)
    return separator if count else None


def guess_separator(text: str) -> str | None:
    """The one that gives nearly all of the first rows the same number of cells."""
    for separator in "\t;|,":
        widths = Counter(len(row.cells) for row in islice(read_rows(text, separator), HEADER_ROWS))
        for width, count in widths.most_common(1):
            if width > 1 and count >= 0.8 * widths.total():
                return separator
    return None


def read_rows(text: str, separator: str) -> Iterator[Row]:
    """The rows that are not blank.

    Python's reader would drop the quotes of a typed cell such as `"Jaws" is by whom?`, and let
    an unclosed one swallow the rest of the file. Here a cell is quoted only if it is so throughout.
    """
    mark = re.escape(separator)
    cell = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    row = Row(1, [])
    for found in cell.finditer(text):
        quoted, bare, ending = found.groups()
        if bare and bare.lstrip().startswith('"') and bare.count('"') == 1:
            row.problems.append(OPEN_QUOTE.at(text=bare[:_QUOTED_CHARACTERS]))
        row.cells.append(_unguarded(bare if quoted is None else quoted.replace('""', '"')))
        if ending != separator:
            if any(row.cells):
                yield row
            row = Row(row.number + 1, [])


def write_delimited(table: Iterable[Sequence[str]], separator: str) -> bytes:
    """UTF-8 with the mark that Excel needs. A cell that would be a formula gets an apostrophe."""
    return delimited_text(table, separator, "\r\n").encode("utf-8-sig")


def delimited_text(table: Iterable[Sequence[str]], separator: str, line_end: str = "\n") -> str:
    output = io.StringIO()
    guarded = (["'" * bool(_FORMULA.match(cell)) + cell for cell in row] for row in table)
    csv.writer(output, delimiter=separator, lineterminator=line_end).writerows(guarded)
    return output.getvalue()


def _unguarded(cell: str) -> str:
    if _GUARDED.match(cell):
        return cell[1:]
    return found[1] if (found := _TEXT_FORMULA.fullmatch(cell)) else cell
