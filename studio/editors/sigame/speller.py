"""Underlines misspelt words in the forms, and offers corrections."""

import re
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSettings, QTimer, Signal
from PySide6.QtGui import QAction, QColor, QSyntaxHighlighter, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QMenu

from studio.editors.sigame.forms.text_fields import TextField, qt_offset
from studio.engines.sigame.editing import spelling
from studio.shell.jobs import ProcessJob
from studio.shell.theme import colours
from studio.shell.widgets.plain_text import without_mnemonic

_IS_ON, _OWN_WORDS = "sigame/spelling", "sigame/own_words"
_PAUSE_MS = 400


class Speller(QObject):
    """One for all tabs. Its process starts with the first word that it is asked about."""

    changed = Signal()
    suggested = Signal(str, list)
    failed = Signal(Exception)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_on = bool(QSettings().value(_IS_ON, False, bool))
        self._own_words = set(str(QSettings().value(_OWN_WORDS, "")).split())
        self._language = self._word = ""
        self._verdicts: dict[str, bool] = {}
        self._unknown: set[str] = set()
        self._job = ProcessJob(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._ask)
        self._job.finished.connect(self._take)
        self._job.failed.connect(self._give_up)

    def set_on(self, is_on: bool) -> None:
        self.is_on = is_on
        QSettings().setValue(_IS_ON, is_on)
        if not is_on:
            self._pause.stop()
            self._job.close()
        self.changed.emit()

    def is_wrong(self, word: str, language: str) -> bool:
        """Never waits: an unknown word is right until `changed` is emitted."""
        if not self.is_on or word.casefold() in self._own_words:
            return False
        if language != self._language:
            self._job.cancel()
            self._language, self._verdicts, self._unknown = language, {}, set()
        if word not in self._verdicts:
            self._unknown.add(word)
            self._pause.start()
        return not self._verdicts.get(word, True)

    def suggest(self, word: str) -> None:
        self._word = word
        self._job.start(spelling.suggestions, word, self._language)

    def learn(self, word: str) -> None:
        self._own_words.add(word.casefold())
        QSettings().setValue(_OWN_WORDS, " ".join(sorted(self._own_words)))
        self.changed.emit()

    def _ask(self) -> None:
        if self._unknown and not self._job.is_running:
            self._job.start(spelling.verdicts, tuple(self._unknown), self._language)

    def _take(self, result: dict[str, bool] | list[str]) -> None:
        if isinstance(result, list):
            self.suggested.emit(self._word, result)
        else:
            self._verdicts |= result
            self._unknown -= result.keys()
            self.changed.emit()
        self._ask()

    def _give_up(self, error: Exception) -> None:
        self.set_on(False)
        self.failed.emit(error)


class SpellingMarks(QSyntaxHighlighter):
    """Checks one field, in the language that `language()` gives."""

    def __init__(self, field: TextField, speller: Speller, language: Callable[[], str]) -> None:
        super().__init__(field.document())
        self._field, self._speller, self._language = field, speller, language
        speller.changed.connect(self._refresh)
        field.shown.connect(self._refresh)
        field.menu_opening.connect(self._add_corrections)

    def highlightBlock(self, text: str) -> None:
        for word in self._wrong_words(text):
            mark = QTextCharFormat()
            mark.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            mark.setUnderlineColor(QColor(colours().error))
            start, end = (qt_offset(text, offset) for offset in word.span())
            self.setFormat(start, end - start, mark)

    def _wrong_words(self, text: str) -> list[re.Match[str]]:
        words = spelling.words_in(text) if self._speller.is_on else ()
        return [word for word in words if self._speller.is_wrong(word[0], self._language())]

    def _refresh(self) -> None:
        # A hidden tab may be in another language, and would keep pulling the speller over to it.
        if self._field.isVisible():
            self.rehighlight()

    def _add_corrections(self, menu: QMenu, cursor: QTextCursor) -> None:
        text = self._field.value()
        for word in self._wrong_words(text):
            start, end = (qt_offset(text, offset) for offset in word.span())
            if start <= cursor.position() <= end:
                self._field.select_span(start, end)
                _Corrections(menu, self._field, self._speller, word[0])


class _Corrections(QObject):
    """Heads a context menu; the suggestions join it as soon as they are known."""

    def __init__(self, menu: QMenu, field: TextField, speller: Speller, word: str) -> None:
        super().__init__(menu)
        self._menu, self._field, self._word = menu, field, word
        separator = menu.insertSeparator(menu.actions()[0])
        self._learn = QAction(self.tr("Add to my words"), menu)
        self._learn.triggered.connect(lambda: speller.learn(word))
        menu.insertAction(separator, self._learn)
        speller.suggested.connect(self._offer)
        speller.suggest(word)

    def _offer(self, word: str, corrections: list[str]) -> None:
        for correction in corrections if word == self._word else ():
            action = QAction(without_mnemonic(correction), self._menu)
            action.triggered.connect(partial(self._field.insertPlainText, correction))
            self._menu.insertAction(self._learn, action)
