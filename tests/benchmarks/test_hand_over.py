"""How soon a file shows in the running studio, from the start of the process that hands it over."""

import shutil
import subprocess
import time
from contextlib import closing
from statistics import median

import pytest
from PySide6.QtCore import QCoreApplication

from studio.app import GAMES
from studio.shell.request import Request
from studio.shell.single_instance import SingleInstance
from studio.shell.window.request_queue import RequestQueue
from tests.support.command_line import TRIPTYCH
from tests.support.samples import sample_path


@pytest.mark.parametrize("game", GAMES)
def test_hand_over(qtbot, figures, open_window, game, tmp_path):
    sample = shutil.copytree(sample_path(game).parent, tmp_path / game) / sample_path(game).name
    window = open_window(game)
    requests, processes = RequestQueue(window), []
    requests.start(Request())

    def milliseconds_to_show(ask):
        started = time.perf_counter()
        ask()
        while window.tabs.current_tab is None:
            qtbot.wait(1)
        QCoreApplication.processEvents()  # the tab is painted
        elapsed = time.perf_counter() - started
        assert all(process.wait() == 0 for process in processes)
        qtbot.waitUntil(lambda: not window.tabs.current_tab.is_busy, timeout=60_000)
        assert window.workspace.close_page(window.tabs.current_tab)
        return elapsed * 1000

    def hand_over():
        processes.append(subprocess.Popen([*TRIPTYCH, sample]))

    with closing(SingleInstance()) as instance:
        assert not instance.hand_over(Request())
        instance.requested.connect(requests.add)
        instance.listen()
        inside = [milliseconds_to_show(lambda: requests.add(Request([sample]))) for _ in range(5)]
        handed = [milliseconds_to_show(hand_over) for _ in range(5)]
    figures.report(
        f"a {game} sample handed to the running studio",
        median(handed),
        "ms",
        baseline=median(inside),
        baseline_name="opened from inside",
        at_most=300,
    )
