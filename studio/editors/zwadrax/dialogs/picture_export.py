"""Saves a picture of a level where the user says."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication
from PySide6.QtGui import QImageWriter

from studio.core import files
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError
from studio.editors.zwadrax.display.picture import render_level
from studio.engines.zwadrax import Level
from studio.shell.dialogs import ask_save_path
from studio.shell.file_types import FileType
from studio.shell.workspace import Workspace

PICTURE_FILES = FileType(QT_TRANSLATE_NOOP("zwadrax", "PNG picture"), (".png",))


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
    try:
        files.save(path, bytes(encoded.data().data()))
    except ProblemError as error:
        workspace.report(error.problem)
    else:
        done = QCoreApplication.translate("PictureExport", "Exported “{name}”.")
        workspace.show_status(done.format(name=path.name))
