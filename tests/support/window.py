"""The real window, with its own settings folder, and a user who answers its dialogs."""

import pytest
from PySide6.QtCore import (
    QCoreApplication,
    QDeadlineTimer,
    QElapsedTimer,
    QEvent,
    QObject,
    Qt,
    QTimer,
)
from PySide6.QtGui import QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QProgressDialog

from studio.app import GAMES
from studio.shell.i18n import install_language
from studio.shell.launch import Request, make_window
from studio.shell.plugin import load_plugins
from studio.shell.storage import HOME_VARIABLE, prepare_storage
from studio.shell.window.command_palette import commands_under

UNANSWERED_MS = 30_000


def press(keys):
    """Press keys such as "Ctrl+Z" on whatever has the focus."""
    QTest.keySequence(QApplication.focusWidget() or QApplication.activeWindow(), QKeySequence(keys))


def type_text(widget, text):
    """Type in any script: QTest aborts on keys outside ASCII."""
    for character in text:
        if character.isascii():
            QTest.keyClicks(widget, character)
        else:
            event = QInputMethodEvent()
            event.setCommitString(character)
            QApplication.sendEvent(widget, event)


def click_button(parent, text):
    shown = [button for button in parent.findChildren(QAbstractButton) if button.isVisible()]
    labels = [button.text().replace("&", "") for button in shown]
    assert text in labels, f"no button {text!r} among {labels}"
    QTest.mouseClick(shown[labels.index(text)], Qt.MouseButton.LeftButton)


def choose(window, text):
    """Choose the enabled menu command whose path, such as "File › Save as…", ends in `text`."""
    commands = dict(commands_under(window.menuBar()))
    found = [action for name, action in commands.items() if f" › {name}".endswith(f" › {text}")]
    assert found, f"no command {text!r} among {list(commands)}"
    found[0].trigger()


def _wait_for_the_focus(dialog):
    """`qWaitForWindowActive` will not do: it takes an active parent for the dialog."""
    deadline = QDeadlineTimer(UNANSWERED_MS)
    while QApplication.activeWindow() is not dialog:
        assert not deadline.hasExpired(), "the dialog never became active"
        QTest.qWait(1)


class User(QObject):
    """Answers modal dialogs in turn. Say what to do before doing what opens them."""

    def __init__(self):
        super().__init__()
        self.answers = []
        self.unanswered = []
        self._waiting = QElapsedTimer()
        self._timer = QTimer(self, interval=5, timeout=self._look)
        self._timer.start()

    def will(self, answer):
        """`answer(dialog)` must close the next modal dialog."""
        self.answers.append(answer)

    def will_click(self, text):
        self.will(lambda dialog: click_button(dialog, text))

    def will_choose_file(self, path):
        def answer(dialog):
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()

        self.will(answer)

    def stop(self):
        self._timer.stop()

    def _look(self):
        dialog = QApplication.activeModalWidget()
        if dialog is None or isinstance(dialog, QProgressDialog):
            self._waiting.invalidate()
        elif self.answers and not dialog.property("answered"):
            dialog.setProperty("answered", True)
            answer = self.answers.pop(0)
            # A timer does not fire inside its own slot, and the answer may open another dialog.
            QTimer.singleShot(0, dialog, lambda: self._answer(dialog, answer))
        elif not self._waiting.isValid():
            self._waiting.start()
        elif self._waiting.hasExpired(UNANSWERED_MS):
            self.unanswered.append(dialog.windowTitle() or type(dialog).__name__)
            dialog.close()

    @staticmethod
    def _answer(dialog, answer):
        parent = dialog.parentWidget()
        if parent is not None:  # with no window manager, nothing hands the focus back
            dialog.finished.connect(parent.window().activateWindow)
        try:
            dialog.activateWindow()
            _wait_for_the_focus(dialog)
            answer(dialog)
        except BaseException:
            dialog.close()
            raise


@pytest.fixture(autouse=True)
def studio_home(tmp_path_factory, monkeypatch):
    """Keeps every test away from the user's own settings and recovery copies."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv(HOME_VARIABLE, str(home))
    prepare_storage()
    return home


@pytest.fixture
def user(qapp):
    user = User()
    yield user
    user.stop()
    assert not user.unanswered, "dialogs that the test did not expect"
    assert not user.answers, "dialogs that never came"


@pytest.fixture
def open_window(qtbot, qapp, user):
    """`open_window("zwadrax")` shows a window with those games, or those `Plugin`s, or all."""
    windows = []

    def open_one(*games, language="en"):
        named = [game for game in games or GAMES if isinstance(game, str)]
        plugins = [*load_plugins(named), *(game for game in games if game not in named)]
        window = make_window(plugins, Request(language=language))
        windows.append(window)
        window.show_welcome()
        window.resize(1440, 900)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_one
    for window in windows:
        window.discard()
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    install_language(qapp, "en")


@pytest.fixture
def window(open_window):
    """The studio with all three games. `window.workspace.open(path)` gives the file's tab."""
    return open_window()
