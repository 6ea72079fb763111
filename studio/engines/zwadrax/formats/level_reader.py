"""Reads `.zwl` files."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from studio.core.file_errors import reading
from studio.core.files import read_bytes
from studio.core.limits import LEVEL_BYTES
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity, TextPlace
from studio.engines.zwadrax.formats.entries import (
    Entry,
    Subject,
    entries_in_force,
    key_of,
    parse_binding,
    scan_entries,
)
from studio.engines.zwadrax.level import MAX_SIDE, Level
from studio.engines.zwadrax.origin import Origin
from studio.engines.zwadrax.tiles import Binding, Cell, Tile

SIZE_MISSING = ProblemKind(
    Severity.ERROR,
    "size-missing",
    QT_TRANSLATE_NOOP("zwadrax", "The level has no size: it needs a line such as “{key}=12”."),
)
SIZE_UNREADABLE = ProblemKind(
    Severity.ERROR,
    "size-unreadable",
    QT_TRANSLATE_NOOP(
        "zwadrax", "“{key}” must be a whole number from 1 to {limit}, not “{value}”."
    ),
)

LOOK_ALIKES = {
    **dict.fromkeys("аАA", Tile.ALICE),
    **dict.fromkeys("ВB", Tile.BOB),
    **dict.fromkeys("хХX×", Tile.EXIT),
}
"""Cyrillic letters and capitals that get typed for a tile."""

NOT_A_TILE = re.compile(f"[^{re.escape(''.join(Tile))}]")
_NUMBER = re.compile(r"\+?[0-9]{1,9}")
_QUOTED_LENGTH = 20


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class ParsedOrigin(Origin):
    """An origin that keeps what its text was parsed into, so that no text is parsed twice."""

    entries: Sequence[Entry]
    in_force: Mapping[Subject, Entry]
    rows: tuple[str, ...]
    bindings: Mapping[Cell, Binding]


def load_level(path: Path) -> Level:
    """Read a level from disk, or raise `ProblemError`."""
    with reading(path):
        return read_level(read_bytes(path, LEVEL_BYTES))


def read_level(data: bytes) -> Level:
    """Read a file's bytes. Raises `ProblemError` if they are not text or give no usable size."""
    origin = Origin.of(data)
    return parse_level(origin.text, origin)


def parse_level(text: str, origin: Origin | None = None) -> Level:
    """Read a text with LF line endings, to be saved in the encoding of `origin`."""
    parsed = parse_origin((origin or Origin()).with_text(text))
    return Level(parsed.rows, dict(parsed.bindings), parsed)


def parse_origin(origin: Origin) -> ParsedOrigin:
    """Parse a level's text unless that was done already, or raise `ProblemError`."""
    if isinstance(origin, ParsedOrigin):
        return origin
    entries = tuple(scan_entries(origin.text))
    in_force = entries_in_force(entries)
    height, width = _side(in_force, "height"), _side(in_force, "width")
    written = written_rows(in_force, height, width)
    meanings = str.maketrans(look_alikes_in_force(written))
    rows = (NOT_A_TILE.sub(Tile.EMPTY, row.translate(meanings)).ljust(width) for row in written)
    bindings = {
        subject: binding
        for subject, entry in in_force.items()
        if isinstance(subject, Cell) and (binding := parse_binding(entry.value))
    }
    return ParsedOrigin(
        origin.text,
        origin.format,
        origin.data,
        origin.as_read,
        entries=entries,
        in_force=in_force,
        rows=tuple(rows),
        bindings=bindings,
    )


def is_truncated(text: str) -> bool:
    """Tell whether a level's text lacks a usable size or its last row, as a cut file does."""
    entries = entries_in_force(scan_entries(text))
    try:
        _side(entries, "width")
        return _side(entries, "height") - 1 not in entries
    except ProblemError:
        return True


def written_rows(entries: Mapping[Subject, Entry], height: int, width: int) -> list[str]:
    """Return the characters that fall on the map, as they were typed."""
    return [entries[row].value[:width] if row in entries else "" for row in range(height)]


def look_alikes_in_force(rows: Sequence[str]) -> dict[str, Tile]:
    """A look-alike stands for its tile only on a map without the real one, which cannot work."""
    present = set().union(*rows)
    return {char: tile for char, tile in LOOK_ALIKES.items() if tile not in present}


def _side(entries: Mapping[Subject, Entry], side: Literal["height", "width"]) -> int:
    entry = entries.get(side)
    if entry is None:
        raise ProblemError(SIZE_MISSING.at(TextPlace(1), key=key_of(side)))
    value = entry.value.strip()
    if not _NUMBER.fullmatch(value) or not 1 <= int(value) <= MAX_SIDE:
        place, shown = TextPlace(entry.line), value[:_QUOTED_LENGTH]
        raise ProblemError(SIZE_UNREADABLE.at(place, key=key_of(side), limit=MAX_SIDE, value=shown))
    return int(value)
