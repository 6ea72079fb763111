"""The cell that each arrow key aims a hero at. The move happens only if it is not solid."""

from typing import NamedTuple

from studio.engines.zwadrax.events import Motion
from studio.engines.zwadrax.tiles import Cell, Tile
from studio.engines.zwadrax.world import World


class Aim(NamedTuple):
    target: Cell
    motion: Motion


def aim_up(world: World, cell: Cell) -> Aim | None:
    """Return the target of the up key, or None if the hero only reaches up."""
    if world.ground_at(cell.above) == Tile.VALVE_UP:
        return Aim(cell.above.above, Motion.VALVE)
    return Aim(cell.above, Motion.CLIMB) if world.ground_at(cell) == Tile.LADDER else None


def aim_down(world: World, cell: Cell) -> Aim | None:
    if world.ground_at(cell.below) == Tile.VALVE_DOWN:
        return Aim(cell.below.below, Motion.VALVE)
    return Aim(cell.below, Motion.CLIMB) if world.ground_at(cell.below) == Tile.LADDER else None


def aim_sideways(world: World, cell: Cell, columns: int, *, reaching: bool) -> Aim:
    """`columns` is -1 for left and +1 for right."""
    aim = Aim(cell.shifted(columns=columns), Motion.WALK)
    if reaching and world.is_solid(aim.target) and not world.is_solid(cell.above):
        aim = Aim(aim.target.above, Motion.CLIMB)
    if world.ground_at(aim.target) == (Tile.VALVE_LEFT if columns < 0 else Tile.VALVE_RIGHT):
        aim = Aim(aim.target.shifted(columns=columns), Motion.VALVE)
    return aim
