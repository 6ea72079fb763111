"""Single words: folding, number and gender."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_LIGATURES = str.maketrans({"’": "'", "œ": "oe", "æ": "ae"})
_KEYWORD_SEPARATORS = re.compile(r"[\s'-]+")
_FILLERS = frozenset(
    {"le", "la", "les", "l", "un", "une", "du", "de", "des", "d", "n", "s", "a", "au", "aux"}
    | {"et", "ou", "mais", "avec", "dans", "sur", "sous", "vers", ""}
)
_PLURAL_IN_X = frozenset({"bijou", "caillou", "chou", "genou", "hibou", "joujou", "pou"})
_PLURAL_IN_S = frozenset({"bleu", "pneu", "émeu", "landau", "bal", "carnaval", "festival"})
_IRREGULAR_SINGULARS = {
    "coraux": "corail",
    "émaux": "émail",
    "soupiraux": "soupirail",
    "travaux": "travail",
    "vitraux": "vitrail",
    "yeux": "œil",
}
_IRREGULAR_PLURALS = {one: many for many, one in _IRREGULAR_SINGULARS.items()}
_SAME_IN_SINGULAR = frozenset(
    {"ananas", "bas", "bois", "bras", "brebis", "cadenas", "colis", "compas", "corps", "creux"}
    | {"dos", "épais", "faux", "fils", "frais", "gras", "gris", "gros", "matelas", "mauvais"}
    | {"os", "ours", "poids", "puits", "radis", "repas", "rubis", "souris", "tapis", "tas", "vis"}
)
# Vowels, and the words whose h or y does not keep an article whole.
_ELIDING = (
    *"aeiou",
    *("habi", "haleine", "hamecon", "harmoni", "heberg", "helic", "herb", "herit", "hesit"),
    *("heure", "hirondelle", "histo", "hiver", "homme", "honor", "hopital", "horizon", "horl"),
    *("hote", "huile", "huitre", "hum", "hydr", "hyp", "yeux"),
)
_UNIT_SYMBOL = re.compile(r"[kmcdh]?[mgl]|[kMG]?(Hz|W|o)|[thsVAN]|min|ha|k?cal")
_CONTRACTIONS = {("à", "le"): "au", ("à", "les"): "aux", ("de", "le"): "du", ("de", "les"): "des"}
_IRREGULAR_FEMININES = {
    "bénin": "bénigne",
    "blanc": "blanche",
    "bref": "brève",
    "doux": "douce",
    "faux": "fausse",
    "favori": "favorite",
    "fou": "folle",
    "frais": "fraîche",
    "gentil": "gentille",
    "gras": "grasse",
    "gros": "grosse",
    "idiot": "idiote",
    "long": "longue",
    "malin": "maligne",
    "mou": "molle",
    "nul": "nulle",
    "public": "publique",
    "roux": "rousse",
    "sec": "sèche",
    "vieux": "vieille",
}
# The first ending that fits applies.
_FEMININE_ENDINGS = (
    ("plet", "plète"),
    ("cret", "crète"),
    ("quiet", "quiète"),
    ("eau", "elle"),
    ("eil", "eille"),
    ("el", "elle"),
    ("en", "enne"),
    ("on", "onne"),
    ("et", "ette"),
    ("ot", "otte"),
    ("er", "ère"),
    ("f", "ve"),
    ("x", "se"),
    ("e", "e"),
)


@lru_cache(maxsize=65536)
def fold(text: str) -> str:
    """The form in which names are compared: lower case, no accents, a straight apostrophe."""
    lower = text.lower()
    if lower.isascii():
        return lower
    letters = unicodedata.normalize("NFD", lower.translate(_LIGATURES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=65536)
def keywords(text: str) -> tuple[str, ...]:
    """The folded words that tell one name from another."""
    return tuple(word for word in _KEYWORD_SEPARATORS.split(fold(text)) if word not in _FILLERS)


def is_infinitive(word: str) -> bool:
    return len(word) > 2 and word.endswith(("er", "ir", "re"))


def looks_plural(word: str) -> bool:
    return " " not in word and word.lower().endswith(("s", "x", "z"))


def elides(text: str) -> bool:
    """Whether `le`, `de` or `ne` loses its vowel before these words."""
    return fold(text).startswith(_ELIDING)


def singular(word: str) -> str:
    if word in _SAME_IN_SINGULAR or word in _IRREGULAR_SINGULARS:
        return _IRREGULAR_SINGULARS.get(word, word)
    if word.endswith(("eaux", "yaux", "eux")) or word[:-1] in _PLURAL_IN_X:
        return word[:-1]
    if word.endswith("aux"):
        return word[:-2] + "l"
    return word.removesuffix("s")


def singular_adjective(word: str) -> str:
    """Unlike a noun such as `jeux`, `précieux` keeps its x."""
    return word if word.endswith("eux") else singular(word)


def plural(word: str) -> str:
    if word in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[word]
    if not word[-1:].isalpha() or word.endswith(("s", "x", "z")):
        return word
    if word in _PLURAL_IN_S:
        return word + "s"
    if word.endswith("al"):
        return word[:-1] + "ux"
    return word + ("x" if word.endswith(("au", "eu")) or word in _PLURAL_IN_X else "s")


def plural_unit(unit: str) -> str:
    """Symbols such as `km` do not vary."""
    return unit if _UNIT_SYMBOL.fullmatch(unit) else plural(unit)


def feminine(adjective: str) -> str:
    if adjective in _IRREGULAR_FEMININES:
        return _IRREGULAR_FEMININES[adjective]
    for ending, replacement in _FEMININE_ENDINGS:
        if adjective.endswith(ending):
            return adjective.removesuffix(ending) + replacement
    return adjective + "e"


def agree(adjective: str, *, is_feminine: bool, is_plural: bool) -> str:
    word = feminine(adjective) if is_feminine else adjective
    return plural(word) if is_plural else word


def capitalise(text: str) -> str:
    return text[:1].upper() + text[1:]


def with_de(noun: str) -> str:
    """`de bois`, but `d’or`."""
    return ("d’" if elides(noun) else "de ") + noun


def contracted(preposition: str, phrase: str) -> str:
    """`à` and `le garde` make `au garde`. The preposition may come contracted already."""
    base = base_preposition(preposition)
    article, _, rest = phrase.partition(" ")
    if merged := _CONTRACTIONS.get((base, article)):
        return f"{merged} {rest}"
    return with_de(phrase) if base == "de" else f"{base} {phrase}".lstrip()


def base_preposition(word: str) -> str:
    return {"au": "à", "aux": "à", "du": "de", "des": "de", "d'": "de"}.get(word, word)


def enumeration(items: Sequence[str], conjunction: str = "et") -> str:
    """`a, b et c`."""
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
