"""The `key=value` lines of a level file, however their keys are spelled."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from studio.engines.zwadrax.tiles import Binding, Cell

Subject = Literal["height", "width"] | int | Cell
"""What a line gives: a side of the map, a row by its number, or a switch's binding by its cell."""

# Cyrillic letters that pass for Latin ones, and what word processors make of a hyphen.
_LATIN = str.maketrans("аесорхуітн‐‑–—−_", "aecopxyith------")
_SIDE_KEY = re.compile(r"area[- ]*(height|width)")
_ROW_KEY = re.compile(r"line[- ]*([0-9]{1,9})")
_CELL = r"(-?[0-9]{1,9}) *- *(-?[0-9]{1,9})"
_SWITCH_KEY = re.compile(rf"switch *-? *{_CELL}")
_BINDING = re.compile(rf"{_CELL}(?: *\| *{_CELL})?")
_CACHE_SIZE = 4096
"""Each edit leaves nearly the same keys and bindings to be read again."""


@dataclass(frozen=True, slots=True)
class Entry:
    line: int
    """Lines are counted from 1."""
    subject: Subject
    key: str
    """The key is spelt as in the file."""
    value: str

    @property
    def is_misspelt(self) -> bool:
        return self.key != key_of(self.subject)


def key_of(subject: Subject) -> str:
    """Return the one spelling that the game finds."""
    if isinstance(subject, Cell):
        return f"switch-{subject}"
    return f"line-{subject:02}" if isinstance(subject, int) else f"area-{subject}"


def scan_entries(text: str) -> Iterator[Entry]:
    """Yield the lines that mean something, in the file's order."""
    for number, line in enumerate(text.split("\n"), 1):
        key, equals, value = line.partition("=")
        if equals and (subject := _subject_of(key)) is not None:
            # In `line-01 = ###` the second space belongs to the sign, like the first.
            yield Entry(number, subject, key, value.removeprefix(" ") if key[-1] == " " else value)


def entries_in_force(entries: Iterable[Entry]) -> dict[Subject, Entry]:
    """Return the last line for each subject, preferring one that is spelt correctly."""
    found: dict[Subject, Entry] = {}
    for entry in entries:
        earlier = found.get(entry.subject)
        if earlier is None or earlier.is_misspelt or not entry.is_misspelt:
            found[entry.subject] = entry
    return found


@lru_cache(maxsize=_CACHE_SIZE)
def parse_binding(value: str) -> Binding | None:
    match = _BINDING.fullmatch(value.strip().translate(_LATIN))
    if match is None:
        return None
    source = Cell(int(match[1]), int(match[2]))
    return Binding(source, None if match[3] is None else Cell(int(match[3]), int(match[4])))


@lru_cache(maxsize=_CACHE_SIZE)
def _subject_of(key: str) -> Subject | None:
    plain = key.strip().strip("\ufeff").lower().translate(_LATIN)
    if match := _ROW_KEY.fullmatch(plain):
        return int(match[1])
    if match := _SWITCH_KEY.fullmatch(plain):
        return Cell(int(match[1]), int(match[2]))
    if match := _SIDE_KEY.fullmatch(plain):
        return "height" if match[1] == "height" else "width"
    return None
