"""The game as a function: `start` a level, then `step` it one key at a time."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.engines.zwadrax.events import Event, Moved, Refusal, Refused
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.tiles import HERO_NAMES, HEROES, PIECES, SWITCHES, Key, Tile
from studio.engines.zwadrax.turn import Turn

HERO_MISSING = ProblemKind(
    Severity.ERROR,
    "hero-missing",
    QT_TRANSLATE_NOOP("zwadrax", "{hero} is not on the map. A level needs both heroes."),
)

_WITHOUT_MOVERS = {ord(tile): Tile.EMPTY for tile in HEROES | PIECES}


def lay_out(level: Level) -> Play:
    """Return the position as drawn, before anything has fallen. Raises if a hero is missing."""
    alice, bob = (max(level.find(hero), default=None) for hero in (Tile.ALICE, Tile.BOB))
    if alice is None or bob is None:
        missing = Tile.ALICE if alice is None else Tile.BOB
        raise ProblemError(HERO_MISSING.at(hero=HERO_NAMES[missing]))
    return Play(
        ground=tuple(row.translate(_WITHOUT_MOVERS) for row in level.rows),
        pieces={cell: level.tile_at(cell) for cell in level.find(PIECES)},
        bindings={at: to for at, to in level.bindings.items() if level.tile_at(at) in SWITCHES},
        alice=alice,
        bob=bob,
    )


def start(level: Level) -> tuple[Play, list[Event]]:
    """Return the position before the first key, and how the level settled into it."""
    turn = Turn(lay_out(level))
    turn.world.settle_everything()
    return turn.finish()


def step(play: Play, key: Key) -> tuple[Play, list[Event]]:
    """Press one key. The old position stays valid."""
    if play.status is not Status.PLAYING:
        return play, [Refused(0, Refusal.GAME_OVER)]
    turn = Turn(play)
    turn.press(key)
    return turn.finish()


def replay(play: Play, keys: Iterable[Key]) -> Iterator[Play]:
    """Yield the given position, then the one after each key."""
    yield play
    for key in keys:
        play, _ = step(play, key)
        yield play


@dataclass(frozen=True, slots=True)
class Rules:
    """The game bound to one level: the `Engine` of a `Timeline`."""

    level: Level

    def start(self) -> tuple[Play, list[Event]]:
        return start(self.level)

    def step(self, play: Play, key: Key, /) -> tuple[Play, list[Event]]:
        return step(play, key)

    def outcome(self, play: Play, events: Sequence[Event], /) -> object:
        """Return how the heroes moved, in offsets, so that inserting a row changes nothing."""
        shifts = dict.fromkeys(HEROES, (0, 0))
        for event in events:
            if isinstance(event, Moved) and event.tile in HEROES:
                rows, columns = shifts[event.tile]
                shifts[event.tile] = (
                    rows + event.target.row - event.source.row,
                    columns + event.target.column - event.source.column,
                )
        return play.status, shifts, any(isinstance(event, Refused) for event in events)


def wins(level: Level, keys: Iterable[Key]) -> bool:
    return any(play.status is Status.WON for play in replay(start(level)[0], keys))
