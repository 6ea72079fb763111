"""Playing never changes a save: it starts branches, which the author may save."""

import json
import threading

import pytest
from PySide6.QtCore import QTimer

from studio.editors.donjon.documents.save_writer import SaveWriter
from studio.engines.donjon.saves import encode_save
from tests.support.donjon_cellar import CELLAR, WINNING, read_json, save_of, write_save
from tests.support.donjon_debugger import Author
from tests.support.window import choose

SEED, PULL, OPEN, TAKE = WINNING
WON = [step[2:] for step in (PULL, OPEN, TAKE)]
ECHO = 'd:écho avec "ding"'


def test_a_save_opens_where_it_ended(open_cellar):
    assert open_cellar(WINNING, at_start=False).step == len(WINNING)


def test_playing_follows_a_save_until_it_differs_and_then_forks(open_cellar):
    author = open_cellar(WINNING)
    author.type("tirer le levier")
    assert (author.step, author.branches) == (2, [WON])
    author.type("sonner")
    assert author.branches == [WON, ["tirer le levier", "sonner"]]
    assert (author.debugger.title.text, author.tab.is_modified) == ("Branch of cave.sol", False)
    author.press("F7")
    author.type("ouvrir la malle")
    assert (author.steps, author.step, len(author.branches)) == (WINNING, 3, 2)


def test_playing_at_the_end_of_a_save_forks_too(open_cellar):
    author = open_cellar([SEED, PULL])
    author.press("Ctrl+F8")
    author.type("regarder", "sonner")
    assert author.branches == [WON[:1], [WON[0], "regarder", "sonner"]]
    assert not author.tab.is_modified


def test_a_new_game_discards_nothing(open_cellar):
    author = open_cellar()
    author.type("tirer le levier")
    author.press("Ctrl+R", "Ctrl+R")
    author.type("sonner")
    assert author.branches == [["tirer le levier"], ["sonner"]]
    playback = author.session.playback
    playback.switch_to(playback.tree.branches[0])
    author.settle()
    assert author.transcript.endswith("saute.")
    assert playback.timeline.divergence is None
    author.press("Ctrl+Z")
    assert author.branches == [[], ["sonner"]]


@pytest.mark.parametrize("route", ["menu", "dialog"])
def test_a_branch_is_saved_into_its_file_as_one_command(open_cellar, user, tmp_path, route):
    author = open_cellar(WINNING, testeur="moi")
    author.type("tirer le levier", "sonner")
    if route == "menu":
        choose(author.window, "Save this branch into “cave.sol”")
    else:
        user.will_choose_file(tmp_path / "cave.sol")
        user.will_click("Yes")
        choose(author.window, "Save the game as…")
    saved = read_json(tmp_path / "cave.sol")
    assert (saved["etapesSauvegarde"], saved["testeur"]) == ([SEED, PULL, "c:sonner"], "moi")
    assert (author.branches, author.tab.is_modified) == ([["tirer le levier", "sonner"]], False)
    assert author.play.live.timers.next is not None
    while author.session.document.undo_stack.canUndo():
        author.press("Ctrl+Z")
    assert author.steps == WINNING


def test_a_branch_saved_into_a_recording_keeps_the_outputs_that_it_shares(
    open_cellar, user, tmp_path
):
    author = open_cellar(WINNING)
    user.will_choose_file(tmp_path / "cave.rec")
    choose(author.window, "Save as a recording…")
    author.edit("saute", "tombe")
    author.click_step(2)
    author.type("sonner")
    choose(author.window, "Save this branch into “cave.rec”")
    _, pulled, rung = read_json(tmp_path / "cave.rec")["etapes"]
    assert ("saute" in pulled["sortie"], "clochette" in rung["sortie"]) == (True, True)


def test_a_branch_saved_elsewhere_becomes_that_file(open_cellar, user, tmp_path):
    author = open_cellar(WINNING)
    author.type("regarder")
    user.will_choose_file(tmp_path / "autre.sol")
    choose(author.window, "Save the game as…")
    names = [branch.name for branch in author.session.playback.tree.branches]
    assert names == ["cave.sol", "autre.sol"]
    assert read_json(tmp_path / "cave.sol")["etapesSauvegarde"] == WINNING
    assert read_json(tmp_path / "autre.sol")["etapesSauvegarde"] == [SEED, "c:regarder"]


def test_open_saves_are_branches_and_closing_one_keeps_its_forks(open_cellar, tmp_path):
    author = open_cellar(WINNING)
    author.type("sonner")
    author.window.workspace.open(write_save(tmp_path, ["g:7", "c:parier"], name="deux.sol"))
    assert author.branches == [WON, ["sonner"], ["parier"]]
    author.window.workspace.open(tmp_path / "cave.sol")
    choose(author.window, "Close the save")
    assert (author.branches, author.steps) == ([["sonner"], ["parier"]], [SEED, "c:sonner"])
    assert [each.title for each in author.tab.documents] == ["cave.djn", "deux.sol"]


def test_a_fork_is_replayed_against_the_scenario_chosen_for_its_save(open_cellar):
    author = open_cellar(WINNING, scenario=CELLAR.replace("saute", "explose"))
    author.session.use_embedded(True)
    author.type("regarder", "tirer le levier")
    assert author.transcript.endswith("explose.")


def test_each_branch_keeps_its_own_timers(open_cellar):
    author = open_cellar()
    author.type("sonner")
    ringing = author.session.playback.branch
    author.press("F7")
    author.type("regarder")
    assert author.play.live.timers.next is None
    author.session.playback.switch_to(ringing)
    author.settle()
    choose(author.window, "Advance to the next timer")
    assert author.branches == [["sonner", ECHO[2:]], ["regarder"]]


@pytest.mark.parametrize("has_file", [False, True])
def test_a_timer_that_fires_during_a_save_loses_nothing(
    open_cellar, user, tmp_path, monkeypatch, has_file
):
    author = open_cellar([SEED] if has_file else None)
    author.type("sonner")
    fired, write = threading.Event(), SaveWriter.__call__

    def fire():
        if not author.window.workspace.saver.is_saving:
            QTimer.singleShot(1, fire)
            return
        author.play.live.advance_to_next()
        fired.set()

    monkeypatch.setattr(SaveWriter, "__call__", lambda *given: fired.wait(60) and write(*given))
    QTimer.singleShot(0, fire)
    if not has_file:
        user.will_choose_file(tmp_path / "cave.sol")
    choose(author.window, "Save this branch into “cave.sol”" if has_file else "Save the game as…")
    assert read_json(tmp_path / "cave.sol")["etapesSauvegarde"][1:] == ["c:sonner"]
    assert author.steps[1:] == ["c:sonner", ECHO]
    # The step is either on a branch of its own, or in a save that is marked as modified.
    assert (author.session.is_scratch, author.tab.is_modified) == (has_file, not has_file)


@pytest.mark.parametrize("is_on_file", [False, True])
def test_branches_come_back_even_if_their_file_has_gone(open_cellar, tmp_path, is_on_file):
    first = open_cellar(WINNING)
    first.type("consulter", "sonner")
    if is_on_file:
        first.window.workspace.open(tmp_path / "cave.sol")
    first.click_step(2)
    stored = json.loads(json.dumps(first.tab.stored_view()))

    second = open_cellar()
    second.tab.restore_view(stored)
    second.settle()
    assert ["consulter", "sonner"] in second.branches
    assert (second.step, second.transcript) == (2, first.transcript)
    assert second.session.save.steps == first.session.save.steps
    assert second.session.playback.branch.key is None


def test_a_save_that_is_opened_again_is_listed_once(open_cellar, qtbot, tmp_path):
    author = open_cellar(WINNING)
    author.type("sonner")
    workspace = author.window.workspace
    workspace.open(tmp_path / "cave.sol")
    assert workspace.close_page(author.tab)
    author = Author(qtbot, author.window, tmp_path / "cave.djn")
    workspace.open(tmp_path / "cave.sol")
    assert sorted(author.branches) == [["sonner"], WON]


def test_the_game_that_the_first_release_stored_comes_back(open_cellar):
    author = open_cellar()
    author.tab.restore_view({"game": encode_save(save_of(WINNING)).decode(), "step": 2})
    author.settle()
    assert (author.branches, author.step) == ([WON], 2)
