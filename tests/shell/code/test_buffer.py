import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QUndoStack

from studio.core.messages import Text
from studio.core.problems import TextEdit, TextPlace
from studio.core.progress import no_progress
from studio.shell.code import TextBuffer, TextDocument, apply_together
from studio.shell.file_types import FileType
from studio.shell.offsets import Offsets

texts = st.text("ab \n\u00a0é🗝", max_size=12)
offsets = st.integers(0, 20)


class Note(TextDocument):
    FILE_TYPE = FileType(Text("test", "Notes"), (".txt",))
    MAX_BYTES = 1000


@given(texts)
def test_offsets_agree_with_utf16(text):
    converter = Offsets(text)
    for offset in range(len(text) + 1):
        position = len(text[:offset].encode("utf-16-le")) // 2
        assert (converter.to_qt(offset), converter.from_qt(position)) == (position, offset)


@given(texts, st.lists(st.tuples(offsets, st.integers(0, 2), texts, st.booleans()), max_size=12))
def test_any_edits_undo_and_redo_exactly(qapp, first, edits):
    stack = QUndoStack()
    buffer, expected = TextBuffer(stack, first), first
    for at, length, added, is_typed in edits:
        start, end = min(at, len(expected)), min(at + length, len(expected))
        if is_typed:
            added = added[:1]
            buffer.cursor_over(start, end).insertText(added)
        else:
            buffer.apply([TextEdit(start, end, added)], "Edit")
        expected = expected[:start] + added + expected[end:]
        assert buffer.text() == expected
    stack.setIndex(0)
    assert buffer.text() == first
    stack.setIndex(stack.count())
    assert buffer.text() == expected


def test_several_edits_are_one_step_and_cursors_between_them_stay(qapp):
    buffer = TextBuffer(QUndoStack(), "🗝 a\nmiddle\na")
    cursor = buffer.cursor_at(TextPlace(2, 1, 2, 7))
    buffer.apply([TextEdit(11, 12, "last"), TextEdit(2, 3, "x\ny")], "Rename")
    assert (buffer.text(), cursor.selectedText()) == ("🗝 x\ny\nmiddle\nlast", "middle")
    buffer.undo_stack.undo()
    assert (buffer.text(), cursor.selectedText()) == ("🗝 a\nmiddle\na", "middle")


def test_an_edit_of_several_texts_is_undone_in_those_not_edited_since(qapp):
    buffers = first, second, third = [TextBuffer(QUndoStack(), "old") for _ in range(3)]
    apply_together({buffer: [TextEdit(0, 3, "new")] for buffer in buffers}, "Rename")
    third.cursor_over(3).insertText("!")
    second.undo_stack.undo()
    assert [buffer.text() for buffer in buffers] == ["old", "old", "new!"]
    first.undo_stack.redo()
    assert [buffer.text() for buffer in buffers] == ["new", "new", "new!"]


def test_an_edit_that_changes_nothing_is_no_step(qapp):
    buffer = TextBuffer(QUndoStack(), "same")
    buffer.replace_text("same", "Format")
    cursor = buffer.cursor_over(0)
    cursor.beginEditBlock()
    cursor.endEditBlock()
    assert buffer.undo_stack.count() == 0


@pytest.mark.parametrize(
    ("mark", "encoding", "ending"),
    [(b"", "utf-8", "\n"), (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"), (b"", "cp1252", "\r")],
)
def test_a_document_is_saved_as_it_came(qapp, tmp_path, mark, encoding, ending):
    path = tmp_path / "note.txt"
    path.write_bytes(mark + f"Déjà\u00a0!{ending}fin".encode(encoding))
    document = Note(Note.read(path), path)
    document.buffer.cursor_over(len(document.text)).insertText("\nété")
    document.writer(path)(no_progress)
    assert path.read_bytes() == mark + f"Déjà\u00a0!{ending}fin{ending}été".encode(encoding)


def test_typing_after_a_save_marks_the_document_again(qtbot, tmp_path):
    path = tmp_path / "note.txt"
    path.write_text("")
    document = Note(Note.read(path), path)
    document.buffer.cursor_over(0).insertText("a")
    document.mark_saved(path)
    with qtbot.waitSignal(document.changed):
        document.buffer.cursor_over(1).insertText("b")
    assert document.is_modified
    document.undo_stack.undo()
    assert (document.text, document.is_modified) == ("a", False)


def test_a_reload_leaves_no_history(qtbot, tmp_path):
    path = tmp_path / "note.txt"
    path.write_text("old")
    document = Note(Note.read(path), path)
    path.write_text("new")
    with qtbot.waitSignal(document.changed):
        document.reload(Note.read(path))
    assert (document.text, document.undo_stack.count()) == ("new", 0)
