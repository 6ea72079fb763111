"""Finds the story that a save was played on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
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
    """The story of the save's name, else the only root story there; or raise `ProblemError`."""
    wanted = save.stem + STORY_SUFFIX
    with reading(save):
        namesakes = [path for path in save.parent.iterdir() if path.name.lower() == wanted.lower()]
    if namesakes:
        return root_of(min(namesakes, key=lambda path: path.name != wanted))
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
    named = {path.stem.lower() for path in beside if path.suffix.lower() == STORY_SUFFIX}
    is_only_root = len(roots_in(story.parent)) == 1
    for path in beside:
        if path.suffix.lower() in (*SAVE_SUFFIXES, *RECORDING_SUFFIXES):
            stem = path.stem.lower()
            if stem == story.stem.lower() or (is_only_root and stem not in named):
                yield path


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
