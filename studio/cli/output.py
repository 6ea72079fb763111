"""What every command shares: exit statuses, JSON lines and the handling of bad files."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from enum import IntEnum
from pathlib import Path
from typing import TypeAlias

from studio.cli.console import is_broken_pipe
from studio.core.fault_log import log, log_path
from studio.core.file_errors import problem_of, reading
from studio.core.problems import Problem, ProblemError

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
"""What a game's `add_commands` fills. Each parser sets `run`: arguments -> `Status`."""


class Status(IntEnum):
    """The exit statuses."""

    DONE = 0
    FAILED = 1
    USAGE = 2


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False))


def report(problem: Problem) -> None:
    """Tell a person of a problem, apart from the command's own output."""
    print(problem, file=sys.stderr)


def logged_problem(error: Exception, path: Path | None = None) -> Problem:
    """Turn a failure into a problem. A fault of ours is also logged, with its traceback."""
    if not isinstance(error, ProblemError):
        log.error("Failed on %s", path or "a command", exc_info=error)
        print(f"triptych: a fault of ours is logged in {log_path()}", file=sys.stderr)
    return problem_of(error, path)


def for_each_file(
    names: Iterable[str], handle: Callable[[str], Status], *, as_json: bool = False
) -> Status:
    """Handle each file, named as it was typed. One bad file never stops the others.

    A failure goes to the error stream, and with `as_json` also prints `{"file", "error"}`.
    """
    status = Status.DONE
    for name in names:
        try:
            status = max(status, handle(name))
        except Exception as error:
            if is_broken_pipe(error):
                raise
            problem = logged_problem(error, Path(name))
            report(problem)
            if as_json:
                print_json({"file": name, "error": str(problem)})
            status = max(status, Status.FAILED)
    return status


def files_under(path: Path, suffixes: Iterable[str]) -> list[Path]:
    """The file itself, or the files of these kinds in a folder, hidden ones left out."""
    wanted = tuple(suffixes)
    with reading(path):
        if not path.is_dir():
            return [path]
        return sorted(
            found
            for found in path.rglob("*")
            if found.name.lower().endswith(wanted)
            and found.is_file()
            and not any(part.startswith(".") for part in found.relative_to(path).parts)
        )


def positive_number(text: str) -> float:
    """The type of an option such as `--seconds`."""
    try:
        if float(text) > 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number above 0")


def path_ending_in(*suffixes: str) -> Callable[[str], Path]:
    """Return the type of an argument that names a file to write."""

    def path(text: str) -> Path:
        if Path(text).suffix.lower() not in suffixes:
            raise argparse.ArgumentTypeError(f"{text!r} does not end in {' or '.join(suffixes)}")
        return Path(text)

    return path
