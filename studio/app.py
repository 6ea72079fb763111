"""The entry point, and the one place that lists the games."""

import sys
from collections.abc import Sequence

from studio.cli.console import prepare_streams, typed_arguments
from studio.core.fault_log import start_log

GAMES = ("sigame", "zwadrax", "donjon")
"""Each names a package in `engines` and in `editors`, and a module in `cli`."""


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        from multiprocessing import freeze_support

        freeze_support()  # a bundle starts its worker processes through this same entry point
    prepare_streams()
    start_log()
    words = typed_arguments() if arguments is None else arguments
    # Each route imports only its own modules, so that handing a file over is quick.
    if words and words[0] in ("check", *GAMES):
        from studio.cli.main import run_command

        return run_command(words[0], words[1:], GAMES)
    from studio.cli.window import open_window

    return open_window(words, GAMES)
