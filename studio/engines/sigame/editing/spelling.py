"""Spelling by Hunspell dictionaries. They take seconds to load, so a worker process does this.

Russian and American English come with spylls; any other language needs the system's dictionary.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spylls.hunspell import Dictionary

# A link or a word with a digit in it is matched whole, so as to be passed over.
_TOKEN = re.compile(r"\S+://\S+|[\w\u0301]+(?:['’][\w\u0301]+)*")
_PROSE = re.compile(r"(?:[^\W\d_]|['’\u0301]){2,40}")
_CYRILLIC = re.compile("[\u0400-\u04ff]")
_LOCALE = re.compile("([A-Za-z]{2,3})(?:[-_]([A-Za-z]{2}))?")
_CYRILLIC_LANGUAGES = ("ru", "uk", "be", "bg", "kk", "mk", "sr")
_MOST_SUGGESTIONS = 5


def words_in(text: str) -> Iterator[re.Match[str]]:
    """The words worth checking; abbreviations in capitals are not."""
    tokens = _TOKEN.finditer(text)
    return (word for word in tokens if _PROSE.fullmatch(word[0]) and not word[0].isupper())


def verdicts(words: Iterable[str], language: str) -> dict[str, bool]:
    """Whether each word is right. With no dictionary for it, it is."""
    judges = {word: _dictionary_for(word, language) for word in words}
    return {word: not judge or judge.lookup(_plain(word)) for word, judge in judges.items()}


def suggestions(word: str, language: str) -> list[str]:
    judge = _dictionary_for(word, language)
    return list(islice(judge.suggest(_plain(word)), _MOST_SUGGESTIONS)) if judge else []


def _plain(word: str) -> str:
    return word.replace("’", "'").replace("\u0301", "")  # a stress mark is no part of a spelling


def _dictionary_for(word: str, language: str) -> "Dictionary | None":
    """The package's language, unless the word is in the other alphabet."""
    locale = _LOCALE.fullmatch(language.strip())
    code, region = (locale[1].lower(), (locale[2] or "").upper()) if locale else ("en", "")
    is_cyrillic = _CYRILLIC.search(word) is not None
    if is_cyrillic != (code in _CYRILLIC_LANGUAGES):
        code, region = "ru" if is_cyrillic else "en", ""
    return _dictionary(code, region)


@cache
def _dictionary(code: str, region: str) -> "Dictionary | None":
    from spylls.hunspell import Dictionary

    shipped = {"en": "en_US", "ru": "ru"}.get(code)
    for name in (f"{code}_{region}", *(() if shipped else (f"{code}_*", code))):
        try:
            return Dictionary.from_system(name)
        except LookupError:
            continue
    return Dictionary.from_files(shipped) if shipped else None
