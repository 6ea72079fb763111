"""The manual, the About box and the log, as the Help menu opens them."""

import platform

from PySide6.QtCore import QCoreApplication, QUrl, qVersion
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QWidget

from studio import __version__
from studio.shell.faults import log_path
from studio.shell.workspace import Workspace


def show_manual(parent: QWidget, page: str) -> None:
    """`page` is a path under `docs`."""
    from studio.shell.manual.window import ManualWindow

    (parent.findChild(ManualWindow) or ManualWindow(parent)).show_page(page)


def show_about(parent: QWidget) -> None:
    summary = QCoreApplication.translate(
        "About", "A studio for SIGame packages, zwadrax levels and Donjon FI stories."
    )
    QMessageBox.about(
        parent,
        QCoreApplication.translate("About", "About Triptych"),
        f"<h3>Triptych {__version__}</h3><p>{summary}</p>"
        f"<p>Qt {qVersion()}, Python {platform.python_version()}</p>",
    )


def show_log(workspace: Workspace) -> None:
    path = log_path()
    if path.exists():
        workspace.show_status(str(path))
        QDesktopServices.openUrl(QUrl.fromLocalFile(path))
    else:
        workspace.show_status(QCoreApplication.translate("About", "Nothing has been logged."))
