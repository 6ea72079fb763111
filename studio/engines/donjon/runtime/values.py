"""Gives operands their values at this moment."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound.base import Operand
from studio.engines.donjon.world.bound.operands import (
    Argument,
    AskedQuantity,
    ClockPart,
    Number,
    Reference,
    Selection,
    Text,
)
from studio.engines.donjon.world.kinds import Direction, Kind
from studio.engines.donjon.world.naming import title_of
from studio.engines.donjon.world.things import INVENTORY, PLAYER, Thing, Value


def value_of(context: StepContext, operand: Operand) -> Value | None:
    """None if a name stands for nothing, at least just now."""
    if type(operand) is Argument:  # by far the most common
        scope = context.frame.scope
        value = scope.that if operand.index else scope.this
        return context.world.things[value.id] if type(value) is Thing else value
    return _EVALUATORS[type(operand)](context, operand)


def value_or_words(context: StepContext, operand: Operand) -> Value:
    """A name that stands for nothing is just words."""
    value = value_of(context, operand)
    if value is not None:
        return value
    return operand.phrase if isinstance(operand, Reference) else ""


def required(context: StepContext, operand: Operand) -> Value:
    value = value_of(context, operand)
    if value is None:
        raise RunError(diagnostics.RUN_UNKNOWN_NAME, operand.span, name=operand.span.text)
    return value


def thing_of(context: StepContext, name: Reference) -> Thing:
    value = value_of(context, name)
    if type(value) is not Thing:
        kind = diagnostics.RUN_UNKNOWN_NAME if value is None else diagnostics.RUN_NOT_A_THING
        raise RunError(kind, name.span, name=name.text)
    return value


def holder_of(context: StepContext, name: Reference) -> Thing:
    """As `thing_of`, but the inventory is the player."""
    thing = thing_of(context, name)
    return context.world[PLAYER] if thing.id == INVENTORY else thing


def list_of(context: StepContext, name: Reference) -> Thing:
    thing = thing_of(context, name)
    if not thing.is_a(kinds.LIST):
        raise RunError(diagnostics.RUN_NOT_A_LIST, name.span, name=name.text)
    return thing


def objects_of(context: StepContext, name: Reference) -> list[Thing]:
    """One object, or all that a phrase such as `les objets sur la table` takes in."""
    if isinstance(name, Selection):
        return select(context, name)
    thing = thing_of(context, name)
    if not thing.is_a(kinds.OBJECT):
        raise RunError(diagnostics.RUN_NOT_AN_OBJECT, name.span, name=name.text)
    return [] if thing.erased else [thing]


def as_number(value: Value | None) -> int | float | None:
    if isinstance(value, Thing):
        return value.value if value.is_a(kinds.COUNTER) else None
    return value if isinstance(value, (int, float)) else None


def number_of(context: StepContext, operand: Operand) -> int | float:
    number = as_number(required(context, operand))
    if number is None:
        raise RunError(diagnostics.RUN_NOT_A_NUMBER, operand.span, name=operand.span.text)
    return number


def quantity_of(context: StepContext, quantity: Number | AskedQuantity | None) -> int | None:
    """How many an instruction asks for. None is all of them."""
    if not isinstance(quantity, AskedQuantity):
        return None if quantity is None else int(quantity.value)
    asked = _of_argument(context, quantity.index, "quantity", 1)
    return int(asked) if int(asked) > 0 else None


def current(context: StepContext, value: Value | None) -> Value | None:
    """A thing as it is now, rather than as it was when it was noted."""
    return context.world[value.id] if isinstance(value, Thing) else value


def key_of(value: Value | None) -> str:
    """The folded name by which rules and comparisons know a value."""
    if isinstance(value, Thing):
        return value.element.key
    if isinstance(value, Direction):
        return fold(value.value)
    return value.key if isinstance(value, NounPhrase) else fold(str(value))


def kind_of(value: Value | None) -> Kind:
    if isinstance(value, Thing):
        return value.element.kind
    return kinds.DIRECTION if isinstance(value, Direction) else kinds.LABEL


def same_item(first: Value, second: Value) -> bool:
    """Whether two items of a list are the same. A text is never the thing that it names."""
    if isinstance(first, Thing) and isinstance(second, Thing):
        return first.element.key == second.element.key
    if isinstance(first, NounPhrase) and isinstance(second, NounPhrase):
        return first.key == second.key
    return first == second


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
        if (thing.is_a(of) if isinstance(of, Kind) else same_item(thing, world[of.id]))
        and (thing.id != PLAYER or selection.holder is None)
        and all(world.has_state(thing, state) for state in selection.states)
    ]


def _of_argument(context: StepContext, index: int, field: str, absent: int | str) -> int | str:
    command = context.frame.scope.command
    if command is None or index >= len(command.arguments):
        return absent
    found: int | str = getattr(command.arguments[index], field)
    return found


def _argument_value(context: StepContext, argument: operands.ArgumentValue) -> Value | None:
    scope = context.scope
    return as_number(current(context, scope.that if argument.index else scope.this))


def _infinitive(context: StepContext, _: operands.Infinitive) -> Value | None:
    command = context.frame.scope.command
    return command.action.verb if command else None


def _drawn(context: StepContext, drawn: operands.DrawnNumber) -> Value | None:
    number = dict(context.scope.numbers).get(drawn.key)
    return value_of(context, drawn.otherwise) if number is None else number


def _towards(context: StepContext, towards: operands.Towards) -> Value | None:
    way = context.world.direction_of(value_of(context, towards.direction))
    return context.world.towards(way, towards.kind)


def _property(context: StepContext, operand: operands.PropertyOf) -> Value | None:
    owner, name = value_of(context, operand.owner), operand.name
    if isinstance(owner, Direction):
        owner = context.world.towards(owner, kinds.PLACE)
    if not isinstance(owner, Thing):
        return None
    if name == "taille" and owner.is_a(kinds.LIST):
        return len(owner.items)
    if name == "intitulé":
        return str(owner.names.label)
    if name == "titre" and owner.is_a(kinds.PLACE):
        return title_of(owner)
    value = owner.get(name)
    return value.raw if isinstance(value, Text) else value


_EVALUATORS: dict[type[Operand], Callable[[StepContext, Any], Value | None]] = {
    Number: lambda _, number: number.value,
    Text: lambda _, text: text.raw,
    operands.Phrase: lambda _context, _phrase: None,
    operands.Game: lambda _context, _game: None,
    operands.ElementRef: lambda context, element: context.world.first_named(element.id),
    operands.DirectionRef: lambda _, way: way.direction,
    AskedQuantity: lambda context, asked: _of_argument(context, asked.index, "quantity", 0),
    operands.Preposition: lambda context, word: _of_argument(
        context, word.index, "preposition", ""
    ),
    operands.ArgumentValue: _argument_value,
    operands.Infinitive: _infinitive,
    operands.Here: lambda context, _: context.world.here,
    operands.Movement: lambda context, move: current(context, getattr(context.scope, move.part)),
    operands.Answer: lambda context, _: context.scope.answer,
    operands.DrawnNumber: _drawn,
    operands.PropertyOf: _property,
    Selection: lambda context, selection: next(iter(select(context, selection)), None),
    operands.CountOf: lambda context, count: len(select(context, count.selection, deep=True)),
    operands.Towards: _towards,
    operands.ClockReading: lambda context, it: clock_number(context.read_clock(it.span), it.part),
    operands.OrNothing: lambda context, optional: value_of(context, optional.inner) or "",
}
