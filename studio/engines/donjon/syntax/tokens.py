"""Cuts source text into tokens."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple


class TokenKind(Enum):
    """What a token is. The value is the name of its group in the lexer's pattern."""

    WORD = "word"
    NUMBER = "number"
    STRING = "string"
    UNCLOSED_STRING = "unclosed"
    COMMENT = "comment"
    PUNCTUATION = "punctuation"


class Token(NamedTuple):
    """`word` is the text in lower case with a straight apostrophe; for a string it is `"`."""

    kind: TokenKind
    text: str
    word: str
    start: int
    end: int


# A string may span lines, and a [tag] in it may hold a string of its own. A quote with prose right
# after it opens the next string, so the one before was left unclosed. An elided word such as l' is
# a token. A full stop inside a word, as in a file's name, ends no sentence.
_COMMENT = r"--[^\n]*"
_STRING = r'''"(?:[^"\[\\]++|\\[\[\]"]?|\[(?:[^\[\]"\n]++|"[^"\n\[\]]*+")*+\]|\[)*+"'''
_PROSE_FOLLOWS = r"[\w\[{«]"
_TOKEN = re.compile(
    rf"""(?P<comment>{_COMMENT})
    |(?P<string>{_STRING}(?!{_PROSE_FOLLOWS}))
    |(?P<unclosed>"[^\n]*)
    |(?P<number>-?\d{{1,30}}(?:[.,]\d{{1,30}})?(?![\w-]|\.\w))
    |(?P<punctuation>[.:,;()])
    |(?P<word>(?i:[cdjlmnst]|qu)['’]|(?:[^\s.:,;()"-]++|-(?!-)|\.(?=[a-z0-9_]))++)""",
    re.VERBOSE,
)
_CLOSED = re.compile(_STRING)
_UP_TO_OPEN_STRING = re.compile(rf'(?:[^"-]++|{_COMMENT}|-|{_STRING}(?:{_PROSE_FOLLOWS}[^\n]*)?)*+')
TAG = re.compile(r"(?<!\\)\[([^\[\]]{1,1000})(?<!\\)\]")
"""A tag within a string. Its group is what stands between the brackets."""
_KINDS = {kind.value: kind for kind in TokenKind}


def tokenize(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    """Every token of `text[start:end]`, comments included. Any text can be tokenized."""
    return list(scan(text, start, end))


def scan(text: str, start: int = 0, end: int | None = None) -> Iterator[Token]:
    for match in _TOKEN.finditer(text, start, len(text) if end is None else end):
        found = match[0]
        word = '"' if found[0] == '"' else found.lower().replace("’", "'")
        yield Token(_KINDS[match.lastgroup or ""], found, word, *match.span())


def is_cut_short(unclosed: Token) -> bool:
    """Whether an unclosed string ran into the next one, rather than over the end of its line."""
    return _CLOSED.match(unclosed.text) is not None


def is_in_string(text: str, offset: int) -> bool:
    """Whether a string is open at an offset. This is much quicker than tokenizing up to it."""
    before = _UP_TO_OPEN_STRING.match(text, 0, offset)
    return before is None or before.end() < offset
