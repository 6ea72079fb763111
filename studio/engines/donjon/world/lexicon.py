"""Looks up what a story's words stand for."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from studio.engines.donjon.french.phrases import NounPhrase, plain, split_words
from studio.engines.donjon.french.spelling import TypoIndex
from studio.engines.donjon.french.vocabulary import COMMON_WORDS
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Kind, kind_key
from studio.engines.donjon.world.name_scorer import NameScorer
from studio.engines.donjon.world.states import StateTable
from studio.engines.donjon.world.things import Element

_PHRASES_KEPT = 4096


class Lexicon:
    """The elements, kinds and states of one story, by their names."""

    def __init__(
        self, elements: Sequence[Element], known_kinds: Mapping[str, Kind], states: StateTable
    ) -> None:
        self.elements = elements
        self.kinds = known_kinds
        self.states = states
        self._scorers: dict[NounPhrase, NameScorer] = {}
        self._by_key: dict[str, list[Element]] = defaultdict(list)
        for element in elements:
            self._by_key[element.key].append(element)
        self.with_namesakes = frozenset(e.id for e in elements if len(self._by_key[e.key]) > 1)

    def element(self, key: str) -> Element | None:
        return next(iter(self.namesakes(key)), None)

    def namesakes(self, key: str) -> Sequence[Element]:
        """The elements of one name: the piles of a resource, a backdrop in each place."""
        return self._by_key.get(key, ())

    def names(self) -> Iterator[str]:
        """Every element's name, as declared."""
        return (element.names.label.bare for element in self.elements)

    def kind(self, name: str) -> Kind | None:
        return self.kinds.get(kind_key(name))

    def state(self, adjective: str) -> str | None:
        return self.states.find(adjective) or self.states.find(plain(adjective))

    def scorer(self, phrase: NounPhrase) -> NameScorer:
        """What a player's phrase could mean. It is worked out once, and remembered."""
        scorer = self._scorers.get(phrase)
        if scorer is None:
            if len(self._scorers) >= _PHRASES_KEPT:
                self._scorers.clear()
            scorer = NameScorer(phrase, self._candidates(phrase), self._plain_words)
            self._scorers[phrase] = scorer
        return scorer

    def _candidates(self, phrase: NounPhrase) -> list[Element]:
        """The elements whose names hold each word, or one that it could be a typo for."""
        fewest, *others = sorted(map(self._listed, phrase.keywords), key=len) or [frozenset()]
        found = (self.elements[index] for index in fewest.intersection(*others))
        return [
            *(element for element in found if element.kind.is_a(kinds.ELEMENT)),
            *(each for each in self.namesakes(phrase.key) if not each.kind.is_a(kinds.ELEMENT)),
        ]

    def _listed(self, word: str) -> frozenset[int]:
        exact = self._by_keyword.get(word, frozenset())
        alike = () if word in COMMON_WORDS else self._typos.words_like(word)
        return exact.union(*(self._by_keyword[each] for each in alike)) if alike else exact

    @cached_property
    def _by_keyword(self) -> Mapping[str, frozenset[int]]:
        """The ids of the elements that a player's word could be part of the name of."""
        index: dict[str, list[int]] = defaultdict(list)
        for element in self.elements:
            label, one, several, synonyms = element.names
            forms = (label.keywords, one.keywords, several.keywords, *synonyms)
            for word in {word for form in forms for word in form}:
                index[word].append(element.id)
        return {word: frozenset(ids) for word, ids in index.items()}

    @cached_property
    def _typos(self) -> TypoIndex:
        return TypoIndex(self._by_keyword)

    @cached_property
    def _plain_words(self) -> frozenset[str]:
        """The words of the story's names that have no accent to lose."""
        phrases = (phrase for element in self.elements for phrase in element.names[:3])
        return frozenset(word for phrase in phrases for word in split_words(str(phrase).lower()))
