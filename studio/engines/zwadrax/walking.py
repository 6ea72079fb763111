"""Where the heroes can go without pushing a stone or pulling a lever."""

from collections.abc import Generator, Iterator

from studio.core.slices import run_to_end
from studio.engines.zwadrax.aiming import aim_down, aim_sideways, aim_up
from studio.engines.zwadrax.play import Play
from studio.engines.zwadrax.tiles import Cell, Tile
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
            found = set(_steps(world, pending.pop())) - region
            region |= found
            pending += found
            yield
        regions[hero] = frozenset(region)
    return regions


def _steps(world: World, cell: Cell) -> Iterator[Cell]:
    up = aim_up(world, cell)
    aims = [up, aim_down(world, cell)]
    aims += (aim_sideways(world, cell, way, reaching=False) for way in (-1, +1))
    if up is None:
        aims += (aim_sideways(world, cell, way, reaching=True) for way in (-1, +1))
    for target, _ in filter(None, aims):
        if not world.is_solid(target) and (landing := _landing(world, target)):
            yield landing


def _landing(world: World, cell: Cell) -> Cell | None:
    for _ in range(DEADLY_FALL):
        if world.is_solid(cell.below) or world.ground_at(cell.below) == Tile.LADDER:
            return cell
        cell = cell.below
    return None
