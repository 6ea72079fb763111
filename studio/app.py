"""The entry point, and the one place that lists the games."""

import sys
from collections.abc import Sequence

from studio.cli.main import is_command, run_command

GAMES = ("sigame", "zwadrax", "donjon")
"""Each names a package in `engines` and in `editors`, and a module in `cli`."""


def main(arguments: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if arguments is None else arguments
    if words and is_command(words[0], GAMES):
        return run_command(words[0], words[1:], GAMES)
    from studio.cli.window import open_window

    return open_window(words, GAMES)
