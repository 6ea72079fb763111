"""The explorer against plain breadth-first search, and typing while it runs."""

import statistics
import time

from PySide6.QtWidgets import QApplication

from studio.engines.donjon import compile_story
from studio.engines.donjon.explorer import explore
from tests.support.donjon_cellar import write_story
from tests.support.donjon_debugger import Author
from tests.support.donjon_puzzles import BruteForce, generated_story
from tests.support.window import type_text


def corridor(rooms):
    """Each room holds some junk, and the lever that unlocks the next."""
    lines = ["La salle0 est un lieu."]
    for n in range(rooms):
        lines += [
            f"La salle{n + 1} est un lieu au nord de la salle{n}.",
            f"La porte{n} est une porte fermée et verrouillée au nord de la salle{n}.",
            f"Le levier{n} est un objet fixé dans la salle{n}.",
            f"Le caillou{n} est un objet dans la salle{n}.",
            f"règle après tirer le levier{n}:",
            f"changer la porte{n} n’est plus verrouillée.\nfin règle",
        ]
    return "\n".join(
        [*lines, f"règle après aller dans la salle{rooms}:\nterminer le jeu.\nfin règle"]
    )


def seconds_to_settle(build):
    started = time.perf_counter()
    for found in explore(build, 60, clock=time.perf_counter):
        if found.is_exhausted or found.dead_ends:
            break
    return time.perf_counter() - started


def test_a_verdict_against_brute_force(figures):
    builds = [generated_story(seed) for seed in range(20)]
    plain = [figures.median_seconds(lambda b=build: BruteForce(b), 1) for build in builds]
    figures.report(
        "Settle a story of three rooms, median",
        statistics.median(map(seconds_to_settle, builds)),
        "s",
        baseline=statistics.median(plain),
        baseline_name="every state",
        at_most=1,
    )


def test_a_verdict_on_a_long_story(figures):
    small, large = (seconds_to_settle(compile_story(None, corridor(n))) for n in (5, 25))
    figures.report(
        "Settle 25 rooms", large, "s", baseline=small, baseline_name="5 rooms", at_most=1
    )


def test_typing_while_it_runs(figures, qtbot, open_window, tmp_path):
    author = Author(qtbot, open_window("donjon"), write_story(tmp_path, corridor(60)))
    search, editor = author.tab.explorer.search, author.sources.editor

    def key():
        type_text(editor, " ")
        QApplication.processEvents()

    qtbot.waitUntil(lambda: search.progress is not None, timeout=30_000)
    busy = figures.median_seconds(key, 30)
    author.tab.explorer.automatic_action.setChecked(False)
    author.settle()
    idle = figures.median_seconds(key, 30)
    figures.report(
        "A key while exploring",
        1000 * busy,
        "ms",
        baseline=1000 * idle,
        baseline_name="idle",
        at_most=16,
    )
