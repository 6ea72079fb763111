import re

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QKeySequence, QPalette, QUndoStack
from PySide6.QtWidgets import QApplication

from studio.core.messages import Message, Text
from studio.core.problems import Fix, Problem, Severity, TextEdit, TextEdits, TextPlace
from studio.core.text_fixes import TextTarget
from studio.shell.code import CodeView, Completion, Language, Mark, Run, Style, TextBuffer
from studio.shell.problems import Fixer, ProblemList
from tests.support.tally import TallyDocument

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
SOURCE = "block:\n  🗝 one 1\n  two\nend\none <b>\n"


class Toy(Language):
    comment_prefix = "#"

    def highlight(self, line, state):
        if state:
            return [Run(0, len(line), Style.STRING)]
        return [Run(*match.span(), Style.NUMBER) for match in re.finditer(r"\d+", line)]

    def state_after(self, line, state):
        return (state + line.count('"')) % 2

    def folds(self, text):
        lines = text.split("\n")
        if "block:" in lines and "end" in lines:
            return {lines.index("block:") + 1: lines.index("end") + 1}
        return {}

    def completions(self, text, offset):
        word = re.search(r"\w*\Z", text[:offset])
        names = [name for name in ("lantern", "lance") if name.startswith(word[0])]
        return [Completion(word.start(), name, "thing") for name in names]

    def opens_block(self, line):
        return line.endswith(":")


@pytest.fixture
def view(qtbot):
    view = CodeView(TextBuffer(QUndoStack(), SOURCE), Toy())
    qtbot.addWidget(view)
    view.resize(600, 300)
    with qtbot.waitActive(view):
        view.show()
    view.setFocus()
    return view


@pytest.fixture
def editor(view):
    return view.editor


def text(editor):
    return editor.buffer.text()


def shown_lines(editor):
    return [block.blockNumber() + 1 for block, _ in editor.blocks_on_screen()]


def styled(editor, line):
    editor.viewport().repaint()
    return editor.buffer.findBlockByNumber(line - 1).layout().formats()


def click_gutter(qtbot, editor, line, x):
    area = next(a for block, a in editor.blocks_on_screen() if block.blockNumber() + 1 == line)
    qtbot.mouseClick(editor.gutter, Qt.MouseButton.LeftButton, pos=QPoint(x, int(area.top()) + 4))


def misspelling():
    fix = Fix(Message(Text("test", "Write “three”")), TextEdits([TextEdit(19, 22, "three")]))
    message = Message(Text("test", "<b>Wrong</b>"))
    return Problem(Severity.ERROR, "wrong", message, TextPlace(3, 3), fixes=(fix,))


def test_undo_takes_back_a_word_or_a_run_of_deletions(qtbot, editor):
    stack = editor.buffer.undo_stack
    editor.select(len(SOURCE))
    qtbot.keyClicks(editor, "red door")
    for _ in range(3):
        qtbot.keyClick(editor, Key.Key_Backspace)
    for rest in ("red door", "red ", ""):
        stack.undo()
        assert (text(editor), editor.offset()) == (SOURCE + rest, len(SOURCE + rest))


@pytest.mark.parametrize("modifier", [Qt.NoModifier, Qt.ShiftModifier])
def test_a_new_line_is_indented(qtbot, editor, modifier):
    editor.go_to(TextPlace(1, 7))
    qtbot.keyClick(editor, Key.Key_Return, modifier)
    assert text(editor).startswith("block:\n  \n  🗝")


def test_selected_lines_are_indented_and_commented(qtbot, editor):
    editor.go_to(TextPlace(3, 1, 5, 1))
    qtbot.keyClick(editor, Key.Key_Tab)
    assert "\n    two\n  end\none" in text(editor)
    qtbot.keyClick(editor, Key.Key_Slash, CONTROL)
    assert "\n  #   two\n  # end\none" in text(editor)
    qtbot.keyClick(editor, Key.Key_Slash, CONTROL)
    qtbot.keyClick(editor, Key.Key_Backtab)
    assert text(editor) == SOURCE


def test_a_read_only_text_cannot_be_changed(qtbot, view, editor):
    editor.setReadOnly(True)
    view.show_editor(editor)
    editor.selectAll()
    for key in (Key.Key_Tab, Key.Key_Return, Key.Key_A):
        qtbot.keyClick(editor, key)
    qtbot.keyClick(editor, Key.Key_Slash, CONTROL)
    view.find_bar.sought.setText("one")
    view.find_bar.replace_all()
    assert text(editor) == SOURCE


def test_colours_sit_right_after_an_emoji_and_follow_an_edit_above(qtbot, editor):
    assert [(run.start, run.length) for run in styled(editor, 2)] == [(9, 1)]
    qtbot.keyClicks(editor, '"')
    assert [(run.start, run.length) for run in styled(editor, 2)] == [(0, 10)]


def test_colours_and_font_follow_the_application(qapp, editor):
    palette, font = qapp.palette(), qapp.font()
    shades = []
    try:
        for window in ("white", "black"):
            qapp.setPalette(QPalette(QColor(window)))
            qapp.processEvents()
            (number,) = styled(editor, 2)
            shades.append(number.format.foreground().color().lightness())
        qapp.setFont(QFont(font.family(), 21))
        qapp.processEvents()
        assert editor.buffer.defaultFont().pointSize() == 21
    finally:
        qapp.setPalette(palette)
        qapp.setFont(font)
    assert shades[0] < 128 < shades[1]


def test_a_block_folds_and_opens_for_a_jump_into_it(qtbot, editor):
    editor.go_to(TextPlace(3))
    click_gutter(qtbot, editor, 1, editor.gutter.width() - 4)
    assert (shown_lines(editor), editor.line()) == ([1, 5, 6], 1)
    editor.go_to(TextPlace(2))
    assert shown_lines(editor) == [1, 2, 3, 4, 5, 6]


def test_folding_by_keyboard(qtbot, editor):
    editor.go_to(TextPlace(2))
    qtbot.keyClick(editor, Key.Key_BracketLeft, CONTROL)
    assert shown_lines(editor) == [1, 5, 6]
    qtbot.keyClick(editor, Key.Key_BracketRight, CONTROL)
    assert len(shown_lines(editor)) == 6


def test_no_line_stays_hidden_once_its_block_is_gone(qtbot, editor):
    editor.folding.fold_all()
    qtbot.keyClicks(editor, "x")
    qtbot.waitUntil(lambda: len(shown_lines(editor)) == 6)


def test_marks_follow_their_lines(qtbot, editor):
    with qtbot.waitSignal(editor.gutter_clicked) as clicked:
        click_gutter(qtbot, editor, 3, 4)
    editor.set_marks(Mark.BREAKPOINT, clicked.args)
    qtbot.keyClick(editor, Key.Key_Return)
    assert editor.marks.lines(Mark.BREAKPOINT) == {4}
    assert "Breakpoint" in editor.gutter.tip_for(4)


def test_a_problem_is_underlined_explained_and_fixed(qtbot, view, editor):
    target = TextTarget(
        lambda: {None: text(editor)},
        lambda texts: [misspelling()] * ("two" in texts[None]),
        lambda texts, title: editor.buffer.replace_text(texts[None], title),
    )
    Fixer(ProblemList(TallyDocument(""), str, view), view).add_target(target)
    editor.set_problems([misspelling()])
    assert [each.cursor.selectedText() for each in editor.marks.underlines] == ["two"]
    assert "&lt;b&gt;Wrong" in editor.gutter.tip_for(3)
    editor.go_to(TextPlace(3))
    qtbot.keyClick(editor, Key.Key_Return, Qt.AltModifier)
    qtbot.keyClick(QApplication.activePopupWidget(), Key.Key_Return)
    assert text(editor) == SOURCE.replace("two", "three")


def test_a_fix_is_withdrawn_once_the_text_has_moved(qtbot, editor):
    editor.set_problems([misspelling()])
    qtbot.keyClicks(editor, "x")
    assert [problem.fixes for problem in editor.marks.problems_on(3)] == [()]


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ([Key.Key_Tab], "lantern"),
        ([Key.Key_Return], "lan\n"),
        ([Key.Key_Down, Key.Key_Down, Key.Key_Return], "lance"),
        ([Key.Key_C, Key.Key_Tab], "lance"),
        ([Key.Key_Escape], "lan"),
    ],
)
def test_completions_come_while_typing(qtbot, editor, keys, result):
    editor.select(len(SOURCE))
    qtbot.keyClicks(editor, "lan")
    for key in keys:
        qtbot.keyClick(QApplication.activePopupWidget(), key)
    assert text(editor) == SOURCE + result
    assert QApplication.activePopupWidget() is None


def test_completions_come_on_request(qtbot, editor):
    editor.select(len(SOURCE))
    qtbot.keyClick(editor, Key.Key_Space, CONTROL)
    qtbot.keyClick(QApplication.activePopupWidget(), Key.Key_Return)
    assert text(editor) == SOURCE + "lantern"


def test_find_wraps_round(qtbot, view, editor):
    bar = view.find_bar
    qtbot.keySequence(editor, QKeySequence.StandardKey.Find)
    qtbot.keyClicks(bar.sought, "ONE")
    seen = []
    for _ in range(3):
        seen.append((editor.line(), editor.selected_text(), bar.status.text()))
        qtbot.keyClick(bar.sought, Key.Key_Return)
    assert seen == [(2, "one", "1 of 2"), (5, "one", "2 of 2"), (2, "one", "1 of 2")]
    qtbot.keyClick(bar.sought, Key.Key_Escape)
    assert bar.isHidden()
    qtbot.keyClick(editor, Key.Key_F3, Qt.ShiftModifier)
    assert editor.line() == 2


def test_replace_one_then_all(qtbot, view, editor):
    bar = view.find_bar
    qtbot.keyClick(editor, Key.Key_H, CONTROL)
    qtbot.keyClicks(bar.sought, "one")
    qtbot.keyClicks(bar.replacement, "bone")
    qtbot.keyClick(bar.replacement, Key.Key_Return)
    assert (text(editor), editor.line()) == (SOURCE.replace("one", "bone", 1), 5)
    editor.buffer.undo_stack.undo()
    qtbot.mouseClick(bar.replace_all_button, Qt.MouseButton.LeftButton)
    assert text(editor) == SOURCE.replace("one", "bone")
    assert editor.buffer.undo_stack.count() == 1


def test_a_malformed_expression_is_said_to_be(qtbot, view):
    view.find_bar.is_regex.click()
    qtbot.keyClicks(view.find_bar.sought, "(")
    assert view.find_bar.status.text() == "Not a valid expression"


def test_go_to_line(qtbot, editor):
    def answer():
        dialog = QApplication.activeModalWidget()
        dialog.setIntValue(4)
        dialog.accept()

    QTimer.singleShot(0, answer)
    qtbot.keyClick(editor, Key.Key_L, CONTROL)
    assert editor.line() == 4


def row_starts(editor, line):
    editor.viewport().repaint()
    layout = editor.buffer.findBlockByNumber(line - 1).layout()
    return [layout.lineAt(row).x() for row in range(layout.lineCount())]


def test_a_wrapped_line_goes_on_under_its_own_indentation(qtbot, view, editor):
    editor.setLineWrapMode(editor.LineWrapMode.WidgetWidth)
    editor.buffer.replace_text(f"{'word ' * 40}\n      {'word ' * 40}\nend", "Edit")
    space = editor.fontMetrics().horizontalAdvance(" " * 100) / 100
    for width in (600, 380):
        view.resize(width, 500)
        qtbot.keyClicks(editor, "x")
        for line, spaces in ((1, 2), (2, 8)):
            first, *rest = row_starts(editor, line)
            assert rest
            assert rest == pytest.approx([first + spaces * space] * len(rest), abs=1)


def test_the_end_of_a_text_of_wrapped_lines_can_be_reached_and_clicked(qtbot, editor):
    editor.setLineWrapMode(editor.LineWrapMode.WidgetWidth)
    editor.buffer.replace_text("\n".join([" " * 30 + "word " * 60] * 50), "Edit")
    qtbot.keyClick(editor, Key.Key_End, CONTROL)
    editor.viewport().repaint()
    end = editor.cursorRect().center()
    assert editor.viewport().rect().contains(end)
    assert editor.cursorForPosition(end).atEnd()


def test_an_expression_that_would_hang_is_stopped_and_typing_goes_on(qtbot, view, monkeypatch):
    monkeypatch.setattr("studio.core.search.TIME_LIMIT_SECONDS", 0.02)
    editor, bar, story = view.editor, view.find_bar, "Le salon est un lieu " * 500 + ". !"
    editor.buffer.reset(story)
    qtbot.keyClick(editor, Key.Key_H, CONTROL)
    bar.is_regex.click()
    bar.sought.setText(r"(\w+ ?)+!")
    qtbot.mouseClick(bar.replace_all_button, Qt.MouseButton.LeftButton)
    assert (bar.status.text(), text(editor)) == ("Too slow: simplify the expression", story)
    assert "takes too long" in bar.status.toolTip()
    bar.sought.setText(r"sal\w+")
    assert bar.status.text() == "1 of 500"
