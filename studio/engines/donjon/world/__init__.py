"""What a compiled story is made of."""

from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import INVENTORY, PLAYER, Thing

__all__ = ["INVENTORY", "PLAYER", "Story", "Thing"]
