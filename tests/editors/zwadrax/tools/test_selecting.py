import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from studio.engines.zwadrax import Cell, level_text
from studio.engines.zwadrax.editing import Area
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import LEFT

LEVEL = drawn("/>    ", "   *  ", "ab   x", wires=[((0, 0), (0, 1))])


@pytest.fixture
def author(open_level):
    author = open_level(LEVEL)
    author.press("S")
    author.drag((0, 0), (0, 1))
    return author


def test_a_selection_moves_with_its_wire_in_one_undo(author):
    author.drag((0, 0), (0, 2), (0, 4))
    assert author.level == drawn("    />", *LEVEL.rows[1:], wires=[((0, 4), (0, 5))])
    author.press("Ctrl+Z")
    assert author.level == LEVEL


def test_moving_a_selection_on_uncovers_what_it_was_put_on(author):
    author.press("Ctrl+Down", *["Ctrl+Right"] * 4)
    assert author.level == drawn("      ", "   */>", "ab   x", wires=[((1, 4), (1, 5))])


def test_a_paste_follows_the_pointer_until_it_is_put_down(author):
    author.press("Ctrl+C", "Ctrl+V")
    author.hover((1, 2))
    assert (author.scene.level.rows[1], author.level) == ("  />  ", LEVEL)
    author.press("Shift+H")
    author.click((1, 0))
    assert author.level.rows[1] == "<\\ *  "
    assert author.level.bindings[Cell(1, 1)].source == Cell(1, 0)


def test_escape_gives_up_a_paste(author):
    author.press("Ctrl+C", "Ctrl+V", "Down", "Esc")
    assert author.scene.level == author.level == LEVEL


def test_a_cut_is_pasted_in_another_level_with_its_wire(author, open_level):
    author.press("Ctrl+X")
    assert (author.level.rows[0], author.level.bindings) == (" " * 6, {})
    other = open_level(drawn("ab  x"), "other")
    other.press("Right", "Right", "Ctrl+V", "Return")
    assert other.level == drawn("ab/>x", wires=[((0, 2), (0, 3))])


@pytest.mark.parametrize("text", ["##\n|", level_text(drawn("##", "| "))])
def test_text_from_another_program_is_pasted_as_tiles(author, text):
    QGuiApplication.clipboard().setText(text)
    author.press("Ctrl+V", "Return")
    assert author.level.rows[:2] == ("##    ", "|  *  ")


def test_without_a_selection_the_whole_level_is_mirrored(author):
    author.press("Esc", "Shift+H")
    assert author.level == drawn("    <\\", "  *   ", "x   ba", wires=[((0, 5), (0, 4))])


def test_shift_and_arrows_select_and_typing_fills(author):
    author.press("Down", "Shift+Right", "Shift+Right", "Shift+Left", "Shift+Up")
    assert author.scene.selection == Area(0, 0, 2, 2)
    author.type("#")
    assert author.level.rows[:2] == ("##    ", "## *  ")


def test_a_ruler_selects_columns_which_can_be_inserted_and_deleted(author):
    ruler = author.canvas.column_ruler
    point = ruler.rect().center()
    point.setX(author.point((0, 1)).x())
    QTest.mouseClick(ruler, LEFT, pos=point)
    author.press("Shift+C")
    assert author.level == drawn("/ >    ", "    *  ", "a b   x", wires=[((0, 0), (0, 2))])
    author.press("Shift+K")
    assert author.level == LEVEL


def test_the_last_row_cannot_be_deleted(author):
    author.press("Shift+D", "Ctrl+A", "Shift+D")
    assert author.level == drawn(*LEVEL.rows[1:])


def test_cropping_keeps_only_the_selection(author):
    author.tab.drawing.area_commands.crop.trigger()
    assert author.level == drawn("/>", wires=[((0, 0), (0, 1))])
