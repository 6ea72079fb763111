"""Finds the blocks of a text from the first words of its lines, so half-written ones fold too."""

from __future__ import annotations

from studio.engines.donjon.analysis.lexical import SegmentKind, lines, opening_words, scan
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.keywords import OUTER_KEYWORDS, Role, folded_heads

_SECTIONS = folded_heads(Role.SECTION)
_INNER_KEYWORDS = ("si", "choisir")
_FIRST_LETTERS = {word[:2] for word in (*_SECTIONS, *OUTER_KEYWORDS, *_INNER_KEYWORDS, "fin")}
_NEED_NO_COLON = (["sinon"], ["choisir"])


def folds(text: str) -> dict[int, int]:
    """The last line of each block and section, by its first line."""
    found: dict[int, int] = {}
    blocks: list[int] = []
    sections: list[tuple[int, int]] = []
    last = 0

    def close_sections(level: int) -> None:
        while sections and sections[-1][0] >= level:
            found[sections.pop()[1]] = last

    for number, written, in_text in lines(text):
        may_matter = not in_text and fold(written.lstrip()[:2]) in _FIRST_LETTERS
        first, second, *_ = *(opening_words(written) if may_matter else []), "", ""
        closed = (second if first == "fin" else first[3:]) if first.startswith("fin") else ""
        if first in _SECTIONS and second == '"':
            close_sections(_SECTIONS.index(first) + 1)
            sections.append((_SECTIONS.index(first) + 1, number))
        elif closed in (*OUTER_KEYWORDS, *_INNER_KEYWORDS, "choix"):
            if closed in OUTER_KEYWORDS:
                del blocks[1:]
            if blocks:
                found[blocks.pop()] = number
        elif first in OUTER_KEYWORDS:
            blocks = [number]
        elif first in _INNER_KEYWORDS and opens_block(written):
            blocks.append(number)
        if written.strip():
            last = number
    close_sections(0)
    return {first: end for first, end in found.items() if end > first}


def opens_block(line: str) -> bool:
    """Whether what follows a line belongs under it."""
    code = "".join(
        line[start:end] for start, end, zone in scan(line, False) if zone is SegmentKind.CODE
    )
    return code.rstrip().endswith(":") or opening_words(code) in _NEED_NO_COLON
