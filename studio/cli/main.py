"""Runs the commands that need no window."""

import argparse
import os
import sys
from collections.abc import Sequence

from studio.cli import check
from studio.cli.console import is_broken_pipe
from studio.cli.encoding import add_encoding_option, using_encoding
from studio.cli.games import load_commands
from studio.cli.output import Status, logged_problem, report
from studio.cli.versions import keeping_earlier_versions

_INTERRUPTED = 130


def run_command(command: str, arguments: Sequence[str], games: Sequence[str]) -> int:
    """Run `triptych check …` or `triptych <game> …`, loading only the game that it needs."""
    try:
        with keeping_earlier_versions():
            status = check.run(arguments, games) if command == "check" else _run(command, arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        if is_broken_pipe(error):
            # Python would flush again at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return Status.DONE
        report(logged_problem(error))
        return Status.FAILED
    return status


def _run(game: str, arguments: Sequence[str]) -> Status:
    parser = argparse.ArgumentParser(prog=f"triptych {game}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    load_commands(game).add_commands(commands)
    for each in commands.choices.values():
        add_encoding_option(each)
    # Only a command's own parser can take options between the files.
    command = commands.choices.get(arguments[0]) if arguments else None
    if command is None:
        options = parser.parse_args(arguments)
    else:
        options = command.parse_intermixed_args(arguments[1:])
    with using_encoding(options.encoding):
        return Status(options.run(options))
