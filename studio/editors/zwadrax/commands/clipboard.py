"""Clips on the system's clipboard: rows of tiles for other programs, and wires too for ours."""

from contextlib import suppress

from PySide6.QtGui import QGuiApplication

from studio.core.problems import ProblemError
from studio.engines.zwadrax import Level, level_text, parse_level
from studio.engines.zwadrax.editing import Area, Clip

# The whole clip waits beside the text, in a property: a `QMimeData` that Python made crashes the
# process if it is still on the clipboard at exit.
_WHOLE_CLIP = "zwadrax_clip"


def write_clip(clip: Clip) -> None:
    area, level = clip.area, Level(clip.level.rows, clip.level.bindings)
    header = f"{area.top} {area.left} {area.bottom} {area.right}\n"
    clipboard = QGuiApplication.clipboard()
    clipboard.setText(clip.to_text())
    clipboard.setProperty(_WHOLE_CLIP, header + level_text(level))


def read_clip() -> Clip | None:
    """Return what can be pasted: our own clip, the text of a whole level, or plain rows."""
    clipboard = QGuiApplication.clipboard()
    text = "\n".join(clipboard.text().splitlines())
    if kept := clipboard.property(_WHOLE_CLIP):
        header, whole = kept.split("\n", 1)
        clip = Clip(parse_level(whole), Area(*map(int, header.split())))
        if clip.to_text() == text:
            return clip
    with suppress(ProblemError):
        level = parse_level(text)
        return Clip(level, Area.of(level))
    return Clip.from_text(text)
