"""`triptych check`: the Problems dock, for scripts."""

import argparse
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from studio.cli.encoding import add_encoding_option, using_encoding
from studio.cli.games import GameCommands, SolvingCommands, load_commands
from studio.cli.output import Status, files_under, logged_problem, print_json
from studio.core.file_errors import UNSUPPORTED, reading
from studio.core.fixes import Repair, fix_all
from studio.core.problems import Problem, ProblemError
from studio.core.slices import run_to_end


def run(arguments: Sequence[str], games: Iterable[str]) -> Status:
    parser = argparse.ArgumentParser(
        prog="triptych check", description="List the errors and warnings of files or folders."
    )
    parser.add_argument("--json", action="store_true", help="print a JSON line for each file")
    parser.add_argument(
        "--fix", action="store_true", help="first make the fixes that are certain, in the files"
    )
    parser.add_argument("--solve", action="store_true", help="also find the unsolvable levels")
    add_encoding_option(parser)
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH")
    options = parser.parse_intermixed_args(arguments)
    modules = [load_commands(game) for game in games]
    by_suffix = {suffix: module for module in modules for suffix in module.SUFFIXES}
    files = [file for path in options.paths for file in files_under(path, by_suffix)]
    with using_encoding(options.encoding):
        return _check_files(
            files, by_suffix, as_json=options.json, fixing=options.fix, solving=options.solve
        )


def _check_files(
    files: Sequence[Path],
    games: Mapping[str, GameCommands],
    *,
    as_json: bool,
    fixing: bool,
    solving: bool,
) -> Status:
    # All fixes come first, since a save or a solution is checked against another file.
    fixed = {file: _fix(file, games) for file in dict.fromkeys(files) if fixing}
    seen: dict[str, Problem] = {}  # a story's chapters all report the story's problems
    for file in files:
        repairs, failures = fixed.get(file, ([], []))
        problems = [*failures, *_problems_in(file, games, solving=solving)]
        if as_json:
            line = {"file": str(file), "problems": [_to_json(each) for each in problems]}
            print_json(line | ({"fixed": list(map(_repair_to_json, repairs))} if fixing else {}))
        for problem, fix in () if as_json else repairs:
            print(f"{problem.where}: fixed: {problem.message} ({fix.title})")
        for problem in problems:
            if str(problem) not in seen and not as_json:
                print(problem)
            seen[str(problem)] = problem
    errors = sum(problem.is_error for problem in seen.values())
    if not as_json:
        counts = {"file": len(files), "error": errors, "warning": len(seen) - errors}
        parts = [f"{n} {noun}{'' if n == 1 else 's'}" for noun, n in counts.items()]
        parts += [f"{sum(len(repairs) for repairs, _ in fixed.values())} fixed"] * fixing
        print(", ".join(parts))
    return Status.FAILED if errors else Status.DONE


def _game_of(path: Path, games: Mapping[str, GameCommands]) -> GameCommands:
    with reading(path):
        path.stat()
        for suffix, game in games.items():
            if path.name.lower().endswith(suffix):
                return game
        raise ProblemError(UNSUPPORTED.at(suffixes=" ".join(games)))


def _problems_in(
    path: Path, games: Mapping[str, GameCommands], *, solving: bool
) -> Iterator[Problem]:
    try:
        game = _game_of(path, games)
        yield from (problem.in_file(path) for problem in game.check(path))
        if solving and isinstance(game, SolvingCommands):
            yield from (problem.in_file(path) for problem in game.check_solvable(path))
    except Exception as error:
        yield logged_problem(error, path)


def _fix(path: Path, games: Mapping[str, GameCommands]) -> tuple[list[Repair], list[Problem]]:
    """Return the repairs that were written, and what kept them from being written."""
    is_read = False
    try:
        with _game_of(path, games).open_for_fixing(path) as target:
            is_read = True
            if target is None:
                return [], []
            result = run_to_end(fix_all(target, lambda _, fix: fix.is_certain))
            if result.repairs:
                target.write(result.after, "")
    except Exception as error:
        # The check that follows says why a file cannot be read.
        is_new = is_read or not isinstance(error, ProblemError)
        return [], [logged_problem(error, path)] if is_new else []
    return [Repair(problem.in_file(path), fix) for problem, fix in result.repairs], []


def _to_json(problem: Problem) -> dict[str, object]:
    return {
        "file": str(problem.path),
        "place": None if problem.place is None else problem.place.to_json(),
        "severity": problem.severity,
        "code": problem.code,
        "message": str(problem.message),
    }


def _repair_to_json(repair: Repair) -> dict[str, object]:
    return _to_json(repair.problem) | {"fix": str(repair.fix.title)}
