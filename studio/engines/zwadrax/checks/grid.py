"""Checks on the heroes and the exit."""

from collections.abc import Iterator

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Fix, Problem, ProblemKind, Severity
from studio.engines.zwadrax.checks.fixes import PutTile
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.places import CellPlace
from studio.engines.zwadrax.rules import HERO_MISSING, lay_out, start
from studio.engines.zwadrax.tiles import HERO_NAMES, HEROES, SOLID, STONES, Cell, Tile
from studio.engines.zwadrax.wording import describe_death
from studio.engines.zwadrax.world import DEADLY_FALL

HERO_DOUBLED = ProblemKind(
    Severity.ERROR,
    "hero-doubled",
    QT_TRANSLATE_NOOP("zwadrax", "{hero} is on the map more than once."),
)
NO_EXIT = ProblemKind(
    Severity.WARNING,
    "no-exit",
    QT_TRANSLATE_NOOP("zwadrax", "The level has no exit, so it cannot be won."),
)
DEAD_AT_START = ProblemKind(
    Severity.WARNING,
    "hero-dead-at-start",
    QT_TRANSLATE_NOOP("zwadrax", "The game is lost before the first key. {death}"),
)
_PLACE_HERO = QT_TRANSLATE_NOOP("zwadrax", "Put {hero} at {cell}")
_PLACE_EXIT = QT_TRANSLATE_NOOP("zwadrax", "Put an exit at {cell}")
_REMOVE_HERO = QT_TRANSLATE_NOOP("zwadrax", "Remove this one")

_FIXED = SOLID - STONES


def check_heroes(level: Level) -> Iterator[Problem]:
    for hero, name in HERO_NAMES.items():
        cells = list(level.find(hero))
        if not cells:
            spot = _free_floor_cell(level)
            title = Message(_PLACE_HERO, hero=name, cell=spot)
            yield HERO_MISSING.at(
                hero=name, fixes=[Fix(title, PutTile(spot, hero))] if spot else []
            )
        elif len(cells) > 1:
            for cell in cells:
                remove = Fix(Message(_REMOVE_HERO), PutTile(cell, Tile.EMPTY))
                yield HERO_DOUBLED.at(CellPlace(*cell), hero=name, fixes=[remove])


def check_exit(level: Level) -> Iterator[Problem]:
    if not any(Tile.EXIT in row for row in level.rows):
        spot = _free_floor_cell(level)
        fixes = [Fix(Message(_PLACE_EXIT, cell=spot), PutTile(spot, Tile.EXIT))] if spot else []
        yield NO_EXIT.at(fixes=fixes)


def check_opening(level: Level) -> Iterator[Problem]:
    heroes = list(level.find(HEROES))
    playable = sorted(map(level.tile_at, heroes)) == sorted(HEROES)
    if playable and not all(_is_sheltered(level, hero) for hero in heroes):
        drawn = lay_out(level).heroes
        for death in start(level)[0].deaths:
            yield DEAD_AT_START.at(CellPlace(*drawn[death.hero]), death=describe_death(death))


def _is_sheltered(level: Level, hero: Cell) -> bool:
    """Tell whether a hero has ground near and no stone overhead, which is cheaper than settling."""
    column = [row[hero.column] for row in level.rows] + [Tile.WALL]
    overhead = (tile for tile in reversed(column[: hero.row]) if tile in SOLID)
    underfoot = column[hero.row + 1 : hero.row + 1 + DEADLY_FALL]
    return next(overhead, Tile.WALL) in _FIXED and not _FIXED.isdisjoint(underfoot)


def _free_floor_cell(level: Level) -> Cell | None:
    """Return the lowest empty cell that has firm ground under it."""
    below = Tile.WALL * level.width
    for row in reversed(range(level.height)):
        for column, tile in enumerate(level.rows[row]):
            if tile == Tile.EMPTY and below[column] in _FIXED:
                return Cell(row, column)
        below = level.rows[row]
    return None
