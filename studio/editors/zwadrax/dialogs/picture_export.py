"""Saves a picture of a level where the user says."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, cast

from PySide6.QtCore import QBuffer, QCoreApplication
from PySide6.QtGui import QImageWriter

from studio.core import files
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.editors.zwadrax.display.picture import render_level
from studio.engines.zwadrax import Key, Level
from studio.shell.dialogs import ask_save_path
from studio.shell.file_types import FileType
from studio.shell.jobs import SlicedJob, run_in_thread, wait_for
from studio.shell.workspace import Workspace, reporting

PICTURE_FILES = FileType(QT_TRANSLATE_NOOP("zwadrax", "PNG picture"), (".png",))
ANIMATION_FILES = FileType(QT_TRANSLATE_NOOP("zwadrax", "Animated GIF"), (".gif",))


def export_picture(
    workspace: Workspace, level: Level, source: Path, *, wires: bool = False
) -> None:
    """`source` is the level's file, after which the picture is named."""
    title = QCoreApplication.translate("PictureExport", "Export picture")
    path = ask_save_path(workspace.window, title, [PICTURE_FILES], source.with_suffix(".png"))
    if path is None:
        return
    encoded = QBuffer()
    QImageWriter(encoded, b"png").write(render_level(level, wires=wires))
    _write(workspace, path, lambda: bytes(encoded.data().data()))


def export_animation(workspace: Workspace, level: Level, keys: Sequence[Key], source: Path) -> None:
    from studio.editors.zwadrax.display.animated_picture import draw_game, encode_gif

    def encode() -> bytes:
        job = SlicedJob(window)
        try:
            job.start(draw_game(level, keys))
            frames = cast(list[Any], wait_for(job, window, title))
        finally:
            job.deleteLater()
        return run_in_thread(window, title, lambda _progress: encode_gif(frames))

    window = workspace.window
    title = QCoreApplication.translate("PictureExport", "Export an animated picture")
    if path := ask_save_path(window, title, [ANIMATION_FILES], source.with_suffix(".gif")):
        _write(workspace, path, encode)


def _write(workspace: Workspace, path: Path, content: Callable[[], bytes]) -> None:
    with reporting(workspace):
        files.save(path, content())
        done = QCoreApplication.translate("PictureExport", "Exported “{name}”.")
        workspace.show_status(done.format(name=path.name))
