"""Starts the application, to stay or to have its picture taken."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QMessageLogContext, QSettings, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from studio import __version__
from studio.core.problems import Problem
from studio.shell.appearance import Appearance, apply_font
from studio.shell.faults import FaultLog
from studio.shell.i18n import install_language, system_language
from studio.shell.icons import icon
from studio.shell.plugin import Plugin
from studio.shell.preferences import Preferences
from studio.shell.screenshot import declining_questions, save_picture, settle
from studio.shell.storage import HOME_VARIABLE, prepare_storage
from studio.shell.theme import prepare_style
from studio.shell.window.main_window import MainWindow

# How long an I/O thread may keep the interpreter from each of a repaint's calls into Python.
_SWITCH_SECONDS = 0.0005


@dataclass(frozen=True, slots=True)
class Request:
    """What the command line asked for. `None` leaves the choice to the preferences."""

    paths: Sequence[Path] = ()
    samples: bool = False
    language: str | None = None
    theme: str | None = None


def connect_to_display(give_up: Callable[[str], None]) -> None:
    """Make the application. If no display answers, `give_up` gets Qt's first complaint."""
    complaints: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        complaints.append(text.strip().partition("\n")[0])
        if kind == QtMsgType.QtFatalMsg:
            give_up(complaints[0])

    qInstallMessageHandler(listen)
    _application()
    qInstallMessageHandler(None)


def _application() -> QApplication:
    existing = QApplication.instance()
    return existing if isinstance(existing, QApplication) else QApplication(["triptych"])


def make_window(plugins: Sequence[Plugin], request: Request) -> MainWindow:
    """Set up the application, and make its window, still hidden and empty."""
    application = _application()
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("triptych")
    application.setWindowIcon(icon("triptych"))
    sys.setswitchinterval(_SWITCH_SECONDS)
    prepare_storage()
    preferences = Preferences()
    install_language(application, request.language or preferences.language or system_language())
    prepare_style(application)
    apply_font(preferences)
    window = MainWindow(plugins, preferences)
    Appearance(window, preferences, request.theme)
    return window


def run_studio(plugins: Sequence[Plugin], request: Request) -> int:
    window = make_window(plugins, request)
    FaultLog(window).faulted.connect(window.show_fault)
    # Python would swallow Ctrl+C in a slot. Recovery copies make the default safe.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window.restore_layout()
    window.show()
    gc.freeze()  # The modules and the window stay for good, so no collection need walk them.

    def begin() -> None:
        window.resume()
        _open_requested(window, request)

    QTimer.singleShot(0, window, begin)
    return QApplication.exec()


@contextmanager
def passing_window(
    plugins: Sequence[Plugin], request: Request, size: tuple[int, int]
) -> Iterator[MainWindow]:
    """A shown window that neither reads nor changes the user's settings."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    qInstallMessageHandler(_print_unless_noise)
    with TemporaryDirectory(prefix="triptych-", ignore_cleanup_errors=True) as home:
        os.environ[HOME_VARIABLE] = home
        window = make_window(plugins, request)
        try:
            window.resize(*size)
            window.show()
            yield window
        finally:
            window.discard()
            QSettings().sync()  # or it would make the folder again at exit


def take_screenshot(
    plugins: Sequence[Plugin], request: Request, target: Path, size: tuple[int, int]
) -> list[Problem]:
    """Save the window's picture, and return the problems of files that would not open."""
    problems: list[Problem] = []
    with passing_window(plugins, request, size) as window:
        window.workspace.reported.connect(lambda problem: problems.append(problem))
        with declining_questions():
            _open_requested(window, request)
            settle(window)
        save_picture(window, target)
    return problems


def _print_unless_noise(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
    if not text.startswith("This plugin does not support"):  # the offscreen one has no frames
        print(text, file=sys.stderr)


def _open_requested(window: MainWindow, request: Request) -> None:
    if request.samples:
        window.workspace.open_samples()
    window.open_paths(request.paths)
    window.welcome_if_empty()
