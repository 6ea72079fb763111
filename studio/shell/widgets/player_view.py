"""The part of a preview that a player sees, which can move into a window of its own."""

from collections.abc import Iterable

from PySide6.QtCore import QByteArray, QSettings, QSize, Qt, Signal
from PySide6.QtGui import QAction, QCloseEvent, QGuiApplication, QKeyEvent, QKeySequence, QScreen
from PySide6.QtWidgets import QApplication, QStyle, QWidget

from studio.shell.actions import make_action
from studio.shell.widgets.layouts import column

FULL_SCREEN_KEY = "F11"
WINDOW_KEY = "Shift+F11"

_GEOMETRY = "window/player_geometry"
_FIRST_SIZE = QSize(680, 520)


class PlayerView(QWidget):
    """Holds `content` in the preview, and is hidden while that is in its own window.

    That window has this widget's title, and sends it the keys that nothing there takes.
    """

    moved = Signal()
    """The content went to its own window or to the full screen, or came back."""

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self.content = content
        self._layout = column(self, content)
        self._window: _PlayerWindow | None = None
        self._window_actions: list[QAction] = []
        self._returns_to_window = False
        self.setFocusProxy(content)

    @property
    def is_detached(self) -> bool:
        return self._window is not None

    @property
    def is_full_screen(self) -> bool:
        return self._window is not None and self._window.isFullScreen()

    @property
    def is_in_window(self) -> bool:
        return self.is_detached and not self.is_full_screen

    def add_window_actions(self, actions: Iterable[QAction]) -> None:
        """Make these actions' shortcuts work in the view's own window too."""
        self._window_actions += actions

    def toggle_window(self) -> None:
        if self.is_in_window:
            self.bring_back()
        else:
            self.open_window()

    def toggle_full_screen(self) -> None:
        if self.is_full_screen:
            self.leave_full_screen()
        else:
            self.show_full_screen()

    def open_window(self) -> None:
        """Show the content in a window of its own, where that window last stood."""
        window = self._window or self._detach()
        window.showNormal()
        self._activate(window)
        self.moved.emit()

    def show_full_screen(self) -> None:
        """Fill the display that the view's window is on, or else another than the tab's.

        The keyboard stays in the tab, unless that is covered or the focus was in the content.
        """
        if self.is_full_screen:
            return
        self._returns_to_window = self.is_detached
        focused = QApplication.focusWidget()
        had_focus = focused is not None and self.content.isAncestorOf(focused)
        window, tab_screen = self._window, self.window().screen()
        screen = _another_screen(tab_screen) if window is None else window.screen()
        if window is None:
            window = self._detach()
            window.setScreen(screen)
            window.move(screen.geometry().center() - window.rect().center())
        takes_focus = had_focus or screen is tab_screen
        window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, not takes_focus)
        window.setWindowState(Qt.WindowState.WindowFullScreen)  # `showFullScreen` would activate it
        window.show()
        if takes_focus:
            self._activate(window)
        self.moved.emit()

    def leave_full_screen(self) -> None:
        """Go back to the window or the tab that the content was in before."""
        if self.is_full_screen and self._returns_to_window:
            self.open_window()
        elif self.is_full_screen:
            self.bring_back()

    def bring_back(self) -> None:
        """Put the content back in the preview, and close its window."""
        window, self._window = self._window, None
        if window is None:
            return
        was_active = QApplication.activeWindow() is window
        if not window.isFullScreen():
            QSettings().setValue(_GEOMETRY, window.saveGeometry())
        self._layout.addWidget(self.content)
        self.show()
        window.hide()
        window.deleteLater()
        self.moved.emit()
        if was_active:
            self.window().activateWindow()
            if self.isVisible():
                self.content.setFocus()

    def _detach(self) -> "_PlayerWindow":
        self._window = _PlayerWindow(self)
        self._window.addActions(self._window_actions)
        self.hide()
        return self._window

    def _activate(self, window: QWidget) -> None:
        window.activateWindow()
        self.content.setFocus()


class _PlayerWindow(QWidget):
    """It stays a child of the view, so that it has the theme and its jobs close with the tab."""

    def __init__(self, view: PlayerView) -> None:
        super().__init__(view, Qt.WindowType.Window)
        self._view = view
        self.setWindowTitle(view.windowTitle())
        view.windowTitleChanged.connect(self.setWindowTitle)
        make_action(self, "", view.toggle_window, shortcut=WINDOW_KEY)
        make_action(self, "", view.toggle_full_screen, shortcut=FULL_SCREEN_KEY)
        column(self, view.content)
        # At first it stands where previews do, and leaves the editor in sight.
        side = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        room = view.screen().availableGeometry()
        self.setGeometry(QStyle.alignedRect(self.layoutDirection(), side, _FIRST_SIZE, room))
        if isinstance(geometry := QSettings().value(_GEOMETRY), QByteArray):
            self.restoreGeometry(geometry)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isFullScreen() and event.matches(QKeySequence.StandardKey.Cancel):
            self._view.leave_full_screen()
        else:
            QApplication.sendEvent(self._view, event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        QApplication.sendEvent(self._view, event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._view.bring_back()


def _another_screen(screen: QScreen) -> QScreen:
    return next((each for each in QGuiApplication.screens() if each is not screen), screen)
