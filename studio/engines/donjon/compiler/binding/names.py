"""Works out what a name stands for. It reports nothing, since a reading may be a mere trial."""

from collections import defaultdict
from collections.abc import Callable, Container, Mapping
from functools import cached_property
from typing import Any, TypeVar

from studio.engines.donjon.french.words import fold, keywords, plural_unit, with_de
from studio.engines.donjon.syntax.phrases import name_after_de
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.words import Words, words_of
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound.base import ValueType
from studio.engines.donjon.world.bound.blocks import Slot
from studio.engines.donjon.world.bound.operands import (
    ClockPart,
    CountOf,
    ElementRef,
    Phrase,
    PropertyOf,
    Reference,
    Selection,
)
from studio.engines.donjon.world.kinds import Kind, direction_named
from studio.engines.donjon.world.lexicon import Lexicon
from studio.engines.donjon.world.things import INVENTORY, PLAYER, Element

_Reference = TypeVar("_Reference", bound=Reference)

ARGUMENTS = ("ceci", "cela")
VARIABLES: dict[str, tuple[Callable[..., Reference], ValueType, tuple[object, ...]]] = {
    "ici": (operands.Here, ValueType.PLACE, ()),
    "origine": (operands.Movement, ValueType.PLACE, ("origin",)),
    "destination": (operands.Movement, ValueType.PLACE, ("destination",)),
    "orientation": (operands.Movement, ValueType.DIRECTION, ("orientation",)),
    "reponse": (operands.Answer, ValueType.TEXT, ()),
    "valeur ceci": (operands.ArgumentValue, ValueType.NUMBER, (0,)),
    "valeur cela": (operands.ArgumentValue, ValueType.NUMBER, (1,)),
    "quantitececi": (operands.AskedQuantity, ValueType.NUMBER, (0,)),
    "quantitecela": (operands.AskedQuantity, ValueType.NUMBER, (1,)),
    "preposition de ceci": (operands.Preposition, ValueType.TEXT, (0,)),
    "preposition de cela": (operands.Preposition, ValueType.TEXT, (1,)),
    "preposition ceci": (operands.Preposition, ValueType.TEXT, (0,)),
    "preposition cela": (operands.Preposition, ValueType.TEXT, (1,)),
    "infinitif de l'action": (operands.Infinitive, ValueType.TEXT, ()),
    "infinitif action": (operands.Infinitive, ValueType.TEXT, ()),
    "jeu": (operands.Game, ValueType.GAME, ()),
}
"""The folded words whose value depends on the turn: their class, type and own fields."""

_CLOCK = {part.value + ending: part for part in ClockPart for ending in ("", "s")}
_WAYS = {"sortie": kinds.PLACE, "porte": kinds.DOOR, "obstacle": kinds.OBSTACLE}
_LOCATORS = (
    "* situé|située|situés|situées (dans|sur|sous|ici) *?",
    "* qui se trouve|trouvent (dans|sur|sous|ici) *?",
    "(objets) (dans|sur|sous|ici) *?",
)
_KIND_TYPES = {
    kinds.COUNTER: ValueType.COUNTER,
    kinds.LIST: ValueType.LIST,
    kinds.DIRECTION: ValueType.DIRECTION,
    kinds.PLACE: ValueType.PLACE,
    kinds.RESOURCE: ValueType.RESOURCE,
    kinds.LIVING: ValueType.LIVING,
    kinds.DOOR: ValueType.DOOR,
    kinds.OBSTACLE: ValueType.OBSTACLE,
    kinds.CONTAINER: ValueType.CONTAINER,
    kinds.SUPPORT: ValueType.SUPPORT,
    kinds.OBJECT: ValueType.OBJECT,
    kinds.ELEMENT: ValueType.ANY,
    kinds.CONCEPT: ValueType.CONCEPT,
}
_ELEMENT_TYPES = {PLAYER: ValueType.PLAYER, INVENTORY: ValueType.INVENTORY}
BUILT_IN_PROPERTIES = {
    **dict.fromkeys(("description", "aperçu", "texte", "titre", "intitulé"), ValueType.TEXT),
    **dict.fromkeys(("quantité", "taille"), ValueType.NUMBER),
}
# Enough for `le prix de la valeur de…`, and far from the interpreter's own limit.
_LONGEST_NAME = 30


def type_of_kind(kind: Kind | None) -> ValueType:
    if kind is kinds.LABEL:
        return ValueType.WORDS
    lineage = kind.lineage if kind else ()
    return next((_KIND_TYPES[each] for each in lineage if each in _KIND_TYPES), ValueType.ANY)


def type_of_element(element: Element) -> ValueType:
    return _ELEMENT_TYPES.get(element.id) or type_of_kind(element.kind)


def type_of_slot(slot: Slot, lexicon: Lexicon) -> ValueType:
    if slot.name is None:
        return type_of_kind(slot.kind)
    element = lexicon.element(slot.name)
    return type_of_element(element) if element else ValueType.ANY


class NameResolver:
    """The names of one story. `drawn` are the keys that its `sélectionner` instructions define."""

    def __init__(self, lexicon: Lexicon, drawn: Container[str] = ()) -> None:
        self._lexicon = lexicon
        self._drawn = drawn
        self.argument_types: tuple[ValueType, ...] = ()
        """The types of ceci and cela in the block that is being bound."""
        self._property_types: dict[str, set[ValueType]] = defaultdict(set)
        for element in lexicon.elements:
            for name, value in element.properties.items():
                is_text = isinstance(value, operands.Text)
                self._property_types[name].add(ValueType.TEXT if is_text else ValueType.NUMBER)
        names = (*sorted(self._property_types), *BUILT_IN_PROPERTIES)
        self.properties = {fold(name): name for name in names}

    def resolve(self, name: Name) -> Reference:
        """What a name stands for, which is a `Phrase` if nothing."""
        found = self._meaning(name) or _made(Phrase, name, ValueType.WORDS)
        if name.key in self._drawn:
            return _made(operands.DrawnNumber, name, ValueType.NUMBER, found)
        return found

    def property_named(self, name: str) -> str:
        return self.properties.get(fold(name), name.lower())

    def _meaning(self, name: Name) -> Reference | None:
        key = name.key.removesuffix("?")
        simple = self._simple(name, key)
        if simple or len(name.tokens) > _LONGEST_NAME:
            return simple
        words = words_of(name)
        return (
            self._located(name, words)
            or self._derived(name, words)
            or _element(name, self._aliases.get(keywords(key)))
            or self._property(name, words)
        )

    def _simple(self, name: Name, key: str) -> Reference | None:
        if key in ARGUMENTS:
            index = ARGUMENTS.index(key)
            declared = (*self.argument_types, ValueType.ANY, ValueType.ANY)[index]
            return _made(operands.Argument, name, declared, index)
        if key in VARIABLES:
            build, value_type, fields = VARIABLES[key]
            return _made(build, name, value_type, *fields)
        if element := _element(name, self._lexicon.element(key)):
            return element
        if direction := direction_named(key):
            return _made(operands.DirectionRef, name, ValueType.DIRECTION, direction)
        if key in _CLOCK:
            return _made(operands.ClockReading, name, ValueType.NUMBER, _CLOCK[key])
        return None

    @cached_property
    def _aliases(self) -> Mapping[tuple[str, ...], Element]:
        """Looser names: the other number, no leading adjective, a unit, an author's synonym."""
        aliases: dict[tuple[str, ...], Element] = {}
        for element in self._lexicon.elements:
            names = element.names
            forms = [names.singular.keywords, names.plural.keywords, *element.synonyms]
            forms.append(element.declared_name._replace(before="").keywords)
            if element.kind.is_a(kinds.RESOURCE):
                unit = element.unit.word if element.unit else "unité"
                for word in (unit, plural_unit(unit), "unité", "unités"):
                    forms.append(keywords(f"{word} {with_de(names.label.bare)}"))
            for form in forms:
                aliases.setdefault(form, element)
        return aliases

    def _located(self, name: Name, words: Words) -> Selection | None:
        found = next(filter(None, map(words.match, _LOCATORS)), None)
        if found is None:
            return None
        base, relation, holder = found
        named = self._meaning(base.bare_name())
        of = named if isinstance(named, ElementRef) else self._lexicon.kind(base.text)
        if base.key in ("chose", "choses"):
            of = kinds.OBJECT
        if of is None:
            return None
        value_type = of.type if isinstance(of, ElementRef) else type_of_kind(of)
        where, held_by = relation.first if holder else "", self.resolve((holder or relation).name())
        return _made(Selection, name, value_type, of, (), where, held_by)

    def _derived(self, name: Name, words: Words) -> Reference | None:
        if found := words.match("(sortie|porte|obstacle) vers *"):
            kind, direction = _WAYS[found[0].first], self.resolve(found[1].name())
            return _made(operands.Towards, name, type_of_kind(kind), kind, direction)
        if found := words.match("liste *"):
            listed = self._lexicon.element(name_after_de(found[0]).key)
            return _element(name, listed) if listed and listed.kind.is_a(kinds.LIST) else None
        if found := words.match("nombre de|d' _ *?"):
            return self._count(name, *found) or self._property(name, words[2:])
        return None

    def _count(self, name: Name, noun: Words, rest: Words) -> CountOf | None:
        kind = self._lexicon.kind(noun.text)
        if kind is None or rest.first in ("de", "du", "des", "d'"):
            return None
        relation, holder = "", None
        if found := rest.match("*? (dans|sur|sous) *") or rest.match("*? (ici)"):
            rest, relation, holder = found[0], found[1].first, self.resolve(found[-1].name())
        adjectives = [word.text for word in rest if word.first not in ("et", ",")]
        states = tuple(self._lexicon.state(adjective) or adjective for adjective in adjectives)
        relation = "" if relation == "ici" else relation
        selection = _made(Selection, name, type_of_kind(kind), kind, states, relation, holder)
        return _made(CountOf, name, ValueType.NUMBER, selection)

    def _property(self, name: Name, words: Words) -> PropertyOf | None:
        if len(words) < 2 or words[:1].key not in self.properties:
            return None
        owner = self._meaning(name_after_de(words[1:]))
        if owner is None:
            return None
        found = self.properties[words[:1].key]
        types = self._property_types.get(found) or {BUILT_IN_PROPERTIES[found]}
        value_type = next(iter(types)) if len(types) == 1 else ValueType.ANY
        return _made(PropertyOf, name, value_type, found, owner)


def _made(
    build: Callable[..., _Reference], name: Name, value_type: ValueType, *fields: Any
) -> _Reference:
    return build(name.span, value_type, name.article, name.text, *fields)


def _element(name: Name, element: Element | None) -> ElementRef | None:
    if element is None:
        return None
    return _made(ElementRef, name, type_of_element(element), element.id, element.kind)
