"""What is wrong with a file, where, and how to mend it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path

from studio.core.messages import QT_TRANSLATE_NOOP, Message, Text

_LINE = QT_TRANSLATE_NOOP("core", "line {line}")
_LINE_AND_COLUMN = QT_TRANSLATE_NOOP("core", "line {line}, column {column}")


class Severity(StrEnum):
    """An error stops the original game; a warning does not."""

    ERROR = "error"
    WARNING = "warning"


class Place(ABC):
    """Where in a file a problem is: a line, a cell, a question."""

    __slots__ = ()

    @abstractmethod
    def __str__(self) -> str:
        """The short form, for `PATH:PLACE: severity: message`."""

    @abstractmethod
    def describe(self) -> Message:
        """The place in words, for the window."""

    @abstractmethod
    def to_json(self) -> Mapping[str, object]:
        """The place as `triptych check --json` prints it."""


@dataclass(frozen=True, slots=True)
class TextPlace(Place):
    """A run of text. Lines and columns count characters from 1, and the end is excluded."""

    line: int
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None

    def __str__(self) -> str:
        return str(self.line) if self.column is None else f"{self.line}:{self.column}"

    def describe(self) -> Message:
        if self.column is None:
            return Message(_LINE, line=self.line)
        return Message(_LINE_AND_COLUMN, line=self.line, column=self.column)

    def to_json(self) -> Mapping[str, object]:
        return {"line": self.line} | ({} if self.column is None else {"column": self.column})


@dataclass(frozen=True, slots=True)
class TextEdit:
    """Replace the characters from `start` up to `end`, counted from 0 with LF line endings."""

    start: int
    end: int
    text: str


def apply_edits(text: str, edits: Iterable[TextEdit]) -> str:
    """Apply edits that do not overlap, each placed against the original text."""
    pieces, done = [], 0
    for edit in sorted(edits, key=lambda edit: (edit.start, edit.end)):
        pieces += [text[done : edit.start], edit.text]
        done = edit.end
    return "".join(pieces) + text[done:]


@dataclass(frozen=True, slots=True)
class Fix:
    """A quick fix. For a text, `change` is a tuple of `TextEdit`; a game may define others."""

    title: Message
    change: object


@dataclass(frozen=True, slots=True)
class Problem:
    """One finding of a reader or a check. `code` is stable; the wording is not."""

    severity: Severity
    code: str
    message: Message
    place: Place | None = None
    path: Path | None = None
    fixes: tuple[Fix, ...] = ()

    @property
    def is_error(self) -> bool:
        return self.severity is Severity.ERROR

    def in_file(self, path: Path | None) -> Problem:
        """The same problem, in `path` unless it already names a file."""
        return self if self.path is not None or path is None else replace(self, path=path)

    def __str__(self) -> str:
        where = ":".join(str(part) for part in (self.path, self.place) if part is not None)
        return f"{where}{': ' if where else ''}{self.severity}: {self.message}"


@dataclass(frozen=True, slots=True)
class ProblemKind:
    """A problem declared once, beside the code that finds it."""

    severity: Severity
    code: str
    text: Text

    def at(
        self,
        place: Place | None = None,
        /,
        *,
        path: Path | None = None,
        fixes: Iterable[Fix] = (),
        **parameters: object,
    ) -> Problem:
        message = Message(self.text, **parameters)
        return Problem(self.severity, self.code, message, place, path, tuple(fixes))


class ProblemError(Exception):
    """A file cannot be read or written at all."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.is_error for problem in problems)
