"""Source files, and runs of characters in them."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from studio.core.problems import TextPlace


@dataclass(frozen=True, eq=False)
class Source:
    """The text of one file, with LF line endings. The standard actions are `stock`."""

    path: Path | None
    text: str = field(repr=False)
    stock: bool = False

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of a character, from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text))]


class Span(NamedTuple):
    """The characters of a source from `start` up to `end`."""

    source: Source
    start: int
    end: int

    @property
    def path(self) -> Path | None:
        return self.source.path

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self.source.position(self.start)[0]

    @property
    def place(self) -> TextPlace:
        return TextPlace(*self.source.position(self.start), *self.source.position(self.end))

    def to(self, last: Span) -> Span:
        """From the start of this span to the end of `last`."""
        return Span(self.source, self.start, last.end)
