"""Says which lines differ between two versions of a file."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

_CONTEXT_LINES = 2


class LineKind(Enum):
    COMMON = auto()
    ONLY_EARLIER = auto()
    ONLY_LATER = auto()
    GAP = auto()
    """It stands for common lines that are left out."""


class DiffLine(NamedTuple):
    kind: LineKind
    text: str = ""


def differences(earlier: Sequence[str], later: Sequence[str]) -> list[DiffLine]:
    """Return the lines that differ, among a few of their neighbours. Equal texts give none."""
    if earlier == later:
        return []
    lines: list[DiffLine] = []
    for tag, start, end, later_start, later_end in Levenshtein.opcodes(earlier, later).as_list():
        if tag != "equal":
            lines += (DiffLine(LineKind.ONLY_EARLIER, text) for text in earlier[start:end])
            lines += (DiffLine(LineKind.ONLY_LATER, text) for text in later[later_start:later_end])
            continue
        is_last = (end, later_end) == (len(earlier), len(later))
        head, tail = _CONTEXT_LINES * bool(lines), _CONTEXT_LINES * (not is_last)
        common = [DiffLine(LineKind.COMMON, text) for text in earlier[start:end]]
        if len(common) > head + tail + 1:
            common[head : len(common) - tail] = [DiffLine(LineKind.GAP)]
        lines += common
    return lines
