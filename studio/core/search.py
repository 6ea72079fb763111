"""Finds and replaces in a text, the same way in one file and across many."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from studio.core.problems import TextEdit

# Authors mix these freely, and take them for the same.
_LOOKALIKES = ("'’", " \u00a0\u202f", "её", "ЕЁ")


class QueryError(ValueError):
    """A regular expression, or the replacement that goes with it, is malformed."""


@dataclass(frozen=True)
class Query:
    """What to look for. An empty query finds nothing."""

    text: str
    match_case: bool = False
    whole_words: bool = False
    is_regex: bool = False

    def find(self, text: str) -> Iterator[re.Match[str]]:
        """The matches that hold at least one character."""
        found = self._pattern.finditer(text) if self.text else ()
        return (match for match in found if match[0])

    def edit(self, match: re.Match[str], replacement: str) -> TextEdit:
        r"""Replace one match. After a regular expression, `\1` stands for its first group."""
        try:
            text = match.expand(replacement) if self.is_regex else replacement
        except (re.error, IndexError) as error:
            raise QueryError(str(error)) from error
        return TextEdit(match.start(), match.end(), text)

    def edits(self, text: str, replacement: str) -> list[TextEdit]:
        """Replace every match."""
        return [self.edit(match, replacement) for match in self.find(text)]

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        source = self.text if self.is_regex else "".join(map(_literal, self.text))
        if self.whole_words:
            source = rf"(?<!\w)(?:{source})(?!\w)"
        try:
            return re.compile(source, re.MULTILINE | (0 if self.match_case else re.IGNORECASE))
        except (re.error, OverflowError, RecursionError) as error:
            raise QueryError(str(error)) from error


def _literal(character: str) -> str:
    return next((f"[{group}]" for group in _LOOKALIKES if character in group), re.escape(character))
