import shutil
import subprocess
import sys

from studio.app import GAMES
from studio.engines.sigame import read_package
from studio.engines.zwadrax import Cell, Tile, read_level
from tests.support import doomed_studio
from tests.support.samples import sample_path
from tests.support.window import choose, click_button


def test_a_killed_studios_edits_come_back_in_all_three_kinds_of_tab(
    open_window, tmp_path, pytestconfig
):
    quiz, puzzle, story = paths = [tmp_path / sample_path(game).name for game in GAMES]
    for game, path in zip(GAMES, paths, strict=True):
        shutil.copy(sample_path(game), path)
    before = [path.read_bytes() for path in paths]
    command = [sys.executable, "-m", doomed_studio.__name__, *paths]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as doomed:
        assert doomed.stdout.readline().strip() == b"kept"
        bystander = open_window()
        bystander.resume()
        assert not bystander.recovery_banner.isVisible()
        doomed.kill()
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
