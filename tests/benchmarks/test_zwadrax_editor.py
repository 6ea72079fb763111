"""How soon the level editor answers the mouse."""

import random
import statistics
import time
from itertools import pairwise

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from studio.editors.zwadrax.display.tiles import tile_pixmap
from studio.engines.zwadrax import Binding, Cell, Key, Level, Tile, write_level
from tests.support.zwadrax_tab import SOLVER_MS, Author

FRAME_MS = 1000 / 60


def warehouse(height, width, wires):
    """Floors of stones, joined by a ladder, with an exit that keeps the solver searching."""
    chance = random.Random(1)
    rows = []
    for row in range(height):
        tiles = "#" if row % 3 == 2 else "     *" if row % 3 == 1 else " "
        rows.append("|" + "".join(chance.choice(tiles) for _ in range(width - 1)))
    level = Level(tuple(rows))
    stands = [Cell(row, column) for row in range(1, height - 1, 3) for column in range(4, width)]
    for switch in chance.sample(stands, wires):
        bridge = chance.choice(stands).below
        level = level.with_tiles({switch: Tile.SWITCH_LEFT, bridge: Tile.BRIDGE_CLOSED})
        level = level.with_bindings({switch: Binding(bridge)})
    cast = {Cell(1, 1): Tile.ALICE, Cell(1, 2): Tile.BOB, Cell(0, width - 1): Tile.EXIT}
    return level.with_tiles(cast)


@pytest.fixture
def open_level(open_window, tmp_path):
    window = open_window("zwadrax")

    def open_one(level):
        path = tmp_path / "level.zwl"
        path.write_bytes(write_level(level))
        author = Author(window.workspace.open(path))
        QApplication.processEvents()
        return author

    return open_one


def milliseconds(act, *arguments):
    """Until `act` has returned and the window has been repainted."""
    started = time.perf_counter()
    act(*arguments)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - started)


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


def plain_repaint_ms(author, figures):
    """The baseline: one cached pixmap for each cell, and nothing else."""
    size, rows = author.canvas.cell_size, author.level.rows
    pixmaps = {tile.value: tile_pixmap(tile, size) for tile in Tile}
    surface = QPixmap(author.canvas.viewport().size())

    def repaint():
        with QPainter(surface) as painter:
            for row, line in enumerate(rows):
                for column, tile in enumerate(line):
                    painter.drawPixmap(column * size, row * size, pixmaps[tile])

    return 1000 * figures.median_seconds(repaint)


def wait_for_the_search(author, qtbot):
    verdict = author.tab.verdict
    qtbot.waitUntil(lambda: verdict.report.positions > 0 or verdict.report.final, timeout=SOLVER_MS)
    assert verdict.search.is_running


def test_a_brush_stroke_on_a_large_level_while_the_solver_runs(open_level, qtbot, figures):
    author = open_level(warehouse(100, 100, wires=19))
    wait_for_the_search(author, qtbot)
    author.hold((30, 5))
    times = [milliseconds(author.hover, (30 + column // 4, column)) for column in range(6, 96)]
    assert author.tab.verdict.search.is_running
    release = milliseconds(author.let_go, (53, 95))
    baseline = {"baseline": plain_repaint_ms(author, figures), "baseline_name": "a pixmap per cell"}
    name = "zwadrax: brush on 100×100 with the solver running"
    figures.report(f"{name}, move to repaint, p95", p95(times), "ms", at_most=FRAME_MS, **baseline)
    figures.report(f"{name}, release to new preview", release, "ms", at_most=100, **baseline)


def test_an_edit_reaches_the_preview_of_a_usual_level(open_level, qtbot, figures):
    author = open_level(warehouse(14, 12, wires=19))
    playback = author.tab.plays.playback
    playback.start_branch([Key.LEFT, Key.RIGHT, Key.SWITCH, Key.UP] * 25)

    def edit(tile):
        author.tab.drawing.state.choose_tile(tile)
        author.click((12, 6))
        while author.board.play.rows[12][6] != tile:
            QApplication.processEvents()

    times = [milliseconds(edit, tile) for tile in [Tile.WALL, Tile.LADDER] * 50]
    assert playback.frame.step == 100
    figures.report(
        "zwadrax: edit to preview, 14×12 with 19 wires and 100 keys played, p95",
        p95(times),
        "ms",
        at_most=50,
        baseline=1000 * figures.median_seconds(author.tab.repaint),
        baseline_name="repainting the tab",
    )


def test_the_longest_stall_at_ten_times_the_usual_size(open_window, tmp_path, qtbot, figures):
    window, path = open_window("zwadrax"), tmp_path / "level.zwl"
    # The first tab also pays for importing the editor.
    path.write_bytes(write_level(warehouse(14, 12, wires=19)))
    window.workspace.close_page(window.workspace.open(path))
    path.write_bytes(write_level(warehouse(44, 38, wires=190)))
    (tmp_path / "level.long.zws").write_text("left\nright\n" * 1000)
    beats = []
    pulse = QTimer(interval=1, timeout=lambda: beats.append(time.perf_counter()))
    pulse.start()
    qtbot.wait(200)
    idle = 1000 * max(later - earlier for earlier, later in pairwise(beats))
    beats.clear()
    qtbot.wait(20)
    author = Author(window.workspace.open(path))
    wait_for_the_search(author, qtbot)
    author.click((30, 6))
    qtbot.wait(500)
    author.press("Ctrl+S")
    qtbot.wait(500)
    figures.report(
        "zwadrax: longest stall opening, editing, solving and saving 44×38 with 190 wires",
        1000 * max(later - earlier for earlier, later in pairwise(beats)),
        "ms",
        at_most=100,
        baseline=idle,
        baseline_name="an idle window",
    )
