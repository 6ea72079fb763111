"""Looks up what a story's words stand for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from studio.engines.donjon.french.phrases import plain, split_words
from studio.engines.donjon.french.spelling import deletion_variants, is_typo
from studio.engines.donjon.french.words import fold, keywords, plural_unit, with_de
from studio.engines.donjon.syntax.phrases import name_after_de
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.words import Words, words_of
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Kind, direction_named, kind_key
from studio.engines.donjon.world.meanings import (
    ClockPart,
    CountOf,
    Meaning,
    PropertyOf,
    Selection,
    Towards,
    Variable,
)
from studio.engines.donjon.world.states import StateTable
from studio.engines.donjon.world.things import Element

BUILT_IN_PROPERTIES = ("description", "aperçu", "texte", "titre", "intitulé", "quantité", "taille")

_VARIABLES = {variable.value: variable for variable in Variable} | {
    "preposition ceci": Variable.THIS_PREPOSITION,
    "preposition cela": Variable.THAT_PREPOSITION,
    "infinitif action": Variable.VERB,
}
_CLOCK = {part.value + ending: part for part in ClockPart for ending in ("", "s")}
_WAYS = {"sortie": kinds.PLACE, "porte": kinds.DOOR, "obstacle": kinds.OBSTACLE}
_LOCATORS = (
    "* situé|située|situés|situées (dans|sur|sous|ici) *?",
    "* qui se trouve|trouvent (dans|sur|sous|ici) *?",
    "(objets) (dans|sur|sous|ici) *?",
)
# Enough for `le prix de la valeur de…`, and far from the interpreter's own limit.
_LONGEST_NAME = 30


class Lexicon:
    """The names of one story. What a `Name` means is worked out once and remembered."""

    def __init__(
        self, elements: Sequence[Element], known_kinds: Mapping[str, Kind], states: StateTable
    ) -> None:
        self._elements = elements
        self._kinds = known_kinds
        self._states = states
        self._meanings: dict[Name, Meaning | None] = {}
        self._by_key: dict[str, list[Element]] = defaultdict(list)
        for element in elements:
            self._by_key[element.key].append(element)
        names = {name for element in elements for name in element.properties}
        self.properties = {fold(name): name for name in (*sorted(names), *BUILT_IN_PROPERTIES)}

    def element(self, key: str) -> Element | None:
        return next(iter(self.namesakes(key)), None)

    def namesakes(self, key: str) -> Sequence[Element]:
        """The elements of one name: the piles of a resource, a backdrop in each place."""
        return self._by_key.get(key, ())

    def names(self) -> Iterator[str]:
        """Every element's name, as declared."""
        return (element.names.label.bare for element in self._elements)

    def kind(self, name: str) -> Kind | None:
        return self._kinds.get(kind_key(name))

    def state(self, name: Name) -> str | None:
        return self._states.find(name.text) or self._states.find(plain(name.text))

    def property_named(self, name: str) -> str:
        return self.properties.get(fold(name), name.lower())

    def meaning(self, name: Name) -> Meaning | None:
        if name not in self._meanings:
            self._meanings[name] = self._work_out(name)
        return self._meanings[name]

    @cached_property
    def by_keyword(self) -> Mapping[str, Sequence[int]]:
        """The ids of the elements that a player's word could be part of the name of."""
        index: dict[str, list[int]] = defaultdict(list)
        for element in self._elements:
            label, one, several, synonyms = element.names
            forms = (label.keywords, one.keywords, several.keywords, *synonyms)
            for word in {word for form in forms for word in form}:
                index[word].append(element.id)
        return dict(index)

    def words_like(self, word: str) -> list[str]:
        """The keywords that a word could be a typo for."""
        near = {
            other
            for variant in deletion_variants(word)
            for other in self._by_variant.get(variant, ())
        }
        return [other for other in near if is_typo(word, other)]

    @cached_property
    def _by_variant(self) -> Mapping[str, Sequence[str]]:
        index: dict[str, list[str]] = defaultdict(list)
        for word in self.by_keyword:
            for variant in deletion_variants(word):
                index[variant].append(word)
        return dict(index)

    @cached_property
    def plain_words(self) -> frozenset[str]:
        """The words of the story's names that have no accent to lose."""
        phrases = (phrase for element in self._elements for phrase in element.names[:3])
        return frozenset(word for phrase in phrases for word in split_words(str(phrase).lower()))

    @cached_property
    def _aliases(self) -> Mapping[tuple[str, ...], Element]:
        """Looser names: the other number, a unit as in `pièces d’or`, an author's synonym."""
        aliases: dict[tuple[str, ...], Element] = {}
        for element in self._elements:
            names = element.names
            forms = [names.singular.keywords, names.plural.keywords, *element.synonyms]
            if element.kind.is_a(kinds.RESOURCE):
                unit = element.unit.word if element.unit else "unité"
                for word in (unit, plural_unit(unit), "unité", "unités"):
                    forms.append(keywords(f"{word} {with_de(names.label.bare)}"))
            for form in forms:
                aliases.setdefault(form, element)
        return aliases

    def _work_out(self, name: Name) -> Meaning | None:
        key = name.key.removesuffix("?")
        simple = _VARIABLES.get(key) or self.element(key) or direction_named(key) or _CLOCK.get(key)
        if simple or len(name.tokens) > _LONGEST_NAME:
            return simple
        words = words_of(name)
        return (
            self._located(words)
            or self._derived(words)
            or self._aliases.get(keywords(key))
            or self._property(words)
        )

    def _located(self, words: Words) -> Selection | None:
        for locator in _LOCATORS:
            if found := words.match(locator):
                base, relation, holder = found
                named = self.meaning(base.bare_name())
                of = named if isinstance(named, Element) else self.kind(base.text)
                if base.key in ("chose", "choses"):
                    of = kinds.OBJECT
                where = relation.first if holder else ""
                return Selection(of, (), where, (holder or relation).name()) if of else None
        return None

    def _derived(self, words: Words) -> Meaning | None:
        if found := words.match("(sortie|porte|obstacle) vers *"):
            return Towards(_WAYS[found[0].first], found[1].name())
        if found := words.match("liste *"):
            listed = self.element(name_after_de(found[0]).key)
            return listed if listed and listed.kind.is_a(kinds.LIST) else None
        if found := words.match("nombre de|d' _ *?"):
            return self._count(*found) or self._property(words[2:])
        return None

    def _count(self, noun: Words, rest: Words) -> CountOf | None:
        kind = self.kind(noun.text)
        if kind is None or rest.first in ("de", "du", "des", "d'"):
            return None
        relation, holder = "", None
        if found := rest.match("*? (dans|sur|sous) *") or rest.match("*? (ici)"):
            rest, relation, holder = found[0], found[1].first, found[-1].name()
        adjectives = [word.bare_name() for word in rest if word.first not in ("et", ",")]
        states = tuple(self.state(adjective) or adjective.text for adjective in adjectives)
        return CountOf(Selection(kind, states, "" if relation == "ici" else relation, holder))

    def _property(self, words: Words) -> PropertyOf | None:
        if len(words) < 2 or words[:1].key not in self.properties:
            return None
        owner = name_after_de(words[1:])
        if self.meaning(owner) is None:
            return None
        return PropertyOf(self.properties[words[:1].key], owner)
