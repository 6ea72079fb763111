"""Makes the Qt application, on a display or without one."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from studio.shell.request import Request


class Application(QApplication):
    """macOS gives the files to open as events, where other systems give them as arguments."""

    requested = Signal(Request)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        # At launch it also sends the interpreter's arguments, and our own script is one of them.
        if event.file() and event.file() != sys.argv[0]:
            self.requested.emit(Request([Path(event.file())]))
        return True


def ensure_application() -> QApplication:
    existing = QApplication.instance()
    return existing if isinstance(existing, QApplication) else Application(["triptych"])


def connect_to_display(give_up: Callable[[str], None]) -> QApplication:
    """Make the application. If no display answers, `give_up` gets Qt's first complaint."""
    complaints: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        complaints.append(text.strip().partition("\n")[0])
        if kind == QtMsgType.QtFatalMsg:
            give_up(complaints[0])

    qInstallMessageHandler(listen)
    application = ensure_application()
    qInstallMessageHandler(None)
    return application


def use_no_display() -> None:
    """Choose a platform that draws text and needs no display, before the application is made."""
    # Qt's offscreen platform finds no fonts on Windows, where the usual one is always there.
    os.environ["QT_QPA_PLATFORM"] = "windows" if sys.platform == "win32" else "offscreen"
    os.environ["QT_ENABLE_HIGHDPI_SCALING"] = "0"  # a picture's size must not follow the screen
