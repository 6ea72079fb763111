"""How the commands read a package. A script must never take a rescued part for the whole."""

from dataclasses import replace
from pathlib import Path

from studio.cli.output import report
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemError, ProblemKind, Severity, has_errors
from studio.engines.sigame import Loaded, read_package, without_damaged_files
from studio.engines.sigame.official import CUT_OFF

NOT_WHOLE = ProblemKind(
    Severity.ERROR,
    "package-not-whole",
    QT_TRANSLATE_NOOP(
        "sigame",
        "Part of the package cannot be read. “triptych sigame convert --rescue” saves the rest.",
    ),
)


def read_whole(path: Path) -> Loaded:
    """Reports what is odd in a package, and raises `ProblemError` if any of it is lost."""
    loaded = _reported(read_package(path))
    if not is_whole(loaded):
        loaded.close()
        raise ProblemError(NOT_WHOLE.at(path=path))
    return loaded


def is_whole(loaded: Loaded) -> bool:
    """A script that stops the official reader does not stop ours."""
    return not has_errors(each for each in loaded.problems if each.code != CUT_OFF.code)


def read_rescued(path: Path) -> Loaded:
    """What is sound in a package, media included. Reports the rest."""
    loaded = read_package(path)
    sound, lost = without_damaged_files(loaded.package)
    problems = (*loaded.problems, *(problem.in_file(path) for problem in lost))
    return _reported(replace(loaded, package=sound, problems=problems))


def _reported(loaded: Loaded) -> Loaded:
    for problem in loaded.problems:
        report(problem)
    return loaded
