"""Finds and replaces in a text, the same way in one file and across many.

`regex` is imported on first use, since a published page loads this module without having it.
"""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import TYPE_CHECKING, TypeAlias

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity, TextEdit

if TYPE_CHECKING:
    import regex

TextMatch: TypeAlias = "regex.Match[str]"

MALFORMED = ProblemKind(
    Severity.ERROR,
    "expression-malformed",
    QT_TRANSLATE_NOOP("core", "The regular expression or its replacement is not valid: {cause}."),
)
TOO_SLOW = ProblemKind(
    Severity.ERROR,
    "expression-too-slow",
    QT_TRANSLATE_NOOP(
        "core",
        "The search was stopped, because this regular expression takes too long. "
        "Simplify it: a repetition inside another, as in (a+)+, is the usual cause.",
    ),
)

TIME_LIMIT_SECONDS = 1.0
MAX_REPETITIONS = 250_000

_SECONDS_PER_CHARACTER = 20e-6  # hundreds of times what an ordinary expression needs
_REPEAT_COUNT = re.compile(r"\{0*([1-9]\d{0,9})")
# Authors mix these freely, and take them for the same.
_LOOKALIKES = ("'’", " \u00a0\u202f", "её", "ЕЁ")


class QueryError(ProblemError):
    """A regular expression or its replacement is malformed, or takes too long."""


@dataclass(frozen=True)
class Query:
    """What to look for. An empty query finds nothing."""

    text: str
    match_case: bool = False
    whole_words: bool = False
    is_regex: bool = False

    def find(self, text: str) -> Iterator[TextMatch]:
        """Return the matches that hold at least one character, or raise `QueryError`."""
        if not self.text:
            return iter(())
        pattern = self._pattern
        if not self.is_regex:
            return pattern.finditer(text)
        with self._time_budget.spend_on(text) as seconds:
            return iter([match for match in pattern.finditer(text, timeout=seconds) if match[0]])

    def edit(self, match: TextMatch, replacement: str) -> TextEdit:
        r"""Replace one match. After a regular expression, `\1` stands for its first group."""
        import regex

        try:
            text = match.expand(replacement) if self.is_regex else replacement
        except (regex.error, IndexError) as error:
            raise QueryError(MALFORMED.at(cause=str(error))) from error
        return TextEdit(match.start(), match.end(), text)

    def edits(self, text: str, replacement: str) -> list[TextEdit]:
        """Replace every match."""
        return [self.edit(match, replacement) for match in self.find(text)]

    @cached_property
    def _time_budget(self) -> _TimeBudget:
        return _TimeBudget()

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        import regex

        source = self.text if self.is_regex else "".join(map(_literal, self.text))
        # Compiling unrolls counted repetitions, and has no time limit.
        if self.is_regex and prod(map(int, _REPEAT_COUNT.findall(source))) > MAX_REPETITIONS:
            raise QueryError(TOO_SLOW.at())
        if self.whole_words:
            source = rf"(?<!\w)(?:{source})(?!\w)"
        try:
            return regex.compile(
                source, regex.MULTILINE | (0 if self.match_case else regex.IGNORECASE)
            )
        except (regex.error, ValueError, KeyError, OverflowError, RecursionError) as error:
            raise QueryError(MALFORMED.at(cause=str(error))) from error


class _TimeBudget:
    """Limits a query over thousands of short texts as it does over one long text.

    Each text earns back a little time. Once the budget has run out, it stays so, and a search
    that repeats on every key does not stall again.
    """

    def __init__(self) -> None:
        self._seconds = TIME_LIMIT_SECONDS

    @contextmanager
    def spend_on(self, text: str) -> Iterator[float]:
        if self._seconds <= 0:
            raise QueryError(TOO_SLOW.at())
        earned = (len(text) + 1) * _SECONDS_PER_CHARACTER
        allowed, start = min(self._seconds + earned, TIME_LIMIT_SECONDS), time.thread_time()
        try:
            yield allowed
        except (TimeoutError, MemoryError) as error:
            self._seconds = 0
            raise QueryError(TOO_SLOW.at()) from error
        self._seconds = allowed - (time.thread_time() - start)


def _literal(character: str) -> str:
    groups = (f"[{group}]" for group in _LOOKALIKES if character in group)
    return next(groups, re.escape(character))
