"""Finds the things that a player's words could mean."""

from collections.abc import Iterable

from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.french.spelling import is_typo
from studio.engines.donjon.french.vocabulary import COMMON_WORDS
from studio.engines.donjon.french.words import looks_plural
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.lexicon import Lexicon
from studio.engines.donjon.world.things import Keywords, Thing
from studio.engines.donjon.world.working_copy import World

_TYPO = 0.75
_GOOD_ENOUGH = 0.75


def match_things(world: World, phrase: NounPhrase) -> list[Thing]:
    """The best places and the best objects, near ones first, and whatever else has that name."""
    typed = phrase.keywords
    if typed == ("ici",) and (here := world.here):
        return [here]
    if not typed:
        return []
    matcher = _Matcher(world.story.lexicon, phrase)
    ids = {*_listed(world.story.lexicon, typed[0]), *world.unlisted}
    pool = [thing for index in sorted(ids) if not (thing := world[index]).erased]
    places = [thing for thing in pool if thing.is_a(kinds.PLACE)]
    objects = [t for t in pool if t.is_a(kinds.ELEMENT) and not t.is_a(kinds.PLACE)]
    near = [place for place in places if world.is_visible(place) or world.direction_of(place)]
    present = [thing for thing in objects if thing.id in world.present]
    found = matcher.best(near) or matcher.best(places)
    found += (
        matcher.best(present)
        or matcher.best(objects)
        or matcher.best(present, partly=True)
        or matcher.best(objects, partly=True)
    )
    others = [t for t in pool if not t.is_a(kinds.ELEMENT) and t.element.key == phrase.key]
    return [thing for thing in found if "secret" not in thing.states] + others


def _listed(lexicon: Lexicon, word: str) -> list[int]:
    """The declared elements with this word in a name, or one that it could be a typo for."""
    words = (word,) if word in COMMON_WORDS else (word, *lexicon.words_like(word))
    return [element for each in words for element in lexicon.by_keyword.get(each, ())]


def _is_real(lexicon: Lexicon, word: str) -> bool:
    """A real word is meant as it is typed: `poire` is no typo for `porte`."""
    return word in COMMON_WORDS or word in lexicon.plain_words


class _Matcher:
    def __init__(self, lexicon: Lexicon, phrase: NounPhrase) -> None:
        self._lexicon = lexicon
        self._typed = phrase.keywords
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
        scored = [(self._score_thing(thing, partly), thing) for thing in things]
        top = max((score for score, _ in scored), default=0)
        return [thing for score, thing in scored if score == top >= _GOOD_ENOUGH]

    def _score_thing(self, thing: Thing, partly: bool) -> float:
        names = thing.names
        name: NounPhrase = names.label if thing.is_a(kinds.PLACE) else getattr(names, self._form)
        if name.keywords == self._typed or self._typed in names.synonyms:
            return 1
        score = self._score_part if partly else self._score_start
        return max(map(score, (name.keywords, *names.synonyms)))

    def _likeness(self, typed: str, word: str) -> float:
        if typed == word:
            return 1
        is_other_number = typed not in COMMON_WORDS and word in (typed + "s", typed[:-1])
        is_doubtful = is_other_number or not _is_real(self._lexicon, typed)
        return _TYPO if is_doubtful and is_typo(typed, word) else 0

    def _score_start(self, name: Keywords) -> float:
        """The typed words must open the name, and make up most of it."""
        if len(self._typed) > len(name):
            return 0
        scores = list(map(self._likeness, self._typed, name))
        return sum(scores) / len(name) if all(scores) else 0

    def _score_part(self, name: Keywords) -> float:
        """The typed words must come in the name's order, but some may be left out."""
        remaining, total = iter(name), 0.0
        for typed in self._typed:
            score = next(filter(None, (self._likeness(typed, word) for word in remaining)), 0)
            if not score:
                return 0
            total += score
        coverage = len(self._typed) / len(name)
        return total / len(self._typed) * (_GOOD_ENOUGH + (1 - _GOOD_ENOUGH) * coverage)
