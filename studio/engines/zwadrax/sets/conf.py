"""The `.conf` files, in which the game notes where its player is."""

from collections.abc import Callable, Mapping
from pathlib import Path

from studio.core import files
from studio.core.file_errors import reading
from studio.core.limits import MEGABYTE
from studio.engines.zwadrax.names import AUTO_SAVE
from studio.engines.zwadrax.origin import Origin

MAIN_CONF = "main.conf"
SET_CONF = "levelset.conf"


def edit_conf(path: Path, edits: Mapping[str, Callable[[str], str]]) -> None:
    """Pass some keys' values through functions. Other lines stay, and no file is made."""
    if (data := _edited(path, edits)) is not None:
        files.save(path, data)


def progress_after(
    folder: Path, renamed: Mapping[str, str | None], levels: list[str], fallback: str = ""
) -> bytes | None:
    """Return a set's `.conf` file once its levels have changed, or None if it stays as it is.

    `renamed` gives None for a level that goes, and `levels` names all that there will be. The game
    erases this file and then aborts if it names a missing level, so `fallback` replaces one.
    """

    def current(name: str) -> str:
        new = renamed.get(name, name)
        return new if new is not None and new in ("", *levels) else fallback

    def mode(name: str) -> str:
        # In this mode the game opens the level being edited, whatever `level` says.
        return "game" if name == "edit" and AUTO_SAVE not in levels else name

    def passed(names: str) -> str:
        # A name that a renamed level takes over must not pass on the mark of its former owner.
        taken = set(renamed.values()) - renamed.keys()
        kept = (renamed.get(name, name) for name in names.split("|") if name not in taken)
        return "|".join(filter(None, kept))

    return _edited(folder / SET_CONF, {"level": current, "mode": mode, "passed": passed})


def _edited(path: Path, edits: Mapping[str, Callable[[str], str]]) -> bytes | None:
    with reading(path):
        origin = Origin.of(files.read_bytes(path, MEGABYTE)) if path.exists() else Origin()
    lines = []
    for line in origin.text.split("\n"):
        key, equals, value = line.partition("=")
        lines.append(f"{key}={edits[key](value)}" if equals and key in edits else line)
    edited = origin.with_text("\n".join(lines))
    return None if edited is origin else edited.to_bytes()
