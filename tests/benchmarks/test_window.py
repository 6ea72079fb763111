"""The whole window: how soon it is usable, and what closed tabs leave behind."""

import gc
import shutil
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

import pytest
from PySide6.QtCore import QCoreApplication, QEvent

from studio.app import GAMES
from tests.support.samples import sample_path

BARE = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1440, 900)
window.show()
application.processEvents()
os._exit(0)
"""

# The real entry point, left as soon as the tab is painted with its preview.
STUDIO = """
import os, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from studio.app import main

def leave_when_usable():
    (window,) = (each for each in QApplication.topLevelWidgets() if hasattr(each, "workspace"))
    tab = window.tabs.current_tab
    if tab and tab.preview.playback.frame:
        QApplication.processEvents()
        os._exit(0)
    QTimer.singleShot(1, leave_when_usable)

run = QApplication.exec
QApplication.exec = lambda: (QTimer.singleShot(0, leave_when_usable), run())
main(sys.argv[1:])
"""


def seconds_to_run(script, *arguments):
    started = time.perf_counter()
    quiet = subprocess.DEVNULL
    subprocess.run([sys.executable, "-c", script, *arguments], check=True, stderr=quiet)
    return time.perf_counter() - started


@pytest.fixture
def sample(game, tmp_path):
    return shutil.copytree(sample_path(game).parent, tmp_path / game) / sample_path(game).name


@pytest.mark.parametrize("game", GAMES)
def test_start(figures, game, sample):
    pairs = [(seconds_to_run(STUDIO, sample), seconds_to_run(BARE)) for _ in range(9)]
    ours, bare = (median(times) * 1000 for times in zip(*pairs, strict=True))
    name = f"start with a {game} sample"
    figures.report(name, ours, "ms", baseline=bare, baseline_name="a bare Qt window", ratio=3)


def test_start_to_the_solvers_verdict(figures, tmp_path):
    script = STUDIO.replace("tab.preview.playback.frame", "tab.verdict.keys")
    level = tmp_path / "level.zwl"  # without its solution, which would be the verdict
    shutil.copy(sample_path("zwadrax"), level)
    pairs = [(seconds_to_run(script, level), seconds_to_run(BARE)) for _ in range(9)]
    ours, bare = (median(times) * 1000 for times in zip(*pairs, strict=True))
    name = "start to the solver's verdict"
    figures.report(name, ours, "ms", baseline=bare, baseline_name="a bare Qt window", ratio=4)


def resident_megabytes():
    gc.collect()
    status = dict(line.split(":") for line in Path("/proc/self/status").read_text().splitlines())
    return int(status["VmRSS"].split()[0]) / 1024


@pytest.mark.skipif(sys.platform != "linux", reason="reads the memory in use from /proc")
@pytest.mark.parametrize("game", GAMES)
def test_memory_over_200_tabs(qtbot, figures, open_window, game, sample):
    window = open_window(game)

    def open_and_close(times):
        for _ in range(times):
            tab = window.workspace.open(sample)
            qtbot.waitUntil(lambda tab=tab: tab.preview.playback.frame is not None)
            qtbot.wait(1)
            assert window.workspace.close_page(tab)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return resident_megabytes()

    first = window.workspace.open(sample)
    qtbot.wait(4000)  # the dictionaries load once, after a pause
    assert window.workspace.close_page(first)
    warm = open_and_close(30)  # caches fill, and the allocator settles
    figures.report(
        f"memory after 200 more {game} tabs opened and closed",
        open_and_close(200),
        "MB",
        baseline=warm,
        baseline_name="after the first 30",
        ratio=1.02,
    )
