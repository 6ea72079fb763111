"""Instructions that change states, numbers, properties, names and lists."""

import sys

from studio.engines.donjon.french.phrases import phrase_of
from studio.engines.donjon.french.words import keywords
from studio.engines.donjon.runtime import diagnostics, moving
from studio.engines.donjon.runtime.conditions import index_in
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.texts import render_plain
from studio.engines.donjon.runtime.trace import Drew
from studio.engines.donjon.runtime.values import list_of, number_of, thing_of, value_or_words
from studio.engines.donjon.syntax.tree import instructions as tree
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.texts import Text
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.meanings import PropertyOf
from studio.engines.donjon.world.states import COMPUTED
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


@executes(tree.SetStates)
def _set_states(context: StepContext, change: tree.SetStates) -> None:
    world, thing = context.world, thing_of(context, change.subject)
    for name in change.states:
        state = context.story.lexicon.state(name)
        if state is None or state in COMPUTED:
            raise RunError(diagnostics.RUN_CANNOT_CHANGE, name.span, name=name.text)
        (world.remove_states if change.negated else world.add_states)(thing.id, state)


@executes(tree.SetValue)
def _set_value(context: StepContext, change: tree.SetValue) -> None:
    world, target = context.world, change.target
    meaning = context.story.lexicon.meaning(target)
    if not isinstance(meaning, PropertyOf):
        counter = thing_of(context, target)
        if not counter.is_a(kinds.COUNTER):
            raise RunError(diagnostics.RUN_NOT_A_NUMBER, target.span, name=target.text)
        world.put(counter._replace(value=_result(context, change, counter.value)))
        return
    thing, name = thing_of(context, meaning.owner), meaning.name
    if name == "quantité":
        _set_quantity(context, change, thing)
        return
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
    context: StepContext, change: tree.SetValue, thing: Thing, name: str
) -> PropertyValue:
    old, given = thing.get(name), change.value
    if not change.sign and isinstance(given, Text):
        return given
    source = context.story.lexicon.meaning(given) if isinstance(given, Name) else None
    if not change.sign and isinstance(source, PropertyOf):
        copied = thing_of(context, source.owner).get(source.name)
        if isinstance(copied, Text):
            return copied
    if change.sign and not isinstance(old, int | float):
        raise RunError(diagnostics.RUN_NOT_A_NUMBER, change.target.span, name=change.target.text)
    return _result(context, change, old if isinstance(old, int | float) else 0)


def _result(context: StepContext, change: tree.SetValue, old: int | float) -> int | float:
    amount = number_of(context, change.value)
    result = old + change.sign * amount if change.sign else amount
    if abs(result) > _LARGEST_WHOLE:
        return max(-sys.float_info.max, min(float(result), sys.float_info.max))
    return int(result) if result == int(result) else result


def _set_quantity(context: StepContext, change: tree.SetValue, thing: Thing) -> None:
    if change.sign and thing.quantity == UNLIMITED:
        return
    quantity = max(int(_result(context, change, thing.quantity)), 0 if change.sign else UNLIMITED)
    if quantity == 0 and thing.id != PLAYER:
        moving.erase(context.world, thing)
    else:
        context.world.put(thing._replace(quantity=quantity))


@executes(tree.SetSynonyms)
def _set_synonyms(context: StepContext, change: tree.SetSynonyms) -> None:
    thing = thing_of(context, change.subject)
    kept = () if change.replace else thing.names.synonyms
    added = filter(None, (keywords(word.raw) for word in change.words))
    synonyms = tuple(dict.fromkeys((*kept, *added)))
    _rename(context.world, thing, thing.names._replace(synonyms=synonyms))


def _rename(world: World, thing: Thing, names: Names) -> None:
    """The story's index knows only the declared names, so the thing must now be looked at apart."""
    world.put(thing._replace(names=names))
    if thing.id not in world.unlisted:
        world.unlisted += (thing.id,)


@executes(tree.EditList)
def _edit_list(context: StepContext, edit: tree.EditList) -> None:
    thing = list_of(context, edit.target)
    items = list(thing.items)
    for operand in edit.items:
        item = value_or_words(context, operand)
        if isinstance(operand, Text) and "[" in operand.raw:
            item = render_plain(context, operand, 1)
        if not edit.remove:
            items.append(item)
        elif (index := index_in(items, item)) is not None:
            del items[index]
    context.world.put(context.world[thing.id]._replace(items=tuple(items)))


@executes(tree.Empty)
def _empty(context: StepContext, empty: tree.Empty) -> None:
    world = context.world
    if thing_of(context, empty.target).id == INVENTORY:
        for thing in world.held_by(world[PLAYER], "dans"):
            moving.put_away(world, thing)
    else:
        world.put(list_of(context, empty.target)._replace(items=()))


@executes(tree.Pick)
def _pick(context: StepContext, pick: tree.Pick) -> None:
    draw = context.draw()
    number = pick.low + int(draw * (pick.high - pick.low + 1))
    numbers = dict(context.scope.numbers) | {pick.name.key: number}
    context.scope = context.scope._replace(numbers=tuple(numbers.items()))
    if context.trace is not None:
        context.trace.append(Drew(pick.span, context.depth, draw, number))
