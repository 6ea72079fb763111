"""What is wrong with a file, where, and how to fix it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any, Generic, TypeVar

from studio.core.messages import QT_TRANSLATE_NOOP, Message, Text

_Value = TypeVar("_Value")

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
        """Return the short form, for `PATH:PLACE: severity: message`."""

    @abstractmethod
    def describe(self) -> Message:
        """Return the place in words, for the window."""

    @abstractmethod
    def to_json(self) -> Mapping[str, object]:
        """Return the place as `triptych check --json` prints it."""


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


class Edit(Generic[_Value]):
    """A change that needs no window: a pure function from a document's content to the fixed one."""

    __slots__ = ()

    def __call__(self, value: _Value, /) -> _Value:
        raise NotImplementedError

    @property
    def is_independent(self) -> bool:
        """Whether it is still right after other such edits, so that many need only one check."""
        return False


class TextEdits(tuple[TextEdit, ...], Edit[str]):
    """One or more edits to the text of the file that the problem names."""

    __slots__ = ()

    def __call__(self, value: str, /) -> str:
        return apply_edits(value, self)


class Request:
    """A change that only the window can make, such as opening a dialog or creating a file."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Fix:
    """A remedy for a problem."""

    title: Message
    change: Edit[Any] | Request
    is_certain: bool = False
    """Whether it is the only right remedy and loses nothing, so that it can be made unasked."""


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
        """Return the same problem, in `path` unless it already names a file."""
        return self if self.path is not None or path is None else replace(self, path=path)

    @property
    def where(self) -> str:
        """The file and the place as `PATH:PLACE`, leaving out what is not known."""
        return ":".join(str(part) for part in (self.path, self.place) if part is not None)

    def __str__(self) -> str:
        return f"{self.where}{': ' if self.where else ''}{self.severity}: {self.message}"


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
