"""What the code editor asks about the language that it shows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple


class Style(Enum):
    """The part that a run of text plays; the theme decides how it looks."""

    KEYWORD = auto()
    COMMAND = auto()
    TYPE = auto()
    NAME = auto()
    STRING = auto()
    MARKUP = auto()
    NUMBER = auto()
    COMMENT = auto()
    HEADING = auto()


class Run(NamedTuple):
    """Characters of one line, from `start` up to `end`."""

    start: int
    end: int
    style: Style


@dataclass(frozen=True, slots=True)
class Completion:
    """A text that would replace everything from `start` up to the cursor."""

    start: int
    text: str
    detail: str = ""
    closing: str = ""
    """What a snippet puts after the cursor."""


class Language:
    """Plain text. A subclass overrides what it knows; offsets count Python characters."""

    wraps_lines = False
    indent = "  "
    comment_prefix = ""
    prose_language = ""
    """If this is set, the spelling of strings is checked in that language."""

    def highlight(self, line: str, state: int) -> Iterable[Run]:
        """Style a line. `state` is what the line above left open, and 0 on the first."""
        return ()

    def state_after(self, line: str, state: int) -> int:
        """Return what a line leaves open. It runs on hidden lines too, so keep it cheap."""
        return 0

    def folds(self, text: str) -> Mapping[int, int]:
        """Return the last line of each foldable block, by its first line; both count from 1."""
        return {}

    def completions(self, text: str, offset: int) -> Sequence[Completion]:
        """Return what could be typed at `offset`, best first."""
        return ()

    def notes(self, text: str, offset: int) -> Sequence[str]:
        """Return the lines of a tooltip for the word at `offset`."""
        return ()

    def opens_block(self, line: str) -> bool:
        """Tell whether the line after this one is indented further."""
        return False
