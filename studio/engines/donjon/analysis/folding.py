"""Finds the blocks of a text from the first words of its lines, so half-written ones fold too."""

from __future__ import annotations

import re

from studio.engines.donjon.analysis.lexical import SegmentKind, lines, scan

_SECTION = re.compile(r'\s*(?:(partie)|(chapitre)|(sc[eè]ne))\s*"', re.IGNORECASE)
OUTER_KEYWORD = r"r[èée]gle|action|routine|r[ée]actions?"
_OPENS = re.compile(rf"\s*(?:({OUTER_KEYWORD})|si|choisir)\b", re.IGNORECASE)
_CLOSES = re.compile(rf"\s*fin\s*(?:({OUTER_KEYWORD})|si|choisir|choix)\b", re.IGNORECASE)
_NEEDS_NO_COLON = re.compile(r"\s*(?:sinon|choisir)\s*", re.IGNORECASE)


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
        line = "" if in_text else written
        if section := _SECTION.match(line):
            close_sections(section.lastindex or 0)
            sections.append((section.lastindex or 0, number))
        elif closing := _CLOSES.match(line):
            if closing[1]:
                del blocks[1:]
            if blocks:
                found[blocks.pop()] = number
        elif (opening := _OPENS.match(line)) and (opening[1] or opens_block(line)):
            blocks = [number] if opening[1] else [*blocks, number]
        if written.strip():
            last = number
    close_sections(0)
    return {first: end for first, end in found.items() if end > first}


def opens_block(line: str) -> bool:
    """Whether what follows a line belongs under it."""
    code = "".join(
        line[start:end] for start, end, zone in scan(line, False) if zone is SegmentKind.CODE
    )
    return code.rstrip().endswith(":") or _NEEDS_NO_COLON.fullmatch(code) is not None
