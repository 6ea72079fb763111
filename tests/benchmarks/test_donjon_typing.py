"""How long a key takes in the story editor, beside Qt's bare text area with the same text."""

from PySide6.QtGui import QTextCursor, QUndoStack
from PySide6.QtWidgets import QPlainTextEdit

from studio.editors.donjon.inspector.language import DonjonLanguage
from studio.shell.code import CodeEditor, TextBuffer
from tests.support.donjon_mill import ROOT, RULES

TEXT = (ROOT + RULES) * 120


def test_a_key_in_a_long_story(qtbot, qapp, figures):
    def milliseconds(editor):
        qtbot.addWidget(editor)
        editor.resize(800, 600)
        editor.show()
        editor.moveCursor(QTextCursor.MoveOperation.End)
        seconds = figures.median_seconds(
            lambda: (qtbot.keyClicks(editor, "z"), qapp.processEvents()), repeats=21
        )
        assert editor.toPlainText().endswith("z" * 21)
        return 1000 * seconds

    figures.report(
        f"Donjon: a key at the end of {TEXT.count(chr(10))} lines",
        milliseconds(CodeEditor(TextBuffer(QUndoStack(), TEXT), DonjonLanguage())),
        "ms",
        baseline=milliseconds(QPlainTextEdit(TEXT)),
        baseline_name="a bare QPlainTextEdit",
        at_most=16,
    )
