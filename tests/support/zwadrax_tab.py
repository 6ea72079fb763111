"""Works a level's tab as its user would: with the mouse and the keys."""

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.engines.zwadrax import Cell, Key
from tests.support.zwadrax_drawing import drawn

LEFT = Qt.MouseButton.LeftButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CONTROL = Qt.KeyboardModifier.ControlModifier
SOLVER_MS = 200_000
"""On a fresh checkout the solver's kernel is compiled first."""

GAME_KEYS = {
    Key.LEFT: Qt.Key.Key_Left,
    Key.RIGHT: Qt.Key.Key_Right,
    Key.UP: Qt.Key.Key_Up,
    Key.DOWN: Qt.Key.Key_Down,
    Key.SWITCH: Qt.Key.Key_Space,
    Key.ACTIVATE: Qt.Key.Key_Return,
}
_LETTERS = {key[0]: key for key in Key}

GATE = drawn("ab/ = x ", "########", wires=[((0, 2), (0, 4))])
"""Won by `GATE_KEYS`."""
GATE_KEYS = "rrarrrrsrrrrr"


def keys_of(initials):
    return tuple(_LETTERS[letter] for letter in initials)


class Author:
    """Cells are given as `(row, column)`."""

    def __init__(self, tab):
        self.tab = tab
        self.canvas = tab.drawing.canvas
        self.board = tab.playing.board
        self.canvas.setFocus()

    @property
    def level(self):
        return self.tab.document.level

    @property
    def scene(self):
        return self.tab.drawing.state.scene

    @property
    def undo_steps(self):
        return self.tab.document.undo_stack.index()

    @property
    def branches(self):
        """The first letters of each branch's keys."""
        tree = self.tab.plays.playback.tree
        return {"".join(key[0] for key in branch.inputs) for branch in tree.branches}

    def point(self, cell):
        return self.canvas.centre_of(Cell(*cell))

    def hover(self, cell):
        QTest.mouseMove(self.canvas.viewport(), self.point(cell))

    def hold(self, first, *others, modifier=PLAIN):
        self.hover(first)
        QTest.mousePress(self.canvas.viewport(), LEFT, modifier, self.point(first))
        for cell in others:
            self.hover(cell)

    def let_go(self, cell, modifier=PLAIN):
        QTest.mouseRelease(self.canvas.viewport(), LEFT, modifier, self.point(cell))

    def drag(self, *cells, modifier=PLAIN):
        self.hold(*cells, modifier=modifier)
        self.let_go(cells[-1], modifier)

    def click(self, cell, modifier=PLAIN):
        self.drag(cell, modifier=modifier)

    def context_menu(self, cell):
        viewport, point = self.canvas.viewport(), self.point(cell)
        reason = QContextMenuEvent.Reason.Mouse
        QApplication.sendEvent(
            viewport, QContextMenuEvent(reason, point, viewport.mapToGlobal(point))
        )
        return QApplication.activePopupWidget()

    def pick(self, tile):
        tiles = self.tab.drawing.tiles
        QTest.mouseClick(tiles.viewport(), LEFT, pos=tiles.rect_of(tile).center())

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            keys = QKeySequence(shortcut)[0]
            QTest.keyClick(QApplication.focusWidget(), keys.key(), keys.keyboardModifiers())

    def type(self, text):
        for letter in text:
            event = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), PLAIN, letter)
            QApplication.sendEvent(QApplication.focusWidget(), event)

    def play(self, initials):
        """Press the game's keys, given by their first letters."""
        QTest.mouseClick(self.board.viewport(), LEFT, pos=QPoint(1, 1))
        for key in keys_of(initials):
            QTest.keyClick(QApplication.focusWidget(), GAME_KEYS[key])

    def choose_solution(self, start):
        box = self.tab.playing.chooser.box
        index = box.findText(start, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0
        box.setCurrentIndex(index)
        box.activated.emit(index)
