import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.editors.zwadrax.canvas.cell_text import cell_notes
from studio.editors.zwadrax.canvas.scene_painting import touched_areas
from studio.engines.zwadrax import Binding, Cell, Level, Tile
from studio.engines.zwadrax.editing import Area
from tests.support.zwadrax_tab import GATE


@pytest.fixture
def large(open_level):
    return open_level(Level.blank(60, 60))


def test_the_whole_level_is_in_sight_at_first(large):
    assert large.canvas.viewport().rect().contains(large.canvas.rect_of(Area.of(large.level)))


def test_the_wheel_zooms_around_the_pointer(large):
    large.canvas.zoom_to(30)
    point, size = QPointF(large.point((32, 27))), large.canvas.cell_size
    held = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.ControlModifier)
    wheel = QWheelEvent(
        point, point, QPoint(), QPoint(0, 240), *held, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(large.canvas.viewport(), wheel)
    assert large.canvas.cell_size > size
    assert large.canvas.cell_at(point.toPoint()) == Cell(32, 27)


def test_the_middle_button_pans_without_painting(large):
    canvas, middle = large.canvas, Qt.MouseButton.MiddleButton
    canvas.zoom_to(30)
    start, shift = large.point((30, 30)), QPoint(40, -25)
    QTest.mousePress(canvas.viewport(), middle, pos=start)
    QTest.mouseRelease(canvas.viewport(), middle, pos=start + shift)
    assert (large.point((30, 30)), large.undo_steps) == (start + shift, 0)


def test_the_cursor_leaves_the_screen_with_the_focus(large, qapp):
    def on_screen():
        qapp.processEvents()
        window = large.canvas.window()
        corner = large.canvas.viewport().mapTo(window, large.canvas.rect_of(Cell(0, 0)).topLeft())
        return window.screen().grabWindow(window.winId()).toImage().pixel(corner)

    focused = on_screen()
    large.board.setFocus()
    assert on_screen() != focused


def test_the_view_follows_the_cursor(large):
    large.canvas.zoom_to(40)
    large.press("End", "PgDown")
    assert large.canvas.viewport().rect().contains(large.point((59, 59)))


def test_the_screen_frame_scrolls_after_the_cursor(large):
    large.tab.drawing.options.set_screen(Area(0, 0, 10, 16))
    large.click((30, 20))
    assert large.scene.screen == Area(21, 5, 31, 21)
    large.press("Up", "Left")
    assert large.scene.screen == Area(21, 5, 31, 21)
    large.press("Home")
    assert large.scene.screen == Area(21, 0, 31, 16)


def test_hundreds_of_wires_are_all_drawn_in_the_end(open_level, qtbot):
    bindings = {Cell(row, at): Binding(Cell(row, at + 1)) for row in range(20) for at in range(19)}
    level = Level.blank(30, 20).with_bindings({**bindings, Cell(25, 3): Binding(Cell(25, 9))})
    author = open_level(level)
    author.canvas.grab()
    qtbot.waitUntil(lambda: not author.tab.is_busy)
    picture = author.canvas.viewport().grab().toImage()
    assert picture.pixel(author.point((25, 3))) != picture.pixel(author.point((27, 3)))


def test_a_stroke_repaints_only_the_cells_that_it_touches(large):
    large.hold((5, 5))
    before = large.scene
    large.hover((5, 8))
    touched = {cell for area in touched_areas(before, large.scene) for cell in area}
    assert touched == {Cell(5, column) for column in range(5, 9)}
    large.let_go((5, 8))


def test_where_the_heroes_can_walk_is_marked_and_follows_edits(open_level, qtbot):
    author = open_level(GATE)
    plain = author.canvas.grab().toImage()
    author.tab.drawing.options.walkable.trigger()
    qtbot.waitUntil(lambda: not author.tab.is_busy)
    assert author.canvas.grab().toImage() != plain
    assert author.scene.walkable[Tile.BOB] == {Cell(0, column) for column in range(4)}
    author.press("E")
    author.click((0, 4))
    qtbot.waitUntil(lambda: not author.tab.is_busy)
    assert "Bob can get here." in cell_notes(author.scene, Cell(0, 7))
