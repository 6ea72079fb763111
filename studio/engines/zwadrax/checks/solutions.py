"""Checks on a solution's text."""

from collections.abc import Iterator
from itertools import islice

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemKind, Severity, TextPlace
from studio.engines.zwadrax.checks import MAX_PROBLEMS_PER_CHECK
from studio.engines.zwadrax.checks.spelling import MISSPELT, REMOVE_LINE, REPLACE
from studio.engines.zwadrax.formats.solution import Solution, key_in, solution_text
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.origin import ReplaceLine, check_encoding
from studio.engines.zwadrax.rules import wins
from studio.engines.zwadrax.tiles import Key

NOT_A_KEY = ProblemKind(
    Severity.WARNING,
    "not-a-key",
    QT_TRANSLATE_NOOP("zwadrax", "The game skips this line. The keys are: {keys}."),
)
DOES_NOT_WIN = ProblemKind(
    Severity.WARNING,
    "solution-does-not-win",
    QT_TRANSLATE_NOOP("zwadrax", "This solution does not win its level."),
)


def check_outcome(solution: Solution, level: Level) -> list[Problem]:
    """Warn if a solution does not win a playable level."""
    return [] if wins(level, solution.keys) else [DOES_NOT_WIN.at()]


def check_solution(solution: Solution) -> list[Problem]:
    """List the lines that the game would skip. A solution need not win."""
    lines = islice(_check_lines(solution_text(solution)), MAX_PROBLEMS_PER_CHECK)
    return [*check_encoding(solution.origin), *lines]


def _check_lines(text: str) -> Iterator[Problem]:
    for number, line in enumerate(text.split("\n"), 1):
        key = key_in(line)
        if key is None and line.strip():
            remove = Fix(Message(REMOVE_LINE), ReplaceLine(number, None))
            yield NOT_A_KEY.at(TextPlace(number), keys=", ".join(Key), fixes=[remove])
        elif key is not None and key != line:
            title = Message(REPLACE, expected=key.value)
            respell = Fix(title, ReplaceLine(number, key.value), is_certain=True)
            yield MISSPELT.at(TextPlace(number), written=line, expected=key.value, fixes=[respell])
