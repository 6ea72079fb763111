"""The last line of defence: an exception that nobody caught is logged and shown."""

import sys
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMessageBox

from studio.core.fault_log import log as log
from studio.core.fault_log import log_path as log_path
from studio.core.fault_log import start_log
from studio.core.problems import Problem
from studio.shell.i18n import describe, install_language, system_language


class FaultLog(QObject):
    """Starts the log, and takes the exceptions that escape from slots and events."""

    faulted = Signal(Exception)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        start_log()
        sys.excepthook = self._take

    def _take(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        log.error("Uncaught exception", exc_info=(kind, error, trace))
        with suppress(RuntimeError):  # the window is gone already
            self.faulted.emit(error)


def show_start_failure(application: QApplication, problem: Problem, language: str | None) -> None:
    """Say why there is no window. It uses as little of the studio as it can."""
    install_language(application, language or system_language())
    summary = QCoreApplication.translate("Start", "Triptych could not start.")
    where = QCoreApplication.translate("Start", "The details are in {path}")
    box = QMessageBox(QMessageBox.Icon.Critical, "Triptych", summary)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setInformativeText(f"{describe(problem)}\n\n{where.format(path=log_path())}")
    box.exec()
