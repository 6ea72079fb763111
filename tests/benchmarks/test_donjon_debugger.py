"""How quickly the Donjon tab follows the cursor, and an edit."""

import random
import shutil
import statistics
import time
from itertools import cycle, islice, pairwise

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.core.data import data_path
from tests.support.donjon_cellar import write_save
from tests.support.donjon_debugger import Author

ROUND = ["nord", "parler à la gardienne", "monter", "examiner le coffre", "fermer le volet"]
ROUND += ["ouvrir le volet", "descendre", "sud", "ouvrir le casier", "fermer le casier"]


@pytest.fixture
def save_of_length(tmp_path):
    """A save of the sample story, which is about the size of the official demonstration game."""
    shutil.copy(data_path("samples", "donjon", "phare.djn"), tmp_path)
    commands = (f"c:{command}" for command in cycle(ROUND))
    return lambda length: write_save(tmp_path, ["g:0.5", *islice(commands, length - 1)])


def milliseconds(work):
    started = time.perf_counter()
    work()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - started)


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


def test_reaching_any_step_of_a_long_save(qtbot, open_window, save_of_length, figures):
    window, path, ticks = open_window("donjon"), save_of_length(10_000), []
    timer = QTimer(interval=0, timeout=lambda: ticks.append(time.perf_counter()))
    author = Author(qtbot, window, path.with_name("phare.djn"))
    repaint = statistics.median(milliseconds(window.repaint) for _ in range(9))
    timer.start()
    window.workspace.open(path)
    author.settle()
    timer.stop()
    playback, steps = author.session.playback, random.Random(1).sample(range(10_001), 100)
    assert playback.timeline.replayed == 10_001
    times = [milliseconds(lambda step=step: playback.seek(step)) for step in steps]
    assert author.session.moment.turn.step == steps[-1]
    report = {"baseline": repaint, "baseline_name": "repainting the window"}
    figures.report("Donjon: seek in 10,000 steps, p95", p95(times), "ms", at_most=50, **report)
    stall = 1000 * max(later - earlier for earlier, later in pairwise(ticks))
    figures.report("Donjon: longest stall opening 10,000 steps", stall, "ms", at_most=100, **report)


def test_edit_to_preview(qtbot, open_window, save_of_length, figures):
    author = Author(qtbot, open_window("donjon"), save_of_length(100))
    author.press("Ctrl+F8")
    author.select_source("jetée. Au nord")
    playback = author.session.playback

    def type_a_letter():
        QTest.keyClick(author.sources.editor, "x")
        author.tab.live.current()  # as if the pause for typing were over
        while playback.timeline.replayed <= 100:
            QApplication.processEvents()

    times = [milliseconds(type_a_letter) for _ in range(40)]
    assert "x" * 40 in author.transcript
    figures.report(
        "Donjon: edit to preview after 100 steps, p95",
        p95(times),
        "ms",
        at_most=200,
        baseline=statistics.median(milliseconds(author.window.repaint) for _ in range(9)),
        baseline_name="repainting the window",
    )
