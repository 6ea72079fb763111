"""Splits a line into code, prose, tags and comments, for highlighting and completion.

It is the compiler's lexer that finds them. A line that carries on a text is read after a quote.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax import tokens
from studio.engines.donjon.syntax.keywords import OUTER_KEYWORDS, Role, folded_heads, keywords_in
from studio.engines.donjon.syntax.tokens import TAG, Token, TokenKind
from studio.engines.donjon.world.kinds import BUILT_IN_KINDS, kind_key

_OPEN_TAG = re.compile(r"(?<!\\)\[[^\[\]]*\Z")
_STYLE_CODE = re.compile(r"\{[a-zA-Z<>]\}|\{[-/*_=+@0-7]|[-/*_=+@0-7]\}")
_STRUCTURE = keywords_in(Role.BLOCK, Role.HEADING, Role.BRANCH)
_OPENINGS = {
    *(tuple(fold(each.text).rstrip(":").split()) for each in _STRUCTURE),
    *(("fin", fold(each.head)) for each in _STRUCTURE if each.ending),
    *((f"fin{fold(each.head)}",) for each in _STRUCTURE if each.ending),
    *(words for word in OUTER_KEYWORDS for words in ((word,), ("fin", word))),
    *(("definition",), ("fin", "choix"), ("inclure",)),
}
_COMMANDS = folded_heads(Role.INSTRUCTION, Role.SETTING)
_VARIABLES = ("ceci", "cela", "ici", "joueur")
_KINDS = {kind_key(kind.name) for kind in BUILT_IN_KINDS}


class SegmentKind(Enum):
    """The kind of a part of a line. A text includes its quotes, and a tag its brackets."""

    CODE = auto()
    TEXT = auto()
    TAG = auto()
    COMMENT = auto()


class Segment(NamedTuple):
    """Characters of a line, from `start` up to `end`."""

    start: int
    end: int
    zone: SegmentKind


class Highlight(Enum):
    """What some characters of a line are shown as."""

    HEADING = auto()
    KEYWORD = auto()
    COMMAND = auto()
    TYPE = auto()
    NAME = auto()
    NUMBER = auto()
    STRING = auto()
    MARKUP = auto()
    COMMENT = auto()


def scan(line: str, in_text: bool) -> list[Segment]:
    """Split a line into segments. The last one, even if empty, is still open at its end."""
    pieces: list[Segment] = []
    done = 0
    for token in _tokens(line, in_text):
        if token.kind in (TokenKind.WORD, TokenKind.NUMBER, TokenKind.PUNCTUATION):
            continue
        if token.start >= 0:
            pieces.append(Segment(done, token.start, SegmentKind.CODE))
        if token.kind is TokenKind.COMMENT:
            return [*pieces, Segment(token.start, token.end, SegmentKind.COMMENT)]
        done = max(token.start, 0)
        for tag in TAG.finditer(line, done, token.end):
            pieces.append(Segment(done, tag.start(), SegmentKind.TEXT))
            pieces.append(Segment(*tag.span(), SegmentKind.TAG))
            done = tag.end()
        pieces.append(Segment(done, token.end, SegmentKind.TEXT))
        done = token.end
        if token.kind is TokenKind.UNCLOSED_STRING and not tokens.is_cut_short(token):
            return pieces
    return [*pieces, Segment(done, len(line), SegmentKind.CODE)]


def highlights(line: str, in_text: bool) -> Iterator[tuple[int, int, Highlight]]:
    """The runs to colour. A later one lies over an earlier one."""
    for start, end, zone in scan(line, in_text):
        if zone is SegmentKind.CODE:
            yield from _code_highlights(tokens.tokenize(line, start, end), end < len(line))
        elif zone is SegmentKind.TEXT:
            yield start, end, Highlight.STRING
            for code in _STYLE_CODE.finditer(line, start, end):
                yield *code.span(), Highlight.MARKUP
        else:
            yield start, end, Highlight.MARKUP if zone is SegmentKind.TAG else Highlight.COMMENT


def opening_words(line: str) -> list[str]:
    """The first two words of a line of code, folded."""
    return [fold(token.word) for token, _ in zip(tokens.scan(line), range(2), strict=False)]


def ends_in_text(line: str, in_text: bool) -> bool:
    if '"' not in line:
        return in_text
    return tokens.is_in_string('"' * in_text + line, len(line) + in_text)


def lines(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each line with its number from 1, and whether it carries on a quoted text."""
    in_text = False
    for number, line in enumerate(text.split("\n"), 1):
        yield number, line, in_text
        in_text = ends_in_text(line, in_text)


def segment_before(text: str, offset: int) -> Segment:
    """Return the segment being typed at an offset. A tag's starts after its bracket."""
    margin = text.rfind("\n", 0, offset) + 1
    line = text[margin:offset]
    start, _, zone = scan(line, tokens.is_in_string(text, margin))[-1]
    if zone is SegmentKind.TEXT and (tag := _OPEN_TAG.search(line, start)):
        start, zone = tag.start() + 1, SegmentKind.TAG
    return Segment(margin + start, offset, zone)


def _tokens(line: str, in_text: bool) -> Iterator[Token]:
    for token in tokens.scan('"' * in_text + line):
        yield token._replace(start=token.start - in_text, end=token.end - in_text)


def _code_highlights(found: list[Token], has_more: bool) -> Iterator[tuple[int, int, Highlight]]:
    """Most keywords are ordinary French words too, so they count only where a sentence opens."""
    words = [fold(token.word) for token in found]
    for index, (token, word) in enumerate(zip(found, words, strict=True)):
        opens = index == 0 or words[index - 1] in ".:,"
        pair = tuple(words[index : index + 2])
        if opens and word in folded_heads(Role.SECTION) and len(pair) == 1 and has_more:
            yield token.start, token.end, Highlight.HEADING
        elif opens and (pair in _OPENINGS or (word,) in _OPENINGS):
            last = found[index + len(pair) - 1] if pair in _OPENINGS else token
            yield token.start, last.end, Highlight.KEYWORD
        elif opens and word in _COMMANDS:
            yield token.start, token.end, Highlight.COMMAND
        elif word in _VARIABLES:
            yield token.start, token.end, Highlight.NAME
        elif token.kind is TokenKind.NUMBER:
            yield token.start, token.end, Highlight.NUMBER
        elif index > 1 and _introduces_kind(*words[index - 2 : index]) and kind_key(word) in _KINDS:
            yield token.start, token.end, Highlight.TYPE


def _introduces_kind(verb: str, article: str) -> bool:
    return verb in ("est", "sont", "pas") and article in ("un", "une", "des")
