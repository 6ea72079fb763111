"""Checks of a package, a round or a theme, apart from what it contains."""

from collections.abc import Iterator
from dataclasses import replace

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemKind, Severity
from studio.engines.sigame.checks.findings import Finding, check_info, check_text, node_fix
from studio.engines.sigame.checks.prose import check_prose
from studio.engines.sigame.model import NO_INFO, Package, Round, Theme

UNNAMED_THEME = ProblemKind(
    Severity.WARNING, "theme-unnamed", QT_TRANSLATE_NOOP("sigame", "The theme has no name.")
)
UNNAMED_FINAL_THEME = ProblemKind(
    Severity.WARNING,
    "final-theme-unnamed",
    QT_TRANSLATE_NOOP("sigame", "The theme has no name, so the final round leaves it out."),
)
EXTRA_FINAL_QUESTIONS = ProblemKind(
    Severity.WARNING,
    "final-extra-questions",
    QT_TRANSLATE_NOOP("sigame", "A final round plays only the first question of a theme."),
)
EMPTY_FINAL_CELL = ProblemKind(
    Severity.ERROR,
    "final-first-cell-empty",
    QT_TRANSLATE_NOOP(
        "sigame", "In a final, SIGame plays the first cell of a theme, and this one is empty."
    ),
)
EMPTY_THEME = ProblemKind(
    Severity.WARNING, "theme-empty", QT_TRANSLATE_NOOP("sigame", "The theme has no questions.")
)
EMPTY_ROUND = ProblemKind(
    Severity.WARNING, "round-empty", QT_TRANSLATE_NOOP("sigame", "The round has no themes.")
)
UNWRITTEN_THEME = ProblemKind(
    Severity.WARNING, "theme-blank", QT_TRANSLATE_NOOP("sigame", "The theme is not written yet.")
)
UNWRITTEN_ROUND = ProblemKind(
    Severity.WARNING, "round-blank", QT_TRANSLATE_NOOP("sigame", "The round is not written yet.")
)
PRICES_OUT_OF_ORDER = ProblemKind(
    Severity.WARNING,
    "prices-out-of-order",
    QT_TRANSLATE_NOOP("sigame", "The theme’s prices are out of order."),
)

_SORT = QT_TRANSLATE_NOOP("sigame", "Sort the questions by price")
_REMOVE_EMPTY_CELLS = QT_TRANSLATE_NOOP("sigame", "Remove the theme's empty cells")


def check_details(package: Package) -> Iterator[Finding]:
    for field in ("name", "restriction", "date", "publisher", "contact_uri", "language"):
        yield from check_text(getattr(package, field), field)
    for tag in package.tags:
        yield from check_text(tag, "tags")
    yield from check_info(package.info)


def check_round(round_: Round) -> Iterator[Finding]:
    if not round_.themes:
        yield Finding(EMPTY_ROUND.at())
    yield from check_text(round_.name, "name")
    if round_.info is not NO_INFO:
        yield from check_info(round_.info)


def check_theme(theme: Theme, round_: Round) -> Iterator[Finding]:
    playable = sum(not question.is_empty_cell for question in theme.questions)
    if not theme.name:
        yield Finding((UNNAMED_FINAL_THEME if round_.is_final else UNNAMED_THEME).at(), "name")
    elif round_.is_final and theme.questions and theme.questions[0].is_empty_cell:
        fix = node_fix(theme, _without_empty_cells, _REMOVE_EMPTY_CELLS)
        yield Finding(EMPTY_FINAL_CELL.at(fixes=[fix]))
    if not playable:
        yield Finding(EMPTY_THEME.at())
    elif playable > 1 and round_.is_final:
        yield Finding(EXTRA_FINAL_QUESTIONS.at())
    if not round_.is_final and _is_out_of_order(theme):
        yield Finding(PRICES_OUT_OF_ORDER.at(fixes=[node_fix(theme, _sorted_by_price, _SORT)]))
    yield from check_prose(theme)
    yield from check_text(theme.name, "name")
    if theme.info is not NO_INFO:
        yield from check_info(theme.info)


def _without_empty_cells(theme: Theme) -> Theme:
    return replace(theme, questions=tuple(q for q in theme.questions if not q.is_empty_cell))


def _is_out_of_order(theme: Theme) -> bool:
    """Prices that fall all the way are a choice."""
    prices = [question.price for question in theme.questions if question.price > 0]
    return sorted(prices) not in (prices, prices[::-1])


def _sorted_by_price(theme: Theme) -> Theme:
    priced = iter(sorted((q for q in theme.questions if q.price > 0), key=lambda q: q.price))
    return replace(
        theme, questions=tuple(next(priced) if q.price > 0 else q for q in theme.questions)
    )
