"""Copies a set to a PocketBook."""

from collections.abc import Mapping
from pathlib import Path

from studio.core import files
from studio.core.file_errors import reading, writing
from studio.core.progress import Progress, no_progress
from studio.engines.zwadrax.names import (
    AUTO_SAVE,
    LEVEL_SUFFIX,
    SOLUTION_SUFFIX,
    require_name,
    solutions_in,
)
from studio.engines.zwadrax.sets.folders import LevelSet

# Where the game looks for its data on a disk, the preferred place first.
_DATA_FOLDERS = ("system/share/zwadrax", "system/zwadrax", "zwadrax")


def data_folder_on(disk: Path) -> Path:
    """Find the game's data folder on a reader's disk or card. Any other folder is itself."""
    with reading(disk):
        found = next((disk / place for place in _DATA_FOLDERS if (disk / place).is_dir()), None)
        return found or (disk / _DATA_FOLDERS[0] if (disk / "system").is_dir() else disk)


def plan_copy(
    level_set: LevelSet, disk: Path, name: str, *, with_solutions: bool
) -> dict[Path, Path]:
    """Return which file would go where. The player's progress, on either side, is left alone."""
    require_name(name)
    folder = data_folder_on(disk) / name
    solutions = solutions_in(level_set.folder) if with_solutions else {}
    plan = {}
    for level in level_set.levels():
        # The game knows its files only by lower-case endings.
        plan[level] = folder / (level.stem + LEVEL_SUFFIX)
        for label, solution in solutions.get(level.stem, {}).items():
            if label != AUTO_SAVE:
                plan[solution] = folder / (solution.stem + SOLUTION_SUFFIX)
    return plan


def copy_files(plan: Mapping[Path, Path], progress: Progress = no_progress) -> None:
    for done, (source, target) in enumerate(plan.items()):
        progress(done / len(plan))
        with writing(target.parent):
            target.parent.mkdir(parents=True, exist_ok=True)
        files.copy_file(source, target)
