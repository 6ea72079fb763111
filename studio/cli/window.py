"""`triptych [PATH...]`: the command that opens the studio."""

import argparse
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from studio import __version__
from studio.cli.output import Status, report
from studio.core.languages import LANGUAGES
from studio.core.problems import ProblemError

_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def open_window(arguments: Sequence[str], games: Sequence[str]) -> int:
    options = _parser(games).parse_intermixed_args(arguments)
    try:
        if options.install_desktop_entry:
            from studio.cli.desktop import install_desktop_entry

            print(*install_desktop_entry(), sep="\n")
            return Status.DONE
        return _open(options, games)
    except ProblemError as error:
        report(error.problem)
        return Status.FAILED


def _open(options: argparse.Namespace, games: Sequence[str]) -> int:
    if options.screenshot is None and not _has_display():
        _say_no_display(games)
        return Status.FAILED
    try:
        from studio.shell import launch
        from studio.shell.plugin import load_plugins
    except ImportError as error:
        print(f"triptych: Qt needs a system library that is missing: {error}", file=sys.stderr)
        return Status.FAILED
    plugins = load_plugins(games)
    request = launch.Request(options.paths, options.samples, options.language, options.theme)
    if options.screenshot is None:
        launch.connect_to_display(partial(_leave_without_display, games))
        return launch.run_studio(plugins, request)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    problems = launch.take_screenshot(plugins, request, options.screenshot, options.size)
    for problem in problems:
        report(problem)
    return Status.FAILED if problems else Status.DONE


def _parser(games: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="triptych",
        description="Open the studio.",
        epilog=f"Commands that need no display: check, {', '.join(games)}. Each has its --help.",
    )
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="a file or a folder")
    parser.add_argument("--samples", action="store_true", help="also open a sample of each game")
    parser.add_argument("--language", choices=list(LANGUAGES), help="for this run only")
    parser.add_argument("--theme", choices=["light", "dark"], help="for this run only")
    parser.add_argument(
        "--screenshot", type=Path, metavar="OUT.png", help="save the window's picture, and exit"
    )
    parser.add_argument(
        "--size", type=_size, default="1440x900", metavar="WxH", help="of the screenshot"
    )
    parser.add_argument(
        "--install-desktop-entry",
        action="store_true",
        help="add Triptych and its file types to a Linux desktop, and exit",
    )
    parser.add_argument("--version", action="version", version=f"Triptych {__version__}")
    return parser


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.partition("x")
    if not all(side.isdecimal() and 100 <= int(side) <= 8000 for side in (width, height)):
        raise argparse.ArgumentTypeError("expected a size such as 1280x720")
    return int(width), int(height)


def _say_no_display(games: Sequence[str], cause: str = "") -> None:
    commands = ", ".join(f"triptych {word}" for word in ("check", *games, "--screenshot"))
    why = f" ({cause})" if cause else ""
    print(f"triptych: no display for the window{why}. These need none: {commands}", file=sys.stderr)


def _leave_without_display(games: Sequence[str], cause: str) -> None:
    _say_no_display(games, cause)
    os._exit(Status.FAILED)  # Qt aborts as soon as this returns


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, _DISPLAY_VARIABLES))
