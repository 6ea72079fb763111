"""A full HD screen at scale 2, which leaves 960 by 540."""

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from studio.editors.sigame.exchange.import_dialog import ImportDialog
from studio.editors.sigame.preview.players_dialog import PlayersDialog
from studio.editors.sigame.preview.plays import PlayerSetup
from studio.editors.sigame.preview.preview import Scope
from studio.engines.sigame import NumberSet, Player, write_package
from studio.engines.sigame.exchange import ImportSource
from tests.support.sigame_author import Author
from tests.support.sigame_packages import package_of, question

WIDTH, HEIGHT = 960, 530
FULL_TABLE = PlayerSetup((Player(100),) * 12)


@pytest.fixture(params=["en", "ru", "fr"])
def author(request, qtbot, open_window, tmp_path):
    secret = question(type="secret", theme="Birds", selectionMode="any")
    package = package_of(secret.with_param("price", NumberSet(100, 500, 100)))
    write_package(package, tmp_path / "quiz.siq")
    window = open_window("sigame", language=request.param)
    window.resize(WIDTH, HEIGHT)
    return Author(qtbot, window.workspace.open(tmp_path / "quiz.siq"))


def test_a_range_of_prices_needs_no_scrolling_sideways(author):
    QApplication.processEvents()
    assert author.form.horizontalScrollBar().maximum() == 0


def test_a_full_table_and_the_bots_report_do_not_stretch_the_window(author, qtbot):
    preview = author.tab.game
    preview.set_players(FULL_TABLE)
    preview.bots_action.trigger()
    qtbot.waitUntil(lambda: preview.bots.search.answer is not None)
    QApplication.processEvents()
    assert author.tab.window().height() == HEIGHT


def test_a_full_table_is_seated_without_scrolling_sideways(author, qtbot):
    dialog = PlayersDialog(PlayerSetup(), author.tab)
    with qtbot.waitExposed(dialog):
        dialog.show()
    dialog.count.setValue(12)
    QApplication.processEvents()
    assert dialog.height() < HEIGHT
    assert dialog.findChild(QScrollArea).horizontalScrollBar().maximum() == 0


def test_the_board_takes_the_room_that_decisions_do_not_need(author):
    preview = author.tab.game
    for_a_question = preview.game_screen.height()
    preview.set_scope(Scope.ROUND)
    QApplication.processEvents()
    assert preview.game_screen.height() > for_a_question


def test_the_narrowest_cell_still_shows_the_red_mark_of_an_error(open_package):
    others = (question(1100 + n, f"Who is number {n}?") for n in range(20))
    author = open_package(package_of(question(1000, type="unknown"), *others))
    author.settle()
    cell = author.board.visualRect(author.board.model().index(0, 1))
    image = author.board.viewport().grab(cell).toImage()
    pixels = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
    assert any(pixel.red() > pixel.blue() + 60 for pixel in pixels)


def test_a_large_dialog_stays_within_the_screen(open_window):
    window = open_window("sigame")
    dialog = ImportDialog("Import", ImportSource, {}, package_of(), window)
    assert dialog.width() < window.screen().availableSize().width() < 1040
