"""Tells how well a player's words fit the names of things."""

from collections.abc import Container, Iterable

from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.french.spelling import is_typo
from studio.engines.donjon.french.vocabulary import COMMON_WORDS
from studio.engines.donjon.french.words import looks_plural
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.things import Element, Keywords, Thing

_TYPO = 0.75
_GOOD_ENOUGH = 0.75


class NameScorer:
    """One phrase. `places`, `objects` and `others` are the declared elements that it may mean."""

    def __init__(
        self, phrase: NounPhrase, candidates: Iterable[Element], real_words: Container[str]
    ) -> None:
        self.typed = phrase.keywords
        self._real_words = real_words
        self._declared_scores: dict[tuple[int, bool], float] = {}
        kind_of = {element.id: element.kind for element in candidates}
        self.places = frozenset(i for i, kind in kind_of.items() if kind.is_a(kinds.PLACE))
        self.others = frozenset(i for i, kind in kind_of.items() if not kind.is_a(kinds.ELEMENT))
        self.objects = frozenset(kind_of) - self.places - self.others
        article = phrase.determiner
        if article.isdecimal():
            self._form = "singular" if int(article[:18]) < 2 else "plural"
        elif article:
            self._form = {"les": "plural", "des": "plural", "du": "label"}.get(article, "singular")
        else:
            is_plural = not phrase.complement and all(
                map(looks_plural, filter(None, (phrase.noun, phrase.after)))
            )
            self._form = "plural" if is_plural else "singular"

    def best(self, things: Iterable[Thing], *, partly: bool = False) -> list[Thing]:
        top, found = _GOOD_ENOUGH, []
        for thing in things:
            score = self._score_known(thing, partly)
            if score > top:
                top, found = score, [thing]
            elif score == top:
                found.append(thing)
        return found

    def _score_known(self, thing: Thing, partly: bool) -> float:
        if thing.names is not thing.element.names:
            return self._score_thing(thing, partly)
        key = thing.element.id, partly
        if key not in self._declared_scores:
            self._declared_scores[key] = self._score_thing(thing, partly)
        return self._declared_scores[key]

    def _score_thing(self, thing: Thing, partly: bool) -> float:
        names = thing.names
        name: NounPhrase = names.label if thing.is_a(kinds.PLACE) else getattr(names, self._form)
        if name.keywords == self.typed or self.typed in names.synonyms:
            return 1
        score = self._score_part if partly else self._score_start
        return max(map(score, (name.keywords, *names.synonyms)))

    def _likeness(self, typed: str, word: str) -> float:
        if typed == word:
            return 1
        is_other_number = typed not in COMMON_WORDS and word in (typed + "s", typed[:-1])
        # A real word is meant as it is typed: `poire` is no typo for `porte`.
        is_real = typed in COMMON_WORDS or typed in self._real_words
        is_doubtful = is_other_number or not is_real
        return _TYPO if is_doubtful and is_typo(typed, word) else 0

    def _score_start(self, name: Keywords) -> float:
        """The typed words must open the name, and make up most of it."""
        if len(self.typed) > len(name):
            return 0
        scores = list(map(self._likeness, self.typed, name))
        return sum(scores) / len(name) if all(scores) else 0

    def _score_part(self, name: Keywords) -> float:
        """The typed words must come in the name's order, but some may be left out."""
        remaining, total = iter(name), 0.0
        for typed in self.typed:
            score = next(filter(None, (self._likeness(typed, word) for word in remaining)), 0)
            if not score:
                return 0
            total += score
        coverage = len(self.typed) / len(name)
        return total / len(self.typed) * (_GOOD_ENOUGH + (1 - _GOOD_ENOUGH) * coverage)
