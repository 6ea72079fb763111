"""The phrases that declarations, instructions and conditions have in common."""

from collections.abc import Container
from typing import NamedTuple

from studio.engines.donjon.french.phrases import ARTICLES
from studio.engines.donjon.french.words import fold, is_infinitive
from studio.engines.donjon.syntax import diagnostics
from studio.engines.donjon.syntax.tokens import TokenKind
from studio.engines.donjon.syntax.tree.base import Name, Number, Placement, Position
from studio.engines.donjon.syntax.words import Words

SHOWN = "affiché|affichée|affichés|affichées"

_NUMBER_WORDS = ("zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf")
_SMALL_NUMBERS = {word: value for value, word in enumerate((*_NUMBER_WORDS, "dix"))} | {"une": 1}
_BEFORE_A_NOUN = ARTICLES | {"de", "d'", "à", "au", "aux", "en"}
_WHOLE_POSITIONS = {"dedans": "dans", "dessus": "sur", "dessous": "sous"}
_COMPASS = "nord|sud|nord-est|nord-ouest|sud-est|sud-ouest|dessus|dessous"
_WAYS = (
    f"au ({_COMPASS})",
    "à l' (est|ouest|intérieur|extérieur)",
    "en (haut|bas|dessous)",
    "(hors|au-dessus|au-dessous)",
)
_POSITION_OPENERS = frozenset(
    {"ici", "dans", "sur", "sous", "au", "à", "en", "hors", "au-dessus", "au-dessous"}
).union(_WHOLE_POSITIONS)


class Clause(NamedTuple):
    """`subject [ne] verb [pas] rest`. A reflexive verb is given without its `se`."""

    subject: Words
    verb: str
    negated: bool
    rest: Words


def clause(words: Words, verbs: Container[str]) -> Clause | None:
    """Cut at the main verb. `est` and `porte` are nouns too, so what is around them decides."""
    lower = words.lower
    found = [
        index
        for index in range(1, len(lower))
        if lower[index] in verbs
        and lower[index - 1] not in _BEFORE_A_NOUN
        and not _is_east(lower[index : index + 2], verbs)
        and (lower[index - 1] == "se" or not lower[index].startswith("trouve"))
    ]
    if not found:
        return None
    at = found[0]
    if lower[at] == "porte" and len(found) > 1 and lower[at - 1] not in ("joueur", "ne"):
        at = found[1]
    start = at - (lower[at - 1] == "se")
    start -= start > 0 and lower[start - 1] in ("ne", "n'")
    negated = lower[at + 1 : at + 2] in (["pas"], ["plus"])
    return Clause(words[:start], lower[at], negated, words[at + 1 + negated :]) if start else None


def _is_east(pair: list[str], verbs: Container[str]) -> bool:
    """In `l’aile est n’est pas visitée`, the verb is still to come."""
    if pair[0] != "est" or len(pair) < 2:
        return False
    return pair[1] in ("ne", "n'", "se") or (pair[1] in verbs and pair[1] != "porte")


def number(words: Words) -> Number | None:
    if len(words) != 1 or words.tokens[0].kind is not TokenKind.NUMBER:
        return None
    digits = words.first.replace(",", ".")
    return Number(words.span, float(digits) if "." in digits else int(digits))


def whole_number(words: Words) -> int | None:
    """A count in digits, or up to ten in letters."""
    found = number(words)
    return int(found.value) if found else _SMALL_NUMBERS.get(words.text.lower())


def name_after_de(words: Words) -> Name:
    """The name in `du coffre`, `de la clé` or `d’Anatole`, or in words with no `de` at all."""
    if len(words) > 1 and words.first in ("du", "des"):
        return words[1:].bare_name("le" if words.first == "du" else "les")
    return (words[1:] if len(words) > 1 and words.first in ("de", "d'") else words).name()


def verb(words: Words) -> Name:
    """An infinitive, which may be reflexive."""
    if not is_verb(words):
        raise words.error(diagnostics.VERB_EXPECTED, word=words.text)
    return words.bare_name()


def is_verb(words: Words) -> bool:
    return len(words) == verb_length(words) and is_infinitive(words.lower[-1])


def verb_length(words: Words) -> int:
    return 2 if len(words) > 1 and words.first in ("se", "s'") else 1


def position(words: Words) -> Position | None:
    """These words as a position, if they are one."""
    if words.first not in _POSITION_OPENERS:
        return None
    if words.lower == ["ici"]:
        return Position(words.span, "dans", words.name())
    if len(words) == 1:
        relation = _WHOLE_POSITIONS.get(words.first)
        return Position(words.span, relation, None) if relation else None
    if words.first in ("dans", "sur", "sous"):
        return Position(words.span, words.first, words[1:].name())
    for way in _WAYS:
        if found := words.match(f"{way} DE *"):
            target = name_after_de(words[len(words) - len(found[1]) - 1 :])
            return Position(words.span, fold(found[0].first), target)
    return Position(words.span, "dans", None) if words.fits("à l' intérieur") else None


def placement(words: Words) -> Placement | None:
    """`affiché en bas à gauche sans unité`, or `affiché dans le cartouche du bas`."""
    if found := words.match(f"{SHOWN} dans le cartouche du? (haut|bas)?"):
        return Placement(words.span, top=found[0].first != "bas", left=True)
    found = words.match(f"{SHOWN} en? (haut|bas)? à|a? (gauche|droite)? *?")
    if not found or (found[2] and found[2].first not in ("sans", "et")):
        return None
    row, side, options = found
    without = {option.key for option in options.split(("sans", "et"))}
    if without - {"titre", "intitule", "unite"}:
        options.reporter.report(diagnostics.DISPLAY_OPTION, options.span)
    titled = not without & {"titre", "intitule"}
    top, left = row.first != "bas", side.first == "gauche"
    return Placement(words.span, top, left, titled, "unite" not in without)
