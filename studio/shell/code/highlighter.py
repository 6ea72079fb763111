"""Colours the lines that are on screen."""

from __future__ import annotations

from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextBlock, QTextLayout
from PySide6.QtWidgets import QAbstractScrollArea

from studio.shell.code.buffer import TextBuffer
from studio.shell.code.colours import text_formats
from studio.shell.code.language import Language, Style
from studio.shell.offsets import Offsets
from studio.shell.spelling.checker import SpellChecker
from studio.shell.spelling.views import underlined


class Highlighter(QObject):
    """`QSyntaxHighlighter` styles a whole file at once, which stalls the window on a long one."""

    def __init__(self, buffer: TextBuffer, language: Language, editor: QAbstractScrollArea) -> None:
        super().__init__(editor)
        self._editor = editor
        self._checker: SpellChecker | None = None
        self._buffer, self._language = buffer, language
        self._formats = text_formats()
        self._states = [0]  # what is open at the start of each line, as far as is known
        self._styled: set[int] = set()
        buffer.contentsChange.connect(self._forget)

    def follow_theme(self) -> None:
        self._formats = text_formats()
        self._styled.clear()

    def style(self, block: QTextBlock) -> None:
        """Bring one line up to date."""
        number = block.blockNumber()
        if number in self._styled:
            return
        self._styled.add(number)
        text, ranges = block.text(), []
        offsets = Offsets(text)
        runs = self._language.highlight(text, self._state_at(number))
        formats = [(start, end, self._formats[style]) for start, end, style in runs]
        formats += [
            (*span, underlined(self._formats[Style.STRING])) for span in self.misspelt(block)
        ]
        for start, end, shape in formats:
            run = QTextLayout.FormatRange()
            run.start = offsets.to_qt(start)
            run.length = offsets.to_qt(end) - run.start
            run.format = shape
            ranges.append(run)
        block.layout().setFormats(ranges)
        self._buffer.markContentsDirty(block.position(), block.length())

    def misspelt(self, block: QTextBlock) -> Iterator[tuple[int, int]]:
        """Yield the misspelt words of a line's strings."""
        if not (language := self._language.prose_language):
            return
        if self._checker is None:
            self._checker = SpellChecker.of(self._editor)
            self._checker.changed.connect(self._restyle)
        text = block.text()
        for start, end, style in self._language.highlight(
            text, self._state_at(block.blockNumber())
        ):
            if style is Style.STRING:
                spans = self._checker.misspelt(text[start:end], language)
                yield from ((start + first, start + last) for first, last in spans)

    def _restyle(self) -> None:
        self._styled.clear()
        self._editor.viewport().update()

    def _state_at(self, number: int) -> int:
        states, buffer = self._states, self._buffer
        if number >= len(states):
            unread = buffer.text()[buffer.offset_at(len(states)) : buffer.offset_at(number + 1) - 1]
            for line in unread.split("\n"):
                states.append(self._language.state_after(line, states[-1]))
        return states[number]

    def _forget(self, position: int, _removed: int, _added: int) -> None:
        first = max(0, self._buffer.findBlock(position).blockNumber())
        del self._states[first + 1 :]
        self._styled = {number for number in self._styled if number < first}
