"""Underlines misspelt words in a text editor, and offers their corrections."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QColor, QSyntaxHighlighter, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QMenu, QTextEdit, QWidget

from studio.core.problems import ProblemError
from studio.shell import dialogs
from studio.shell.i18n import describe
from studio.shell.offsets import Offsets
from studio.shell.spelling.checker import SpellChecker
from studio.shell.spelling.dictionaries import DICTIONARY_NAMES, own_folder
from studio.shell.theme import colours
from studio.shell.widgets.plain_text import without_mnemonic

LANGUAGE_PROPERTY = "proseLanguage"
"""A widget that has this property sets the language of the texts inside it."""
_MOST_SUGGESTIONS = 6


def underlined(base: QTextCharFormat) -> QTextCharFormat:
    marked = QTextCharFormat(base)
    marked.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
    marked.setUnderlineColor(QColor(colours().error))
    return marked


class SpellHighlighter(QSyntaxHighlighter):
    """It waits until its editor is shown, since only then does the editor have its window."""

    def __init__(self, editor: QTextEdit) -> None:
        super().__init__(editor.document())
        self._editor = editor
        self._checker: SpellChecker | None = None
        editor.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and self._checker is None:
            self._checker = SpellChecker.of(self._editor)
            self._checker.changed.connect(self.rehighlight)
            self.rehighlight()
        return False

    def highlightBlock(self, text: str) -> None:
        offsets = Offsets(text)
        for start, end in self._misspelt(text):
            self.setFormat(offsets.to_qt(start), end - start, underlined(QTextCharFormat()))

    def add_corrections(self, menu: QMenu, cursor: QTextCursor) -> None:
        spans = self._misspelt(cursor.block().text())
        add_corrections(menu, self._editor, cursor, spans, language_of(self._editor))

    def _misspelt(self, text: str) -> Iterable[tuple[int, int]]:
        return self._checker.misspelt(text, language_of(self._editor)) if self._checker else ()


def add_corrections(
    menu: QMenu,
    editor: QWidget,
    cursor: QTextCursor,
    spans: Iterable[tuple[int, int]],
    language: str,
) -> None:
    """Add the commands for the word at a cursor. `spans` are the misspelt words of its line."""
    checker, block = SpellChecker.of(editor), cursor.block()
    offsets = Offsets(block.text())
    here = offsets.from_qt(cursor.positionInBlock())
    menu.addSeparator()
    for start, end in (span for span in spans if span[0] <= here <= span[1]):
        word = QTextCursor(block)
        word.setPosition(block.position() + offsets.to_qt(start))
        word.setPosition(block.position() + offsets.to_qt(end), QTextCursor.MoveMode.KeepAnchor)
        typed = word.selectedText()
        for each in checker.suggestions(typed, language)[:_MOST_SUGGESTIONS]:
            menu.addAction(without_mnemonic(each), partial(word.insertText, each))
        title = QCoreApplication.translate("Spelling", "Add “{word}” to my words")
        menu.addAction(
            title.format(word=typed), partial(_reporting, editor, partial(checker.add_word, typed))
        )
    if checker.missing:
        title = QCoreApplication.translate("Spelling", "A dictionary is missing…")
        menu.addAction(title, partial(_explain_missing, editor, checker.missing))
    switch = menu.addAction(QCoreApplication.translate("Spelling", "Check spelling"))
    switch.setCheckable(True)
    switch.setChecked(checker.is_enabled)
    switch.toggled.connect(checker.set_enabled)


def language_of(widget: QWidget | None) -> str:
    while widget is not None and widget.property(LANGUAGE_PROPERTY) is None:
        widget = widget.parentWidget()
    return "" if widget is None else str(widget.property(LANGUAGE_PROPERTY))


def _reporting(editor: QWidget, work: Callable[[], None]) -> None:
    try:
        work()
    except ProblemError as error:
        dialogs.show_error(editor, describe(error.problem), "")


def _explain_missing(editor: QWidget, languages: Iterable[str]) -> None:
    names = (
        f"{DICTIONARY_NAMES[each]}.{suffix}" for each in languages for suffix in ("dic", "aff")
    )
    text = QCoreApplication.translate(
        "Spelling",
        "Take the files {names} from LibreOffice’s dictionaries, put them in {folder}, "
        "and start the studio again.",
    )
    title = QCoreApplication.translate("Spelling", "Some words cannot be checked.")
    dialogs.show_error(editor, title, text.format(names=", ".join(names), folder=own_folder()))
