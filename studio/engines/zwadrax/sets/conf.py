"""The `.conf` files, in which the game notes where its player is."""

from collections.abc import Callable, Mapping
from pathlib import Path

from studio.core import files
from studio.core.file_errors import reading
from studio.core.limits import MEGABYTE
from studio.engines.zwadrax.origin import Origin

MAIN_CONF = "main.conf"
SET_CONF = "levelset.conf"


def edit_conf(path: Path, edits: Mapping[str, Callable[[str], str]]) -> None:
    """Pass some keys' values through functions. Other lines stay, and no file is made."""
    origin, lines = _load(path), []
    for line in origin.text.split("\n"):
        key, equals, value = line.partition("=")
        lines.append(f"{key}={edits[key](value)}" if equals and key in edits else line)
    if (edited := origin.with_text("\n".join(lines))) is not origin:
        files.save(path, edited.to_bytes())


def _load(path: Path) -> Origin:
    with reading(path):
        return Origin.of(files.read_bytes(path, MEGABYTE)) if path.exists() else Origin()
