"""Works out how a text is laid out, and rewrites it line by line in the labelled layout."""

from studio.engines.sigame.exchange.layouts.answers import with_answer_lines
from studio.engines.sigame.exchange.layouts.database import from_database, is_database
from studio.engines.sigame.exchange.layouts.lines import Line, is_labelled_layout, parse_lines
from studio.engines.sigame.exchange.layouts.structure import with_structure
from studio.engines.sigame.exchange.records import tidy


def labelled_lines(text: str) -> list[tuple[int, str]]:
    """Return lines that need no guessing, each with the number of the line that it comes from."""
    raw = text.split("\n")
    typed = list(enumerate(map(tidy, raw), 1))
    if is_labelled_layout([line for _, line in typed]):
        return typed
    lines: list[Line] = (
        from_database(raw)
        if is_database(raw)
        else with_structure(with_answer_lines(parse_lines(typed)))
    )
    return [(line.number, each) for line in lines for each in line.spelled()]
