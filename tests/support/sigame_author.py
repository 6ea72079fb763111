"""Works a package's tab as an author does: by pointer and keys."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QImage,
)
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.editors.sigame.commands.transfer import FragmentMime
from studio.engines.sigame import node_at
from studio.engines.sigame.editing.fragments import extract
from tests.support.window import press, type_text

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Author:
    def __init__(self, qtbot, tab):
        self.qtbot, self.tab, self.session = qtbot, tab, tab.session
        self.board, self.inspector = tab.pages.board.view, tab.pages.inspector
        self.form = self.inspector.question.content
        QApplication.processEvents()  # lays the tab out

    @property
    def package(self):
        return self.tab.document.package

    @property
    def question(self):
        return node_at(self.package, self.session.current)

    def point_of(self, address, across=0.5, down=0.5, view=None):
        view = view or self.board
        model = view.model()
        column = address[2] + 1 if len(address) > 2 else 0
        index = model.index(address[1], column) if view is self.board else model.index_of(address)
        view.scrollTo(index)
        box = view.visualRect(index)
        return box.topLeft() + QPoint(int(box.width() * across), int(box.height() * down))

    def click_round(self, index):
        tabs = self.tab.pages.board.rounds
        QTest.mouseClick(tabs, LEFT, pos=tabs.tabRect(index).center())

    def click_cell(self, address, modifier=NO_KEYS):
        if self.session.current[:1] != address[:1]:
            self.click_round(address[0])
        self.board.setFocus()
        QTest.mouseClick(self.board.viewport(), LEFT, modifier, self.point_of(address))

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            press(shortcut)

    def type(self, text):
        """Types wherever the focus is, which may move meanwhile. A line break is Enter."""
        for letter in text:
            if letter == "\n":
                self.press("Return")
            else:
                type_text(QApplication.focusWidget(), letter)

    def retype(self, field, text):
        field.setFocus()
        self.press("Ctrl+A", "Backspace")
        self.type(text)

    def choose(self, combo, value):
        combo.setFocus()
        combo.showPopup()
        view = combo.view()
        view.setCurrentIndex(combo.model().index(combo.findData(value), 0))
        assert view.currentIndex().isValid(), value
        QTest.keyClick(view, Qt.Key.Key_Return)
        self.return_to_window()

    def return_to_window(self):
        """With no window manager, nothing hands the focus back after a pop-up."""
        QApplication.processEvents()
        self.tab.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is self.tab.window())

    def click(self, button):
        QApplication.processEvents()  # lays out rows that have just appeared
        QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def pick(self, menu, *titles):
        """Chooses a line of a menu, or of its submenus."""
        for title in titles:
            menu.aboutToShow.emit()
            action = next(action for action in menu.actions() if action.text() == title)
            menu = action.menu()
        assert action.isEnabled()
        action.trigger()

    def dragged(self, *addresses):
        return FragmentMime(extract(self.package, addresses))

    def drop(self, mime, widget, point, modifier=NO_KEYS):
        """Returns whether the drop was taken."""
        actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
        if modifier == Qt.KeyboardModifier.ControlModifier:
            actions = Qt.DropAction.CopyAction
        elif isinstance(mime, FragmentMime):
            actions = Qt.DropAction.MoveAction
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            event = kind(QPointF(point), actions, mime, LEFT, modifier)
            QApplication.sendEvent(widget, event)
            if not event.isAccepted():
                QApplication.sendEvent(widget, QDragLeaveEvent())
                return False
        return True

    def drop_on_board(self, mime, address, across=0.5, down=0.5, modifier=NO_KEYS):
        return self.drop(
            mime, self.board.viewport(), self.point_of(address, across, down), modifier
        )

    def drop_files(self, address, *paths):
        before = self.package
        assert self.drop_on_board(files_mime(*paths), address)
        self.qtbot.waitUntil(lambda: self.package is not before)

    def settle(self):
        self.qtbot.waitUntil(lambda: not self.tab.is_busy, timeout=60_000)


def files_mime(*paths):
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    return mime


def write_picture(path, colour="red", size=(60, 40)):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    assert image.save(str(path))
    return path
