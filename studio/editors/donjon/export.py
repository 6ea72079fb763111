"""Writes the open story for players: as one file for the official player, or as a web page."""

from PySide6.QtCore import QCoreApplication

from studio.core import files
from studio.editors.donjon.file_types import STORY
from studio.editors.donjon.live_build import LiveBuild
from studio.engines.donjon.analysis import export_path, flatten
from studio.shell import dialogs
from studio.shell.publishing import publish
from studio.shell.tab import EditorTab
from studio.shell.widgets.banner import Tone
from studio.shell.workspace import reporting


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
    with reporting(tab.workspace):
        files.save(target, flatten(build).encode())
        text = QCoreApplication.translate("Export", "Exported to “{name}”.")
        tab.workspace.show_status(text.format(name=target.name))


def publish_story(tab: EditorTab, live: LiveBuild) -> None:
    from studio.engines.donjon.web import story_page

    root = live.root.suggested_path
    publish(tab.workspace, tab.banner, lambda: story_page(live.current(), root.stem), root)
