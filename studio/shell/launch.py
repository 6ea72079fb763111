"""Starts the application, to stay or to have its picture taken."""

import gc
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import (
    QMessageLogContext,
    QSettings,
    Qt,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtWidgets import QApplication

from studio import __version__
from studio.core.problems import Problem
from studio.shell.appearance import Appearance, apply_font
from studio.shell.application import Application, ensure_application, use_no_display
from studio.shell.faults import FaultLog
from studio.shell.i18n import install_language, system_language
from studio.shell.icons import icon
from studio.shell.plugin import Plugin
from studio.shell.preferences import Preferences
from studio.shell.request import Request
from studio.shell.screenshot import declining_questions, save_picture, settle
from studio.shell.single_instance import SingleInstance
from studio.shell.storage import HOME_VARIABLE, prepare_storage
from studio.shell.termination import TerminationGuard
from studio.shell.theme import prepare_style
from studio.shell.window.main_window import MainWindow
from studio.shell.window.request_queue import RequestQueue, open_request

# How long an I/O thread may keep the interpreter from each of a repaint's calls into Python.
_SWITCH_SECONDS = 0.0005


def make_window(plugins: Sequence[Plugin], request: Request) -> MainWindow:
    """Set up the application, and make its window, still hidden and empty."""
    application = ensure_application()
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


def run_studio(plugins: Sequence[Plugin], request: Request, instance: SingleInstance) -> int:
    window = make_window(plugins, request)
    FaultLog(window).faulted.connect(window.show_fault)
    TerminationGuard(ensure_application(), window.safeguards.keep_work)
    window.restore_layout()
    window.show()
    gc.freeze()  # The modules and the window stay for good, so no collection need walk them.
    requests = RequestQueue(window)
    instance.requested.connect(requests.add)
    instance.listen()
    if isinstance(application := ensure_application(), Application):
        application.requested.connect(requests.add)
    QTimer.singleShot(0, window, lambda: requests.start(request))
    return QApplication.exec()


@contextmanager
def passing_window(
    plugins: Sequence[Plugin], request: Request, size: tuple[int, int]
) -> Iterator[MainWindow]:
    """A shown window that neither reads nor changes the user's settings."""
    use_no_display()
    qInstallMessageHandler(_print_unless_noise)
    with TemporaryDirectory(prefix="triptych-", ignore_cleanup_errors=True) as home:
        os.environ[HOME_VARIABLE] = home
        window = make_window(plugins, request)
        try:
            # Without a display, Windows still has its real screen.
            window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen, sys.platform == "win32")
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
            open_request(window, request)
            settle(window)
        save_picture(window, target)
    return problems


def _print_unless_noise(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
    if not text.startswith("This plugin does not support"):  # the offscreen one has no frames
        print(text, file=sys.stderr)
