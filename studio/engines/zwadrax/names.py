"""How file names tie solutions to their levels: `LEVEL.zwl` and `LEVEL.NAME.zws`."""

import re
from collections.abc import Container
from pathlib import Path

from studio.core.file_errors import reading
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity

LEVEL_SUFFIX = ".zwl"
SOLUTION_SUFFIX = ".zws"
AUTO_SAVE = "_auto_save_"
"""The name under which the game keeps the play in progress."""

BAD_NAME = ProblemKind(
    Severity.ERROR,
    "bad-name",
    QT_TRANSLATE_NOOP(
        "zwadrax",
        "“{name}” cannot be a name. A name is not empty, has no dot or space at either end, "
        "and holds none of {forbidden}",
    ),
)
RESERVED_NAME = ProblemKind(
    Severity.ERROR,
    "reserved-name",
    QT_TRANSLATE_NOOP(
        "zwadrax", "“{name}” cannot be a name, because Windows keeps it for a device."
    ),
)
LEVEL_NOT_FOUND = ProblemKind(
    Severity.ERROR,
    "level-not-found",
    QT_TRANSLATE_NOOP("zwadrax", "This solution's level, “{name}”, is not in the same folder."),
)

# The game forbids the first three, and a reader's FAT disk the rest.
_FORBIDDEN = '\\/|:*?"<>'
# Windows takes these for devices, whatever follows the first dot.
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.I)


def require_name(name: str) -> None:
    """Raise `ProblemError` unless this can name a set or a level, on a reader and on Windows."""
    require_solution_name(name)
    if _DEVICE.fullmatch(name):
        raise ProblemError(RESERVED_NAME.at(name=name))


def require_solution_name(name: str) -> None:
    """Raise `ProblemError` unless this can follow a level's name in a file name."""
    if (
        not name
        or name != name.strip(". ")
        or not name.isprintable()
        or set(name) & set(_FORBIDDEN)
    ):
        raise ProblemError(BAD_NAME.at(name=name, forbidden=" ".join(_FORBIDDEN)))


def solution_path(level: Path, name: str) -> Path:
    """Return where a level's solution of this name belongs."""
    require_solution_name(name)
    return level.with_name(f"{level.stem}.{name}{SOLUTION_SUFFIX}")


def solutions_of(level: Path) -> dict[str, Path]:
    """Return the solutions beside a level, by name."""
    return solutions_in(level.parent, also=level.stem).get(level.stem, {})


def solutions_in(folder: Path, also: str = "") -> dict[str, dict[str, Path]]:
    """Return a folder's solutions, by level and then by name.

    `also` names a level not yet on disk.
    """
    levels = {also, *(level.stem for level in files_in(folder, LEVEL_SUFFIX))}
    found: dict[str, dict[str, Path]] = {}
    for solution in files_in(folder, SOLUTION_SUFFIX):
        if level := _owner(solution.stem, levels):
            found.setdefault(level, {})[solution.stem[len(level) + 1 :]] = solution
    return found


def level_of(solution: Path) -> Path:
    """Return the level that a solution plays. Raises `ProblemError` if it is not beside it."""
    levels = {level.stem: level for level in files_in(solution.parent, LEVEL_SUFFIX)}
    if level := _owner(solution.stem, levels):
        return levels[level]
    expected = (solution.stem.rpartition(".")[0] or solution.stem) + LEVEL_SUFFIX
    raise ProblemError(LEVEL_NOT_FOUND.at(path=solution, name=expected))


def files_in(folder: Path, suffix: str) -> list[Path]:
    """Return the files of one kind in the game's order, hidden ones left out."""
    with reading(folder):
        found = folder.iterdir() if folder.is_dir() else ()
        files = (path for path in found if path.suffix.lower() == suffix and path.is_file())
        return sorted((path for path in files if path.name[0] != "."), key=lambda path: path.name)


def _owner(stem: str, levels: Container[str]) -> str:
    """Both names may hold dots, so the longest level name that fits wins."""
    level = stem.rpartition(".")[0]
    while level and level not in levels:
        level = level.rpartition(".")[0]
    return level or (stem if stem in levels else "")
