"""Works a story's tab as its author would: with the mouse and the keys."""

import shutil

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTreeWidgetItemIterator

from studio.shell.widgets.lazy_page import LazyPage
from tests.support.window import click_button, press, type_text

LEFT = Qt.MouseButton.LeftButton


def items_of(tree):
    return [each.value() for each in QTreeWidgetItemIterator(tree)]


def rows_of(tree):
    return [[item.text(column) for column in range(tree.columnCount())] for item in items_of(tree)]


def click_row(tree, words):
    item = next(each for each in items_of(tree) if any(words in each.text(n) for n in (0, 1)))
    tree.scrollToItem(item)
    QTest.mouseClick(tree.viewport(), LEFT, pos=tree.visualItemRect(item).center())


def crash_and_recover(window, open_window, studio_home):
    """Leave recovery copies as a crash would, and give a new window that has recovered them."""
    assert window.recovery.write_now()
    [folder] = (studio_home / "recovery").iterdir()
    shutil.copytree(folder, folder.with_name("left"), ignore=lambda *_: ["lock"])
    window.discard()
    restarted = open_window("donjon")
    restarted.resume()
    click_button(restarted.recovery_banner, "Recover")
    return restarted


class Author:
    def __init__(self, qtbot, window, path):
        self.qtbot, self.window = qtbot, window
        self.tab = window.workspace.open(path)
        self.debugger, self.session = self.tab.debugger, self.tab.session
        self.play, self.sources = self.debugger.play, self.tab.inspector.sources
        self.settle()

    @property
    def transcript(self):
        return self.play.transcript.toPlainText()

    @property
    def step(self):
        return self.session.playback.cursor.step

    @property
    def steps(self):
        return [str(step) for step in self.session.save.steps]

    @property
    def branches(self):
        """The steps of each branch, without their seeds."""
        return [
            [step.value for step in branch.inputs if step.kind != "g"]
            for branch in self.session.playback.tree.branches
        ]

    @property
    def line(self):
        """The text of the source line that the text cursor is on."""
        return self.sources.editor.textCursor().block().text().strip()

    def settle(self):
        QApplication.processEvents()
        self.qtbot.waitUntil(lambda: not self.tab.is_busy, timeout=60_000)
        assert not self.tab.preview.fault_banner.text

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            press(shortcut)
            self.settle()

    def enter(self, text):
        type_text(QApplication.focusWidget(), text)
        self.press("Return")

    def type(self, *commands):
        self.press("F6")
        for command in commands:
            self.enter(command)

    def show(self, detail):
        bar = self.debugger.details.tabBar()
        tab = bar.tabRect(self.debugger.details.indexOf(detail))
        QTest.mouseClick(bar, LEFT, pos=tab.center())
        assert detail.isVisible()
        if not isinstance(detail, LazyPage):
            return detail
        self.qtbot.waitUntil(lambda: detail.is_made)
        return detail.content

    def select_source(self, words):
        start = self.sources.current_document.text.index(words)
        self.sources.editor.setFocus()
        self.sources.editor.select(start, start + len(words))

    def edit(self, old, new):
        self.select_source(old)
        type_text(self.sources.editor, new)
        self.settle()

    def click_step(self, step, modifier=Qt.KeyboardModifier.NoModifier):
        view = self.debugger.steps
        if not view.isVisible():
            self.press("Shift+F6")
        index = view.model().index(step, 1)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, modifier, view.visualRect(index).center())
        self.settle()

    def click_output(self, words):
        transcript = self.play.transcript
        cursor = QTextCursor(transcript.document())
        cursor.setPosition(self.transcript.rindex(words) + 2)
        transcript.setTextCursor(cursor)
        QTest.mouseClick(transcript.viewport(), LEFT, pos=transcript.cursorRect(cursor).center())
        self.settle()

    def note_on(self, step):
        return self.debugger.steps.model().index(step, 2).data(Qt.ItemDataRole.AccessibleTextRole)
