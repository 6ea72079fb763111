"""What texts and tables both come down to: a run of records, each opening a node."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Place, Problem
from studio.engines.sigame.exchange.vocabulary import Field
from studio.engines.sigame.model import Script

Column: TypeAlias = Field | str
"""A field, or the label of a scenario's parameter."""

MAX_ROWS = 500_000
"""Rows of a table, or lines of a text."""

_ROW = QT_TRANSLATE_NOOP("exchange", "row {row}")
_SHEET_ROW = QT_TRANSLATE_NOOP("exchange", "{sheet}, row {row}")
_LINE_BREAK = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_UNWRITABLE = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff\ufeff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class RowPlace(Place):
    """A row as a spreadsheet counts it. The sheet is named where there are several."""

    row: int
    sheet: str = ""

    def __str__(self) -> str:
        return f"{self.sheet}!{self.row}" if self.sheet else str(self.row)

    def describe(self) -> Message:
        return Message(_SHEET_ROW if self.sheet else _ROW, sheet=self.sheet, row=self.row)

    def to_json(self) -> Mapping[str, object]:
        return {"row": self.row} | ({"sheet": self.sheet} if self.sheet else {})


@dataclass(slots=True)
class Record:
    """The package, a round, a theme or a question. Several values of a field take a line each."""

    level: Field
    """`PACKAGE`, `ROUND`, `THEME` or `QUESTION`: also the field with its name or text."""
    values: dict[Column, str]
    place: Place | None = None
    resumes: bool = False
    """Whether it goes on with an earlier round or theme of its name, if there is one."""
    problems: list[Problem] = field(default_factory=list)
    script: Script = ()

    def __getitem__(self, name: Column) -> str:
        return self.values.get(name, "")

    def lines(self, name: Column) -> tuple[str, ...]:
        return tuple(filter(None, self[name].split("\n")))

    def labelled(self) -> list[tuple[str, str]]:
        """The values of the scenario's parameters, each with its label."""
        return [(key, text) for key, text in self.values.items() if isinstance(key, str) and text]

    def add(self, name: Column, text: str, separator: str = "\n") -> None:
        self.values[name] = separator.join(filter(None, (self[name], text)))


def tidy(text: str) -> str:
    """With plain line breaks, no spaces around lines, and nothing that XML cannot hold."""
    text = _UNWRITABLE.sub("", _LINE_BREAK.sub("\n", unicodedata.normalize("NFC", text)))
    return "\n".join(line.strip() for line in text.split("\n")).strip()


def one_line(text: str) -> str:
    return tidy(text).replace("\n", " ")
