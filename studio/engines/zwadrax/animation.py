"""Turns the events of a move into animation frames. It has no clock and draws nothing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import pi, sin

from studio.engines.zwadrax.events import Annihilated, Changed, Event, Motion, Moved
from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.tiles import HEROES, Cell, Tile

LONGEST_MILLISECONDS = 2500
"""A longer animation is played faster."""

_MILLISECONDS = {
    Motion.WALK: 100,
    Motion.CLIMB: 130,
    Motion.VALVE: 170,
    Motion.PUSH: 160,
    Motion.FALL: 65,
    Motion.LIFT: 120,
    Motion.TELEPORT: 340,
}
_CHANGE_MILLISECONDS = 120
_BURST_MILLISECONDS = 320
_HOP = 0.3
"""How far above the straight line, in cells, a hero passes on the way up a step."""
_SIDESTEP = 0.17
"""How far, in cells, two heroes in one cell step aside."""
_REACH = 0.14


@dataclass(frozen=True, slots=True)
class Sprite:
    """A tile that need not be in a whole cell."""

    tile: Tile
    row: float
    column: float
    scale: float = 1
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class Burst:
    """A ring that spreads from a cell as `progress` goes from 0 to 1."""

    cell: Cell
    progress: float


@dataclass(frozen=True, slots=True)
class AnimationFrame:
    """A static map, with the sprites that move over it."""

    rows: tuple[str, ...]
    heroes: dict[Tile, Sprite]
    sprites: tuple[Sprite, ...] = ()
    bursts: tuple[Burst, ...] = ()

    @classmethod
    def of(cls, play: Play) -> "AnimationFrame":
        return cls(play.rows, {hero: Sprite(hero, *cell) for hero, cell in play.heroes.items()})

    def placed_heroes(self, play: Play) -> list[Sprite]:
        """Return the heroes as they are drawn, the active one last."""
        alice, bob = self.heroes[Tile.ALICE], self.heroes[Tile.BOB]
        closeness = max(0, 1 - abs(alice.row - bob.row) - abs(alice.column - bob.column))
        placed = []
        for hero in sorted((alice, bob), key=lambda sprite: sprite.tile is play.active):
            aside = _SIDESTEP * closeness * (-1 if hero is alice else 1)
            reaches = hero.tile is play.active and play.status is Status.PLAYING and play.reaching
            placed.append(
                replace(hero, row=hero.row - _REACH * reaches, column=hero.column + aside)
            )
        return placed


class StepAnimation:
    """The transition between two positions. Its frames must be asked for in order of time."""

    def __init__(self, before: Play, events: Iterable[Event]) -> None:
        beats = (list(beat) for _, beat in groupby(events, lambda event: event.beat))
        self._beats = [(max(map(_length, beat)), beat) for beat in beats if any(map(_length, beat))]
        self.milliseconds = sum(length for length, _ in self._beats)
        self._play = before
        self._done = 0
        self._began = 0
        self._background: AnimationFrame | None = None

    def frame_at(self, milliseconds: float) -> AnimationFrame:
        for length, beat in self._beats[self._done :]:
            if milliseconds < self._began + length:
                return self._frame(beat, max(milliseconds - self._began, 0) / length)
            self._play, self._background = _after(self._play, beat), None
            self._done, self._began = self._done + 1, self._began + length
        return AnimationFrame.of(self._play)

    def _frame(self, beat: Sequence[Event], progress: float) -> AnimationFrame:
        if self._background is None:
            self._background = AnimationFrame.of(_without_moving_tiles(self._play, beat))
        heroes, sprites, bursts = dict(self._background.heroes), [], []
        for event in beat:
            match event:
                case Moved(tile=tile):
                    if tile in HEROES:
                        heroes[tile] = _interpolate(event, progress)
                    else:
                        sprites.append(_interpolate(event, progress))
                    if event.motion is Motion.TELEPORT:
                        bursts += [Burst(event.source, 1 - progress), Burst(event.target, progress)]
                case Changed(cell=cell):
                    sprites.append(Sprite(event.before, *cell, opacity=1 - progress))
                    sprites.append(Sprite(event.after, *cell, opacity=progress))
                case Annihilated(cells=cells):
                    sprites += [Sprite(Tile.ANNIHILATOR, *at, scale=1 - progress) for at in cells]
                    bursts += [Burst(cell, progress) for cell in cells]
        return AnimationFrame(self._background.rows, heroes, tuple(sprites), tuple(bursts))


def _length(event: Event) -> int:
    match event:
        case Moved():
            return _MILLISECONDS[event.motion]
        case Changed():
            return _CHANGE_MILLISECONDS
        case Annihilated():
            return _BURST_MILLISECONDS
        case _:
            return 0


def _interpolate(move: Moved, progress: float) -> Sprite:
    source, target = move.source, move.target
    if move.motion is Motion.TELEPORT:
        return Sprite(move.tile, *(source if progress < 0.5 else target), abs(1 - 2 * progress))
    rows, columns = target.row - source.row, target.column - source.column
    swell = sin(pi * progress)
    hop = _HOP * swell if rows and columns else 0
    scale = 1 - swell / 2 if move.motion is Motion.VALVE else 1
    row, column = source.row + rows * progress - hop, source.column + columns * progress
    return Sprite(move.tile, row, column, scale)


def _with_ground(ground: tuple[str, ...], cell: Cell, tile: Tile) -> tuple[str, ...]:
    row, column = cell
    return (
        *ground[:row],
        ground[row][:column] + tile + ground[row][column + 1 :],
        *ground[row + 1 :],
    )


def _without_moving_tiles(play: Play, beat: Iterable[Event]) -> Play:
    ground, pieces = play.ground, dict(play.pieces)
    for event in beat:
        match event:
            case Moved() if event.tile not in HEROES:
                pieces.pop(event.source, None)
            case Changed():
                ground = _with_ground(ground, event.cell, Tile.EMPTY)
            case Annihilated():
                pieces = {cell: tile for cell, tile in pieces.items() if cell not in event.cells}
    return replace(play, ground=ground, pieces=pieces)


def _after(play: Play, beat: Iterable[Event]) -> Play:
    ground, pieces, heroes = play.ground, dict(play.pieces), play.heroes
    for event in beat:
        match event:
            case Moved() if event.tile in HEROES:
                heroes[event.tile] = event.target
            case Moved():
                pieces[event.target] = pieces.pop(event.source)
            case Changed():
                ground = _with_ground(ground, event.cell, event.after)
            case Annihilated():
                for cell in event.cells:
                    del pieces[cell]
    return replace(
        play, ground=ground, pieces=pieces, alice=heroes[Tile.ALICE], bob=heroes[Tile.BOB]
    )
