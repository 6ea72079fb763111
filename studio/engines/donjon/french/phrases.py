"""Noun phrases, as the language allows them: `le grand sac de toile bleu`."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from studio.engines.donjon.french.words import (
    feminine,
    fold,
    keywords,
    plural,
    singular,
    singular_adjective,
)

_Inflection: TypeAlias = Callable[[str], str]

DEFINITE = frozenset({"le", "la", "l'", "les"})
INDEFINITE = frozenset({"un", "une", "des"})
ARTICLES = DEFINITE | INDEFINITE | {"du", "de la", "de l'"}

_WORD = re.compile(r"(?i)(?:[cdjlmnst]|qu)['’](?=\S)|[^\s,]+|,")
_PLAIN_LINKS = frozenset({"de", "du", "des", "d'", "à", "au", "aux", "en", "qui", "sans"})
_LINKS_WITH_ARTICLE = frozenset({"à", "de", "dans", "et", "sous", "sur", "vers"})
_NEVER_A_NOUN = ARTICLES | {"de", "d'", ","}
_NEVER_AN_ADJECTIVE = _NEVER_A_NOUN | {"ne", "n'", "se", "s'", "et", "ou", "soit", "mais", "à"}
_NEVER_AN_ADJECTIVE |= {"dans", "sur", "avec", "concernant"}
_LEADING = (
    *("ancien", "bas", "beau", "bel", "bon", "brave", "court", "demi", "dernier", "double"),
    *("énorme", "faux", "gentil", "grand", "gros", "haut", "immense", "jeune", "joli", "large"),
    *("long", "mauvais", "méchant", "meilleur", "minuscule", "nouveau", "nouvel", "pauvre"),
    *("petit", "premier", "prochain", "sale", "second", "seul", "simple", "vaste", "vieil"),
    *("vieux", "vilain", "vrai"),
)
_LEADING_ADJECTIVES = frozenset(
    form for word in (*_LEADING, *map(feminine, _LEADING), "basse") for form in (word, plural(word))
)


class NounPhrase(NamedTuple):
    """An article, adjectives before, a noun with its complement, and adjectives after."""

    article: str
    before: str
    noun: str
    complement: str = ""
    after: str = ""

    @property
    def bare(self) -> str:
        """The phrase without its article."""
        return _spellings(self).bare

    @property
    def key(self) -> str:
        return _spellings(self).key

    @property
    def keywords(self) -> tuple[str, ...]:
        return _spellings(self).keywords

    @property
    def determiner(self) -> str:
        """The article, ready to be compared."""
        return _spellings(self).determiner

    def in_singular(self) -> NounPhrase:
        return self._inflected(singular, singular_adjective)

    def in_plural(self) -> NounPhrase:
        return self._inflected(plural, plural)

    def _inflected(self, noun: _Inflection, adjective: _Inflection) -> NounPhrase:
        def each(words: str, inflect: _Inflection) -> str:
            return " ".join(w if w in ("et", "ou") else inflect(w) for w in words.split())

        before, after = each(self.before, adjective), each(self.after, adjective)
        return NounPhrase("", before, each(self.noun, noun), self.complement, after)

    def __str__(self) -> str:
        return _spellings(self).whole


class _Spellings(NamedTuple):
    whole: str
    bare: str
    key: str
    keywords: tuple[str, ...]
    determiner: str


@lru_cache(maxsize=16384)
def _spellings(phrase: NounPhrase) -> _Spellings:
    bare = " ".join(filter(None, phrase[1:]))
    whole = join_words([phrase.article, bare])
    return _Spellings(whole, bare, fold(bare), keywords(bare), plain(phrase.article))


def plain(word: str) -> str:
    """Lower case with a straight apostrophe. Unlike `fold`, it keeps `à` apart from `a`."""
    return word.lower().replace("’", "'")


def split_words(text: str) -> list[str]:
    """Cut at spaces, commas and elisions."""
    return _WORD.findall(text)


def join_words(words: Sequence[str]) -> str:
    text = ""
    for word in filter(None, words):
        text += word if not text or word == "," or text.endswith(("'", "’")) else " " + word
    return text


def article_length(words: Sequence[str]) -> int:
    """How many of these `plain` words are the article, a number included."""
    if len(words) > 2 and words[0] == "de" and words[1] in ("la", "l'"):
        return 2
    return int(len(words) > 1 and (words[0] in ARTICLES or words[0].isdecimal()))


@lru_cache(maxsize=16384)
def parse_phrase(text: str) -> NounPhrase | None:
    """Analyse a phrase, or give None if it is more than the official engine takes for a name."""
    words = split_words(text)
    lower = [plain(word) for word in words]
    start = last_noun = article_length(lower)
    while last_noun < len(lower) - 1 and lower[last_noun] in _LEADING_ADJECTIVES:
        last_noun += 1
    for noun in range(last_noun, start - 1, -1):
        if noun == len(lower) or lower[noun] in _NEVER_A_NOUN or lower[noun][0].isdigit():
            continue
        after = noun + 1 + _complement_length(lower[noun + 1 :])
        if _are_adjectives(lower[after:]):
            parts = words[:start], words[start:noun], [words[noun]], words[noun + 1 : after]
            return NounPhrase(*map(join_words, (*parts, words[after:])))
    return None


def phrase_of(text: str) -> NounPhrase:
    """Any text as a phrase: what cannot be analysed is all noun."""
    return parse_phrase(text) or NounPhrase("", "", text)


def _complement_length(words: Sequence[str]) -> int:
    if len(words) > 2 and words[0] in _LINKS_WITH_ARTICLE and words[1] in DEFINITE:
        return 3
    return 2 if len(words) > 1 and words[0] in _PLAIN_LINKS else 0


def _are_adjectives(words: Sequence[str]) -> bool:
    """Nothing, `rouge`, or `rouge, blanc et bleu`."""
    if not words:
        return True
    joined = len(words) % 2 == 1 and all(word in (",", "et", "ou") for word in words[1::2])
    return joined and words[0] not in _NEVER_AN_ADJECTIVE
