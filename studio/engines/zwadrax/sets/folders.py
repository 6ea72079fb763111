"""Lists, adds, renames and deletes sets and levels. Solutions and `.conf` files follow.

Every failure is a `ProblemError`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from studio.core import files
from studio.core.file_errors import reading, writing
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity
from studio.engines.zwadrax.formats.level_writer import write_level
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.names import (
    AUTO_SAVE,
    LEVEL_SUFFIX,
    SOLUTION_SUFFIX,
    files_in,
    require_name,
    solutions_of,
)
from studio.engines.zwadrax.sets.conf import MAIN_CONF, SET_CONF, edit_conf, progress_after
from studio.engines.zwadrax.sets.numbering import numbered

NAME_TAKEN = ProblemKind(
    Severity.ERROR, "name-taken", QT_TRANSLATE_NOOP("zwadrax", "“{name}” already exists.")
)
NAME_OF_THE_GAME = ProblemKind(
    Severity.ERROR,
    "auto-save-name",
    QT_TRANSLATE_NOOP("zwadrax", "The game overwrites and deletes a level named “{name}”."),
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
        if name.casefold() == AUTO_SAVE:
            raise ProblemError(NAME_OF_THE_GAME.at(name=name))
        return _free_path(self.folder / (name + LEVEL_SUFFIX), instead_of)

    def free_name(self, name: str) -> str:
        """Return the first of `name`, `name 2`, `name 3`… that is free."""
        taken = {AUTO_SAVE, *(level.stem.casefold() for level in self.levels())}
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(each for each in names if each.casefold() not in taken)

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
        _rename_all(moves, lambda: self._update_set_conf({level.stem: name}))
        return moves

    def names_in_order(self, levels: Sequence[Path]) -> dict[Path, str]:
        """Return the new names that would put all the set's levels in this order."""
        levels = [level for level in levels if level.stem != AUTO_SAVE]
        if levels == sorted(levels, key=lambda level: level.name):
            return {}
        names = zip(levels, numbered([level.stem for level in levels]), strict=True)
        return {level: name for level, name in names if name != level.stem}

    def reorder(self, levels: Sequence[Path]) -> dict[Path, Path]:
        """Give the levels their `names_in_order`, all or none, and say what moved where."""
        names, moves = self.names_in_order(levels), dict[Path, Path]()
        for level, name in names.items():
            moves |= _paths_of(level, self.folder / (name + LEVEL_SUFFIX))
        for target in moves.values():
            _free_path(target, *moves)
        renamed = {level.stem: name for level, name in names.items()}
        _rename_all(moves, lambda: self._update_set_conf(renamed))
        return moves

    def move_level(self, level: Path, other: LevelSet) -> dict[Path, Path]:
        """Move a level and its solutions to another set, under a name that is free there."""
        moves = _with_solutions(level, other.path_for(other.free_name(level.stem)))
        _rename_all(moves, lambda: self._update_set_conf({level.stem: None}))
        return moves

    def delete_level(self, level: Path, discard: Discard) -> None:
        for path in (level, *solutions_of(level).values()):
            with writing(path):
                discard(path)
        self._update_set_conf({level.stem: None})

    def _update_set_conf(self, renamed: Mapping[str, str | None]) -> None:
        names = [level.stem for level in self.levels()]
        progress = progress_after(self.folder, renamed, names, next(iter(names), ""))
        if progress is not None:
            files.save(self.folder / SET_CONF, progress)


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


def _free_path(path: Path, *instead_of: Path | None) -> Path:
    # A reader's disk does not tell capitals from small letters, so neither do we.
    with reading(path.parent):
        for other in path.parent.iterdir():
            if other.name.casefold() == path.name.casefold() and other not in instead_of:
                raise ProblemError(NAME_TAKEN.at(name=other.name))
    return path


def _paths_of(level: Path, target: Path) -> dict[Path, Path]:
    """Map the level to `target`, and each of its solutions to the path that matches."""
    paths = {level: target}
    for name, solution in solutions_of(level).items():
        stem = f"{target.stem}.{name}" if name else target.stem
        paths[solution] = target.with_name(stem + SOLUTION_SUFFIX)
    return paths


def _with_solutions(level: Path, target: Path) -> dict[Path, Path]:
    """Return `_paths_of` the level, provided that they are free."""
    return {old: _free_path(new, old) for old, new in _paths_of(level, target).items()}


def _rename_all(moves: Mapping[Path, Path], finish: Callable[[], None]) -> None:
    # A file whose name another is to take steps aside first, since two may exchange names.
    wanted = {str(new).casefold(): old for old, new in moves.items()}
    aside = {
        old: _free_path(old.with_name(f"~{old.name}"))
        for old in moves
        if wanted.get(str(old).casefold(), old) != old
    }
    done = []
    try:
        for old, new in (*aside.items(), *((aside.get(old, old), moves[old]) for old in moves)):
            files.move(old, new)
            done.append((old, new))
        finish()
    except ProblemError:
        for old, new in reversed(done):
            with suppress(ProblemError):
                files.move(new, old)
        raise
