"""Cuts a line into a verb and its complements, in each way that makes sense."""

from functools import lru_cache

from studio.engines.donjon.commands.meaning import Complement, Reading
from studio.engines.donjon.french.phrases import (
    NounPhrase,
    article_length,
    join_words,
    parse_phrase,
    plain,
    split_words,
)
from studio.engines.donjon.french.words import base_preposition, is_infinitive
from studio.engines.donjon.world.bound.blocks import Action

_LONGEST_COMMAND = 40
_A = ("à", "au", "aux")
_DE = ("de", "du", "des", "d'")
_ABOUT = ("à propos", "concernant")
_PREPOSITIONS = frozenset(
    {*_A, *_DE, *_ABOUT, "avec", "contre", "dans", "en", "et", "hors", "par", "pour", "sous"}
    | {"sur", "vers"}
)
_TALKING = ("parler", "discuter")
_ASKING = ("interroger", "questionner")
_GIVING = ("demander", "commander", "donner", "offrir", "montrer")


@lru_cache(maxsize=4096)
def readings(line: str) -> tuple[tuple[Reading, int], ...]:
    """The readings of a line, each with a bonus for a turn of phrase that is seldom a name."""
    words = split_words(line)
    length = 2 if len(words) > 1 and plain(words[0]) in ("se", "s'") else 1
    verb = plain(join_words(words[:length]))
    if not is_infinitive(verb) or len(words) > _LONGEST_COMMAND:
        return ()
    words = _join_about(words[length:])
    if not words:
        return ((Reading(verb), 0),)
    preposition = ""
    if len(words) > 1 and plain(words[0]) in _PREPOSITIONS:
        preposition, words = plain(words[0]), words[1:]
    cuts = [i for i in range(1, len(words) - 1) if plain(words[i]) in _PREPOSITIONS]
    found = []
    if len(cuts) < 2 and (whole := _phrase(words)):
        found.append(Reading(verb, (Complement(preposition, whole),)))
    for cut in cuts if len(cuts) < 3 else cuts[1:-1]:
        first, second = _phrase(words[:cut], part=True), _phrase(words[cut + 1 :], part=True)
        if first and second and plain(words[cut]) != "d'":
            pair = Complement(preposition, first), Complement(plain(words[cut]), second)
            found.append(Reading(verb, pair))
    return tuple(map(_as_dialogue, found))


@lru_cache(maxsize=256)
def form_score(reading: Reading, actions: tuple[Action, ...]) -> int:
    """How well a reading's number of objects and its prepositions suit some action."""
    scores = [0]
    for action in actions:
        slots = action.slots
        if len(slots) == len(reading.complements):
            fits = [10]
            for slot, (typed, _) in zip(slots, reading.complements, strict=True):
                word = base_preposition(typed)
                usual = word in map(base_preposition, slot.prepositions or ("",))
                fits.append(
                    10 if usual else 5 * (word in map(base_preposition, slot.other_prepositions))
                )
            scores.append(100 + min(fits))
    return max(scores)


def _join_about(words: list[str]) -> list[str]:
    """`à propos de` and `à propos du` are one preposition."""
    lower = [plain(word) for word in words]
    for index in range(len(words) - 3):
        if lower[index : index + 2] == ["à", "propos"] and lower[index + 2] in _DE:
            return [*words[:index], "à propos", *words[index + 3 :]]
    return words


def _phrase(words: list[str], *, part: bool = False) -> NounPhrase | None:
    if part and not _is_short(words):
        return None
    return parse_phrase(join_words(words))


def _is_short(words: list[str]) -> bool:
    """One of two objects may have one adjective, and only one, before or after its noun."""
    lower = [plain(word) for word in words]
    lower = lower[article_length(lower) :]
    link = next((i for i, word in enumerate(lower) if word in _PREPOSITIONS), None)
    return len(lower) <= 2 if link is None else link == 1


def _as_dialogue(reading: Reading) -> tuple[Reading, int]:
    """Put the person and the topic of `parler de X à Y` and its like in their usual order."""
    verb, complements = reading
    if len(complements) < 2:
        if verb in _TALKING and complements[0].preposition in _A:
            return Reading(verb, (Complement("avec", complements[0].phrase),)), 0
        return reading, 0
    (before, first), (between, second) = complements
    if verb in _TALKING and before in (*_DE, *_ABOUT) and between in (*_A, "avec"):
        return Reading(verb, (Complement("avec", second), Complement("concernant", first))), 25
    if verb in _TALKING and (before in (*_A, "avec") or (not before and between in _ABOUT)):
        talk = Complement("avec", first), Complement("concernant", second)
        return Reading(verb, talk), 200 * (between in _ABOUT)
    if verb in _ASKING and not before and between in (*_ABOUT, "sur"):
        ask = Complement("", first), Complement("concernant", second)
        return Reading(verb, ask), 25 if between == "sur" else 200
    if verb in _GIVING and before == "à":
        return _given_to(verb, first, between, second) or (reading, 0)
    return reading, 25 * (verb in _GIVING and between in _A)


def _given_to(
    verb: str, first: NounPhrase, between: str, second: NounPhrase
) -> tuple[Reading, int] | None:
    """`demander à boire à X`, `demander à X à boire` and `demander à X de l’eau`."""
    if between in _A and is_infinitive(first.noun):
        what, whom = first._replace(noun=f"à {first.noun}"), second
    elif between == "à" and is_infinitive(second.noun):
        what, whom = second._replace(noun=f"à {second.noun}"), first
    elif between in _DE:
        what, whom = second, first
    else:
        return None
    return Reading(verb, (Complement("", what), Complement("à", whom))), 25
