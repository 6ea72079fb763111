"""Repairs a solution after an edit: its pushes and pulls stay, and the walking is found again."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import reduce
from typing import NamedTuple

from studio.core.slices import run_to_end
from studio.engines.zwadrax.analysis.trials import Keys
from studio.engines.zwadrax.editing import Area, Axis, mirror
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.rules import replay, start, step
from studio.engines.zwadrax.solver.actions import is_action
from studio.engines.zwadrax.tiles import Cell, Key, Tile
from studio.engines.zwadrax.walking import routes

_MIRRORED = {Key.LEFT: Key.RIGHT, Key.RIGHT: Key.LEFT}


class _Stop(NamedTuple):
    """Where the heroes stood for a push or a pull, who acted, and with which keys."""

    heroes: dict[Tile, Cell]
    actor: Tile
    keys: Keys


def repaired(keys: Sequence[Key], before: Level, after: Level) -> Keys | None:
    """Turn keys that won `before` into keys that win `after`, or return None."""
    return run_to_end(repair_in_slices(keys, before, after))


def repair_in_slices(
    keys: Sequence[Key], before: Level, after: Level
) -> Generator[None, None, Keys | None]:
    """Compute `repaired`, pausing after each push or pull so that a window can run it in slices."""
    flipped = mirror(before, Area.of(before), Axis.HORIZONTAL)
    attempts = ((tuple(keys), before), (tuple(_MIRRORED.get(key, key) for key in keys), flipped))
    for moves, level in attempts:
        if (winning := _up_to_the_win(after, moves)) is None:
            routed = yield from _routed(_stops(level, moves), after, _cell_map(level, after))
            winning = _up_to_the_win(after, routed)
        if winning is not None:
            return winning
    return None


def _up_to_the_win(level: Level, keys: Keys) -> Keys | None:
    plays = enumerate(replay(start(level)[0], keys))
    return next((keys[:count] for count, play in plays if play.status is Status.WON), None)


def _stops(level: Level, keys: Keys) -> Iterator[_Stop]:
    play, _ = start(level)
    for key in keys:
        before, (play, events) = play, step(play, key)
        if is_action(events):
            yield _Stop(before.heroes, before.active, (Key.UP,) * before.reaching + (key,))
    yield _Stop(play.heroes, play.active, ())


def _routed(
    stops: Iterable[_Stop], level: Level, where: Callable[[Cell], Cell]
) -> Generator[None, None, Keys]:
    """The other hero is placed too, if that can be done, since a pull may carry them."""
    play, moves = start(level)[0], list[Key]()
    for heroes, actor, keys in stops:
        for hero in sorted(heroes, key=lambda each: each is actor):
            way = routes(play, hero).get(where(heroes[hero]), ())
            if way or hero is actor:
                more = (Key.SWITCH,) * (play.active is not hero) + way + keys * (hero is actor)
                play = reduce(_pressed, more, play)
                moves += more
        yield
    return tuple(moves)


def _pressed(play: Play, key: Key) -> Play:
    return step(play, key)[0]


def _cell_map(before: Level, after: Level) -> Callable[[Cell], Cell]:
    """Follow the cells across rows or columns that were inserted or deleted."""
    rows = _line_map(before.rows, after.rows)
    columns = _line_map(_columns(before), _columns(after))
    return lambda cell: Cell(rows.get(cell.row, cell.row), columns.get(cell.column, cell.column))


def _columns(level: Level) -> list[str]:
    return ["".join(column) for column in zip(*level.rows, strict=True)]


def _line_map(old: Sequence[str], new: Sequence[str]) -> dict[int, int]:
    if len(old) == len(new):
        return {}
    if len(old[0]) != len(new[0]):  # the lines grew too, but what stands on them is the same
        old, new = list(map(_contents, old)), list(map(_contents, new))
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    return {a + n: b + n for a, b, size in matcher.get_matching_blocks() for n in range(size)}


def _contents(line: str) -> str:
    return line.replace(Tile.WALL, "").replace(Tile.EMPTY, "")
