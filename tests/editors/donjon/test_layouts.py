"""The tab on a laptop's screen, in each layout and language."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from studio.core.data import data_path
from studio.editors.donjon.debugger.step_dialog import StepDialog
from studio.editors.donjon.inspector.rename_dialog import RenameDialog
from studio.engines.donjon.analysis import symbol_at
from studio.shell.tab_layout import TabLayout
from tests.support.donjon_cellar import WINNING
from tests.support.donjon_debugger import Author
from tests.support.fit import LANGUAGES, misfits, show_on_laptop
from tests.support.window import type_text


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_clipped_or_crushed(qtbot, open_window, tmp_path, language):
    samples = shutil.copytree(data_path("samples", "donjon"), tmp_path / "phare")
    window = open_window("donjon", language=language)
    show_on_laptop(qtbot, window)
    author = Author(qtbot, window, samples / "phare.rec")
    author.click_step(9)
    for layout in (TabLayout.EDITOR, TabLayout.PLAYER, TabLayout.SPLIT):
        author.tab.set_tab_layout(layout)
        assert misfits(window) == []
    details = author.debugger.details
    for index in range(details.count()):
        author.show(details.widget(index))
        assert misfits(window) == []
    for keys in ("Ctrl+3", "Ctrl+Shift+H"):
        author.press(keys)
        assert misfits(window) == []

    build = author.tab.live.build
    source = build.files[0].span.source
    symbol = symbol_at(build, source, source.text.index("score est un compteur"))
    for dialog in (StepDialog(window), RenameDialog(build, symbol, window)):
        dialog.setModal(False)
        dialog.show()
        assert misfits(dialog) == []
        dialog.reject()


def test_the_transcript_has_the_preview_until_a_panel_is_asked_for(open_cellar, qtbot):
    author = open_cellar()
    show_on_laptop(qtbot, author.window)
    debugger, transcript = author.debugger, author.play.transcript
    width = transcript.width()
    author.type("tirer le levier")
    assert transcript.width() == width >= debugger.width() - 8
    assert transcript.height() > 0.6 * debugger.height()
    assert (debugger.steps.isVisible(), debugger.why.isVisible()) == (False, False)
    author.press("Ctrl+4", "Shift+F6")
    assert (debugger.steps.hasFocus(), debugger.why.isVisible()) == (True, True)


def test_the_players_view_shows_the_game_alone_and_plays_in_its_own_window(open_cellar):
    author = open_cellar(WINNING)
    debugger, play = author.debugger, author.play
    author.tab.set_tab_layout(TabLayout.PLAYER)
    assert play.transcript.isVisible()
    assert not any(each.isVisible() for each in (debugger.steps, debugger.details, play.clock))
    author.type("sonner")
    play.player_view.open_window()
    assert play.transcript.window() is not author.window
    assert (play.live.is_running, debugger.steps.isVisible()) == (True, True)
    type_text(play.command_line, "tirer le levier")
    QTest.keyClick(play.command_line, Qt.Key.Key_Return)
    assert author.transcript.endswith("saute.")
