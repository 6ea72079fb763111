"""Instructions that move, make and remove objects."""

from studio.engines.donjon.runtime import diagnostics, moving, quirks
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.values import (
    holder_of,
    objects_of,
    quantity_of,
    required,
    thing_of,
)
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import instructions as bound
from studio.engines.donjon.world.kinds import Direction
from studio.engines.donjon.world.states import WORN
from studio.engines.donjon.world.things import PLAYER, UNLIMITED, Thing

_WAYS_OF_WEARING = {"enfilable": "enfilé", "chaussable": "chaussé", "équipable": "équipé"}


@executes(bound.Move)
def _move(context: StepContext, move: bound.Move) -> None:
    world = context.world
    relation, holder = _destination(context, move.destination)
    if move.source:
        pile = moving.pile_at(
            world, thing_of(context, move.subject), *_destination(context, move.source)
        )
        things = [pile] if pile else []
    else:
        things = objects_of(context, move.subject)
    asked = quantity_of(context, move.quantity)
    for thing in things:
        if any(each.id == thing.id for each in (holder, *world.holders(holder))):
            raise RunError(diagnostics.RUN_INSIDE_ITSELF, move.span, name=thing.names.label.bare)
        if thing.quantity == UNLIMITED:
            quantity = asked or 1
        else:
            quantity = min(asked or thing.quantity, thing.quantity)
        moving.move(world, world[thing.id], relation, holder, quantity)


@executes(bound.Copy)
def _copy(context: StepContext, copy: bound.Copy) -> None:
    relation, holder = _destination(context, copy.destination)
    quantity = quantity_of(context, copy.quantity) or 1
    for thing in objects_of(context, copy.subject):
        moving.copy(context.world, thing, relation, holder, quantity)


@executes(bound.Create)
def _create(context: StepContext, create: bound.Create) -> None:
    relation, holder = _destination(context, create.destination)
    model = thing_of(context, create.subject)
    quirks.require_some_left(model, create.span)
    quantity = quantity_of(context, create.quantity) or 1
    moving.create(context.world, model, relation, holder, quantity)


@executes(bound.Consume)
def _consume(context: StepContext, consume: bound.Consume) -> None:
    """From the player's piles or, if there are none, from any. Nothing goes if too few are left."""
    world = context.world
    piles = [t for t in world.named(thing_of(context, consume.subject).element) if not t.erased]
    piles = [pile for pile in piles if pile.holder == PLAYER] or piles
    left = sum(pile.quantity for pile in piles)
    wanted = quantity_of(context, consume.quantity) or left
    if any(pile.quantity < 0 for pile in piles) or left < wanted:
        return
    for pile in piles:
        if taken := min(wanted, pile.quantity):
            moving.take_away(world, pile, taken)
            wanted -= taken


@executes(bound.Wear)
def _wear(context: StepContext, wear: bound.Wear) -> None:
    world = context.world
    for thing in objects_of(context, wear.subject):
        if wear.negated:
            world.remove_states(thing.id, *WORN)
        elif thing.id != PLAYER:
            worn = moving.move(world, thing, "dans", world[PLAYER], thing.quantity)
            ways = [way for fit, way in _WAYS_OF_WEARING.items() if fit in thing.states]
            world.add_states(worn, "porté", *ways[:1])


@executes(bound.Erase)
def _erase(context: StepContext, erase: bound.Erase) -> None:
    for thing in objects_of(context, erase.subject):
        if thing.id == PLAYER:
            raise RunError(diagnostics.RUN_CANNOT_CHANGE, erase.span, name=erase.subject.text)
        moving.erase(context.world, thing)


def _destination(context: StepContext, position: bound.Position) -> tuple[str, Thing]:
    world, name = context.world, position.holder
    if isinstance(target := required(context, name), Direction):
        place = world.towards(world.direction_of(target), kinds.PLACE)
        if place is None:
            raise RunError(diagnostics.RUN_NO_WAY, position.span)
        return "dans", place
    holder = holder_of(context, name)
    if not holder.is_a(kinds.ELEMENT):
        raise RunError(diagnostics.RUN_NOT_AN_OBJECT, name.span, name=name.text)
    return position.relation or ("sur" if holder.is_a(kinds.SUPPORT) else "dans"), holder
