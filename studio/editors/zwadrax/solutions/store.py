"""The solutions saved beside a level, replayed after each edit."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from studio.core.files import Fingerprint
from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Edit, Fix, Place, Problem, ProblemError, ProblemKind, Severity
from studio.editors.zwadrax.documents.level import LevelDocument
from studio.engines.zwadrax import Key, Level, Rules, Status, load_solution, solutions_of, wins
from studio.engines.zwadrax.analysis import repair_in_slices
from studio.shell.jobs import SlicedJob, Slices

SOLUTION_BROKEN = ProblemKind(
    Severity.WARNING,
    "solution-broken",
    QT_TRANSLATE_NOOP(
        "zwadrax", "The solution “{name}” won before, and now goes wrong at move {move}."
    ),
)
SOLUTION_MISPLACED = ProblemKind(
    Severity.WARNING,
    "solution-astray",
    QT_TRANSLATE_NOOP(
        "zwadrax",
        "The game will not find this solution: it must be beside the level, named like “{name}”.",
    ),
)
_MOVE = QT_TRANSLATE_NOOP("zwadrax", "move {move}")
_REPAIR = QT_TRANSLATE_NOOP("zwadrax", "Repair the solution")
_PAUSE_MS = 30
"""This delay lets the preview show an edit first."""


@dataclass(frozen=True, slots=True)
class KeyPlace(Place):
    """A move of a solution, counted from 1."""

    key: int

    def __str__(self) -> str:
        return str(self.key)

    def describe(self) -> Message:
        return Message(_MOVE, move=self.key)

    def to_json(self) -> Mapping[str, object]:
        return {"key": self.key}


KeysByPath = Mapping[Path, tuple[Key, ...]]


@dataclass(frozen=True, slots=True)
class ReplaceKeys(Edit[KeysByPath]):
    path: Path
    keys: tuple[Key, ...]

    def __call__(self, edited: KeysByPath) -> KeysByPath:
        return {**edited, self.path: self.keys}


@dataclass(frozen=True, slots=True)
class StoredSolution:
    """A saved solution, and its result on the current level."""

    name: str
    path: Path
    fingerprint: Fingerprint | None
    keys: tuple[Key, ...]
    status: Status | None = None
    """This is None until the solution has been replayed."""
    winning_outcomes: tuple[object, ...] = ()
    """These are the outcomes of its moves, from the last time that it won."""
    broken_at: int | None = None
    won_on: Level | None = None
    """This is the last version of the level that it won."""
    repair: tuple[Key, ...] | None = None

    @property
    def problem(self) -> Problem | None:
        if self.broken_at is None:
            return None
        place = KeyPlace(self.broken_at)
        fixes = [Fix(Message(_REPAIR), ReplaceKeys(self.path, self.repair))] if self.repair else []
        return SOLUTION_BROKEN.at(
            place, path=self.path, fixes=fixes, name=self.name, move=self.broken_at
        )


class SolutionStore(QObject):
    changed = Signal()

    def __init__(self, document: LevelDocument, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._document = document
        self._listed_for: Path | None = None
        self._level: Level | None = None
        self._first_level: Level | None = None
        self._solutions: dict[Path, StoredSolution] = {}
        self._job = SlicedJob(self)
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self.rescan)
        document.status_changed.connect(self._follow_path)
        self._follow_path()

    @property
    def solutions(self) -> Mapping[Path, StoredSolution]:
        return self._solutions

    def check(self, edited: KeysByPath) -> list[Problem]:
        """List the broken solutions, but for those whose `edited` moves win."""
        level = self._level
        mended = {path for path, keys in edited.items() if level and wins(level, keys)}
        broken = (each.problem for each in self._solutions.values() if each.path not in mended)
        return [problem for problem in broken if problem]

    @property
    def winner(self) -> str | None:
        """The name of a solution that wins."""
        winners = (each.name for each in self._solutions.values() if each.status is Status.WON)
        return next(winners, None)

    def check_name(self, solution: Path) -> list[Problem]:
        """Warn of a solution that Save As has put where the game will not look."""
        level = self._document.suggested_path
        beside = solution.parent.resolve() == level.parent.resolve()
        if beside and solution.name.startswith(f"{level.stem}."):
            return []
        return [SOLUTION_MISPLACED.at(path=solution, name=f"{level.stem}.solution.zws")]

    def set_level(self, level: Level) -> None:
        """Take a version of the level that has no errors."""
        self._level, self._first_level = level, self._first_level or level
        self._job.start(self._replay_all(), delay_ms=_PAUSE_MS)

    def rescan(self) -> None:
        path, known = self._document.path, self._solutions
        try:
            names = {} if path is None else solutions_of(path)
        except ProblemError:
            names = {}
        self._solutions = {file: self._read(name, file) for name, file in names.items()}
        if self._solutions != known:
            self.changed.emit()
            self._job.start(self._replay_all())

    def _read(self, name: str, path: Path) -> StoredSolution:
        known, fingerprint = self._solutions.get(path), Fingerprint.of(path)
        if known is not None and known.fingerprint == fingerprint:
            return known
        try:
            return StoredSolution(name, path, fingerprint, load_solution(path).keys)
        except ProblemError:
            # It stays listed, so that choosing it tells the user why it cannot be read.
            return StoredSolution(name, path, fingerprint, ())

    def _follow_path(self) -> None:
        path = self._document.path
        if path is not None and path != self._listed_for:
            self._listed_for = path
            for folder in self._watcher.directories():
                self._watcher.removePath(folder)
            if path.parent.is_dir():
                self._watcher.addPath(str(path.parent))
            self.rescan()

    def _replay_all(self) -> Slices:
        level, first = self._level, self._first_level
        if level is None or first is None:
            return
        for path, solution in list(self._solutions.items()):
            # An edit may come before the first replay ends, and must not hide that it used to win.
            if solution.status is None and first != level:
                solution = yield from _replayed(solution, first)
            self._solutions[path] = yield from _replayed(solution, level)
        self.changed.emit()


def _replayed(solution: StoredSolution, level: Level) -> Generator[None, None, StoredSolution]:
    rules = Rules(level)
    play, _ = rules.start()
    outcomes = []
    for key in solution.keys:
        play, events = rules.step(play, key)
        outcomes.append(rules.outcome(play, events))
        if play.status is not Status.PLAYING:
            break
        yield
    if play.status is Status.WON:
        return replace(
            solution,
            status=play.status,
            winning_outcomes=tuple(outcomes),
            broken_at=None,
            won_on=level,
        )
    pairs = enumerate(zip(outcomes, solution.winning_outcomes, strict=False), 1)
    broken_at = next((key for key, (now, before) in pairs if now != before), None)
    repair = None
    if solution.won_on is not None:
        repair = yield from repair_in_slices(solution.keys, solution.won_on, level)
    return replace(solution, status=play.status, broken_at=broken_at, repair=repair)
