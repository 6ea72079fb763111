"""The combinations of operation and operands that are known to work in the official player.

Anything else gets a warning. A sort of operand is a set of pairs, each a class and a type.
"""

from collections.abc import Iterable
from itertools import product
from typing import TypeAlias

from studio.engines.donjon.world.bound import conditions, instructions, operands, texts
from studio.engines.donjon.world.bound.base import Node, Operand, ValueType
from studio.engines.donjon.world.bound.signatures import operands_of, operation_of

_Sort: TypeAlias = frozenset[tuple[type[Operand], ValueType]]


def _sort(form: type[Operand], types: Iterable[ValueType] = ValueType) -> _Sort:
    return frozenset(product([form], types))


def _named(*types: ValueType) -> _Sort:
    return _sort(operands.ElementRef, types)


def _argument(*types: ValueType) -> _Sort:
    """An argument whose type nothing declares has the benefit of the doubt."""
    return _sort(operands.Argument, (*types, ValueType.ANY))


_LOOSE = (
    *(ValueType.OBJECT, ValueType.CONTAINER, ValueType.SUPPORT, ValueType.LIVING),
    *(ValueType.RESOURCE, ValueType.ANY),
)
_BARRIERS = (ValueType.DOOR, ValueType.OBSTACLE)
_OBJECTS = (*_LOOSE, *_BARRIERS, ValueType.PLAYER)

_NUMBER, _TEXT, _WORDS = _sort(operands.Number), _sort(operands.Text), _sort(operands.Phrase)
_HERE, _SELECTION = _sort(operands.Here), _sort(operands.Selection)
_ASKED, _DRAWN = _sort(operands.AskedQuantity), _sort(operands.DrawnNumber)
_ARGUMENT, _OPTIONAL = _sort(operands.Argument), _sort(operands.OrNothing)
_PLAYER, _INVENTORY = _named(ValueType.PLAYER), _named(ValueType.INVENTORY)
_RESOURCE, _LIST = _named(ValueType.RESOURCE), _named(ValueType.LIST)
_NAMED_COUNTER = _named(ValueType.COUNTER)
_COUNTER = _NAMED_COUNTER | _argument(ValueType.COUNTER, ValueType.NUMBER)
# What a player types for `un intitulé` may well name an object.
_OBJECT = _named(*_OBJECTS) | _argument(*_OBJECTS, ValueType.WORDS)
_END_OF_MOVE = _sort(operands.Movement, [ValueType.PLACE])
_FIXED_PLACE = _named(ValueType.PLACE) | _argument(ValueType.PLACE) | _HERE
_PLACE = _FIXED_PLACE | _END_OF_MOVE
_ELEMENT = _OBJECT | _PLACE | _INVENTORY
_CONCEPT = _named(ValueType.CONCEPT) | _argument(ValueType.CONCEPT)
_DIRECTION = (
    _sort(operands.DirectionRef)
    | _argument(ValueType.DIRECTION)
    | _sort(operands.Movement, [ValueType.DIRECTION])
)
_TOWARDS = _sort(operands.Towards, [ValueType.PLACE, ValueType.DOOR])
_TYPED_WORDS = _argument(ValueType.WORDS, ValueType.TEXT)
_LABEL = _TYPED_WORDS | _sort(operands.Preposition) | _sort(operands.Infinitive)
_NUMBER_PROPERTY = _sort(operands.PropertyOf, [ValueType.NUMBER, ValueType.ANY])
_TEXT_PROPERTY = _sort(operands.PropertyOf, [ValueType.TEXT, ValueType.ANY])
_COMPUTED = _NUMBER_PROPERTY | _sort(operands.CountOf) | _ASKED
_QUANTITY = _COUNTER | _COMPUTED | _DRAWN | _sort(operands.ClockReading)
_AMOUNT = _NUMBER | _NAMED_COUNTER | _COMPUTED | _sort(operands.ArgumentValue)
_DESCRIBED = _ELEMENT | _SELECTION | _CONCEPT | _LABEL | _DIRECTION
_ITEM = _NUMBER | _TEXT | _WORDS | _ELEMENT | _TYPED_WORDS | _argument(ValueType.CONCEPT)
_VARIABLE = _ARGUMENT | _OPTIONAL | _HERE | _ASKED | _END_OF_MOVE
_AGREEING = _ELEMENT | _OPTIONAL | _ASKED
_NUMERIC_ARGUMENT = _sort(operands.Argument, [ValueType.NUMBER, ValueType.COUNTER])
_PRINTED_NUMBER = _COUNTER | _ASKED | _sort(operands.PropertyOf, [ValueType.NUMBER])
_ANY_NAME = (
    _WORDS | _sort(operands.Game) | _sort(operands.ElementRef) | _sort(operands.DirectionRef)
)

_AGREEMENTS = ("accord", "es", "e", "pronom", "il", "le", "l'", "lui", "cest")
_CLOCK_TAGS = [lead + part.value for part in operands.ClockPart for lead in ("", "0")]

_KNOWN: dict[type[Node] | str, Iterable[tuple[_Sort, ...]]] = {
    conditions.HasState: [(_DESCRIBED | _TOWARDS | _LIST,)],
    conditions.IsKind: [(_DESCRIBED | _TOWARDS,)],
    conditions.IsNamed: [(_DESCRIBED, _ANY_NAME)],
    conditions.IsDefined: [(_ARGUMENT | _ELEMENT | _CONCEPT | _COUNTER | _LIST | _TOWARDS,)],
    conditions.IsDate: [(_sort(operands.ClockReading),)],
    conditions.Reacts: [(_ELEMENT,)],
    conditions.Equals: [(_QUANTITY, _AMOUNT), (_ELEMENT | _DIRECTION, _TEXT), (_LABEL, _ANY_NAME)],
    conditions.Exceeds: [(_QUANTITY, _AMOUNT)],
    conditions.Reaches: [(_QUANTITY, _AMOUNT)],
    conditions.StartsWith: [(_ELEMENT | _LABEL, _TEXT | _WORDS)],
    conditions.EndsWith: [(_ELEMENT | _LABEL, _TEXT | _WORDS)],
    conditions.ListContains: [(_LIST | _argument(ValueType.LIST), _ITEM)],
    conditions.IsIn: [
        (
            _named(*_LOOSE) | _argument(*_LOOSE) | _PLAYER | _SELECTION,
            _named(*_OBJECTS) | _INVENTORY | _PLACE,
        )
    ],
    conditions.Holds: [(_PLAYER, _OBJECT), (_argument(), _ITEM)],
    conditions.HoldsKind: [(_ELEMENT,)],
    conditions.HoldsNothing: [(_ELEMENT,)],
    conditions.ExitExists: [(_DIRECTION | _PLACE,)],
    conditions.BarrierExists: [(_DIRECTION | _PLACE,)],
    conditions.HasProperty: [(_ELEMENT | _CONCEPT | _DIRECTION,)],
    instructions.SetStates: [(_OBJECT | _FIXED_PLACE | _INVENTORY | _argument(ValueType.CONCEPT),)],
    instructions.SetCounter: [(_NAMED_COUNTER | _argument(ValueType.COUNTER), _AMOUNT)],
    instructions.SetProperty: [
        (_NUMBER_PROPERTY, _AMOUNT),
        (_TEXT_PROPERTY, _TEXT | _TEXT_PROPERTY),
    ],
    instructions.SetQuantity: [(_NUMBER_PROPERTY, _AMOUNT)],
    instructions.Move: [(_OBJECT | _SELECTION, _ELEMENT), (_OBJECT, _ELEMENT, _ELEMENT)],
    instructions.Copy: [(_OBJECT | _SELECTION, _ELEMENT)],
    instructions.Create: [(_OBJECT, _ELEMENT)],
    instructions.Consume: [(_RESOURCE,)],
    instructions.Wear: [(_OBJECT,)],
    instructions.Erase: [(_OBJECT - _PLAYER,)],
    instructions.Empty: [(_LIST,)],
    instructions.SetSynonyms: [(_OBJECT | _FIXED_PLACE,)],
    instructions.ShowGauge: [(), (_COUNTER | _RESOURCE,)],
    instructions.HideGauge: [(), (_COUNTER | _RESOURCE,)],
    instructions.RunReaction: [(_ARGUMENT,), (_ARGUMENT, _ARGUMENT)],
    texts.ValueTag: [(_ARGUMENT - _NUMERIC_ARGUMENT | _sort(operands.CountOf),)],
    texts.PropertyTag: [(_ELEMENT | _CONCEPT | _LIST,)],
    texts.VerbTag: [(_VARIABLE,)],
    texts.ContentsTag: [(_ELEMENT,)],
    "[intitule]": [
        (_AGREEING | _CONCEPT | _TYPED_WORDS | _argument(ValueType.COUNTER, ValueType.DIRECTION),),
        (_sort(operands.Movement) | _sort(operands.Answer),),
    ],
    "[singulier]": [(_OBJECT | _OPTIONAL | _ASKED,)],
    "[pluriel]": [(_OBJECT | _OPTIONAL | _ASKED,)],
    "[nom]": [(_ELEMENT,)],
    "[c]": [(_PRINTED_NUMBER,)],
    "[s]": [(_PRINTED_NUMBER - _NUMERIC_ARGUMENT | _AGREEING,)],
    "[memoire]": [(_DRAWN,)],
    "[preposition]": [(_sort(operands.Preposition),)],
    "[apercu]": [
        (_argument(*_OBJECTS, ValueType.PLACE, ValueType.DIRECTION) | _named(*ValueType),)
    ],
    "[statut]": [(_argument(*_OBJECTS),)],
    "[sorties]": [(_HERE,)],
    "[obstacle]": [(_argument(ValueType.DIRECTION, ValueType.PLACE),)],
    "[aide]": [(_TYPED_WORDS,)],
    **{f"[{head}]": [(_AGREEING,)] for head in _AGREEMENTS},
    **{f"[{head}]": [(_named(*_OBJECTS, ValueType.PLACE),)] for head in "@#&"},
    **{f"[{head}]": [(_LIST,)] for head in ("lister", "decrire", "enumerer")},
    **{f"[{head}]": [()] for head in (*_CLOCK_TAGS, "horloge", "calendrier")},
    "[infinitif]": [()],
    "[attendre]": [()],
}
# Any number of these may follow the operands that the table lists.
_REPEATED: dict[type[Node], tuple[tuple[_Sort, ...], _Sort]] = {
    instructions.EditList: ((_LIST,), _ITEM),
    instructions.RunAction: ((), _ARGUMENT | _HERE),
    instructions.RunRoutine: ((), _NUMBER | _TEXT | _sort(operands.ElementRef)),
}
# These have no operand that could make a difference.
_ALWAYS = (
    *(conditions.Junction, conditions.Chance, conditions.Firing, conditions.GameIs),
    *(conditions.HasPreposition, conditions.NeverHolds, conditions.Unreadable),
    *(instructions.If, instructions.Choose, instructions.Say, instructions.Refuse),
    *(instructions.Pick, instructions.RunCommand, instructions.RepeatCommand),
    *(instructions.CancelRoutine, instructions.Undo, instructions.StopAction),
    *(instructions.KeepEpilogue, instructions.EpilogueFirst, instructions.EndGame),
    *(instructions.NewGame, instructions.PauseTimers, instructions.Wait, instructions.PlayAudio),
    *(instructions.StopAudio, instructions.ShowImage, instructions.ShowScreen),
    *(instructions.ClearScreen, instructions.SetTheme, instructions.NoEffect, instructions.Invalid),
    *(texts.Prose, texts.Switch, texts.ImageTag, texts.UnknownTag),
)


def is_known_to_work(node: Node) -> bool:
    if isinstance(node, _ALWAYS):
        return True
    given = [(type(each), each.type) for each in operands_of(node)]
    if type(node) in _REPEATED:
        first, repeated = _REPEATED[type(node)]
        forms: Iterable[tuple[_Sort, ...]] = [(*first, *[repeated] * (len(given) - len(first)))]
    else:
        forms = _KNOWN.get(operation_of(node) if isinstance(node, texts.Tag) else type(node), ())
    return any(
        len(form) == len(given) and all(map(frozenset.__contains__, form, given)) for form in forms
    )
