"""The data that the gallery shows for each level of a set."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from studio.core.files import Fingerprint
from studio.core.problems import Problem, ProblemError, has_errors
from studio.editors.zwadrax.display.picture import render_level
from studio.engines import zwadrax
from studio.engines.zwadrax import Key, Level, Solvability, Status
from studio.engines.zwadrax.analysis import Rating

THUMBNAIL = QSize(176, 124)


@dataclass(frozen=True, slots=True)
class SolutionSummary:
    """A saved solution, and how it ends."""

    name: str
    path: Path
    keys: int = 0
    status: Status | None = None
    """This is None if the solution cannot be played."""
    winning_keys: tuple[Key, ...] = ()


@dataclass(frozen=True, slots=True)
class Card:
    path: Path
    fingerprints: tuple[object, ...] = ()
    """These tell whether the level's files changed. They are empty until the files are read."""
    level: Level | None = None
    picture: QImage | None = None
    problems: tuple[Problem, ...] = ()
    solutions: tuple[SolutionSummary, ...] = ()
    verdict: Solvability | None = None
    """This is None until the solver has had its turn."""
    rating: Rating | None = None

    @property
    def losing(self) -> int:
        """This many of its solutions do not win. The game's own save is no solution."""
        saved = (each for each in self.solutions if each.name != zwadrax.AUTO_SAVE)
        return sum(each.status is not Status.WON for each in saved) if self.is_playable else 0

    @property
    def winning_keys(self) -> list[tuple[Key, ...]]:
        return [each.winning_keys for each in self.solutions if each.winning_keys]

    @property
    def is_playable(self) -> bool:
        return self.level is not None and not has_errors(self.problems)


def fingerprints_of(path: Path, solutions: Mapping[str, Path]) -> tuple[object, ...]:
    return tuple((file, Fingerprint.of(file)) for file in (path, *solutions.values()))


def read_card(path: Path, solutions: Mapping[str, Path]) -> Generator[None, None, Card]:
    """Read, draw and check a level, and replay its solutions, in slices."""
    fingerprints = fingerprints_of(path, solutions)
    try:
        level = zwadrax.load_level(path)
    except ProblemError as error:
        unplayed = tuple(SolutionSummary(name, file) for name, file in solutions.items())
        return Card(path, fingerprints, problems=(error.problem,), solutions=unplayed)
    problems = tuple(zwadrax.check_level(level))
    yield
    # Twice the size that is shown, for dense screens.
    cell = 2 * min(THUMBNAIL.width() // level.width, THUMBNAIL.height() // level.height)
    picture, saved = render_level(level, cell), []
    for name, file in solutions.items():
        saved.append(
            SolutionSummary(name, file)
            if has_errors(problems)
            else (yield from _replay(level, name, file))
        )
    # A solution that wins is as good a proof as the solver's.
    verdict = Solvability.SOLVED if any(each.status is Status.WON for each in saved) else None
    return Card(path, fingerprints, level, picture, problems, tuple(saved), verdict)


def _replay(level: Level, name: str, path: Path) -> Generator[None, None, SolutionSummary]:
    try:
        keys = zwadrax.load_solution(path).keys
    except ProblemError:
        return SolutionSummary(name, path)
    for count, play in enumerate(zwadrax.replay(zwadrax.start(level)[0], keys)):
        if play.status is not Status.PLAYING:
            return SolutionSummary(
                name, path, count, play.status, keys if play.status is Status.WON else ()
            )
        yield
    return SolutionSummary(name, path, len(keys), Status.PLAYING)
