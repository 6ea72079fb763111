"""Changes a state directly, with no rule, text or turn: for the debugger and the explorer."""

from __future__ import annotations

from collections.abc import Callable

from studio.engines.donjon.runtime import moving
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.working_copy import World


def edited(story: Story, state: State, change: Callable[[World], object]) -> State:
    context = StepContext(story, state)
    change(context.world)
    return context.freeze()


def relocate(world: World, thing_id: int, holder_id: int) -> None:
    """Put the whole of a thing in a holder, or on it if that is a support."""
    thing, holder = world.things[thing_id], world.things[holder_id]
    relation = "sur" if holder.is_a(kinds.SUPPORT) else "dans"
    moving.move(world, thing, relation, holder, thing.quantity)
