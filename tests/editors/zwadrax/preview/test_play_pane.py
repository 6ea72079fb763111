import pytest
from PySide6.QtTest import QTest

from studio.engines.zwadrax import Cell, Level, Status, Tile
from studio.engines.zwadrax.animation import AnimationFrame
from tests.support.window import choose
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import GATE, GATE_KEYS, LEFT, keys_of


def test_a_move_is_animated_and_comes_to_rest(open_level, qtbot):
    author = open_level(GATE)
    author.play("r")
    assert author.board.frame.heroes[Tile.ALICE].column < 1
    qtbot.waitUntil(lambda: author.board.frame == AnimationFrame.of(author.board.play))
    assert author.board.play.alice == Cell(0, 1)


@pytest.mark.parametrize(
    ("level", "keys", "reason"),
    [
        (drawn("ba ", "## ", "## ", "## "), "r", "Alice fell"),
        (drawn("a*b "), "r", "A stone crushed Bob"),
        (drawn('a/"b', wires=[((0, 1), (0, 2))]), "rslsa", "A bridge closed on Bob"),
    ],
)
def test_the_preview_says_why_a_hero_died(open_level, level, keys, reason):
    author = open_level(level)
    author.play(keys + "l")
    assert reason in author.tab.playing.status.text
    assert author.tab.plays.keys == keys_of(keys)


def test_a_level_too_large_for_the_preview_opens_on_its_hero(open_level):
    cast = {Cell(79, 70): Tile.ALICE, Cell(79, 0): Tile.BOB}
    board = open_level(Level.blank(80, 80).with_tiles(cast)).board
    assert board.viewport().rect().contains(board.centre_of(Cell(79, 70)))


def test_a_key_that_does_nothing_is_explained_and_not_kept(open_level):
    author = open_level(GATE)
    author.play("la")
    assert (author.tab.plays.keys, author.tab.playing.status.text) == (
        (),
        "There is no lever here.",
    )


def test_going_back_and_on_differently_starts_a_branch(open_level):
    author = open_level(GATE)
    author.play("rrar")
    author.press("Backspace", "Backspace", "Backspace")
    author.play("r")
    assert author.tab.plays.keys == keys_of("rrar")
    author.play("l")
    assert author.tab.plays.keys == keys_of("rrl")
    assert author.branches == {"rrar", "rrl"}


def test_an_edit_replays_the_keys_and_marks_where_they_now_differ(open_level, qtbot):
    author = open_level(GATE)
    author.play(GATE_KEYS)
    assert author.board.play.status is Status.WON
    author.click((0, 5))
    qtbot.waitUntil(lambda: author.board.play.status is Status.PLAYING)
    assert author.tab.plays.playback.timeline.divergence == 6


def test_a_level_with_errors_keeps_the_last_good_preview(open_level):
    author = open_level(GATE)
    author.click((0, 0))
    assert author.tab.preview.stale_banner.isVisible()
    assert author.board.play.alice == Cell(0, 0)
    author.press("Ctrl+Z")
    assert not author.tab.preview.stale_banner.isVisible()


def test_the_buttons_play_too(open_level):
    author = open_level(GATE)
    for key in keys_of("rs"):
        author.tab.playing.pad[key].trigger()
    assert (author.board.play.alice, author.board.play.active) == (Cell(0, 1), Tile.BOB)


def test_a_click_on_the_strip_goes_to_that_key(open_level):
    author = open_level(GATE)
    author.play("rrar")
    strip = author.tab.playing.strip
    QTest.mouseClick(strip, LEFT, pos=strip.rect_of(2).center())
    assert author.board.play.alice == Cell(0, 2)


def test_ending_a_play_early_or_starting_another_loses_none(open_level, studio):
    author = open_level(GATE)
    author.play("rrar")
    author.press("Backspace")
    choose(studio, "End the play here")
    assert author.tab.plays.keys == keys_of("rra")
    choose(studio, "Start a new play")
    assert (author.tab.plays.keys, author.board.play.alice) == ((), Cell(0, 0))
    assert author.branches == {"rrar", ""}
