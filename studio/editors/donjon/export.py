"""Writes the open story as the one file that the official player takes."""

from PySide6.QtCore import QCoreApplication

from studio.core import files
from studio.core.problems import ProblemError
from studio.editors.donjon.file_types import STORY
from studio.editors.donjon.live_build import LiveBuild
from studio.engines.donjon.analysis import export_path, flatten
from studio.shell import dialogs
from studio.shell.tab import EditorTab
from studio.shell.widgets.banner import Tone


def export_story(tab: EditorTab, live: LiveBuild) -> None:
    build, root = live.current(), live.root.suggested_path
    if not build.ok:
        text = QCoreApplication.translate("Export", "Fix the story's errors before exporting it.")
        tab.banner.show_message(text, Tone.WARNING)
        return
    title = QCoreApplication.translate("Export", "Export for the official player")
    target = dialogs.ask_save_path(tab, title, [STORY], export_path(root))
    if target is None:
        return
    if tab.workspace.find(target) is not None:
        text = QCoreApplication.translate("Export", "“{name}” is open. Export to another file.")
        tab.banner.show_message(text.format(name=target.name), Tone.WARNING)
        return
    try:
        files.save(target, flatten(build).encode())
    except ProblemError as error:
        tab.workspace.report(error.problem)
    else:
        text = QCoreApplication.translate("Export", "Exported to “{name}”.")
        tab.workspace.show_status(text.format(name=target.name))
