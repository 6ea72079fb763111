"""Searches breadth first with the engine itself, which is slow but needs no kernel."""

from collections import deque
from collections.abc import Generator, Hashable

from studio.engines.zwadrax.play import Play, Status
from studio.engines.zwadrax.rules import step
from studio.engines.zwadrax.tiles import Key, Tile


def plain_search(start: Play) -> Generator[int, None, tuple[Key, ...] | None]:
    """Yield the count of positions seen, and return a shortest solution, or None if none exists."""
    seen = {_identity(start)}
    queue: deque[tuple[Play, tuple[Key, ...]]] = deque([(start, ())])
    while queue:
        yield len(seen)
        play, keys = queue.popleft()
        for key in Key:
            after, _ = step(play, key)
            if after.status is Status.WON:
                return (*keys, key)
            if after.status is Status.PLAYING and (identity := _identity(after)) not in seen:
                seen.add(identity)
                queue.append((after, (*keys, key)))
    return None


def _identity(play: Play) -> Hashable:
    """The heroes are alike, and the way that a lever points only shows."""
    ground = "".join(play.ground).replace(Tile.SWITCH_LEFT, Tile.SWITCH_RIGHT)
    heroes = (play.alice, play.bob) if play.active is Tile.ALICE else (play.bob, play.alice)
    things = frozenset(play.pieces.items()), frozenset(play.bindings.items())
    return ground, things, heroes, play.reaching
