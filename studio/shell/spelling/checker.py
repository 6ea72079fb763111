"""Says which words of a text are misspelt."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import suppress

from PySide6.QtCore import QObject, QSettings, QTimer, Signal
from PySide6.QtWidgets import QWidget

from studio.core import files
from studio.core.file_errors import writing
from studio.core.limits import MEGABYTE
from studio.core.problems import ProblemError
from studio.core.text import decode
from studio.shell.spelling.dictionaries import Dictionary, find_dictionary, loading, own_folder

_SETTING = "spelling/enabled"
_OWN_WORDS = "words.txt"
_STRESS = "\u0301"
_WORD = re.compile(rf"\S*(?:://|@|www\.)\S*|(?<!\w)([^\W\d_]+(?:['’{_STRESS}][^\W\d_]+)*)(?!\w)")
_CYRILLIC = re.compile("[А-яЁё]")
_CHECKED = re.compile(rf"[А-яЁё{_STRESS}]{{2,40}}|[A-Za-zÀ-ÿŒœ'’]{{2,40}}")
_POLL_MS = 100
_FIRST_PAUSE_MS = 500  # loading holds the interpreter, so a new tab is painted first


class SpellChecker(QObject):
    """A word in Cyrillic is Russian. Any other is French in a French text, and else English."""

    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.is_enabled = bool(QSettings().value(_SETTING, True, bool))
        self._dictionaries: dict[str, Future[Dictionary] | None] = {}
        self._wanted: set[str] = set()
        self._own_words: set[str] = set()
        with suppress(OSError, ProblemError):  # there is none until a word is added
            self._own_words = set(self._stored_words().casefold().split())
        self._poll = QTimer(self, singleShot=True)
        self._poll.timeout.connect(self._check_loading)

    @staticmethod
    def of(widget: QWidget) -> SpellChecker:
        """Return the checker of a widget's window."""
        window = widget.window()
        found = (each for each in window.children() if isinstance(each, SpellChecker))
        return next(found, None) or SpellChecker(window)

    @property
    def missing(self) -> list[str]:
        """These languages were met, and have no dictionary that can be loaded."""
        found = self._dictionaries.items()
        return [name for name, each in found if each is None or (each.done() and each.exception())]

    def set_enabled(self, enabled: bool) -> None:
        self.is_enabled = enabled
        QSettings().setValue(_SETTING, enabled)
        self.changed.emit()

    def misspelt(self, text: str, language: str) -> Iterator[tuple[int, int]]:
        """Yield spans. Links, abbreviations in capitals and other alphabets are passed over."""
        for found in _WORD.finditer(text) if self.is_enabled else ():
            word = found[1] or ""
            if (
                _CHECKED.fullmatch(word)
                and not word.isupper()
                and word.casefold() not in self._own_words
            ):
                dictionary = self._dictionary_for(word, language)
                if dictionary is not None and not dictionary.spell(_plain(word)):
                    yield found.span()

    def suggestions(self, word: str, language: str) -> Sequence[str]:
        dictionary = self._dictionary_for(word, language)
        return () if dictionary is None else dictionary.suggest(_plain(word))

    def add_word(self, word: str) -> None:
        """Raises `ProblemError`. The file is read again, since the user may have edited it."""
        path = own_folder() / _OWN_WORDS
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            words = [*(self._stored_words().split() if path.exists() else ()), word]
        files.save(path, "".join(f"{each}\n" for each in words).encode())
        self._own_words = {each.casefold() for each in words}
        self.changed.emit()

    def _stored_words(self) -> str:
        return decode(files.read_bytes(own_folder() / _OWN_WORDS, MEGABYTE)).text

    def _dictionary_for(self, word: str, language: str) -> Dictionary | None:
        language = (
            "ru" if _CYRILLIC.match(word) else "fr" if language.lower().startswith("fr") else "en"
        )
        if language not in self._dictionaries and not self._poll.isActive():
            self._poll.start(_FIRST_PAUSE_MS)
        self._wanted.add(language)
        future = self._dictionaries.get(language)
        return future.result() if future and future.done() and not future.exception() else None

    def _check_loading(self) -> None:
        for language in self._wanted - self._dictionaries.keys():
            path = find_dictionary(language)
            self._dictionaries[language] = loading(path) if path else None
        if all(each is None or each.done() for each in self._dictionaries.values()):
            self.changed.emit()
        else:
            self._poll.start(_POLL_MS)


def _plain(word: str) -> str:
    return word.replace(_STRESS, "").replace("’", "'")
