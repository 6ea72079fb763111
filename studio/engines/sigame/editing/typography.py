"""Typographic quotes and dashes, by the custom of the package's language."""

import re
from typing import NamedTuple

from studio.engines.sigame.editing.texts import TextLocation

_LINK = re.compile(r"(\w+://\S+)")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_DASH = re.compile(r"(?<=\S)[ \u00a0]--?(?= )")
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
_OPENS_AFTER = " \t\n\u00a0([{—–-"
_PLAIN_FIELDS = frozenset({"sources", "tags"})


class _Quotes(NamedTuple):
    outer: tuple[str, str]
    inner: tuple[str, str]


_ENGLISH = _Quotes(("“", "”"), ("‘", "’"))
_QUOTES = {
    "ru": _Quotes(("«", "»"), ("„", "“")),
    "fr": _Quotes(("«\u00a0", "\u00a0»"), ("“", "”")),
}


def tidy(language: str, spot: TextLocation, text: str) -> str:
    """Replaces straight quotes, apostrophes and spaced hyphens. Links stay as they are."""
    if spot.field in _PLAIN_FIELDS:
        return text
    code = language[:2].lower() or ("ru" if _CYRILLIC.search(text) else "en")
    pieces = _LINK.split(_with_quotes(text, _QUOTES.get(code, _ENGLISH)))
    pieces[::2] = [_APOSTROPHE.sub("’", _DASH.sub("\u00a0—", piece)) for piece in pieces[::2]]
    return "".join(pieces)


def _with_quotes(text: str, quotes: _Quotes) -> str:
    """Quotes that do not pair up, such as marks for inches, are left alone."""
    letters, depth, may_open = list(text), 0, True
    for index, letter in enumerate(text):
        if letter != '"':
            may_open = letter in _OPENS_AFTER
        elif may_open:
            letters[index] = (quotes.inner if depth else quotes.outer)[0]
            depth += 1
        elif depth:
            depth -= 1
            letters[index] = (quotes.inner if depth else quotes.outer)[1]
    return text if depth else "".join(letters)
