"""Instructions that change states, numbers, properties, names and lists."""

import sys

from studio.engines.donjon.french.phrases import phrase_of
from studio.engines.donjon.runtime import diagnostics, moving, quirks
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.texts import render_plain
from studio.engines.donjon.runtime.trace import Drew
from studio.engines.donjon.runtime.values import list_of, number_of, thing_of, value_or_words
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import instructions as bound
from studio.engines.donjon.world.bound.operands import PropertyOf, Text
from studio.engines.donjon.world.synonyms import names_for
from studio.engines.donjon.world.things import (
    INVENTORY,
    PLAYER,
    UNLIMITED,
    Names,
    PropertyValue,
    Thing,
)
from studio.engines.donjon.world.working_copy import World

# Beyond this the official engine's numbers are not whole either.
_LARGEST_WHOLE = 2**53


@executes(bound.SetStates)
def _set_states(context: StepContext, change: bound.SetStates) -> None:
    world, thing = context.world, thing_of(context, change.subject)
    for state in change.states:
        (world.remove_states if change.negated else world.add_states)(thing.id, state)
    if change.computed:
        raise RunError(diagnostics.RUN_CANNOT_CHANGE, change.computed, name=change.computed.text)


@executes(bound.SetCounter)
def _set_counter(context: StepContext, change: bound.SetCounter) -> None:
    counter = thing_of(context, change.target)
    if not counter.is_a(kinds.COUNTER):
        raise RunError(diagnostics.RUN_NOT_A_NUMBER, change.target.span, name=change.target.text)
    context.world.put(counter._replace(value=_result(context, change, counter.value)))


@executes(bound.SetProperty)
def _set_property(context: StepContext, change: bound.SetProperty) -> None:
    world, target = context.world, change.target
    thing, name = thing_of(context, target.owner), target.name
    if not thing.element.can_change(name):
        owner = thing.names.label.bare
        raise RunError(diagnostics.RUN_NO_PROPERTY, target.span, owner=owner, name=name)
    value = _new_value(context, change, thing, name)
    if name == "intitulé" and isinstance(value, Text):
        label = phrase_of(render_plain(context, value))
        automatic = context.story.settings.automatic_synonyms
        kept = () if automatic else thing.names.synonyms
        _rename(
            world,
            thing,
            names_for(label, is_plural=thing.plural, synonyms=kept, automatic=automatic),
        )
        return
    world.put(thing._replace(changes={**thing.changes, name: value}))
    if name == "texte" and isinstance(value, Text):
        (world.add_states if value.raw else world.remove_states)(thing.id, "lisible")


def _new_value(
    context: StepContext, change: bound.Assignment, thing: Thing, name: str
) -> PropertyValue:
    old, given = thing.get(name), change.value
    if not change.sign and isinstance(given, Text):
        return given
    if not change.sign and isinstance(given, PropertyOf):
        copied = thing_of(context, given.owner).get(given.name)
        if isinstance(copied, Text):
            return copied
    if change.sign and not isinstance(old, int | float):
        raise RunError(diagnostics.RUN_NOT_A_NUMBER, change.target.span, name=change.target.text)
    return _result(context, change, old if isinstance(old, int | float) else 0)


def _result(context: StepContext, change: bound.Assignment, old: int | float) -> int | float:
    amount = number_of(context, change.value)
    result = old + change.sign * amount if change.sign else amount
    if abs(result) > _LARGEST_WHOLE:
        return max(-sys.float_info.max, min(float(result), sys.float_info.max))
    return int(result) if result == int(result) else result


@executes(bound.SetQuantity)
def _set_quantity(context: StepContext, change: bound.SetQuantity) -> None:
    thing = thing_of(context, change.target.owner)
    if change.sign and thing.quantity == UNLIMITED:
        return
    quantity = max(int(_result(context, change, thing.quantity)), 0 if change.sign else UNLIMITED)
    if quantity == 0 and thing.id != PLAYER:
        moving.erase(context.world, thing)
    else:
        context.world.put(thing._replace(quantity=quantity))


@executes(bound.SetSynonyms)
def _set_synonyms(context: StepContext, change: bound.SetSynonyms) -> None:
    thing = thing_of(context, change.subject)
    kept = () if change.replace else thing.names.synonyms
    synonyms = tuple(dict.fromkeys((*kept, *change.synonyms)))
    _rename(context.world, thing, thing.names._replace(synonyms=synonyms))


def _rename(world: World, thing: Thing, names: Names) -> None:
    """The story's index knows only the declared names, so the thing must now be looked at apart."""
    world.put(thing._replace(names=names))
    if thing.id not in world.unlisted:
        world.unlisted += (thing.id,)


@executes(bound.EditList)
def _edit_list(context: StepContext, edit: bound.EditList) -> None:
    thing = list_of(context, edit.target)
    items = list(thing.items)
    for operand in edit.items:
        item = value_or_words(context, operand)
        if isinstance(operand, Text) and "[" in operand.raw:
            item = render_plain(context, operand, 1)
        if not edit.remove:
            items.append(item)
        elif (index := quirks.index_in(items, item)) is not None:
            del items[index]
    context.world.put(context.world[thing.id]._replace(items=tuple(items)))


@executes(bound.Empty)
def _empty(context: StepContext, empty: bound.Empty) -> None:
    world = context.world
    if thing_of(context, empty.target).id == INVENTORY:
        for thing in world.held_by(world[PLAYER], "dans"):
            moving.put_away(world, thing)
    else:
        world.put(list_of(context, empty.target)._replace(items=()))


@executes(bound.Pick)
def _pick(context: StepContext, pick: bound.Pick) -> None:
    draw = context.draw()
    number = pick.low + int(draw * (pick.high - pick.low + 1))
    numbers = dict(context.scope.numbers) | {pick.key: number}
    context.scope = context.scope._replace(numbers=tuple(numbers.items()))
    if context.trace is not None:
        context.trace.append(Drew(pick.span, context.depth, draw, number))
