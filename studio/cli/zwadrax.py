"""`triptych zwadrax …`, and `triptych check` for levels and solutions."""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from threading import Timer

from studio.cli.output import (
    Commands,
    Status,
    for_each_file,
    path_ending_in,
    positive_number,
    print_json,
)
from studio.cli.publishing import add_page_arguments, publish
from studio.core import files
from studio.core.fixes import AnyFixTarget, FixTarget
from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Edit, Problem, ProblemError, ProblemKind, Severity
from studio.core.slices import run_to_end
from studio.engines import zwadrax
from studio.engines.zwadrax import (
    Budget,
    Level,
    Play,
    Report,
    Solvability,
    SolverStage,
    check_heroes,
    describe_death,
)
from studio.engines.zwadrax.formats import LEVEL_SUFFIX, SOLUTION_SUFFIX

SUFFIXES = (LEVEL_SUFFIX, SOLUTION_SUFFIX)

NOT_A_SOLUTION = ProblemKind(
    Severity.ERROR,
    "not-a-solution",
    QT_TRANSLATE_NOOP("zwadrax", "This is a level. Give one of its solutions, a .zws file."),
)
UNSOLVABLE = ProblemKind(
    Severity.ERROR, "unsolvable", QT_TRANSLATE_NOOP("zwadrax", "No sequence of moves wins.")
)
UNDECIDED = ProblemKind(
    Severity.WARNING,
    "undecided",
    QT_TRANSLATE_NOOP("zwadrax", "The solver could not tell in time whether this can be won."),
)

_CHECK_BUDGET = Budget(seconds=10, shorten=False)
_LOADING_SECONDS = 3
_COMPILING = "Compiling the solver, which happens only once…"


def check(path: Path) -> Iterable[Problem]:
    if path.suffix.lower() == LEVEL_SUFFIX:
        yield from zwadrax.check_level(zwadrax.load_level(path))
    else:
        solution = zwadrax.load_solution(path)
        yield from zwadrax.check_solution(solution)
        level = _playable_or_none(zwadrax.level_of(path))
        if level is not None and not path.stem.endswith(f".{zwadrax.AUTO_SAVE}"):
            yield from zwadrax.check_outcome(solution, level)


def check_solvable(path: Path) -> Iterable[Problem]:
    if path.suffix.lower() == LEVEL_SUFFIX and (level := _playable_or_none(path)) is not None:
        verdict = _last_report(zwadrax.solve(level, _CHECK_BUDGET)).verdict
        if verdict is not Solvability.SOLVED:
            yield (UNSOLVABLE if verdict is Solvability.UNSOLVABLE else UNDECIDED).at()


def _playable_or_none(path: Path) -> Level | None:
    """What keeps a level from being played is reported by its own check."""
    try:
        return _load_playable(path)
    except ProblemError:
        return None


@contextmanager
def open_for_fixing(path: Path) -> Iterator[AnyFixTarget]:
    if path.suffix.lower() == LEVEL_SUFFIX:
        level = zwadrax.load_level(path)
        yield FixTarget(
            Edit,
            lambda: level,
            zwadrax.check_level,
            lambda fixed, _title: files.save(path, zwadrax.write_level(fixed)),
            apply=zwadrax.fix_level,
        )
    else:
        solution = zwadrax.load_solution(path)
        yield FixTarget(
            Edit,
            lambda: solution,
            zwadrax.check_solution,
            lambda fixed, _title: files.save(path, zwadrax.write_solution(fixed)),
            apply=zwadrax.fix_solution,
        )


def add_commands(commands: Commands) -> None:
    replay = commands.add_parser("replay", help="play solutions on the levels beside them")
    replay.add_argument("--json", action="store_true", help="print a JSON line for each move")
    replay.add_argument("files", nargs="+", metavar="SOLUTION")
    replay.set_defaults(run=partial(_for_each, _replay))

    solve = commands.add_parser("solve", help="find a solution, or prove that there is none")
    solve.add_argument("--json", action="store_true", help="print a JSON line for each level")
    solve.add_argument(
        "--seconds",
        type=positive_number,
        default=10,
        metavar="N",
        help="time for each level (default: 10)",
    )
    solve.add_argument(
        "--shortest", action="store_true", help="go on until a solution is proved shortest"
    )
    solve.add_argument("files", nargs="+", metavar="LEVEL")
    solve.set_defaults(run=partial(_for_each, _solve))

    render = commands.add_parser("render", help="draw a level as a picture")
    render.add_argument("--wires", action="store_true", help="also draw the switches' wires")
    render.add_argument("level", type=Path, metavar="LEVEL")
    render.add_argument("picture", type=path_ending_in(".png"), metavar="OUT.png")
    render.set_defaults(run=_render)

    animate = commands.add_parser("animate", help="draw a solution as an animated picture")
    animate.add_argument("solution", type=Path, metavar="SOLUTION")
    animate.add_argument("picture", type=path_ending_in(".gif"), metavar="OUT.gif")
    animate.set_defaults(run=_animate)

    page = commands.add_parser("publish", help="write a level or a set as a web page")
    page.add_argument("source", type=Path, metavar="LEVEL-OR-SET", help="a level or a folder")
    add_page_arguments(page)
    page.set_defaults(run=_publish)


def _for_each(
    handle: Callable[[argparse.Namespace, str], Status], options: argparse.Namespace
) -> Status:
    return for_each_file(options.files, partial(handle, options), as_json=options.json)


def _load_playable(path: Path) -> Level:
    level = zwadrax.load_level(path)
    if error := next(check_heroes(level), None):
        raise ProblemError(error.in_file(path))
    return level


def _replay(options: argparse.Namespace, name: str) -> Status:
    if Path(name).suffix.lower() == LEVEL_SUFFIX:
        raise ProblemError(NOT_A_SOLUTION.at())
    keys = zwadrax.load_solution(Path(name)).keys
    opening, _ = zwadrax.start(_load_playable(zwadrax.level_of(Path(name))))
    for step, play in enumerate(zwadrax.replay(opening, keys)):
        if options.json:
            print_json({"file": name, "step": step} | _position_json(play))
        elif step == len(keys) or play.status is not zwadrax.Status.PLAYING:
            print(f"{name}: {_ending(play, step)}")
            break
    return Status.DONE


def _position_json(play: Play) -> dict[str, object]:
    active = play.active.name.lower()
    return {
        "status": play.status,
        "active": active,
        "alice": play.alice,
        "bob": play.bob,
        "rows": play.rows,
    }


def _ending(play: Play, step: int) -> str:
    if play.status is zwadrax.Status.WON:
        return f"won in {_count_moves(step)}"
    if play.status is zwadrax.Status.LOST:
        when = f"at move {step}" if step else "before the first move"
        return f"lost {when}. {' '.join(str(describe_death(death)) for death in play.deaths)}"
    return f"not finished after {_count_moves(step)}"


def _solve(options: argparse.Namespace, name: str) -> Status:
    budget = Budget(options.seconds, shorten=options.shortest)
    report = _last_report(zwadrax.solve(_load_playable(Path(name)), budget))
    if options.json:
        answer = {"result": report.verdict, "keys": report.keys, "shortest": report.shortest}
        print_json({"file": name, **answer, "seconds": round(report.seconds, 4)})
    else:
        print(f"{name}: {_verdict(report)} ({report.seconds:.2f} s)")
        if report.keys:
            print(" ", *report.keys)
    return Status.DONE


def _last_report(reports: Iterable[Report]) -> Report:
    """Wait for the solver, telling a person at a terminal why its first start is slow."""
    notice = Timer(_LOADING_SECONDS, print, [_COMPILING], {"file": sys.stderr})
    try:
        for report in reports:
            if report.stage is not SolverStage.LOADING:
                notice.cancel()
            elif sys.stderr.isatty() and notice.ident is None:
                notice.start()
    finally:
        notice.cancel()
    return report


def _verdict(report: Report) -> str:
    if report.verdict is Solvability.SOLVED:
        return f"solvable in {_count_moves(len(report.keys))}" + ", the shortest" * report.shortest
    if report.verdict is Solvability.UNSOLVABLE:
        return "proved unsolvable"
    return "undecided, out of " + (
        "memory" if report.stage is SolverStage.OUT_OF_MEMORY else "time"
    )


def _count_moves(count: int) -> str:
    return "1 move" if count == 1 else f"{count} moves"


def _render(options: argparse.Namespace) -> Status:
    level = zwadrax.load_level(options.level)
    _start_qt()
    from PySide6.QtCore import QBuffer
    from PySide6.QtGui import QImageWriter

    from studio.editors.zwadrax.display.picture import render_level

    encoded = QBuffer()
    QImageWriter(encoded, b"png").write(render_level(level, wires=options.wires))
    files.save(options.picture, bytes(encoded.data().data()))
    return Status.DONE


def _animate(options: argparse.Namespace) -> Status:
    if options.solution.suffix.lower() == LEVEL_SUFFIX:
        raise ProblemError(NOT_A_SOLUTION.at(path=options.solution))
    keys = zwadrax.load_solution(options.solution).keys
    level = _load_playable(zwadrax.level_of(options.solution))
    _start_qt()
    from studio.editors.zwadrax.display.animated_picture import draw_game, encode_gif

    files.save(options.picture, encode_gif(run_to_end(draw_game(level, keys))))
    return Status.DONE


def _publish(options: argparse.Namespace) -> Status:
    from studio.engines.zwadrax.web import page_of_path

    return publish(page_of_path(options.source), options)


def _start_qt() -> None:
    """Only the commands that draw load Qt."""
    from PySide6.QtGui import QGuiApplication

    if QGuiApplication.instance() is None:
        QGuiApplication(["triptych", "-platform", "offscreen"])
