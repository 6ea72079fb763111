"""The command that writes a game as a web page."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QUrl
from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtWidgets import QWidget

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.shell import dialogs
from studio.shell.actions import make_action
from studio.shell.file_types import FileType
from studio.shell.i18n import describe
from studio.shell.jobs import run_in_thread
from studio.shell.widgets.banner import Banner, Tone
from studio.shell.workspace import Workspace, reporting

if TYPE_CHECKING:
    from studio.core.publishing.page import WebPage

_PAGE = FileType(QT_TRANSLATE_NOOP("Publishing", "Web page in one file"), (".html",))
_BUNDLE = FileType(QT_TRANSLATE_NOOP("Publishing", "Bundle for itch.io"), (".zip",))
_WARNINGS_SHOWN = 3


def publish_action(parent: QWidget, slot: Callable[[], None]) -> QAction:
    title = QCoreApplication.translate("Publishing", "Publish as a web page…")
    return make_action(parent, title, slot, icon="export")


def publish(
    workspace: Workspace, banner: Banner, make_page: Callable[[], "WebPage"], source: Path
) -> None:
    """Ask where to write a page, beside `source` at first, and tell in `banner` how it went."""
    from studio.core.publishing.page import write_page

    title = QCoreApplication.translate("Publishing", "Publish as a web page")
    with reporting(workspace):
        page = make_page()
        suggestion = source.with_suffix(_PAGE.suffixes[0])
        if not (
            target := dialogs.ask_save_path(workspace.window, title, [_PAGE, _BUNDLE], suggestion)
        ):
            return
        run_in_thread(workspace.window, title, partial(write_page, page, target, None))
        done = QCoreApplication.translate(
            "Publishing", "Published “{name}”. Players need the internet to start it."
        )
        lines = [done.format(name=target.name), *map(describe, page.warnings[:_WARNINGS_SHOWN])]
        label, shown = (
            (QCoreApplication.translate("Publishing", "Show the folder"), target.parent)
            if _BUNDLE.matches(target)
            else (QCoreApplication.translate("Publishing", "Open in the browser"), target)
        )
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(shown))
        banner.show_message(
            "\n".join(lines), Tone.WARNING if page.warnings else Tone.SUCCESS, {label: show}
        )
