"""Clips on the system's clipboard: rows of tiles for other programs, and wires too for ours."""

from contextlib import suppress

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from studio.core.problems import ProblemError
from studio.engines.zwadrax import Level, level_text, parse_level
from studio.engines.zwadrax.editing.clips import Clip
from studio.engines.zwadrax.editing.shapes import Area

MIME_TYPE = "application/x-triptych-zwadrax-clip-1"
"""Version 1: a line with the area's top, left, bottom and right, then the level's file."""


def put_clip(clip: Clip) -> None:
    area, level = clip.area, Level(clip.level.rows, clip.level.bindings)
    header = f"{area.top} {area.left} {area.bottom} {area.right}\n"
    data = QMimeData()
    data.setText(clip.to_text())
    data.setData(MIME_TYPE, (header + level_text(level)).encode())
    QGuiApplication.clipboard().setMimeData(data)


def take_clip() -> Clip | None:
    """What can be pasted: our own clip, the text of a whole level, or plain rows."""
    data = QGuiApplication.clipboard().mimeData()
    if data is None:
        return None
    with suppress(ProblemError, ValueError):
        header, text = bytes(data.data(MIME_TYPE).data()).decode().split("\n", 1)
        top, left, bottom, right = map(int, header.split())
        level = parse_level(text)
        if area := Area(top, left, bottom, right).within(Area.of(level)):
            return Clip(level, area)
    with suppress(ProblemError):
        level = parse_level("\n".join(data.text().splitlines()))
        return Clip(level, Area.of(level))
    return Clip.from_text(data.text())
