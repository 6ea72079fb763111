"""The physics: what is solid, and how a disturbed level comes to rest."""

from collections.abc import Iterable
from dataclasses import replace

from studio.engines.zwadrax.events import (
    Annihilated,
    Cause,
    Changed,
    Died,
    Event,
    Motion,
    Moved,
    Won,
)
from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.tiles import REVERSED, SOLID, STONES, Cell, Tile

DEADLY_FALL = 3
"""A fall of this many rows kills a hero."""


class World:
    """A scratch copy of a position that records what happens to it."""

    def __init__(self, play: Play) -> None:
        self._play = play
        self._ground = play.ground
        self._height, self._width = play.height, play.width
        self._disturbed: set[Cell] = set()
        self._deaths: dict[Tile, Died] = {}
        self._won = False
        self.pieces = play.pieces
        self.heroes = play.heroes
        self.events: list[Event] = []
        self.beat = 0

    def freeze(self) -> Play:
        status = Status.LOST if self._deaths else Status.WON if self._won else Status.PLAYING
        return replace(
            self._play,
            ground=self._ground,
            pieces=self.pieces,
            alice=self.heroes[Tile.ALICE],
            bob=self.heroes[Tile.BOB],
            status=status,
            deaths=tuple(self._deaths.values()),
        )

    @property
    def game_over(self) -> bool:
        return self._won or bool(self._deaths)

    def ground_at(self, cell: Cell) -> str:
        """Return the background tile's character, which compares equal to its `Tile`."""
        row, column = cell
        if 0 <= row < self._height and 0 <= column < self._width:
            return self._ground[row][column]
        return Tile.WALL

    def is_solid(self, cell: Cell) -> bool:
        return cell in self.pieces or self.ground_at(cell) in SOLID

    def has_stone(self, cell: Cell) -> bool:
        return self.pieces.get(cell) in STONES

    def disturb(self, *cells: Cell) -> None:
        self._disturbed.update(cells)

    def end_beat(self) -> None:
        """Make whatever happens next come after all that has happened so far."""
        if self.events:
            self.beat = self.events[-1].beat + 1

    def reverse(self, cell: Cell) -> None:
        """Put a valve, bridge or lever in its other position."""
        row, column = cell
        before = Tile(self.ground_at(cell))
        line = self._ground[row][:column] + REVERSED[before] + self._ground[row][column + 1 :]
        self._ground = (*self._ground[:row], line, *self._ground[row + 1 :])
        self.events.append(Changed(self.beat, cell, before, REVERSED[before]))

    def move_hero(self, hero: Tile, target: Cell, motion: Motion) -> None:
        self._record_move(hero, self.heroes[hero], target, motion)
        self.heroes[hero] = target

    def move_piece(self, source: Cell, target: Cell, motion: Motion) -> None:
        pieces = self._own_pieces()
        pieces[target] = pieces.pop(source)
        self._record_move(pieces[target], source, target, motion)

    def move_loose(self, source: Cell, target: Cell, motion: Motion) -> None:
        """Move the stone and the heroes of a cell."""
        if self.has_stone(source):
            self.move_piece(source, target, motion)
        for hero in self._living_in(source):
            self.move_hero(hero, target, motion)

    def settle_everything(self) -> None:
        """Settle as if every cell were disturbed: only those that hold something can matter."""
        self.disturb(*self.pieces, *self.heroes.values())
        self.settle()

    def settle(self) -> None:
        """Let things fall and annihilate until all is still, then judge the outcome."""
        began = dict(self.heroes)
        while self._disturbed:
            self.end_beat()
            self._crush_heroes()
            watched = self._watched_pieces_and_heroes()
            self._disturbed = set()
            self._annihilate(watched)
            self._drop(watched)
        self.end_beat()
        for hero, cell in self.heroes.items():
            if (fallen := cell.row - began[hero].row) >= DEADLY_FALL:
                self._kill(hero, Cause.FALL, fallen)
        alice, bob = self.heroes.values()
        if alice == bob and self.ground_at(alice) == Tile.EXIT and not self.game_over:
            self._won = True
            self.events.append(Won(self.beat, alice))

    def _own_pieces(self) -> dict[Cell, Tile]:
        """Copy on first write, so that a key which moves no piece shares them all."""
        if self.pieces is self._play.pieces or not isinstance(self.pieces, dict):
            self.pieces = dict(self.pieces)
        return self.pieces

    def _record_move(self, tile: Tile, source: Cell, target: Cell, motion: Motion) -> None:
        self.events.append(Moved(self.beat, tile, source, target, motion))
        self.disturb(source, target)

    def _living_in(self, cell: Cell) -> list[Tile]:
        return [hero for hero, at in self.heroes.items() if at == cell and hero not in self._deaths]

    def _crush_heroes(self) -> None:
        for hero, cell in self.heroes.items():
            if cell in self._disturbed and self.is_solid(cell):
                self._kill(hero, self._what_crushed(hero))

    def _what_crushed(self, hero: Tile) -> Cause:
        cell = self.heroes[hero]
        for event in reversed(self.events):
            if isinstance(event, Changed) and event.cell == cell:
                return Cause.BRIDGE
            if isinstance(event, Moved) and event.target == cell:
                if event.tile is hero:
                    return Cause.CEILING
                if event.tile is Tile.LIFT:
                    return Cause.LIFT
                if event.tile in STONES:
                    break
        return Cause.STONE

    def _kill(self, hero: Tile, cause: Cause, rows_fallen: int = 0) -> None:
        if hero not in self._deaths:
            self._deaths[hero] = Died(self.beat, hero, self.heroes[hero], cause, rows_fallen)
            self.events.append(self._deaths[hero])

    def _watched_pieces_and_heroes(self) -> list[Cell]:
        """List the pieces and heroes in or beside a disturbed cell, the lowest first."""
        watched: set[tuple[int, int]] = set(self._disturbed)
        for row, column in self._disturbed:  # plain tuples, being five times quicker to make
            watched.update(
                ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
            )
        heroes = self.heroes.values()
        return [
            Cell(*at) for at in sorted(watched, reverse=True) if at in self.pieces or at in heroes
        ]

    def _annihilate(self, watched: Iterable[Cell]) -> None:
        def is_annihilator(cell: Cell) -> bool:
            return self.pieces.get(cell) is Tile.ANNIHILATOR

        touching = [
            cell
            for cell in watched
            if is_annihilator(cell) and any(map(is_annihilator, cell.neighbours))
        ]
        if touching:
            for cell in touching:
                del self._own_pieces()[cell]
            self.disturb(*touching)
            self.events.append(Annihilated(self.beat, tuple(sorted(touching))))
            self.end_beat()

    def _drop(self, watched: Iterable[Cell]) -> None:
        for cell in watched:
            below = cell.below
            if self.is_solid(below):
                continue
            if self.has_stone(cell):
                self.move_piece(cell, below, Motion.FALL)
            if self.ground_at(below) != Tile.LADDER:
                for hero in self._living_in(cell):
                    self.move_hero(hero, below, Motion.FALL)
