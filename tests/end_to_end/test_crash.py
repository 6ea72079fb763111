import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from studio.app import GAMES
from studio.engines.sigame import read_package
from studio.engines.zwadrax import Cell, Tile, read_level
from tests.support import doomed_studio
from tests.support.samples import sample_path
from tests.support.window import choose, click_button


@pytest.fixture
def paths(tmp_path):
    return [shutil.copyfile(sample_path(game), tmp_path / sample_path(game).name) for game in GAMES]


@pytest.fixture
def start_doomed(paths, pytestconfig):
    @contextmanager
    def start(mode, **variables):
        command = [sys.executable, "-m", doomed_studio.__name__, mode, *paths]
        place = {"cwd": pytestconfig.rootpath, "env": os.environ | variables}
        with subprocess.Popen(command, stdout=subprocess.PIPE, **place) as doomed:
            try:
                assert doomed.stdout.readline().strip() in (b"kept", b"edited")
                yield doomed
            finally:
                doomed.kill()

    return start


def test_a_killed_studios_edits_come_back_in_all_three_kinds_of_tab(
    open_window, start_doomed, paths
):
    with start_doomed("timed"):
        bystander = open_window()
        bystander.resume()
        assert not bystander.recovery_banner.isVisible()
        bystander.discard()
    recover_and_check(open_window, paths)


@pytest.mark.skipif(os.name != "posix", reason="Windows ends a process without a signal")
def test_the_last_edits_survive_a_request_to_terminate(open_window, start_doomed, paths):
    with start_doomed("untimed") as doomed:
        doomed.terminate()
        assert doomed.wait() == -signal.SIGTERM
    recover_and_check(open_window, paths)


def test_the_last_edits_survive_a_logout(open_window, start_doomed, paths):
    with start_doomed("logout") as doomed:
        doomed.wait()
    recover_and_check(open_window, paths)


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs an X server that it may stop")
def test_the_last_edits_survive_a_lost_display(open_window, start_doomed, paths):
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE) as server:
        try:
            display = f":{int(server.stdout.readline())}"
            with start_doomed("untimed", DISPLAY=display, QT_QPA_PLATFORM="xcb") as doomed:
                server.terminate()
                doomed.wait()
        finally:
            server.terminate()
    recover_and_check(open_window, paths)


def recover_and_check(open_window, paths):
    quiz, puzzle, story = paths
    before = [sample_path(game).read_bytes() for game in GAMES]
    assert [path.read_bytes() for path in paths] == before

    window = open_window()
    window.resume()
    click_button(window.recovery_banner, "Recover")
    assert [tab.is_modified for tab in window.tabs.editor_tabs] == [True, True, True]
    choose(window, "Save all")

    package, original = read_package(quiz).package, read_package(sample_path("sigame")).package
    assert package.name == "Renamed"
    assert package.blob("Html", "new.html").read() == doomed_studio.NEW_MEDIA
    assert all(package.blob(m.folder, m.name).same_bytes(m.blob) for m in original.media)
    assert read_level(puzzle.read_bytes()).tile_at(Cell(0, 0)) is Tile.LADDER
    assert story.read_bytes() == before[2] + doomed_studio.NEW_LINE.encode()
