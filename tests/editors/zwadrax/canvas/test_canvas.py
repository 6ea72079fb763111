import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.editors.zwadrax.canvas.cell_text import cell_notes
from studio.editors.zwadrax.canvas.scene_painting import touched_areas
from studio.engines.zwadrax import Cell, Level, Tile
from studio.engines.zwadrax.editing.shapes import Area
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
    assert (large.point((30, 30)), large.steps_of_undo) == (start + shift, 0)


def test_the_view_follows_the_cursor(large):
    large.canvas.zoom_to(40)
    large.press("End", "PgDown")
    assert large.canvas.viewport().rect().contains(large.point((59, 59)))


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
    assert "Bob can walk here from the start." in cell_notes(author.scene, Cell(0, 7))
