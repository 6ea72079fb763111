"""`triptych sigame`, and `triptych check` for packages."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from studio.cli.output import Commands, Status, for_each_file, print_json, report
from studio.cli.sigame import comparison, exchange
from studio.cli.sigame.reading import NOT_WHOLE, is_whole, read_rescued, read_whole
from studio.core import files
from studio.core.fixes import AnyFixTarget, FixTarget
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity, has_errors
from studio.core.slices import run_to_end
from studio.engines.sigame import (
    MEDIA_LOST,
    Game,
    Loaded,
    Package,
    Player,
    read_package,
    without_damaged_files,
    write_package,
)
from studio.engines.sigame.json_form import Json, ShapeError, expect, package_to_json
from studio.engines.sigame.official import CUT_OFF, OfficialGame, without_scripts

SUFFIXES = (".siq", "content.xml")

BAD_CASE = ProblemKind(
    Severity.ERROR, "bad-case", QT_TRANSLATE_NOOP("sigame", "Case {number} is wrong: {cause}.")
)
NOT_CASES = ProblemKind(
    Severity.ERROR, "not-cases", QT_TRANSLATE_NOOP("sigame", "This is not a JSON array of cases.")
)


def check(path: Path) -> Iterator[Problem]:
    from studio.engines.sigame import check_package
    from studio.engines.sigame.media import inspect_file

    with read_package(path) as loaded:
        yield from loaded.problems
        whole, damage = without_damaged_files(loaded.package)
        yield from damage
        yield from check_package(loaded.package)
        for file in whole.media:
            yield from inspect_file(file)


@contextmanager
def open_for_fixing(path: Path) -> Iterator[AnyFixTarget | None]:
    """Leave alone a damaged package and a bare `content.xml`, which saving would alter."""
    from studio.engines.sigame import Checker, PackageEdit

    with read_package(path) as loaded:

        def write(package: Package, _title: str) -> None:
            _write_converted(replace(loaded, package=package), path, path)

        checker = Checker()

        def check_content(package: Package) -> list[Problem]:
            has_scripts = without_scripts(package) is not package
            damage = [each for each in loaded.problems if each.code == CUT_OFF.code and has_scripts]
            return [*damage, *checker.check(package)]

        target = FixTarget(PackageEdit, lambda: loaded.package, check_content, write)
        yield target if path.suffix.lower() == ".siq" and is_whole(loaded) else None


def add_commands(commands: Commands) -> None:
    for name, describe, summary in (
        ("dump", package_to_json, "print each package as a line of JSON"),
        ("steps", _steps, "print what each question's script does, as a line of JSON a package"),
    ):
        parser = commands.add_parser(name, help=summary, description=summary)
        parser.add_argument("packages", nargs="+", metavar="PACKAGE")
        parser.set_defaults(run=partial(_describe, describe))

    summary = "write a package as version 5, whole or not at all"
    parser = commands.add_parser("convert", help=summary, description=summary)
    parser.add_argument("source", type=Path, metavar="IN")
    parser.add_argument("target", type=Path, metavar="OUT")
    parser.add_argument(
        "--rescue",
        action="store_true",
        help="of a damaged package, write what can be read and list the rest",
    )
    parser.add_argument(
        "--no-scripts",
        action="store_true",
        help="store each script as its nearest built-in type, which SIQuester cannot damage",
    )
    parser.set_defaults(run=_convert)

    summary = "play the cases of a JSON file, or have bots play a package through"
    parser = commands.add_parser("play", help=summary, description=summary)
    parser.add_argument("files", nargs="+", metavar="CASES.json|PACKAGE.siq")
    parser.add_argument("--json", action="store_true", help="print a JSON line for each result")
    parser.add_argument("--seed", type=int, default=0, help="the bots' seed (default 0)")
    parser.add_argument(
        "--players", type=int, choices=range(1, 13), default=3, metavar="1..12", help="default 3"
    )
    parser.add_argument(
        "--as-sigame", action="store_true", help="play as SIGame will, not as the scenarios say"
    )
    parser.set_defaults(run=_play)

    comparison.add_command(commands)
    exchange.add_commands(commands)


def _describe(describe: Callable[[Package], Json], options: argparse.Namespace) -> Status:
    def handle(name: str) -> Status:
        with read_whole(Path(name)) as loaded:
            print_json({"file": name, **describe(loaded.package)})
        return Status.DONE

    return for_each_file(options.packages, handle, as_json=True)


def _steps(package: Package) -> Json:
    from studio.engines.sigame.scripts import steps_to_json

    return {"rounds": steps_to_json(package)}


def _convert(options: argparse.Namespace) -> Status:
    source, target = options.source, options.target
    with read_rescued(source) if options.rescue else read_whole(source) as loaded:
        package = without_scripts(loaded.package) if options.no_scripts else loaded.package
        _write_converted(replace(loaded, package=package), source, target)
    return Status.DONE


def _write_converted(loaded: Loaded, source: Path, target: Path) -> None:
    if loaded.is_worth_keeping and target.exists() and target.samefile(source):
        files.keep_original(source)
    try:
        write_package(loaded.package, target)
    except ProblemError as error:
        if error.problem.code != MEDIA_LOST.code:
            raise
        for problem in without_damaged_files(loaded.package)[1]:
            report(problem.in_file(source))
        raise ProblemError(NOT_WHOLE.at(path=source)) from error


def _play(options: argparse.Namespace) -> Status:
    def handle(name: str) -> Status:
        is_package = Path(name).suffix.lower() in (".siq", ".xml")
        return (_play_package if is_package else _play_cases)(name, options)

    return for_each_file(options.files, handle, as_json=options.json)


def _rules(options: argparse.Namespace) -> type[Game]:
    return OfficialGame if options.as_sigame else Game


def _play_package(name: str, options: argparse.Namespace) -> Status:
    from studio.engines.sigame.play import play_through

    with read_package(name) as loaded:
        game = _rules(options)(loaded.package, (Player(),) * options.players)
        played = run_to_end(play_through(game, options.seed))
    problems = [*loaded.problems, *(problem.in_file(Path(name)) for problem in played.problems)]
    if options.json:
        print_json({"file": name, "sums": played.sums, "problems": list(map(str, problems))})
    else:
        print(*problems, f"{name}: final sums {', '.join(map(str, played.sums))}", sep="\n")
    return Status.FAILED if has_errors(problems) else Status.DONE


def _play_cases(name: str, options: argparse.Namespace) -> Status:
    from studio.engines.sigame.play import play_case
    from studio.engines.sigame.scripts import read_json

    cases = read_json(Path(name))
    if not isinstance(cases, list):
        raise ProblemError(NOT_CASES.at())
    status = Status.DONE
    for number, case in enumerate(cases, start=1):
        case_id = case.get("id", number) if isinstance(case, dict) else number
        try:
            result = play_case(expect(case, dict, "case"), _rules(options))
        except ShapeError as error:
            problem = BAD_CASE.at(path=Path(name), number=number, cause=str(error))
            report(problem)
            result, status = {"error": str(problem)}, Status.FAILED
        if options.json:
            print_json({"id": case_id, **result})
        elif "error" not in result:
            print(f"{case_id}: {_in_words(result)}")
    return status


def _in_words(result: Json) -> str:
    parts = [
        "finished" if result["finished"] else "waiting for a decision",
        f"sums {', '.join(map(str, result['sums']))}",
        f"player {result['chooser']} has the turn",
    ]
    if result["refused"]:
        parts.append(f"refused decisions {', '.join(map(str, result['refused']))}")
    return "; ".join(parts)
