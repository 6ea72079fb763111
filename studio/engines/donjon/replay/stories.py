"""Finds the story that a save was played on."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from studio.core.file_errors import reading
from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Problem, ProblemError
from studio.engines.donjon.analysis.project import root_of, roots_in
from studio.engines.donjon.compiler.build import Build, compile_story
from studio.engines.donjon.saves.model import RECORDING_SUFFIXES, SAVE_SUFFIXES
from studio.engines.donjon.saves.problems import NO_SCENARIO, SEVERAL_SCENARIOS

STORY_SUFFIX = ".djn"

_IN_SCENARIO = QT_TRANSLATE_NOOP("donjon.replay", "In the save's scenario, {place}: {message}")


def story_beside(save: Path) -> Path:
    """The story that the save is named after, else the only one there; or raise `ProblemError`."""
    wanted = save.stem + STORY_SUFFIX
    with reading(save):
        namesake = _namesake(save, list(save.parent.iterdir()))
    if namesake:
        return root_of(namesake)
    roots = roots_in(save.parent)
    if len(roots) == 1:
        return roots[0]
    if not roots:
        raise ProblemError(NO_SCENARIO.at(path=save, name=wanted))
    stories = ", ".join(sorted(root.name for root in roots))
    raise ProblemError(SEVERAL_SCENARIOS.at(path=save, name=wanted, stories=stories))


def saves_of(story: Path) -> Iterator[Path]:
    """The saves and recordings beside a root story that `story_beside` pairs with it."""
    with reading(story):
        beside = sorted(story.parent.iterdir())
    is_only_root = len(roots_in(story.parent)) == 1
    for path in beside:
        if path.suffix.lower() in (*SAVE_SUFFIXES, *RECORDING_SUFFIXES):
            namesake = _namesake(path, beside)
            if namesake.name.lower() == story.name.lower() if namesake else is_only_root:
                yield path


def unused_save_path(story: Path, suffix: str) -> Path:
    """`phare.sol`, or else `phare-2.sol` and so on, which all stay paired with `phare.djn`."""
    stems = chain([story.stem], (f"{story.stem}-{number}" for number in count(2)))
    paths = (story.with_name(stem + suffix) for stem in stems)
    return next(path for path in paths if not os.path.lexists(path))


def _namesake(save: Path, beside: list[Path]) -> Path | None:
    """The story whose name the save's is, or starts with. The longest and the exact case win."""
    stories = (path for path in beside if path.suffix.lower() == STORY_SUFFIX)
    named = [
        path
        for path in stories
        if re.match(rf"{re.escape(path.stem)}(\Z|[-_ .])", save.stem, re.IGNORECASE)
    ]
    return max(
        named, key=lambda path: (len(path.stem), save.stem.startswith(path.stem)), default=None
    )


def compile_embedded(scenario: str, save: Path | None, actions: Path | None = None) -> Build:
    """Build the scenario that a save carries. It can read nothing outside the save's folder."""
    folder = save.parent if save else None
    return compile_story(save, as_source(scenario), actions=actions, confine=folder)


def as_source(scenario: str) -> str:
    """A save's scenario as a file of it would be read."""
    return scenario.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def in_embedded_scenario(problem: Problem, save: Path) -> Problem:
    """A problem of a save's own scenario, whose line is not a line of the file."""
    if problem.path not in (save, None) or problem.place is None:
        return problem
    message = Message(_IN_SCENARIO, place=problem.place.describe(), message=problem.message)
    return replace(problem, message=message, place=None, path=save, fixes=())
