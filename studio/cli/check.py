"""`triptych check`: the Problems dock, for scripts."""

import argparse
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from studio.cli.games import load_commands
from studio.cli.output import Status, files_under, logged_problem, print_json
from studio.core.file_errors import UNSUPPORTED, reading
from studio.core.problems import Problem

Check = Callable[[Path], Iterable[Problem]]


def run(arguments: Sequence[str], games: Iterable[str]) -> Status:
    parser = argparse.ArgumentParser(
        prog="triptych check", description="List the errors and warnings of files or folders."
    )
    parser.add_argument("--json", action="store_true", help="print a JSON line for each file")
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    options = parser.parse_intermixed_args(arguments)
    modules = [load_commands(game) for game in games]
    checks = {suffix: module.check for module in modules for suffix in module.SUFFIXES}

    files = [file for path in options.paths for file in files_under(path, checks)]
    seen: dict[str, Problem] = {}  # a story's chapters all report the story's problems
    for file in files:
        problems = list(_problems_in(file, checks))
        if options.json:
            print_json({"file": str(file), "problems": [_to_json(each) for each in problems]})
        for problem in problems:
            if str(problem) not in seen and not options.json:
                print(problem)
            seen[str(problem)] = problem
    errors = sum(problem.is_error for problem in seen.values())
    if not options.json:
        counts = {"file": len(files), "error": errors, "warning": len(seen) - errors}
        print(", ".join(f"{n} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items()))
    return Status.FAILED if errors else Status.DONE


def _problems_in(path: Path, checks: Mapping[str, Check]) -> Iterator[Problem]:
    try:
        with reading(path):
            path.stat()
        check = next((checks[end] for end in checks if path.name.lower().endswith(end)), None)
        found = check(path) if check else [UNSUPPORTED.at(suffixes=" ".join(checks))]
        yield from (problem.in_file(path) for problem in found)
    except Exception as error:
        yield logged_problem(error, path)


def _to_json(problem: Problem) -> dict[str, object]:
    return {
        "file": str(problem.path),
        "place": None if problem.place is None else problem.place.to_json(),
        "severity": problem.severity,
        "code": problem.code,
        "message": str(problem.message),
    }
