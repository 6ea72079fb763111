"""Hides and shows the blocks of a text."""

from __future__ import annotations

from collections.abc import Mapping

from PySide6.QtCore import QObject, QTimer, Signal

from studio.shell.code.buffer import TextBuffer
from studio.shell.code.language import Language

_PAUSE_MS = 250


class Folding(QObject):
    """A block is folded when the line after its first is hidden; there is no other record."""

    changed = Signal()

    def __init__(self, buffer: TextBuffer, language: Language, parent: QObject) -> None:
        super().__init__(parent)
        self._buffer, self._language = buffer, language
        self._blocks: Mapping[int, int] = {}
        self._has_hidden_lines = False
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._refresh)
        self._pause.start()
        buffer.edited.connect(self._pause.start)

    def can_fold(self, line: int) -> bool:
        return line in self._blocks

    def is_folded(self, line: int) -> bool:
        following = self._buffer.findBlockByNumber(line)
        return following.isValid() and not following.isVisible()

    def toggle(self, line: int) -> None:
        """Fold or unfold the block that starts on a line."""
        self._catch_up()
        if self.is_folded(line):
            self.reveal(line + 1)
        elif line in self._blocks:
            self._show(line + 1, self._blocks[line], visible=False)

    def fold_around(self, line: int) -> None:
        """Fold the innermost open block that holds a line."""
        self._catch_up()
        around = [first for first, last in self._blocks.items() if first <= line <= last]
        if opened := [first for first in around if not self.is_folded(first)]:
            self.toggle(max(opened))

    def fold_all(self) -> None:
        self._catch_up()
        done = 0
        for first, last in sorted(self._blocks.items()):
            if first > done:
                self._show(first + 1, last, visible=False)
                done = last

    def unfold_all(self) -> None:
        self._show(1, self._buffer.blockCount(), visible=True)
        self._has_hidden_lines = False

    def reveal(self, line: int) -> None:
        """Unfold whatever hides a line."""
        if self.is_folded(line - 1):
            self._show(self.header_of(line) + 1, self._last_hidden(line), visible=True)

    def header_of(self, line: int) -> int:
        """Return the nearest line at or above this one that is not hidden."""
        while self.is_folded(line - 1):
            line -= 1
        return line

    def _last_hidden(self, line: int) -> int:
        while self.is_folded(line):
            line += 1
        return line

    def _catch_up(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._refresh()

    def _refresh(self) -> None:
        blocks = self._language.folds(self._buffer.text())
        self._blocks = {first: last for first, last in blocks.items() if last > first}
        line = 0
        while self._has_hidden_lines and line < self._buffer.blockCount():
            last = self._last_hidden(line)
            if last > line and self._blocks.get(line) != last:  # an edit broke the block up
                self._show(line + 1, last, visible=True)
            line = last + 1
        self.changed.emit()

    def _show(self, first: int, last: int, *, visible: bool) -> None:
        block = self._buffer.findBlockByNumber(first - 1)
        start = end = block.position()
        for _ in range(last - first + 1):
            block.setVisible(visible)
            end = block.position() + block.length()
            block = block.next()
        self._has_hidden_lines |= not visible
        # From the line above, since Qt recounts the lines only when several blocks are dirty.
        start = max(0, start - 1)
        self._buffer.markContentsDirty(start, end - start)
        self.changed.emit()
