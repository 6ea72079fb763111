"""Near misses: a player's typo, or the name that an author meant."""

from collections.abc import Iterable

from studio.engines.donjon.french.words import fold

_SHORTEST_CORRECTED = 5
_LONGEST_CORRECTED = 40
_LEAST_LIKENESS = 75


def is_typo(typed: str, word: str) -> bool:
    """Whether two long words differ by one letter added, dropped or changed, or by one swap."""
    if min(len(typed), len(word)) < _SHORTEST_CORRECTED or abs(len(typed) - len(word)) > 1:
        return False
    same = next((i for i, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if same is None:
        return len(typed) != len(word)
    left, right = typed[same:], word[same:]
    swapped = left[1::-1] == right[:2] and left[2:] == right[2:]
    return swapped or left[1:] in (right, right[1:]) or left == right[1:]


def slips(word: str) -> set[str]:
    """A word, and the same less each letter in turn. A typo shares one of these with its word."""
    if not _SHORTEST_CORRECTED <= len(word) <= _LONGEST_CORRECTED:
        return set()
    return {word[:index] + word[index + 1 :] for index in range(len(word) + 1)}


def nearest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate most like `word`, if any is like it."""
    from rapidfuzz import fuzz, process

    others = sorted(set(candidates) - {word})
    found = process.extractOne(
        word, others, scorer=fuzz.ratio, processor=fold, score_cutoff=_LEAST_LIKENESS
    )
    return found[0] if found else None
