"""What is pinned to a text and moves with it: marks on lines, and problems."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice

from PySide6.QtGui import QTextCursor

from studio.core.problems import Problem, TextPlace
from studio.shell.code.buffer import TextBuffer

MAX_UNDERLINES = 500
"""Each underline slows every keystroke a little. The Problems dock lists them all."""


class Mark(Enum):
    """What the gutter can say about a line."""

    BREAKPOINT = auto()
    EXECUTING = auto()
    UNREACHED = auto()


@dataclass(frozen=True, slots=True)
class Underline:
    """A problem and the text that it is about."""

    problem: Problem
    cursor: QTextCursor

    @property
    def line(self) -> int:
        return self.cursor.document().findBlock(self.cursor.selectionStart()).blockNumber() + 1


class Marks:
    """The marks and underlines of one editor."""

    def __init__(self, buffer: TextBuffer) -> None:
        self._buffer = buffer
        self._cursors: dict[Mark, list[QTextCursor]] = {mark: [] for mark in Mark}
        self._checked_text = ""
        self.underlines: list[Underline] = []

    def set_lines(self, mark: Mark, lines: Iterable[int]) -> None:
        buffer = self._buffer
        self._cursors[mark] = [
            buffer.cursor_at(TextPlace(line)) for line in lines if 1 <= line <= buffer.blockCount()
        ]

    def lines(self, mark: Mark) -> set[int]:
        """Return the lines that have a mark now."""
        return {cursor.blockNumber() + 1 for cursor in self._cursors[mark]}

    def set_problems(self, problems: Iterable[Problem]) -> None:
        """Underline the problems found in the text as it is now."""
        errors_first = sorted(problems, key=lambda problem: not problem.is_error)
        underlines = (
            Underline(problem, self._extent(problem.place))
            for problem in errors_first
            if isinstance(problem.place, TextPlace)
        )
        self.underlines = list(islice(underlines, MAX_UNDERLINES))
        self._checked_text = self._buffer.text()

    def problems_at(self, position: int) -> list[Problem]:
        """Return the problems underlined at a cursor position."""
        return self._current(
            each
            for each in self.underlines
            if each.cursor.selectionStart() <= position <= each.cursor.selectionEnd()
        )

    def problems_on(self, line: int) -> list[Problem]:
        return self._current(each for each in self.underlines if each.line == line)

    def _current(self, underlines: Iterable[Underline]) -> list[Problem]:
        # A fix holds offsets into the text that was checked, and would garble any other.
        is_stale = self._buffer.text() != self._checked_text
        return [replace(u.problem, fixes=()) if is_stale else u.problem for u in underlines]

    def _extent(self, place: TextPlace) -> QTextCursor:
        """Select the place if it has a length, or else the word there, or else its line."""
        cursor = self._buffer.cursor_at(place)
        if not cursor.hasSelection() and place.column is not None:
            cursor.select(QTextCursor.SelectionType.WordUnderCursor)
        if not cursor.hasSelection():
            start, text = self._buffer.offset_at(place.line), cursor.block().text()
            cursor = self._buffer.cursor_over(
                start + len(text) - len(text.lstrip()), start + len(text)
            )
        return cursor
