"""Works out what the names in a rule stand for at this moment."""

from collections.abc import Iterable
from datetime import datetime

from studio.engines.donjon.french.phrases import join_words, phrase_of
from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.syntax.tree.base import Name, Number
from studio.engines.donjon.syntax.tree.conditions import Operand
from studio.engines.donjon.syntax.tree.texts import Text
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Direction, Kind
from studio.engines.donjon.world.meanings import (
    ClockPart,
    CountOf,
    PropertyOf,
    Selection,
    Towards,
    Variable,
)
from studio.engines.donjon.world.naming import title_of
from studio.engines.donjon.world.things import INVENTORY, PLAYER, Element, Thing, Value

WEEKDAYS = ("lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche")
MONTHS = (
    *("janvier", "février", "mars", "avril", "mai", "juin"),
    *("juillet", "août", "septembre", "octobre", "novembre", "décembre"),
)

_OF_ARGUMENTS = {
    Variable.THIS_QUANTITY: (0, "quantity"),
    Variable.THAT_QUANTITY: (1, "quantity"),
    Variable.THIS_PREPOSITION: (0, "preposition"),
    Variable.THAT_PREPOSITION: (1, "preposition"),
}


def value_of(context: StepContext, operand: Operand) -> Value | None:
    """None if a name stands for nothing, at least just now."""
    if isinstance(operand, Number):
        return operand.value
    if isinstance(operand, Text):
        return operand.raw
    for key, number in context.scope.numbers:
        if key == operand.key:
            return number
    match meaning := context.story.lexicon.meaning(operand):
        case Variable():
            return _variable(context, meaning)
        case Element():
            return context.world.named(meaning)[0]
        case PropertyOf():
            return _property(context, meaning)
        case Selection():
            return next(iter(select(context, meaning)), None)
        case CountOf():
            return len(select(context, meaning.selection, deep=True))
        case Towards():
            way = context.world.direction_of(value_of(context, meaning.direction))
            return context.world.towards(way, meaning.kind)
        case ClockPart():
            return clock_number(context.read_clock(operand.span), meaning)
    return meaning


def value_or_words(context: StepContext, operand: Operand) -> Value:
    """A name that stands for nothing is just words."""
    value = value_of(context, operand)
    if value is None and isinstance(operand, Name):
        return phrase_of(join_words([operand.article, operand.text]))
    return "" if value is None else value


def required(context: StepContext, operand: Operand) -> Value:
    value = value_of(context, operand)
    if value is None:
        raise RunError(diagnostics.RUN_UNKNOWN_NAME, operand.span, name=operand.span.text)
    return value


def thing_of(context: StepContext, name: Name) -> Thing:
    value = required(context, name)
    if not isinstance(value, Thing):
        raise RunError(diagnostics.RUN_NOT_A_THING, name.span, name=name.text)
    return value


def holder_of(context: StepContext, name: Name) -> Thing:
    """As `thing_of`, but the inventory is the player."""
    thing = thing_of(context, name)
    return context.world[PLAYER] if thing.id == INVENTORY else thing


def list_of(context: StepContext, name: Name) -> Thing:
    thing = thing_of(context, name)
    if not thing.is_a(kinds.LIST):
        raise RunError(diagnostics.RUN_NOT_A_LIST, name.span, name=name.text)
    return thing


def objects_of(context: StepContext, name: Name) -> list[Thing]:
    """One object, or all that a phrase such as `les objets sur la table` takes in."""
    meaning = context.story.lexicon.meaning(name)
    if isinstance(meaning, Selection):
        return select(context, meaning)
    thing = thing_of(context, name)
    if not thing.is_a(kinds.OBJECT):
        raise RunError(diagnostics.RUN_NOT_AN_OBJECT, name.span, name=name.text)
    return [] if thing.erased else [thing]


def as_number(value: Value | None) -> int | float | None:
    if isinstance(value, Thing):
        return value.value if value.is_a(kinds.COUNTER) else None
    return value if isinstance(value, int | float) else None


def number_of(context: StepContext, operand: Operand) -> int | float:
    number = as_number(required(context, operand))
    if number is None:
        raise RunError(diagnostics.RUN_NOT_A_NUMBER, operand.span, name=operand.span.text)
    return number


def quantity_of(context: StepContext, name: Name) -> int | None:
    """How many a name's article asks for. None is all of them, as with `les`."""
    article, command = name.article, context.scope.command
    if article.startswith("quantit"):
        index = int(article.endswith("cela"))
        asked = command.arguments[index].quantity if command and command.arguments[index:] else 1
        return asked if asked > 0 else None
    if article.isdecimal():
        return int(article[:18])
    return 1 if article in ("", "le", "la", "l'", "un", "une") else None


def current(context: StepContext, value: Value | None) -> Value | None:
    """A thing as it is now, rather than as it was when it was noted."""
    return context.world[value.id] if isinstance(value, Thing) else value


def clock_number(now: datetime, part: ClockPart) -> int:
    return now.isoweekday() if part is ClockPart.WEEKDAY else int(getattr(now, part.name.lower()))


def select(context: StepContext, selection: Selection, *, deep: bool = False) -> list[Thing]:
    """With `deep`, what is on or in something in a place counts as being in that place."""
    world, of = context.world, selection.of
    things: Iterable[Thing] = world
    if selection.holder:
        holder = holder_of(context, selection.holder)
        things = world.held_by(holder, selection.relation)
        if deep and not holder.is_a(kinds.PLACE):
            things = [*things, *(world[i] for thing in things for i in world.within(thing.id))]
        elif deep:
            things = [world[index] for index in world.within(holder.id)]
    return [
        thing
        for thing in things
        if (thing.is_a(of) if isinstance(of, Kind) else thing.element.key == of.key)
        and (thing.id != PLAYER or selection.holder is None)
        and all(world.has_state(thing, state) for state in selection.states)
    ]


def _variable(context: StepContext, variable: Variable) -> Value | None:
    scope = context.scope
    match variable:
        case Variable.THIS:
            return current(context, scope.this)
        case Variable.THAT:
            return current(context, scope.that)
        case Variable.HERE:
            return context.world.here
        case Variable.ORIGIN:
            return current(context, scope.origin)
        case Variable.DESTINATION:
            return current(context, scope.destination)
        case Variable.ORIENTATION:
            return scope.orientation
        case Variable.ANSWER:
            return scope.answer
        case Variable.VERB:
            return scope.command.action.verb if scope.command else None
        case Variable.GAME:
            return None
    index, field = _OF_ARGUMENTS[variable]
    if scope.command is None or index >= len(scope.command.arguments):
        return 0 if field == "quantity" else ""
    argument = scope.command.arguments[index]
    return argument.quantity if field == "quantity" else argument.preposition


def _property(context: StepContext, meaning: PropertyOf) -> Value | None:
    owner = value_of(context, meaning.owner)
    if isinstance(owner, Direction):
        owner = context.world.towards(owner, kinds.PLACE)
    if not isinstance(owner, Thing):
        return None
    if meaning.name == "taille" and owner.is_a(kinds.LIST):
        return len(owner.items)
    if meaning.name == "intitulé":
        return str(owner.names.label)
    if meaning.name == "titre" and owner.is_a(kinds.PLACE):
        return title_of(owner)
    value = owner.get(meaning.name)
    return value.raw if isinstance(value, Text) else value
