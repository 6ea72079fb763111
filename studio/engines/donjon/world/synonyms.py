"""The names by which a player can mean a thing."""

from collections.abc import Iterable
from itertools import combinations

from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.french.words import plural
from studio.engines.donjon.world.things import Keywords, Names

# The number of pairs grows with the square of the words.
_MAX_WORDS_PAIRED = 8


def names_for(
    label: NounPhrase, *, is_plural: bool, synonyms: Iterable[Keywords] = (), automatic: bool
) -> Names:
    """With `automatic`, each word of a longer name and each pair of them is a synonym too."""
    found = [*synonyms]
    words = label.keywords
    if automatic and len(words) > 1:
        found += [(form,) for word in words for form in (word, plural(word))]
        if len(words) > 2:
            found += combinations(words[:_MAX_WORDS_PAIRED], 2)
    one, several = (label.in_singular(), label) if is_plural else (label, label.in_plural())
    return Names(label, one, several, tuple(dict.fromkeys(filter(None, found))))
