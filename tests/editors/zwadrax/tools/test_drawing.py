import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.engines.zwadrax import Tile
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import CONTROL, PLAIN, SHIFT

ROOM = drawn("     ", "     ", "     ", "ab  x")


@pytest.fixture
def author(open_level):
    return open_level(ROOM)


def test_a_quick_stroke_has_no_gaps_and_is_one_undo(author):
    author.drag((0, 0), (0, 4), (2, 4))
    assert author.level.rows[:3] == ("#####", "    #", "    #")
    author.press("Ctrl+Z")
    assert author.level == ROOM


def test_a_stroke_shows_before_it_is_committed_and_escape_drops_it(author):
    author.hold((0, 0), (0, 2))
    assert (author.scene.level.rows[0], author.level) == ("###  ", ROOM)
    author.press("Esc")
    author.let_go((0, 3))
    assert author.scene.level == author.level == ROOM


def test_an_undo_in_mid_stroke_is_not_painted_over(author):
    author.click((2, 2))
    author.hold((0, 0), (0, 2))
    author.press("Ctrl+Z")
    author.let_go((0, 2))
    assert author.level == ROOM


def test_a_stroke_that_changes_nothing_leaves_no_undo(author):
    author.press("E")
    author.drag((0, 0), (1, 1))
    assert author.undo_steps == 0
    author.drag((3, 3), (3, 9))
    assert author.level.rows[3] == "ab   "


def test_dragging_a_hero_leaves_the_cells_passed_over_alone(author):
    author.pick(Tile.ALICE)
    author.drag((3, 4), (3, 1), (2, 1))
    assert author.level.rows[2:] == (" a   ", " b  x")


@pytest.mark.parametrize(
    ("tool", "modifier", "rows"),
    [
        ("L", PLAIN, ("#    ", " ##  ", "   # ")),
        ("L", SHIFT, ("#### ", "     ", "     ")),
        ("R", PLAIN, ("#### ", "#### ", "#### ")),
        ("R", SHIFT, ("#### ", "#  # ", "#### ")),
    ],
)
def test_a_shape_depends_only_on_its_ends(author, tool, modifier, rows):
    author.press(tool)
    author.drag((0, 0), (3, 4), (2, 3), modifier=modifier)
    assert (author.level.rows, author.undo_steps) == ((*rows, "ab  x"), 1)


def test_a_fill_stops_at_other_tiles_and_at_the_selection(author):
    author.press("S")
    author.drag((2, 0), (3, 2))
    author.press("F")
    author.click((2, 0))
    assert author.level.rows[1:] == ("     ", "###  ", "ab# x")
    author.pick(Tile.LADDER)
    author.click((0, 0))
    assert author.level.rows[1:] == ("|||||", "###||", "ab#|x")


def test_the_picker_hands_back_to_the_tool_before_it(author):
    author.press("L", "I")
    author.click((3, 4))
    author.drag((0, 0), (0, 2))
    assert author.level.rows[0] == "xxx  "


def test_control_click_picks_without_painting(author):
    author.click((3, 4), CONTROL)
    assert (author.tab.drawing.state.tile, author.level) == (Tile.EXIT, ROOM)


def test_a_level_can_be_typed_in_latin_or_russian(author):
    author.type("#* Ю")
    author.press("Down", "Home")
    author.type("фич|")
    author.press("Backspace")
    assert author.level.rows == ("#* > ", "abx  ", "     ", "    x")


def test_a_rectangle_can_be_drawn_by_keyboard(author):
    author.press("R", "Return", "Right", "Down", "Return")
    assert author.level.rows[:3] == ("##   ", "##   ", "     ")


def test_a_russian_letter_works_the_shortcut_on_its_key(author):
    toolbox = author.tab.drawing.toolbox
    QTest.sendKeyEvent(QTest.KeyAction.Click, author.canvas, Qt.Key(ord("Ц")), "ц", PLAIN)
    assert toolbox.current is toolbox.wire
    author.type("#")
    QTest.sendKeyEvent(QTest.KeyAction.Click, author.canvas, Qt.Key(ord("Я")), "", CONTROL)
    assert author.level == ROOM


def test_a_right_drag_erases_and_a_right_click_opens_the_menu(open_level):
    author, right = open_level(drawn("ab###x")), Qt.MouseButton.RightButton
    view = author.canvas.viewport()
    QTest.mousePress(view, right, pos=author.point((0, 2)))
    author.hover((0, 4))
    QTest.mouseRelease(view, right, pos=author.point((0, 4)))
    assert (author.level.rows, author.undo_steps) == (("ab   x",), 1)
    assert QApplication.activePopupWidget() is None
    QTest.mouseClick(view, right, pos=author.point((0, 5)))
    assert QApplication.activePopupWidget().close()
    assert author.undo_steps == 1


@pytest.mark.parametrize(
    ("answer", "rows"), [("Enlarge the level", ("ab  x", "#####")), ("Cut the piece", ("ab ",))]
)
def test_a_piece_larger_than_the_level_is_not_cut_in_silence(open_level, user, answer, rows):
    author = open_level(drawn("axb"))
    QApplication.clipboard().setText("ab  x\n#####")
    user.will_click(answer)
    author.press("Ctrl+V", "Return")
    assert author.level.rows == rows
