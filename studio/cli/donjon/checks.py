"""What `triptych check` finds in a story or a save."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from studio.core import files, limits
from studio.core.problems import Problem, ProblemError, Severity
from studio.core.text import read_text
from studio.core.text_fixes import Texts, TextTarget
from studio.engines.donjon import ParseCache, compile_story, read_source
from studio.engines.donjon.analysis import root_of
from studio.engines.donjon.replay import (
    STORY_SUFFIX,
    Replayer,
    compile_embedded,
    encoding_warnings,
    in_embedded_scenario,
    step_problems,
    story_beside,
    story_problems,
)
from studio.engines.donjon.saves import StepPlace, official_engine_warnings, read_save


def problems_of(path: Path) -> Iterator[Problem]:
    if path.suffix.lower() == STORY_SUFFIX:
        yield from encoding_warnings(read_text(path, limits.STORY_BYTES).format, path)
        yield from story_problems(compile_story(root_of(path)))
        return
    for problem in dict.fromkeys(_save_problems(path)):
        is_in_file = isinstance(problem.place, StepPlace)
        yield problem if is_in_file else in_embedded_scenario(problem, path)


def story_target(path: Path) -> TextTarget:
    """Read all the files of the story that `path` is part of, to be fixed in place."""
    root, cache = root_of(path), ParseCache()
    paths = filter(None, (file.span.path for file in compile_story(root, cache=cache).files))
    originals = {each: read_text(each, limits.STORY_BYTES) for each in paths}

    def check(texts: Texts) -> list[Problem]:
        def read(file: Path) -> str:
            return texts[file] if file in texts else read_source(file)

        return story_problems(compile_story(root, read=read, cache=cache))

    def write(texts: Texts, _title: str) -> None:
        for file, original in originals.items():
            if texts[file] != original.text:
                files.save(file, original.format.encode(texts[file]))

    return TextTarget(lambda: {file: each.text for file, each in originals.items()}, check, write)


def _save_problems(path: Path) -> Iterator[Problem]:
    loaded = read_save(path)
    save = loaded.save
    yield from loaded.warnings
    yield from official_engine_warnings(save)
    if save.scenario is not None:
        build = compile_embedded(save.scenario, path)
    else:
        try:
            build = compile_story(story_beside(path))
        except ProblemError as error:  # the save is sound; only its steps go unchecked
            yield replace(error.problem, severity=Severity.WARNING)
            return
    yield from build.problems
    if build.ok:
        for turn in Replayer(build, save).turns(save.steps):
            yield from step_problems(turn.step, turn.events)
