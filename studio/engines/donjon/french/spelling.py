"""Fuzzy matching, for a player's typos and for suggesting the name that an author meant."""

from collections.abc import Iterable

from studio.engines.donjon.french.words import fold

_SHORTEST_CORRECTED = 5
_LONGEST_CORRECTED = 40
_MIN_SIMILARITY = 75


def is_typo(typed: str, word: str) -> bool:
    """Whether two long words differ by one letter added, dropped or changed, or by one swap."""
    from rapidfuzz.distance import OSA

    is_long = min(len(typed), len(word)) >= _SHORTEST_CORRECTED
    return is_long and OSA.distance(typed, word, score_cutoff=1) == 1


def deletion_variants(word: str) -> set[str]:
    """Return a word and its one-letter deletions. A typo shares one of them with its word."""
    if not _SHORTEST_CORRECTED <= len(word) <= _LONGEST_CORRECTED:
        return set()
    return {word[:index] + word[index + 1 :] for index in range(len(word) + 1)}


def nearest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate most like `word`, if any is like it."""
    from rapidfuzz import fuzz, process

    others = sorted(set(candidates) - {word})
    found = process.extractOne(
        word, others, scorer=fuzz.ratio, processor=fold, score_cutoff=_MIN_SIMILARITY
    )
    return found[0] if found else None
