"""Replays the solver's solutions through the real engine, and notes what they leave alone."""

from collections.abc import Collection, Iterable, Sequence

from studio.engines.zwadrax.events import Annihilated, Changed, Event, Moved
from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.rules import replay, step
from studio.engines.zwadrax.solver.actions import Action, actions_of
from studio.engines.zwadrax.solver.reports import Unused
from studio.engines.zwadrax.tiles import STONES, SWITCHES, Cell, Key, Tile


class Verifier:
    """Verifies solutions from one position. `opening` is how the drawn level settled into it."""

    def __init__(self, play: Play, opening: Iterable[Event] = ()) -> None:
        self._play = play
        self._drawn_at: dict[Cell, Cell] = {}
        for event in opening:
            if isinstance(event, Moved) and event.tile in STONES:
                self._drawn_at[event.target] = self._drawn_at.pop(event.source, event.source)

    def wins(self, keys: Iterable[Key]) -> bool:
        return any(play.status is Status.WON for play in replay(self._play, keys))

    def shortest_winner(
        self, candidates: Iterable[Sequence[Key]], forbidden: Collection[Action] = ()
    ) -> Sequence[Key]:
        """Return the fewest keys that win, of these and their beginnings, or else no keys."""
        best: Sequence[Key] = ()
        for keys in candidates:
            plays = enumerate(replay(self._play, keys[: len(best) or None]))
            winner = next((keys[:count] for count, play in plays if play.status is Status.WON), ())
            if winner and not (forbidden and {*forbidden} & {*actions_of(self._play, winner)}):
                best = winner
        return best

    def verify(self, keys: Sequence[Key]) -> tuple[tuple[Key, ...], Unused]:
        """Return the keys up to the win, and what they do without. Raises if they do not win."""
        play = self._play
        stones = {cell for cell, tile in play.pieces.items() if tile in STONES}
        switches = {
            Cell(row, column)
            for row, line in enumerate(play.ground)
            for column, char in enumerate(line)
            if char in SWITCHES
        }
        stones -= _piles_under(play, play.heroes.values())
        for count, key in enumerate(keys, 1):
            play, events = step(play, key)
            switches -= {event.cell for event in events if isinstance(event, Changed)}
            if stones:
                stones -= _touched(play, events)
            if play.status is Status.WON:
                drawn = frozenset(self._drawn_at.get(cell, cell) for cell in stones)
                return tuple(keys[:count]), Unused(drawn, frozenset(switches))
        raise RuntimeError("the solver's keys do not win the real game")


def _touched(play: Play, events: Iterable[Event]) -> set[Cell]:
    """Return the cells whose stone moved, vanished, or was put to use by something that moved."""
    touched: set[Cell] = set()
    for event in events:
        if isinstance(event, Annihilated):
            touched.update(event.cells)
        elif isinstance(event, Moved):
            touched |= _piles_under(play, [event.target])
            if event.tile in STONES:
                touched.add(event.source)
            if event.tile is Tile.LIFT:
                touched.add(event.target.above.above)  # a stone there can turn the lift back
    return touched


def _piles_under(play: Play, cells: Iterable[Cell]) -> set[Cell]:
    """Return the piles on which these cells rest."""
    piles = set()
    for cell in cells:
        while (cell := cell.below) in play.pieces:
            piles.add(cell)
    return piles
