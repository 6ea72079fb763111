"""`triptych [PATH...]`: the command that opens the studio."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from studio import __version__
from studio.cli.output import Status, logged_problem, report
from studio.core.fault_log import log, log_path
from studio.core.languages import LANGUAGES
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemError, ProblemKind, Severity
from studio.shell.hand_over import send
from studio.shell.request import Request

MISSING_LIBRARY = ProblemKind(
    Severity.ERROR,
    "library-missing",
    QT_TRANSLATE_NOOP("Start", "A library that Triptych needs is missing or damaged: {cause}"),
)

_ERROR_ICON = 0x10
_DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def open_window(arguments: Sequence[str], games: Sequence[str]) -> int:
    options = _parser(games).parse_intermixed_args(arguments)
    request = Request(options.paths, options.samples, options.language, options.theme)
    try:
        if options.install_desktop_entry:
            from studio.cli.desktop import install_desktop_entry

            print(*install_desktop_entry(), sep="\n")
            return Status.DONE
        if options.screenshot is not None:
            return _take_screenshot(request, games, options.screenshot, options.size)
        if _has_display():
            return _start(request, games)
        _say_no_display(games)
    except Exception as error:
        problem = _start_problem(error)
        report(problem)
        if options.screenshot is None and not options.install_desktop_entry:
            _show_failure(problem, request, games)
    return Status.FAILED


def _start(request: Request, games: Sequence[str]) -> int:
    if send(request):
        return Status.DONE
    from studio.shell.single_instance import SingleInstance

    with closing(SingleInstance()) as instance:
        if instance.hand_over(request):  # another one was starting at the same time
            return Status.DONE
        from studio.shell.application import connect_to_display
        from studio.shell.launch import run_studio
        from studio.shell.plugin import load_plugins

        connect_to_display(partial(_leave_without_display, games))
        return run_studio(load_plugins(games), request, instance)


def _take_screenshot(
    request: Request, games: Sequence[str], target: Path, size: tuple[int, int]
) -> Status:
    from studio.shell.launch import take_screenshot
    from studio.shell.plugin import load_plugins

    problems = take_screenshot(load_plugins(games), request, target, size)
    for problem in problems:
        report(problem)
    return Status.FAILED if problems else Status.DONE


def _start_problem(error: Exception) -> Problem:
    if isinstance(error, ImportError) and not (error.name or "").startswith("studio"):
        log.error("Could not load a library", exc_info=error)
        return MISSING_LIBRARY.at(cause=str(error))
    if isinstance(error, ProblemError):
        log.error("Could not start: %s", error.problem)
    return logged_problem(error)


def _show_failure(problem: Problem, request: Request, games: Sequence[str]) -> None:
    """Show a dialog, since a studio that was started from a menu has no console."""
    try:
        from studio.shell.application import connect_to_display
        from studio.shell.faults import show_start_failure
    except ImportError:
        if sys.platform == "win32":  # Qt itself does not load, but the system has a dialog
            import ctypes

            text = f"{problem.message}\n\n{log_path()}"
            ctypes.windll.user32.MessageBoxW(None, text, "Triptych", _ERROR_ICON)
    else:
        application = connect_to_display(partial(_leave_without_display, games))
        show_start_failure(application, problem, request.language)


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
    log.error("Qt found no display: %s", cause)
    _say_no_display(games, cause)
    os._exit(Status.FAILED)  # Qt aborts as soon as this returns


def _has_display() -> bool:
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, _DISPLAY_VARIABLES))
