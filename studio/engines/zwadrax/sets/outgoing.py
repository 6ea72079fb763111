"""A set's levels and solutions, in the form in which they go to a reader."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from studio.core.problems import Problem, ProblemError, has_errors
from studio.core.progress import Progress, no_progress
from studio.engines.zwadrax.checks import check_level
from studio.engines.zwadrax.formats.level_reader import load_level
from studio.engines.zwadrax.formats.solution import load_solution
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.names import (
    AUTO_SAVE,
    require_name,
    require_solution_name,
    solutions_in,
)
from studio.engines.zwadrax.rules import wins
from studio.engines.zwadrax.sets.folders import NAME_TAKEN, LevelSet
from studio.engines.zwadrax.tiles import Key


@dataclass(frozen=True, slots=True)
class OutgoingLevel:
    path: Path
    level: Level | None
    """This is None if the level cannot go, and `problems` then says why."""
    problems: Sequence[Problem] = ()
    """These are the problems of what is written, so those of the file's spelling are gone."""
    solutions: Mapping[str, tuple[Key, ...]] = field(default_factory=dict)
    """These are the moves of the solutions that win, by name."""
    left_out: Sequence[str] = ()
    """These are the names of the other solutions."""


def prepare_set(level_set: LevelSet, progress: Progress = no_progress) -> list[OutgoingLevel]:
    """Read and check a set. What the game saved of the author's own play is passed over."""
    paths = [path for path in level_set.levels() if path.stem != AUTO_SAVE]
    solutions, prepared = solutions_in(level_set.folder), []
    first_of_name = {path.stem.casefold(): path for path in reversed(paths)}
    for done, path in enumerate(paths):
        progress(done / len(paths))
        try:
            require_name(path.stem)
            if (first := first_of_name[path.stem.casefold()]) != path:
                raise ProblemError(NAME_TAKEN.at(name=first.name))
            prepared.append(_prepare(path, solutions.get(path.stem, {})))
        except ProblemError as error:
            prepared.append(OutgoingLevel(path, None, [error.problem]))
    return prepared


def without_origin(level: Level) -> Level:
    """Return a level that is written afresh, in the one spelling that the game reads."""
    # The game would take the minus of a negative number for the dash between row and column.
    bindings = {
        switch: binding
        for switch, binding in level.bindings.items()
        if min(*switch, *binding.source, *binding.target) >= 0
    }
    return Level(level.rows, bindings)


def winning_keys(solution: Path, level: Level) -> tuple[Key, ...] | None:
    """Return a solution's moves if it can be read and wins a playable level."""
    try:
        keys = load_solution(solution).keys
    except ProblemError:
        return None
    return keys if wins(level, keys) else None


def _prepare(path: Path, solutions: Mapping[str, Path]) -> OutgoingLevel:
    level = without_origin(load_level(path))
    problems = check_level(level)
    if has_errors(problems):
        return OutgoingLevel(path, None, problems)
    own = {name: file for name, file in solutions.items() if name != AUTO_SAVE}
    winning = {
        name: keys
        for name, file in own.items()
        if _is_valid_name(name) and (keys := winning_keys(file, level)) is not None
    }
    return OutgoingLevel(path, level, problems, winning, sorted(own.keys() - winning.keys()))


def _is_valid_name(solution: str) -> bool:
    try:
        require_solution_name(solution)
    except ProblemError:
        return False
    return True
