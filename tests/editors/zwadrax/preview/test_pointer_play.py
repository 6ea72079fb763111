from PySide6.QtTest import QTest

from studio.engines.zwadrax import Cell, Tile
from tests.support.window import choose, click_button
from tests.support.zwadrax_tab import GATE, LEFT, keys_of


def click_board(author, cell):
    QTest.mouseClick(author.board.viewport(), LEFT, pos=author.board.centre_of(Cell(*cell)))


def test_a_click_walks_or_changes_hero_once_the_preview_has_the_focus(open_level):
    author = open_level(GATE)
    click_board(author, (0, 3))
    assert author.tab.plays.keys == ()
    for cell in ((0, 3), (0, 6), (0, 1)):  # the exit is out of reach
        click_board(author, cell)
    assert author.tab.plays.keys == keys_of("rrrs")


def test_a_play_starts_from_a_cell_and_leaves_the_level_alone(open_level, studio):
    author = open_level(GATE)
    author.press(*["Right"] * 5)
    choose(studio, "Play from this cell")
    author.play("r")
    assert (author.board.play.alice, author.level) == (Cell(0, 6), GATE)
    click_button(author.tab.playing, "Put back")
    assert author.board.play.alice == Cell(0, 1)


def test_moves_are_inserted_and_deleted_among_the_others(open_level):
    author = open_level(GATE)
    author.play("rrsr")
    author.press("Backspace", "Backspace", "Ins")
    author.play("a")
    assert author.tab.plays.keys == keys_of("rrasr")
    author.press("Right", "Del")
    assert (author.tab.plays.keys, author.board.play.active) == (keys_of("rrasr"), Tile.ALICE)
    assert "rrsr" in author.branches


def test_the_grey_view_has_no_colour(open_level, studio):
    author = open_level(GATE)

    def saturation():
        point = author.board.viewport().mapTo(studio, author.board.centre_of(Cell(0, 0)))
        return studio.grab().toImage().pixelColor(point).saturation()

    assert saturation() > 0
    choose(studio, "In grey, as on a reader")
    assert saturation() == 0
