"""Works the scenario editor by pointer."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

LEFT = Qt.MouseButton.LeftButton


def pick(menu, title):
    """Of two entries with one title, the last."""
    menu.aboutToShow.emit()
    next(action for action in reversed(menu.actions()) if action.text() == title).trigger()


def select(editor, index):
    steps = editor.steps
    QTest.mouseClick(steps.viewport(), LEFT, pos=steps.visualItemRect(steps.item(index)).center())


def will_name(user, name):
    def answer(dialog):
        dialog.findChild(QLineEdit).setText(name)
        dialog.accept()

    user.will(answer)
