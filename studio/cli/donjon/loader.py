"""Opens saves with their stories, for the commands that replay them."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from studio.cli.output import Status, files_under, report
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity
from studio.engines.donjon import Build, compile_story, read_source
from studio.engines.donjon.analysis import root_of
from studio.engines.donjon.replay import (
    Replayer,
    compile_embedded,
    in_embedded_scenario,
    story_beside,
    timezone_named,
)
from studio.engines.donjon.saves import Save, read_save

NOTHING_FOUND = ProblemKind(
    Severity.ERROR,
    "nothing-found",
    QT_TRANSLATE_NOOP("donjon.replay", "The folder has no file of these kinds: {suffixes}."),
)


@dataclass(frozen=True, slots=True)
class LoadedGame:
    """A save, and the build that replays it."""

    save: Save
    replayer: Replayer
    is_embedded: bool

    @property
    def status(self) -> Status:
        """A story with errors is played as far as it makes sense, but the command fails."""
        return status_of(self.replayer.build)


class GameLoader:
    """Compiles each story once, and tells of its errors then."""

    def __init__(self, options: argparse.Namespace) -> None:
        self._scenario: Path | None = options.scenario
        self._actions: Path | None = options.actions
        self._timezone = options.timezone
        self._builds: dict[object, Build] = {}

    def open(self, path: Path, story: Path | None = None) -> LoadedGame:
        """Read a save and find its story, or raise `ProblemError`."""
        save = read_save(path).save
        story = self._scenario or story
        if story is not None or save.scenario is None:
            build = self.story(story or story_beside(path))
            return LoadedGame(save, self.replayer(build, save), is_embedded=False)
        key = (path.parent, save.scenario)
        if key not in self._builds:
            self._builds[key] = build = compile_embedded(save.scenario, path, self._actions)
            _report_errors(in_embedded_scenario(problem, path) for problem in build.problems)
        return LoadedGame(save, self.replayer(self._builds[key], save), is_embedded=True)

    def story(self, path: Path) -> Build:
        """The story that a file belongs to, or `ProblemError` if that cannot be read."""
        key = os.path.realpath(path)
        if key not in self._builds:
            root = root_of(path)
            self._builds[key] = build = compile_story(
                root, read_source(root), actions=self._actions
            )
            _report_errors(problem.in_file(root) for problem in build.problems)
        return self._builds[key]

    def replayer(self, build: Build, save: Save) -> Replayer:
        # Windows does not understand a zone's name in TZ, so we look it up ourselves.
        names = (save.timezone, os.environ.get("TZ"))
        zone = self._timezone or next(filter(None, map(timezone_named, names)), None)
        return Replayer(build, save, zone)


def status_of(build: Build) -> Status:
    return Status.DONE if build.ok else Status.FAILED


def files_named(name: str, suffixes: tuple[str, ...]) -> list[str]:
    """The file as it was typed, or those of a folder, which must have some."""
    path = Path(name)
    found = files_under(path, suffixes)
    if not found:
        raise ProblemError(NOTHING_FOUND.at(path=path, suffixes=" ".join(suffixes)))
    return [name] if found == [path] else [str(each) for each in found]


def _report_errors(problems: Iterable[Problem]) -> None:
    for problem in problems:
        if problem.is_error:
            report(problem)
