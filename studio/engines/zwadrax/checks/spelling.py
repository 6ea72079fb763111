"""Checks on a level's text: where the game would read something other than what was meant."""

from collections.abc import Iterator, Mapping

from studio.core.messages import QT_TRANSLATE_NOOP, Message, Text
from studio.core.problems import Fix, Problem, ProblemKind, Severity, TextPlace
from studio.engines.zwadrax.formats.entries import (
    Entry,
    key_of,
    parse_binding,
)
from studio.engines.zwadrax.formats.level_reader import (
    LOOK_ALIKES,
    NOT_A_TILE,
    look_alikes_in_force,
    parse_origin,
    written_rows,
)
from studio.engines.zwadrax.formats.level_writer import level_text
from studio.engines.zwadrax.level import Level, is_valid_size
from studio.engines.zwadrax.origin import ReplaceLine, check_encoding
from studio.engines.zwadrax.places import CellPlace
from studio.engines.zwadrax.tiles import HEROES, Cell, Tile

MISSPELT = ProblemKind(
    Severity.WARNING,
    "misspelt",
    QT_TRANSLATE_NOOP("zwadrax", "The game does not recognise “{written}”, only “{expected}”."),
)
REPEATED_KEY = ProblemKind(
    Severity.WARNING,
    "key-repeated",
    QT_TRANSLATE_NOOP("zwadrax", "This line is ignored, because line {line} also gives “{key}”."),
)
BINDING_UNREADABLE = ProblemKind(
    Severity.WARNING,
    "binding-unreadable",
    QT_TRANSLATE_NOOP("zwadrax", "This is not a binding. Write “02-05” or “02-05|07-05”."),
)
BEYOND_THE_EDGE = ProblemKind(
    Severity.WARNING,
    "tiles-beyond-edge",
    QT_TRANSLATE_NOOP(
        "zwadrax", "This line has tiles beyond “{key}={size}”, which the game drops."
    ),
)
LOOK_ALIKE = ProblemKind(
    Severity.WARNING,
    "look-alike",
    QT_TRANSLATE_NOOP(
        "zwadrax",
        "“{written}” ({code}) is not the Latin “{expected}”, so the game sees no tile here.",
    ),
)
NOT_ASCII = ProblemKind(
    Severity.WARNING,
    "not-ascii",
    QT_TRANSLATE_NOOP(
        "zwadrax",
        "“{written}” ({code}) is no tile, and in the game it may shift the rest of the row.",
    ),
)
REPLACE = QT_TRANSLATE_NOOP("zwadrax", "Replace with “{expected}”")
REMOVE_LINE = QT_TRANSLATE_NOOP("zwadrax", "Remove the line")
_BLANK = QT_TRANSLATE_NOOP("zwadrax", "Replace with an empty cell")
_CUT = QT_TRANSLATE_NOOP("zwadrax", "Cut the row at the edge")


def check_text(level: Level) -> Iterator[Problem]:
    yield from check_encoding(level.origin)
    if not is_valid_size(level.height, level.width):
        return  # only a program can make such a level, and no text reads as one
    parsed = parse_origin(level.origin.with_text(level_text(level)))
    in_force = parsed.in_force
    meanings = look_alikes_in_force(written_rows(in_force, level.height, level.width))
    for entry in parsed.entries:
        place, key, winner = TextPlace(entry.line), key_of(entry.subject), in_force[entry.subject]
        if entry != winner:
            yield REPEATED_KEY.at(place, line=winner.line, key=key, fixes=_removal(entry))
            continue
        if entry.is_misspelt:
            value = entry.value if isinstance(entry.subject, int) else entry.value.strip()
            fixes = _rewrite(entry, value, REPLACE, is_certain=True, expected=key)
            yield MISSPELT.at(place, written=entry.key, expected=key, fixes=fixes)
        if isinstance(entry.subject, Cell):
            yield from _check_binding(entry)
        elif isinstance(entry.subject, int):
            yield from _check_extent(entry, entry.subject, level)
            if entry.subject < level.height:
                yield from _check_characters(entry, entry.subject, level, meanings)


def _check_binding(entry: Entry) -> Iterator[Problem]:
    place, binding, written = TextPlace(entry.line), parse_binding(entry.value), entry.value.strip()
    if binding is None:
        yield BINDING_UNREADABLE.at(place, fixes=_removal(entry))
    elif not set(written) <= set("0123456789-|"):
        fixes = _rewrite(entry, str(binding), REPLACE, is_certain=True, expected=binding)
        yield MISSPELT.at(place, written=written, expected=binding, fixes=fixes)


def _check_extent(entry: Entry, row: int, level: Level) -> Iterator[Problem]:
    place = TextPlace(entry.line)
    if row >= level.height:
        if _has_tiles(entry.value):
            yield BEYOND_THE_EDGE.at(
                place, key=key_of("height"), size=level.height, fixes=_removal(entry)
            )
    elif _has_tiles(entry.value[level.width :]):
        fixes = _rewrite(entry, entry.value[: level.width], _CUT)
        yield BEYOND_THE_EDGE.at(place, key=key_of("width"), size=level.width, fixes=fixes)


def _check_characters(
    entry: Entry, row: int, level: Level, meanings: Mapping[str, Tile]
) -> Iterator[Problem]:
    for mark in NOT_A_TILE.finditer(entry.value, 0, level.width):
        written, place = mark[0], CellPlace(row, mark.start())
        if written.isascii() and written not in meanings:
            continue
        head, tail = entry.value[: mark.start()], entry.value[mark.end() :]
        code = f"U+{ord(written):04X}"
        fixes = _rewrite(entry, head + Tile.EMPTY + tail, _BLANK)
        if (tile := LOOK_ALIKES.get(written)) is None:
            yield NOT_ASCII.at(place, written=written, code=code, fixes=fixes)
            continue
        if written in meanings or tile not in HEROES:  # a second hero would be an error
            # Beside another such tile, the letter may be a remark, or stop standing for its tile.
            is_only = written in meanings and "".join(level.rows).count(tile) == 1
            spelt = head + tile + tail
            fixes = _rewrite(entry, spelt, REPLACE, is_certain=is_only, expected=tile.value)
        yield LOOK_ALIKE.at(place, written=written, code=code, expected=tile.value, fixes=fixes)


def _has_tiles(text: str) -> bool:
    return bool(NOT_A_TILE.sub("", text).strip())


def _rewrite(
    entry: Entry, value: str, title: Text, *, is_certain: bool = False, **parameters: object
) -> list[Fix]:
    line = f"{key_of(entry.subject)}={value}"
    return [Fix(Message(title, **parameters), ReplaceLine(entry.line, line), is_certain)]


def _removal(entry: Entry) -> list[Fix]:
    return [Fix(Message(REMOVE_LINE), ReplaceLine(entry.line, None))]
