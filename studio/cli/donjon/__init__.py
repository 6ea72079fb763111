"""`triptych donjon …`. Each command is a module, loaded only to run it."""

import argparse
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from studio.cli.output import Commands, Status, positive_number
from studio.cli.publishing import add_page_arguments
from studio.core.fixes import AnyFixTarget
from studio.core.problems import Problem

SUFFIXES = (".djn", ".sol", ".sav", ".rec", ".tst")


def check(path: Path) -> Iterable[Problem]:
    from studio.cli.donjon.checks import problems_of

    return problems_of(path)


@contextmanager
def open_for_fixing(path: Path) -> Iterator[AnyFixTarget | None]:
    from studio.cli.donjon.checks import story_target

    yield story_target(path) if path.suffix.lower() == ".djn" else None


def add_commands(commands: Commands) -> None:
    replay = _command(commands, "replay", "play saves, and print each step")
    replay.add_argument("--json", action="store_true", help="print a JSON line for each step")
    replay.add_argument("files", nargs="+", metavar="SAVE")

    verify = _command(commands, "verify", "compare recordings with what their story gives now")
    verify.add_argument("--json", action="store_true", help="print a JSON line for each file")
    verify.add_argument("--strict", action="store_true", help="fail unconfirmed steps too")
    verify.add_argument("--accept", action="store_true", help="record the new outputs in the files")
    verify.add_argument("files", nargs="+", metavar="PATH", help="a recording or a folder")

    coverage = _command(commands, "coverage", "list the rules and texts that no save reaches")
    coverage.add_argument("--json", action="store_true", help="print a JSON line for each story")
    coverage.add_argument("files", nargs="+", metavar="PATH", help="a save, a story or a folder")

    convert = _command(commands, "convert", "write a save for the game, or record it")
    convert.add_argument("--manual", action="store_true", help="write the layout of the manual")
    convert.add_argument("save", type=Path, metavar="SAVE")
    convert.add_argument("target", type=Path, metavar="OUT", help="a .sol, .sav or .rec file")

    for command in (replay, verify, coverage, convert):
        command.add_argument("--scenario", type=Path, metavar="FILE", help="the story to play on")

    play = _command(commands, "play", "play a story in the terminal")
    play.add_argument("--seed", metavar="TEXT", help="the random seed (default: a new one)")
    play.add_argument("--save", type=Path, metavar="OUT", help="write the game to a .sol or .rec")
    play.add_argument("story", type=Path, metavar="SCENARIO")

    export = _command(commands, "export", "write a story as one file, for the official player")
    export.add_argument("story", type=Path, metavar="SCENARIO")
    export.add_argument("target", type=Path, metavar="OUT.djn")

    publish = _command(commands, "publish", "write a story as a web page")
    publish.add_argument("story", type=Path, metavar="SCENARIO")
    add_page_arguments(publish)

    explore = _command(commands, "explore", "find a story's endings and dead ends")
    explore.add_argument("--json", action="store_true", help="print a JSON line for each story")
    explore.add_argument(
        "--seconds", type=positive_number, default=10, help="the time for each story (default: 10)"
    )
    explore.add_argument("files", nargs="+", metavar="SCENARIO")

    for command in (replay, verify, coverage, convert, play, export, publish, explore):
        command.add_argument(
            "--actions", type=Path, metavar="FILE", help="an actions.djn to use in place of ours"
        )
    for command in (replay, verify, coverage, convert, play):
        command.add_argument(
            "--timezone", type=_timezone, metavar="NAME", help="such as Europe/Paris (default: TZ)"
        )


def _command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
    parser.set_defaults(run=partial(_run, name), scenario=None, timezone=None, parser=parser)
    return parser


def _run(name: str, options: argparse.Namespace) -> Status:
    return Status(import_module(f"{__name__}.{name}").run(options))


def _timezone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise argparse.ArgumentTypeError(f"there is no time zone named {name!r}") from None
