"""The rows that the inspector's trees show, as plain values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from studio.engines.donjon import Span, fold
from studio.engines.donjon.replay import Subject


class LazyRows:
    """One or more rows, made only if somebody opens or searches their parent."""

    def __init__(self, make: Callable[[], Iterable[Row]]) -> None:
        self._make = make

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    @cached_property
    def _rows(self) -> tuple[Row, ...]:
        return tuple(self._make())


class Row(NamedTuple):
    """One line of a tree. A row that `is_open` shows its children when it first appears."""

    name: str
    value: str = ""
    span: Span | None = None
    children: tuple[Row, ...] | LazyRows = ()
    subject: Subject | None = None
    icon: str = ""
    is_open: bool = False
    is_stressed: bool = False


def matching(rows: Iterable[Row], sought: str) -> Iterator[Row]:
    """The rows that hold a folded text, whole, and the opened way down to each."""
    for row in rows:
        if sought in fold(row.name) or sought in fold(row.value):
            yield row
        elif children := tuple(matching(row.children, sought)):
            yield row._replace(children=children, is_open=True)
