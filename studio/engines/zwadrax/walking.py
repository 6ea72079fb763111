"""Where the heroes can go without pushing a stone or pulling a lever."""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush

from studio.core.slices import run_to_end
from studio.engines.zwadrax.aiming import Aim, aim_down, aim_sideways, aim_up
from studio.engines.zwadrax.play import Play
from studio.engines.zwadrax.tiles import Cell, Key, Tile
from studio.engines.zwadrax.world import DEADLY_FALL, World


def walkable(play: Play) -> dict[Tile, frozenset[Cell]]:
    """Return the cells where each hero can come to stand alive, the present one included."""
    return run_to_end(walkable_in_slices(play))


def walkable_in_slices(play: Play) -> Generator[None, None, dict[Tile, frozenset[Cell]]]:
    """Compute `walkable`, pausing after each cell so that a window can run it in slices."""
    world, regions = World(play), {}
    for hero, origin in play.heroes.items():
        region, pending = {origin}, [origin]
        while pending:
            found = {landing for landing, _ in _steps(world, pending.pop())} - region
            region |= found
            pending += found
            yield
        regions[hero] = frozenset(region)
    return regions


def routes(play: Play, hero: Tile) -> dict[Cell, tuple[Key, ...]]:
    """Return the fewest keys that walk a hero, active and not reaching, to each walkable cell."""
    world, found = World(play), {}
    pending: list[tuple[int, tuple[Key, ...], Cell]] = [(0, (), play.heroes[hero])]
    while pending:
        _, keys, cell = heappop(pending)
        if cell not in found:
            found[cell] = keys
            for landing, more in _steps(world, cell):
                heappush(pending, (len(keys) + len(more), keys + more, landing))
    return found


def _steps(world: World, cell: Cell) -> Iterator[tuple[Cell, tuple[Key, ...]]]:
    """Yield the cells that are one step away, each with the keys of that step."""
    up = aim_up(world, cell)
    aims: dict[tuple[Key, ...], Aim | None] = {(Key.UP,): up, (Key.DOWN,): aim_down(world, cell)}
    for key, way in ((Key.LEFT, -1), (Key.RIGHT, +1)):
        aims[key,] = aim_sideways(world, cell, way, reaching=False)
        if up is None:
            aims[Key.UP, key] = aim_sideways(world, cell, way, reaching=True)
    for keys, aim in aims.items():
        if aim and not world.is_solid(aim.target) and (landing := _landing(world, aim.target)):
            yield landing, keys


def _landing(world: World, cell: Cell) -> Cell | None:
    for _ in range(DEADLY_FALL):
        if world.is_solid(cell.below) or world.ground_at(cell.below) == Tile.LADDER:
            return cell
        cell = cell.below
    return None
