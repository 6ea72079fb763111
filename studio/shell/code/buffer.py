"""A text that editors show, and whose every change is a command on an undo stack."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtGui import QTextCursor, QTextDocument, QUndoCommand, QUndoStack
from shiboken6 import isValid

from studio.core.problems import TextEdit, TextPlace
from studio.shell.code.hanging_layout import HangingLayout
from studio.shell.offsets import Offsets

_TYPING_ID = 0x7E87
_LINE = re.compile(r".*\n|.+")


class TextBuffer(QTextDocument):
    """Offsets count Python characters, with LF line endings; lines count from 1.

    Qt's own history is off. It reports steps that never happened (after an empty edit block) and
    merges others without a word, so a stack that merely mirrored it would lose count.
    """

    edited = Signal()
    """The text changed, and the undo stack knows it."""
    restored = Signal(int)
    """An undo or a redo changed the text, up to this offset."""

    def __init__(self, undo_stack: QUndoStack, text: str = "", parent: QObject | None = None):
        super().__init__(parent)
        self.undo_stack = undo_stack
        self.setDocumentLayout(HangingLayout(self))
        self.setUndoRedoEnabled(False)
        self.setPlainText(text)
        self._text = self._read()
        self._offsets = Offsets(self._text)
        self._is_performing = False
        self._typed: list[_Typing] = []
        self.contentsChange.connect(self._notice)
        self.contentsChanged.connect(self._record)

    def text(self) -> str:
        """Return the exact text. Unlike `toPlainText`, it keeps no-break spaces."""
        return self._text

    def apply(
        self, edits: Iterable[TextEdit], title: str, group: Sequence[TextBuffer] = ()
    ) -> None:
        """Make edits that do not overlap, as one step of the history. See `apply_together`."""
        changes = [edit for edit in edits if self._text[edit.start : edit.end] != edit.text]
        if changes:
            changes.sort(key=lambda edit: (edit.start, edit.end))
            self.undo_stack.push(_EditText(self, changes, title, group))

    def replace_text(self, text: str, title: str) -> None:
        """Replace the text in one step. Cursors and marks outside what differs stay in place."""
        self.apply([_difference(self._text, text)], title)

    def reset(self, text: str) -> None:
        """Replace the text without recording it in the history, which the caller then clears."""
        self.perform([_difference(self._text, text)])

    def perform(self, edits: Sequence[TextEdit]) -> None:
        """Carry out sorted edits on behalf of an undo command."""
        cursor, offsets = QTextCursor(self), self._offsets
        self._is_performing = True
        cursor.beginEditBlock()
        for edit in reversed(edits):
            cursor.setPosition(offsets.to_qt(edit.start))
            cursor.setPosition(offsets.to_qt(edit.end), QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(edit.text)
        cursor.endEditBlock()
        self._is_performing = False
        self.edited.emit()

    def offset_of(self, position: int) -> int:
        """Return the offset of a `QTextCursor` position."""
        return self._offsets.from_qt(position)

    def offset_at(self, line: int, column: int = 1) -> int:
        """Return the offset nearest to a line and a column."""
        block = self.findBlockByNumber(max(0, min(line, self.blockCount()) - 1))
        start = self.offset_of(block.position())
        end = self.offset_of(block.position() + block.length() - 1)
        return min(start + max(column, 1) - 1, end)

    def cursor_over(self, start: int, end: int | None = None) -> QTextCursor:
        """Return a cursor that selects from `start` up to `end`, and follows later edits."""
        cursor, size = QTextCursor(self), len(self._text)
        cursor.setPosition(self._offsets.to_qt(min(start, size)))
        if end is not None:
            cursor.setPosition(self._offsets.to_qt(min(end, size)), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def cursor_at(self, place: TextPlace) -> QTextCursor:
        """Return a cursor at a place, selecting it if it has an end."""
        start = self.offset_at(place.line, place.column or 1)
        if place.end_column is None:
            return self.cursor_over(start)
        return self.cursor_over(
            start, self.offset_at(place.end_line or place.line, place.end_column)
        )

    def _read(self) -> str:
        return self.toRawText().replace("\u2029", "\n")

    def _notice(self, position: int, _removed: int, _added: int) -> None:
        # Only the position can be trusted: Qt overstates both lengths on a paste or a dead key.
        before, start = self._text, self.offset_of(position)
        self._text = self._read()
        self._offsets = Offsets(self._text)
        if not self._is_performing and self._text != before:
            self._typed.append(_Typing(self, before, _difference(before, self._text, start)))

    def _record(self) -> None:
        # Waits for this later signal, so that those who watch the stack find the layout done.
        while self._typed:
            self.undo_stack.push(self._typed.pop(0))
            self.edited.emit()


def apply_together(edits: Mapping[TextBuffer, Iterable[TextEdit]], title: str) -> None:
    """Edit several texts. An undo in one undoes it in all those that were not edited since."""
    group = list(edits)
    for buffer, some in edits.items():
        buffer.apply(some, title, group)


def replace_together(texts: Mapping[TextBuffer, str], title: str) -> None:
    """Replace several texts as `apply_together` does, keeping marks on unchanged lines."""
    edits = {buffer: list(_line_edits(buffer.text(), text)) for buffer, text in texts.items()}
    apply_together(edits, title)


class _EditText(QUndoCommand):
    """Edits that a command made: a quick fix, a rename, a replacement."""

    def __init__(
        self, buffer: TextBuffer, edits: Sequence[TextEdit], title: str, group: Sequence[TextBuffer]
    ) -> None:
        super().__init__(title)
        self._buffer, self._edits, self._group = buffer, edits, group
        self._inverse = _inverse(buffer.text(), edits)
        self._is_new, self._is_done = True, False

    def redo(self) -> None:
        self._is_done = True
        self._buffer.perform(self._edits)
        if not self._is_new:
            self._buffer.restored.emit(self._inverse[0].end)
            self._sync_group()
        self._is_new = False

    def undo(self) -> None:
        self._is_done = False
        self._buffer.perform(self._inverse)
        self._buffer.restored.emit(self._edits[0].end)
        self._sync_group()

    def _sync_group(self) -> None:
        for stack in (buffer.undo_stack for buffer in self._group if isValid(buffer)):
            index = stack.index() - (not self._is_done)
            other = stack.command(index)
            if (
                isinstance(other, _EditText)
                and other._group is self._group
                and other._is_done != self._is_done
            ):
                stack.setIndex(index + self._is_done)


class _Typing(QUndoCommand):
    """A change that an editor has already made. A word typed, or a run deleted, is one step."""

    def __init__(self, buffer: TextBuffer, before: str, edit: TextEdit) -> None:
        super().__init__(QCoreApplication.translate("TextBuffer", "Typing"))
        self._buffer, self._is_new = buffer, True
        self._start, self._removed, self._added = (
            edit.start,
            before[edit.start : edit.end],
            edit.text,
        )
        self._is_keystroke = len(self._added or self._removed) == 1

    def id(self) -> int:
        return _TYPING_ID if self._is_keystroke else -1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Typing) or other._buffer is not self._buffer:
            return False
        if self._added and not other._removed:
            starts_word = self._added[-1].isspace() and not other._added.isspace()
            if starts_word or other._start != self._start + len(self._added):
                return False
            self._added += other._added
        elif self._added or other._added:
            return False
        elif other._start + 1 == self._start:
            self._start, self._removed = other._start, other._removed + self._removed
        elif other._start == self._start:
            self._removed += other._removed
        else:
            return False
        return True

    def redo(self) -> None:
        if not self._is_new:
            self._swap(self._removed, self._added)
        self._is_new = False

    def undo(self) -> None:
        self._swap(self._added, self._removed)

    def _swap(self, old: str, new: str) -> None:
        self._buffer.perform([TextEdit(self._start, self._start + len(old), new)])
        self._buffer.restored.emit(self._start + len(new))


def _inverse(text: str, edits: Sequence[TextEdit]) -> list[TextEdit]:
    inverse, shift = [], 0
    for edit in edits:
        start = edit.start + shift
        inverse.append(TextEdit(start, start + len(edit.text), text[edit.start : edit.end]))
        shift += len(edit.text) - (edit.end - edit.start)
    return inverse


def _line_edits(before: str, after: str) -> Iterator[TextEdit]:
    from rapidfuzz.distance import Levenshtein  # slow to import, and not needed at the start

    old, new = _LINE.findall(before), _LINE.findall(after)
    starts = [0, *accumulate(map(len, old))]
    for change in Levenshtein.editops(old, new):
        start = starts[change.src_pos]
        removed = "" if change.tag == "insert" else old[change.src_pos]
        edit = _difference(removed, "" if change.tag == "delete" else new[change.dest_pos])
        yield TextEdit(start + edit.start, start + edit.end, edit.text)


def _difference(before: str, after: str, start: int = 0) -> TextEdit:
    """Return the one small edit between two texts that are the same up to `start`."""
    old, new = before[start:], after[start:]
    tail = _shared_length(old[::-1], new[::-1])
    old, new = old[: len(old) - tail], new[: len(new) - tail]
    head = _shared_length(old, new)
    return TextEdit(start + head, start + len(old), new[head:])


def _shared_length(first: str, second: str, stride: int = 1024) -> int:
    """Count the characters that both begin with. Slices compare far faster than characters do."""
    done, limit = 0, min(len(first), len(second))
    while done + stride <= limit and first[done : done + stride] == second[done : done + stride]:
        done += stride
    while done < limit and first[done] == second[done]:
        done += 1
    return done
