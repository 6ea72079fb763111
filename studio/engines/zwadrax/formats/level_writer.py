"""Writes `.zwl` files, touching only the lines that an edit changed."""

from collections import defaultdict
from collections.abc import Mapping

from studio.engines.zwadrax.formats.entries import Entry, Subject, key_of
from studio.engines.zwadrax.formats.level_reader import (
    LOOK_ALIKES,
    NOT_A_TILE,
    ParsedOrigin,
    parse_origin,
)
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.tiles import Tile

_Changes = dict[Subject, str | None]
"""New values by subject. None removes the subject's lines."""
_NO_FILE = ParsedOrigin(entries=(), in_force={}, rows=(), bindings={})


def write_level(level: Level) -> bytes:
    """Return the file's bytes: those it was read from, if it has not changed."""
    return level.origin.with_text(level_text(level)).to_bytes()


def level_text(level: Level) -> str:
    """Return the file's text, with LF line endings."""
    parsed = parse_origin(level.origin) if level.origin.text else _NO_FILE
    before = Level(parsed.rows, parsed.bindings)
    if level == before:
        return parsed.text
    changes = _changed_rows(before, level, parsed.in_force) | _changed_bindings(before, level)
    if level.height != before.height:
        changes["height"] = str(level.height)
    if level.width != before.width:
        changes["width"] = str(level.width)
    return _apply(parsed, changes)


def _changed_rows(before: Level, after: Level, entries: Mapping[Subject, Entry]) -> _Changes:
    changes: _Changes = dict.fromkeys(range(after.height, before.height))
    resized = (before.height, before.width) != (after.height, after.width)
    redrawn = before.rows != after.rows
    for number, row in enumerate(after.rows):
        written = entries[number].value if number in entries else ""
        if resized:
            # Cells may have shifted, and text that lay off the map may now fall on it.
            if number >= before.height or written.rstrip(" ") != row.rstrip(" "):
                changes[number] = row
        # What a look-alike means depends on all the rows, so any stroke spells it out.
        elif row != before.rows[number] or (redrawn and not LOOK_ALIKES.keys().isdisjoint(written)):
            changes[number] = _merge_row(written, row)
    return changes


def _merge_row(written: str, row: str) -> str:
    """Return a changed row that keeps the author's own marks in empty cells and beyond the edge."""
    cells = list(row)
    for mark in NOT_A_TILE.finditer(written, 0, len(row)):
        if row[mark.start()] == Tile.EMPTY and mark[0] not in LOOK_ALIKES:
            cells[mark.start()] = mark[0]
    merged = "".join(cells) + written[len(row) :]
    return merged.rstrip(" ") if len(written) < len(row) else merged


def _changed_bindings(before: Level, after: Level) -> _Changes:
    changes: _Changes = dict.fromkeys(before.bindings.keys() - after.bindings.keys())
    for switch, binding in after.bindings.items():
        if before.bindings.get(switch) != binding:
            changes[switch] = str(binding)
    return changes


def _apply(parsed: ParsedOrigin, changes: _Changes) -> str:
    entries = parsed.in_force
    lines: dict[int, list[str]] = defaultdict(list)
    for number, line in enumerate(parsed.text.split("\n"), 1):
        lines[number].append(line)
    for entry in parsed.entries:
        if entry.subject in changes:
            value, in_force = changes[entry.subject], entry == entries[entry.subject]
            if value is None:
                lines[entry.line].clear()
            elif in_force:
                lines[entry.line] = [f"{key_of(entry.subject)}={value}"]
    # The game keeps its keys in text order: a new one follows the key that sorts before it.
    anchor = min((entry.line for entry in entries.values()), default=1) - 1
    for subject in sorted({*entries, *changes}, key=key_of):
        if subject in entries:
            anchor = entries[subject].line
        elif changes[subject] is not None:
            lines[anchor].append(f"{key_of(subject)}={changes[subject]}")
    return "\n".join(line for number in sorted(lines) for line in lines[number])
