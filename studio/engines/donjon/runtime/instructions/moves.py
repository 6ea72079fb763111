"""Instructions that move, make and remove objects."""

from studio.engines.donjon.runtime import diagnostics, moving
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.values import (
    holder_of,
    objects_of,
    quantity_of,
    required,
    thing_of,
)
from studio.engines.donjon.syntax.tree import instructions as tree
from studio.engines.donjon.syntax.tree.base import Position
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Direction
from studio.engines.donjon.world.states import WORN
from studio.engines.donjon.world.things import PLAYER, UNLIMITED, Thing

_WAYS_OF_WEARING = {"enfilable": "enfilé", "chaussable": "chaussé", "équipable": "équipé"}


@executes(tree.Move)
def _move(context: StepContext, move: tree.Move) -> None:
    world = context.world
    relation, holder = _destination(context, move.destination)
    if move.source:
        pile = moving.pile_at(
            world, thing_of(context, move.subject), *_destination(context, move.source)
        )
        things = [pile] if pile else []
    else:
        things = objects_of(context, move.subject)
    asked = quantity_of(context, move.subject)
    for thing in things:
        if any(each.id == thing.id for each in (holder, *world.holders(holder))):
            raise RunError(diagnostics.RUN_INSIDE_ITSELF, move.span, name=thing.names.label.bare)
        if thing.quantity == UNLIMITED:
            quantity = asked or 1
        else:
            quantity = min(asked or thing.quantity, thing.quantity)
        moving.move(world, world[thing.id], relation, holder, quantity)


@executes(tree.Copy)
def _copy(context: StepContext, copy: tree.Copy) -> None:
    relation, holder = _destination(context, copy.destination)
    quantity = quantity_of(context, copy.subject) or 1
    if copy.creates:
        model = thing_of(context, copy.subject)
        if model.erased:
            raise RunError(diagnostics.RUN_USED_UP, copy.span, name=model.names.label.bare)
        moving.create(context.world, model, relation, holder, quantity)
        return
    for thing in objects_of(context, copy.subject):
        moving.copy(context.world, thing, relation, holder, quantity)


@executes(tree.Consume)
def _consume(context: StepContext, consume: tree.Consume) -> None:
    """From the player's piles or, if there are none, from any. Nothing goes if too few are left."""
    world = context.world
    piles = [t for t in world.named(thing_of(context, consume.subject).element) if not t.erased]
    piles = [pile for pile in piles if pile.holder == PLAYER] or piles
    left = sum(pile.quantity for pile in piles)
    wanted = quantity_of(context, consume.subject) or left
    if any(pile.quantity < 0 for pile in piles) or left < wanted:
        return
    for pile in piles:
        if taken := min(wanted, pile.quantity):
            moving.take_away(world, pile, taken)
            wanted -= taken


@executes(tree.Wear)
def _wear(context: StepContext, wear: tree.Wear) -> None:
    world = context.world
    for thing in objects_of(context, wear.subject):
        if wear.negated:
            world.remove_states(thing.id, *WORN)
        elif thing.id != PLAYER:
            worn = moving.move(world, thing, "dans", world[PLAYER], thing.quantity)
            ways = [way for fit, way in _WAYS_OF_WEARING.items() if fit in thing.states]
            world.add_states(worn, "porté", *ways[:1])


@executes(tree.Erase)
def _erase(context: StepContext, erase: tree.Erase) -> None:
    for thing in objects_of(context, erase.subject):
        if thing.id == PLAYER:
            raise RunError(diagnostics.RUN_CANNOT_CHANGE, erase.span, name=erase.subject.text)
        moving.erase(context.world, thing)


def _destination(context: StepContext, position: Position) -> tuple[str, Thing]:
    """`vers` is on a support, and in anything else."""
    world, name = context.world, position.target
    if name is None:
        raise RunError(diagnostics.RUN_NOT_UNDERSTOOD, position.span)
    if isinstance(target := required(context, name), Direction):
        place = world.towards(world.direction_of(target), kinds.PLACE)
        if place is None:
            raise RunError(diagnostics.RUN_NO_WAY, position.span)
        return "dans", place
    holder = holder_of(context, name)
    if not holder.is_a(kinds.ELEMENT):
        raise RunError(diagnostics.RUN_NOT_AN_OBJECT, name.span, name=name.text)
    if position.relation in ("dans", "sur", "sous"):
        return position.relation, holder
    usual = "sur" if holder.is_a(kinds.SUPPORT) and position.relation == "vers" else "dans"
    return {"dessus": "sur", "dessous": "sous"}.get(position.relation, usual), holder
