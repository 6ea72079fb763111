"""What can be wrong with an import or an export. A row with an error cannot be imported."""

from studio.core.messages import QT_TRANSLATE_NOOP, Text
from studio.core.problems import ProblemKind, Severity


def _error(code: str, text: Text) -> ProblemKind:
    return ProblemKind(Severity.ERROR, code, text)


def _warning(code: str, text: Text) -> ProblemKind:
    return ProblemKind(Severity.WARNING, code, text)


UNKNOWN_FORMAT = _error(
    "unknown-format",
    QT_TRANSLATE_NOOP("exchange", "The file's name must end in one of {suffixes}."),
)
NOT_A_WORKBOOK = _error(
    "not-a-workbook",
    QT_TRANSLATE_NOOP(
        "exchange", "This is not a readable XLSX workbook ({cause}). Save it as XLSX or CSV."
    ),
)
OLD_WORKBOOK = _error(
    "old-workbook",
    QT_TRANSLATE_NOOP(
        "exchange",
        "This workbook is in the old XLS format, or has a password. Save it as plain XLSX.",
    ),
)
TOO_LARGE = _error(
    "table-too-large",
    QT_TRANSLATE_NOOP("exchange", "The file holds more than the limit of {limit} rows or lines."),
)
NO_HEADER = _error(
    "no-header",
    QT_TRANSLATE_NOOP(
        "exchange",
        "No row names the columns. They are round, theme, price, question and answer, "
        "in English, Russian or French.",
    ),
)
MISSING_COLUMN = _error(
    "missing-column", QT_TRANSLATE_NOOP("exchange", "The table has no column named “{name}”.")
)
REPEATED_COLUMN = _error(
    "repeated-column",
    QT_TRANSLATE_NOOP("exchange", "“{first}” and “{second}” name the same column. Rename one."),
)
NO_QUESTIONS = _error(
    "no-questions",
    QT_TRANSLATE_NOOP(
        "exchange",
        "There are no questions. A text needs lines such as “Theme: Birds”, “10. Who…?” and "
        "“Answer: …”; a table needs rows under its header.",
    ),
)
SPILLED_ROW = _error(
    "spilled-row",
    QT_TRANSLATE_NOOP(
        "exchange",
        "“{text}” is beyond the last column. Put quotes around a cell that holds the separator.",
    ),
)
OPEN_QUOTE = _error(
    "open-quote", QT_TRANSLATE_NOOP("exchange", "The quote that opens {text} is never closed.")
)
BAD_PRICE = _error(
    "bad-price", QT_TRANSLATE_NOOP("exchange", "The price “{text}” is not a whole number.")
)
HUGE_PRICE = _error(
    "huge-price",
    QT_TRANSLATE_NOOP("exchange", "The price “{text}” is more than the game can hold."),
)
BAD_RANGE = _error(
    "bad-range",
    QT_TRANSLATE_NOOP("exchange", "“{text}” is neither a price nor a range such as 100-500/100."),
)
BAD_DETAILS = _error(
    "bad-details",
    QT_TRANSLATE_NOOP("exchange", "The details cannot be read ({cause}). Fix or clear them."),
)
NO_ANSWER_LINE = _error(
    "no-answer-line", QT_TRANSLATE_NOOP("exchange", "The question has no “Answer:” line.")
)
ORPHAN_LINE = _error(
    "orphan-line",
    QT_TRANSLATE_NOOP(
        "exchange", "“{text}” belongs to no question. Begin each with its price, as in “10.”."
    ),
)
CELL_TOO_LONG = _error(
    "cell-too-long",
    QT_TRANSLATE_NOOP(
        "exchange", "A cell is longer than the {limit} characters that XLSX holds. Export as CSV."
    ),
)

IGNORED_COLUMN = _warning(
    "ignored-column", QT_TRANSLATE_NOOP("exchange", "The column “{name}” is unknown, and left out.")
)
GUESSED_COLUMNS = _warning(
    "guessed-columns",
    QT_TRANSLATE_NOOP("exchange", "No row names the columns, so they were guessed. Check them."),
)
NOT_A_DOCUMENT = _error(
    "not-a-document",
    QT_TRANSLATE_NOOP("exchange", "This is not a readable Word document ({cause})."),
)
BAD_YAML = _error(
    "bad-yaml", QT_TRANSLATE_NOOP("exchange", "This is not a package in YAML ({cause}).")
)
IGNORED_KEY = _warning(
    "ignored-key", QT_TRANSLATE_NOOP("exchange", "The key “{name}” is unknown, and left out.")
)
IGNORED_SHEET = _warning(
    "ignored-sheet",
    QT_TRANSLATE_NOOP(
        "exchange", "The sheet “{name}” is hidden or has no header, and is left out."
    ),
)
IGNORED_ROW = _warning(
    "ignored-row", QT_TRANSLATE_NOOP("exchange", "“{text}” is not a question, and is left out.")
)
STRAY_TEXT = _warning(
    "stray-text", QT_TRANSLATE_NOOP("exchange", "“{text}” has no label, so it became a comment.")
)
SECOND_ANSWER = _warning(
    "second-answer",
    QT_TRANSLATE_NOOP("exchange", "This is a second answer to one question. Is a price missing?"),
)
NO_THEME = _warning(
    "no-theme", QT_TRANSLATE_NOOP("exchange", "No theme is named before this question.")
)
NO_TEXT = _warning("no-text", QT_TRANSLATE_NOOP("exchange", "The question is empty."))
NO_ANSWER = _warning("no-answer", QT_TRANSLATE_NOOP("exchange", "The answer is empty."))
NO_PRICE = _warning(
    "no-price", QT_TRANSLATE_NOOP("exchange", "The price is empty, so it became {price}.")
)
DOUBTFUL_PRICE = _warning(
    "doubtful-price", QT_TRANSLATE_NOOP("exchange", "The price “{text}” was read as {price}.")
)
UNKNOWN_TYPE = _warning(
    "unknown-type", QT_TRANSLATE_NOOP("exchange", "“{name}” is not a built-in question type.")
)
NOT_AN_OPTION = _warning(
    "not-an-option", QT_TRANSLATE_NOOP("exchange", "The answer “{text}” is none of the options.")
)
STORED_AS_DATE = _warning(
    "stored-as-date",
    QT_TRANSLATE_NOOP(
        "exchange", "The spreadsheet holds “{text}” as a date. Is that what was typed?"
    ),
)
UNCOMPUTED = _warning(
    "uncomputed-cell",
    QT_TRANSLATE_NOOP("exchange", "“{text}” is a formula with no result, so it was taken as text."),
)
MEDIA_NOT_FOUND = _warning(
    "media-not-found",
    QT_TRANSLATE_NOOP("exchange", "There is no “{name}” in this file's folder or below it."),
)
MEDIA_LEFT_OUT = _warning(
    "media-left-out", QT_TRANSLATE_NOOP("exchange", "“{name}” is left out. {cause}")
)
