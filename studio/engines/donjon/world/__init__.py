"""What a compiled story is made of."""

from studio.engines.donjon.world.bound.blocks import Action, Routine, Rule
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import INVENTORY, PLAYER, Element, Thing

__all__ = ["INVENTORY", "PLAYER", "Action", "Element", "Routine", "Rule", "Story", "Thing"]
