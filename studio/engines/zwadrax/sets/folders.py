"""Lists, adds, renames and deletes sets and levels. Solutions and `.conf` files follow.

Every failure is a `ProblemError`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from studio.core import files
from studio.core.file_errors import reading, writing
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.engines.zwadrax.formats.level_writer import write_level
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.names import (
    LEVEL_SUFFIX,
    SOLUTION_SUFFIX,
    files_in,
    require_name,
    solutions_of,
)
from studio.engines.zwadrax.sets.conf import MAIN_CONF, SET_CONF, edit_conf

NAME_TAKEN = ProblemKind(
    Severity.ERROR, "name-taken", QT_TRANSLATE_NOOP("zwadrax", "“{name}” already exists.")
)

ROOT = "<root>"
"""The game's name for the set that is the data folder itself."""

Discard = Callable[[Path], None]
"""Deletes a file or a folder, or puts it where it can be got back."""


@dataclass(frozen=True, slots=True)
class LevelSet:
    name: str
    folder: Path

    @property
    def is_root(self) -> bool:
        return self.name == ROOT

    def levels(self) -> list[Path]:
        """List the level files in the game's order."""
        return files_in(self.folder, LEVEL_SUFFIX)

    def path_for(self, name: str, instead_of: Path | None = None) -> Path:
        """Return where a level of this name would go, provided that the name is good and free."""
        require_name(name)
        return _free_path(self.folder / (name + LEVEL_SUFFIX), instead_of)

    def add_level(self, name: str, level: Level) -> Path:
        path = self.path_for(name)
        files.save(path, write_level(level))
        return path

    def add_copy(self, level: Path, name: str) -> Path:
        """Copy a level file here, with its solutions."""
        path = self.path_for(name)
        for source, target in _with_solutions(level, path).items():
            files.copy_file(source, target)
        return path

    def rename_level(self, level: Path, name: str) -> dict[Path, Path]:
        """Rename a level and its solutions, all or none, and say what moved where."""
        moves = _with_solutions(level, self.path_for(name, instead_of=level))
        _rename_all(moves, lambda: self._update_set_conf(level.stem, name))
        return moves

    def delete_level(self, level: Path, discard: Discard) -> None:
        for path in (level, *solutions_of(level).values()):
            with writing(path):
                discard(path)
        self._update_set_conf(level.stem, None)

    def _update_set_conf(self, old: str, new: str | None) -> None:
        def current(name: str) -> str:
            if name != old:
                return name
            return new or next((level.stem for level in self.levels()), "")

        def passed(names: str) -> str:
            if old not in names.split("|"):
                return names
            return "|".join(
                filter(None, (new if name == old else name for name in names.split("|")))
            )

        edit_conf(self.folder / SET_CONF, {"level": current, "passed": passed})


@dataclass(frozen=True, slots=True)
class DataFolder:
    """The game's data folder: one set itself, and another for each folder in it."""

    path: Path

    @classmethod
    def around(cls, folder: Path) -> DataFolder:
        """Return the data folder that this folder is, or is a set of."""
        with reading(folder):
            is_a_set = (folder.parent / MAIN_CONF).is_file() and not (folder / MAIN_CONF).exists()
        return cls(folder.parent if is_a_set and not folder.name.startswith(".") else folder)

    def sets(self) -> list[LevelSet]:
        with reading(self.path):
            folders = [
                path for path in self.path.iterdir() if path.is_dir() and path.name[0] != "."
            ]
        others = (LevelSet(path.name, path) for path in sorted(folders, key=lambda path: path.name))
        return [LevelSet(ROOT, self.path), *others]

    def path_for(self, name: str, instead_of: Path | None = None) -> Path:
        """Return where a set of this name would go, provided that the name is good and free."""
        require_name(name)
        return _free_path(self.path / name, instead_of)

    def add_set(self, name: str) -> LevelSet:
        folder = self.path_for(name)
        with writing(folder):
            folder.mkdir()
        return LevelSet(name, folder)

    def rename_set(self, level_set: LevelSet, name: str) -> LevelSet:
        _require_subfolder(level_set)
        folder = self.path_for(name, instead_of=level_set.folder)
        _rename_all(
            {level_set.folder: folder}, lambda: self._update_main_conf(level_set.name, name)
        )
        return LevelSet(name, folder)

    def delete_set(self, level_set: LevelSet, discard: Discard) -> None:
        _require_subfolder(level_set)
        with writing(level_set.folder):
            discard(level_set.folder)
        self._update_main_conf(level_set.name, ROOT)

    def _update_main_conf(self, old: str, new: str) -> None:
        edit_conf(self.path / MAIN_CONF, {"levelset": lambda name: new if name == old else name})


def _require_subfolder(level_set: LevelSet) -> None:
    if level_set.is_root:
        raise ValueError("the root set is the data folder itself")


def _free_path(path: Path, instead_of: Path | None) -> Path:
    # A reader's disk does not tell capitals from small letters, so neither do we.
    with reading(path.parent):
        for other in path.parent.iterdir():
            if other != instead_of and other.name.casefold() == path.name.casefold():
                raise ProblemError(NAME_TAKEN.at(name=other.name))
    return path


def _with_solutions(level: Path, target: Path) -> dict[Path, Path]:
    """Map the level to `target`, and each of its solutions to the free path that matches."""
    paths = {level: target}
    for name, solution in solutions_of(level).items():
        stem = f"{target.stem}.{name}" if name else target.stem
        paths[solution] = _free_path(target.with_name(stem + SOLUTION_SUFFIX), solution)
    return paths


def _rename_all(moves: Mapping[Path, Path], finish: Callable[[], None]) -> None:
    done = []
    try:
        for source, target in moves.items():
            files.move(source, target)
            done.append(source)
        finish()
    except ProblemError:
        for source in done:
            with suppress(ProblemError):
                files.move(moves[source], source)
        raise
