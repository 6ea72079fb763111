"""Checks on a solution's text, and on what an edit of its level did to it."""

from collections.abc import Iterator, Sequence
from itertools import islice

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemError, ProblemKind, Severity, TextPlace
from studio.engines.zwadrax.checks import MOST_PER_CHECK
from studio.engines.zwadrax.checks.spelling import MISSPELT, REMOVE_LINE, REPLACE
from studio.engines.zwadrax.formats.origin import ReplaceLine, check_encoding
from studio.engines.zwadrax.formats.solution import Solution, key_in, solution_text
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.play import Status
from studio.engines.zwadrax.rules import Rules
from studio.engines.zwadrax.tiles import Key

NOT_A_KEY = ProblemKind(
    Severity.WARNING,
    "not-a-key",
    QT_TRANSLATE_NOOP("zwadrax", "The game skips this line. The keys are: {keys}."),
)


def check_solution(solution: Solution) -> list[Problem]:
    """The lines that the game would skip. That a solution does not win is no fault."""
    lines = islice(_check_lines(solution_text(solution)), MOST_PER_CHECK)
    return [*check_encoding(solution.origin), *lines]


def recheck(before: Level, after: Level, keys: Sequence[Key]) -> int | None:
    """Where an edit broke a winning solution: the key, from 1, or 0 for the opening.

    None if the keys still win, or never did.
    """
    new_status, new = _outcomes(after, keys)
    if new_status is Status.WON:
        return None
    old_status, old = _outcomes(before, keys)
    if old_status is not Status.WON:
        return None
    if new_status is Status.LOST and len(new) <= 1:
        return 0
    # A hero who merely drops further into place at the start is not yet the fault.
    return next((step for step in range(1, len(new)) if old[step] != new[step]), 0)


def _check_lines(text: str) -> Iterator[Problem]:
    for number, line in enumerate(text.split("\n"), 1):
        key = key_in(line)
        if key is None and line.strip():
            remove = Fix(Message(REMOVE_LINE), ReplaceLine(number, None))
            yield NOT_A_KEY.at(TextPlace(number), keys=", ".join(Key), fixes=[remove])
        elif key is not None and key != line:
            respell = Fix(Message(REPLACE, expected=key.value), ReplaceLine(number, key.value))
            yield MISSPELT.at(TextPlace(number), written=line, expected=key.value, fixes=[respell])


def _outcomes(level: Level, keys: Sequence[Key]) -> tuple[Status, list[object]]:
    """How the game ends, and the outcome of each step up to there."""
    rules = Rules(level)
    try:
        play, events = rules.start()
    except ProblemError:
        return Status.LOST, []
    outcomes = [rules.outcome(play, events)]
    for key in keys:
        if play.status is not Status.PLAYING:
            break
        play, events = rules.step(play, key)
        outcomes.append(rules.outcome(play, events))
    return play.status, outcomes
