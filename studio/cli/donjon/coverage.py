"""`triptych donjon coverage`: the rules and texts that no save or recording reaches."""

import argparse
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from studio.cli.donjon.loader import GameLoader, files_named, status_of
from studio.cli.output import Status, for_each_file, print_json
from studio.engines.donjon import Build
from studio.engines.donjon.analysis import root_of
from studio.engines.donjon.replay import STORY_SUFFIX, Coverage, saves_of
from studio.engines.donjon.saves import RECORDING_SUFFIXES, SAVE_SUFFIXES


@dataclass
class _Story:
    build: Build
    coverage: Coverage
    saves: set[Path]


class _Survey:
    """Gathers saves by the story that they play."""

    def __init__(self, options: argparse.Namespace) -> None:
        self.stories: dict[int, _Story] = {}
        self._library = GameLoader(options)
        self._each_file = partial(for_each_file, as_json=options.json)

    def add_all(self, names: list[str]) -> Status:
        """A story that is named among saves is theirs; named alone, it brings those beside it."""
        stories = [name for name in names if Path(name).suffix.lower() == STORY_SUFFIX]
        others = [name for name in names if name not in stories]
        if len(stories) == 1 and others:
            return self._each_file(others, partial(self._add_path, Path(stories[0])))
        return max(
            self._each_file(stories, self._add_story),
            self._each_file(others, partial(self._add_path, None)),
        )

    def _add_story(self, name: str) -> Status:
        root = root_of(Path(name))
        build = self._story(self._library.story(root)).build
        saves = map(str, saves_of(root))
        return max(status_of(build), self._each_file(saves, partial(self._add_save, root)))

    def _add_path(self, story: Path | None, name: str) -> Status:
        saves = files_named(name, (*SAVE_SUFFIXES, *RECORDING_SUFFIXES))
        return self._each_file(saves, partial(self._add_save, story))

    def _add_save(self, root: Path | None, name: str) -> Status:
        game = self._library.open(Path(name), root)
        story = self._story(game.replayer.build)
        story.saves.add(Path(name))
        for _ in story.coverage.add(game.replayer, game.save.steps):
            pass
        return game.status

    def _story(self, build: Build) -> _Story:
        if id(build) not in self.stories:
            self.stories[id(build)] = _Story(build, Coverage(build), set())
        return self.stories[id(build)]


def run(options: argparse.Namespace) -> Status:
    survey = _Survey(options)
    status = survey.add_all(options.files)
    for story in survey.stories.values():
        (_print_json if options.json else _print_report)(story)
    return status


def _print_report(story: _Story) -> None:
    coverage = story.coverage
    for target in coverage.missed:
        kind = "rule" if target.is_rule else "text"
        print(f"{target.span.path}:{target.span.line}: {kind} not reached: {target.excerpt}")
    rules, texts = coverage.tally(rules=True), coverage.tally(rules=False)
    saves = f"{len(story.saves)} save{'' if len(story.saves) == 1 else 's'}"
    print(f"{story.build.files[0].span.path}: rules {rules}, texts {texts}, by {saves}")


def _print_json(story: _Story) -> None:
    coverage = story.coverage
    missed = [
        {
            "file": str(target.span.path),
            "line": target.span.line,
            "kind": "rule" if target.is_rule else "text",
            "text": target.excerpt,
        }
        for target in coverage.missed
    ]
    print_json(
        {
            "file": str(story.build.files[0].span.path),
            "saves": sorted(map(str, story.saves)),
            "rules": asdict(coverage.tally(rules=True)),
            "texts": asdict(coverage.tally(rules=False)),
            "missed": missed,
        }
    )
