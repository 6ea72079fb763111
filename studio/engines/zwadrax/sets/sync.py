"""Makes a set on a reader match the author's, and keeps what its player has done."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from studio.core import files
from studio.core.file_errors import writing
from studio.core.limits import LEVEL_BYTES
from studio.core.problems import ProblemError
from studio.core.progress import Progress, no_progress
from studio.engines.zwadrax.checks.grid import check_heroes
from studio.engines.zwadrax.checks.spelling import check_text
from studio.engines.zwadrax.formats.level_reader import read_level
from studio.engines.zwadrax.formats.level_writer import write_level
from studio.engines.zwadrax.formats.solution import SOLUTION_BYTES, Solution, write_solution
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.names import (
    AUTO_SAVE,
    LEVEL_SUFFIX,
    SOLUTION_SUFFIX,
    files_in,
    require_name,
    solutions_in,
    solutions_of,
)
from studio.engines.zwadrax.sets.conf import SET_CONF, progress_after
from studio.engines.zwadrax.sets.numbering import split_number
from studio.engines.zwadrax.sets.outgoing import OutgoingLevel, winning_keys, without_origin


class SyncAction(Enum):
    """What happens to a level on the reader."""

    SKIP = auto()
    """The author's level is broken, so it is not copied."""
    REMOVE = auto()
    REPLACE = auto()
    RENAME = auto()
    ADD = auto()
    KEEP = auto()
    """The level is on the reader alone, and stays there."""
    UNCHANGED = auto()


@dataclass(frozen=True, slots=True)
class LevelChange:
    name: str
    action: SyncAction
    source: OutgoingLevel | None = None
    old_name: str | None = None
    """The level has this name on the reader now."""
    solutions_written: Sequence[str] = ()
    solutions_removed: Sequence[str] = ()
    restarts_play: bool = False
    """The player's unfinished game is removed, since it was played on another map."""


@dataclass(frozen=True, slots=True)
class SyncPlan:
    folder: Path
    changes: Sequence[LevelChange]
    writes: Mapping[Path, bytes]
    removals: Sequence[Path]

    def carry_out(self, progress: Progress = no_progress) -> None:
        """Write, and then remove, so that the game still starts if the cable is pulled midway."""
        # A reader's disk takes names that differ only in capitals for one file.
        written = {path.name.casefold() for path in self.writes}
        in_the_way = [path for path in self.removals if path.name.casefold() in written]
        with writing(self.folder):
            self.folder.mkdir(parents=True, exist_ok=True)
        for done, (path, data) in enumerate(self.writes.items()):
            progress(done / len(self.writes))
            for old in in_the_way:
                if old.name.casefold() == path.name.casefold():
                    files.move(old, path)
            files.save(path, data)
        for path in self.removals:
            if path not in in_the_way:
                files.remove(path)


@dataclass(frozen=True, slots=True)
class _Installed:
    """A level that is on the reader."""

    path: Path
    data: bytes | None
    level: Level | None
    solutions: Mapping[str, Path]

    @classmethod
    def read(cls, path: Path, solutions: Mapping[str, Path]) -> "_Installed":
        data, level = files.read_bytes(path, LEVEL_BYTES), None
        with suppress(ProblemError):
            level = read_level(data)
        return cls(path, data, level, solutions)

    @property
    def plays_as_shown(self) -> bool:
        """Whether the game surely reads the same playable map from the file as we do."""
        level = self.level
        return level is not None and not any(check_heroes(level)) and not any(check_text(level))


def plan_sync(
    levels: Sequence[OutgoingLevel],
    data_folder: Path,
    name: str,
    *,
    with_solutions: bool = False,
    remove_others: bool = True,
) -> SyncPlan:
    """Work out how the set `name` on a reader must change. Nothing is written yet."""
    require_name(name)
    folder = data_folder / name
    solutions = solutions_in(folder)
    installed = [
        _Installed.read(path, solutions.get(path.stem, {}))
        for path in files_in(folder, LEVEL_SUFFIX)
        if path.stem != AUTO_SAVE  # the player is drawing that one
    ]
    pairs = _pair(levels, installed)
    planner = _Planner(folder, with_solutions)
    for source in levels:
        planner.update(source, pairs.get(source.path))
    taken = {source.path.stem.casefold() for source in levels}
    for old in installed:
        if old not in pairs.values():
            planner.leave(old, remove=remove_others or old.path.stem.casefold() in taken)
    return planner.finish()


def _pair(
    levels: Sequence[OutgoingLevel], installed: Sequence[_Installed]
) -> dict[Path, _Installed]:
    """Find each level's former self on the reader, by the surest likeness that it has."""

    def map_of(level: Level | None) -> Hashable:
        return level and (level.rows, frozenset(without_origin(level).bindings.items()))

    likenesses: tuple[Callable[[str, Level | None], Hashable], ...] = (
        lambda name, level: level and (name, map_of(level)),
        lambda _, level: map_of(level),
        lambda name, _: name.casefold(),
        lambda name, _: split_number(name)[1].casefold(),
    )
    pairs: dict[Path, _Installed] = {}
    free = list(installed)
    for likeness in likenesses:
        by_likeness = {likeness(old.path.stem, old.level): old for old in reversed(free)}
        for source in levels:
            key = likeness(source.path.stem, source.level)
            if key and source.path not in pairs and (old := by_likeness.pop(key, None)):
                pairs[source.path] = old
                free.remove(old)
    return pairs


class _Planner:
    """Collects the files that the set should have, and those that it should lose."""

    def __init__(self, folder: Path, with_solutions: bool) -> None:
        self._folder, self._with_solutions = folder, with_solutions
        self._changes: list[LevelChange] = []
        self._wanted: dict[str, bytes] = {}
        self._superseded: dict[str, bytes | None] = {}
        self._renamed: dict[str, str | None] = {}

    def update(self, source: OutgoingLevel, old: _Installed | None) -> None:
        name, level = source.path.stem, source.level
        if level is None:
            self._skip(source, old)
            return
        data = self._wanted[name + LEVEL_SUFFIX] = write_level(level)
        if old is None:
            action = SyncAction.ADD
            # Solutions that outlived an earlier level of this name would become this one's.
            path = self._folder / (name + LEVEL_SUFFIX)
            old = _Installed(path, None, None, {} if path.exists() else solutions_of(path))
        else:
            self._renamed[old.path.stem] = name
            is_renamed = old.path.name != name + LEVEL_SUFFIX
            same = SyncAction.RENAME if is_renamed else SyncAction.UNCHANGED
            action = same if old.data == data else SyncAction.REPLACE
        before = self._supersede(old)
        after = self._solutions_after(source, level, old, before)
        for label, moves in after.items():
            self._wanted[f"{name}.{label}{SOLUTION_SUFFIX}"] = moves
        lost = before.keys() - after.keys()
        self._changes.append(
            LevelChange(
                name,
                action,
                source,
                None if action is SyncAction.ADD else old.path.stem,
                [label for label, moves in after.items() if before.get(label) != moves],
                sorted(lost - {AUTO_SAVE}),
                AUTO_SAVE in lost,
            )
        )

    def leave(self, old: _Installed, *, remove: bool) -> None:
        """Settle a level that the author's set does not have."""
        name = old.path.stem
        if remove:
            labels = sorted(self._remove(old).keys() - {AUTO_SAVE})
            self._changes.append(LevelChange(name, SyncAction.REMOVE, None, name, (), labels))
        else:
            self._changes.append(LevelChange(name, SyncAction.KEEP, None, name))

    def finish(self) -> SyncPlan:
        folder, wanted, superseded = self._folder, self._wanted, self._superseded
        writes = {
            folder / name: data for name, data in wanted.items() if superseded.get(name) != data
        }
        gone = [
            name for name, data in superseded.items() if data is not None and name not in wanted
        ]
        names = {*(path.name for path in files_in(folder, LEVEL_SUFFIX)), *wanted} - set(gone)
        levels = [Path(name).stem for name in names if name.lower().endswith(LEVEL_SUFFIX)]
        if (progress := progress_after(folder, self._renamed, levels)) is not None:
            writes[folder / SET_CONF] = progress
        return SyncPlan(folder, self._changes, writes, [folder / name for name in gone])

    def _skip(self, source: OutgoingLevel, old: _Installed | None) -> None:
        """The reader keeps its earlier version, unless that is broken too or its name is reused."""
        if old is not None and not (old.plays_as_shown and old.path.stem == source.path.stem):
            self.leave(old, remove=True)
            old = None
        kept = old.path.stem if old else None
        self._changes.append(LevelChange(source.path.stem, SyncAction.SKIP, source, kept))

    def _remove(self, old: _Installed) -> dict[str, bytes]:
        self._renamed[old.path.stem] = None
        return self._supersede(old)

    def _supersede(self, old: _Installed) -> dict[str, bytes]:
        """Mark a level's files as going unless they are wanted, and return its solutions."""
        self._superseded[old.path.name] = old.data
        solutions = {}
        for label, path in old.solutions.items():
            solutions[label] = self._superseded[path.name] = files.read_bytes(path, SOLUTION_BYTES)
        return solutions

    def _solutions_after(
        self, source: OutgoingLevel, level: Level, old: _Installed, before: Mapping[str, bytes]
    ) -> dict[str, bytes]:
        """On the same map the player keeps every saved game, and on a new one those that win."""
        is_same_map = old.level == level and old.plays_as_shown
        kept = {
            label: moves
            for label, moves in before.items()
            if is_same_map or (label != AUTO_SAVE and winning_keys(old.solutions[label], level))
        }
        if not self._with_solutions:
            return kept
        own = {label: write_solution(Solution(keys)) for label, keys in source.solutions.items()}
        # Moves that the author now keeps under another name are that solution, renamed.
        names = {label.casefold() for label in own}
        return own | {
            label: moves
            for label, moves in kept.items()
            if label == AUTO_SAVE or not (label.casefold() in names or moves in own.values())
        }
