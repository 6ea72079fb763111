"""Spells out what a player has shortened: `x`, `n`, `me regarder`, `le prendre`."""

import unicodedata
from collections.abc import Container, Mapping
from functools import lru_cache

from studio.engines.donjon.french.phrases import join_words, plain, split_words

_LONGEST_LINE = 500


def _table(spellings: Mapping[str, str]) -> dict[str, str]:
    return {short: full for full, shorts in spellings.items() for short in shorts.split()}


_DIRECTIONS = _table(
    {
        "au nord": "n nord",
        "au nord-est": "ne n-e nord-est",
        "à l’est": "e est",
        "au sud-est": "se s-e sud-est",
        "au sud": "s sud",
        "au sud-ouest": "s-o s-w sw sud-ouest",
        "à l’ouest": "o w ouest",
        "au nord-ouest": "no n-o n-w nw nord-ouest",
    }
)
_WHOLE_LINES = {short: f"aller {way}" for short, way in _DIRECTIONS.items()} | _table(
    {
        "aller en haut": "h u mo haut monter",
        "aller en bas": "b d de bas descendre",
        "aller dedans": "en in av ava entrer avancer",
        "aller dehors": "so out sortir",
        "afficher inventaire": "i inv inventaire",
        "afficher sorties": "sor sortie sorties",
        "afficher l’aide": "? aide",
        "attendre": "z",
        "faire une pause": "pau pause",
        "répéter la dernière commande": "g enc encore again ré rép répète",
    }
)
_VERBS = _table(
    {
        "afficher": "af",
        "afficher l’aide pour": "? aide",
        "aller": "a al all en entrer",
        "attaquer": "at att",
        "boire": "bo boi",
        "chausser": "ch cha",
        "demander": "dem",
        "déplacer": "dep dép",
        "déverrouiller": "dev dév",
        "donner": "do don",
        "effacer": "ef eff cls clear",
        "enfiler": "enf",
        "examiner": "x ex exa",
        "fermer": "fe fer",
        "fouiller": "f fo fou",
        "interroger": "int",
        "jeter": "j je jet",
        "lâcher": "la lâ lac lâc",
        "manger": "ma man",
        "mettre": "met",
        "montrer": "mon",
        "ouvrir": "ou ouv",
        "parler": "par",
        "poser": "pos",
        "pousser": "pou",
        "prendre": "p pr pre t",
        "questionner": "que",
        "regarder": "r re reg l ls",
        "tenir": "te ten",
        "utiliser": "ut uti",
    }
)
LAST_THING = "ce dernier"


def tidy(line: str) -> str:
    return " ".join(unicodedata.normalize("NFC", line[:_LONGEST_LINE]).split())


def stands_alone(word: str) -> bool:
    """Whether a word is a whole command, as `monter` is."""
    return word in _WHOLE_LINES


def expand(line: str, own: Mapping[str, str], verbs: Container[str]) -> str:
    """The line in full. The story's `own` abbreviations come before the usual ones."""
    words = _words(line)
    if words and plain(words[0]) in own:
        return join_words([own[plain(words[0])], *words[1:]])
    second = plain(words[1]) if words[1:] else ""
    verb = own.get(second) or _VERBS.get(second, second)
    return _usual(words, verb, verb in verbs) if words else ""


@lru_cache(maxsize=4096)
def _words(line: str) -> tuple[str, ...]:
    return tuple(split_words(tidy(line)))


@lru_cache(maxsize=4096)
def _usual(words: tuple[str, ...], verb: str, is_verb: bool) -> str:
    """`verb` is the second word in full, which may be one that follows its pronoun."""
    first, rest = plain(words[0]), list(words[1:])
    if not rest:
        return _WHOLE_LINES.get(first) or _VERBS.get(first, words[0])
    second = plain(rest[0])
    if first in ("me", "m'"):
        return join_words([verb, "le joueur", *rest[1:]])
    if first in ("le", "la", "les", "l'") and is_verb:
        return join_words([verb, LAST_THING, *rest[1:]])
    if first in ("lui", "leur") and is_verb:
        return join_words([verb, *rest[1:], "à", LAST_THING])
    if (first, second) == ("nouvelle", "partie"):
        return "recommencer"
    verb = _VERBS.get(first, words[0])
    if verb == "aller" and len(rest) == 1:
        rest = [_DIRECTIONS.get(second, rest[0])]
    elif second == "me" or (second == "pour" and verb.endswith(" pour")):
        rest = ["le joueur"] * (second == "me") + rest[1:]
    elif verb == "afficher" and plain(join_words(rest[:-1])) in ("aide", "l'aide"):
        rest = ["l’aide pour", rest[-1]]
    return join_words([verb, *rest])
