"""Fuzzy matching, for a player's typos and for suggesting the name that an author meant."""

from collections.abc import Iterable

from studio.engines.donjon.french.words import fold

_SHORTEST_CORRECTED = 5
_LONGEST_CORRECTED = 40
_MIN_SIMILARITY = 75


def is_typo(typed: str, word: str) -> bool:
    """Whether two long words differ by one letter added, dropped or changed, or by one swap."""
    # Not rapidfuzz's distance: a game must also play in a browser, which has no rapidfuzz.
    shorter, longer = sorted((typed, word), key=len)
    if len(shorter) < _SHORTEST_CORRECTED or len(longer) - len(shorter) > 1 or typed == word:
        return False
    at = next((n for n, letter in enumerate(shorter) if letter != longer[n]), len(shorter))
    if len(shorter) < len(longer):
        return shorter[at:] == longer[at + 1 :]
    is_swap = shorter[at : at + 2] == longer[at : at + 2][::-1]
    return shorter[at + 1 + is_swap :] == longer[at + 1 + is_swap :]


class TypoIndex:
    """Finds, among some words, those that a typed one could be a typo for."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_variant: dict[str, list[tuple[int, str]]] = {}
        for entry in enumerate(words):
            for variant in _deletion_variants(entry[1]):
                self._by_variant.setdefault(variant, []).append(entry)

    def words_like(self, typed: str) -> list[str]:
        """In the order in which the words were given."""
        variants = _deletion_variants(typed)
        near = {entry for variant in variants for entry in self._by_variant.get(variant, ())}
        return [word for _, word in sorted(near) if is_typo(typed, word)]


def _deletion_variants(word: str) -> set[str]:
    """Return a word and its one-letter deletions. A typo shares one of them with its word."""
    if not _SHORTEST_CORRECTED <= len(word) <= _LONGEST_CORRECTED:
        return set()
    return {word[:index] + word[index + 1 :] for index in range(len(word) + 1)}


def nearest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate most like `word`, if any is like it. Without rapidfuzz, none is suggested."""
    try:
        from rapidfuzz import fuzz, process
    except ImportError:
        return None

    others = sorted(set(candidates) - {word})
    found = process.extractOne(
        word, others, scorer=fuzz.ratio, processor=fold, score_cutoff=_MIN_SIMILARITY
    )
    return found[0] if found else None
