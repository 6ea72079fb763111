"""An author's jobs, done in the real window on the sample story."""

import shutil

import pytest

from studio.core.data import data_path
from tests.support.donjon_debugger import Author, click_row, rows_of
from tests.support.window import choose, type_text


@pytest.fixture
def samples(tmp_path):
    return shutil.copytree(data_path("samples", "donjon"), tmp_path / "mon phare")


@pytest.fixture
def window(open_window):
    return open_window("donjon")


def test_edit_see_undo_redo_save_and_reopen(qtbot, window, samples):
    author = Author(qtbot, window, samples / "phare.djn")
    author.type("nord", "parler à la gardienne")
    author.edit("mon briquet", "ma torche")
    assert "Prends ma torche" in author.transcript
    assert author.step == author.session.playback.timeline.divergence == 3
    while author.tab.is_modified:
        author.press("Ctrl+Z")
    assert "Prends mon briquet" in author.transcript
    while author.tab.current_document.undo_stack.canRedo():
        author.press("Ctrl+Shift+Z")
    assert "Prends ma torche" in author.transcript
    author.press("Ctrl+S")
    assert window.workspace.close_page(author.tab)

    author = Author(qtbot, window, samples / "phare.djn")
    author.type("n", "parler à Soizic")
    assert "Prends ma torche" in author.transcript


def test_find_why_the_chest_will_not_open_and_see_the_save_win(qtbot, window, samples):
    author = Author(qtbot, window, samples / "phare-coffre-bloque.sol")
    author.press("Ctrl+F8")
    assert "Le couvercle refuse de bouger" in author.transcript
    assert "vous avez gagné" not in author.transcript
    assert "follows no question" in author.note_on(18)

    author.press("Shift+F9")
    author.enter("le coffre est verrouillé")
    author.press("Shift+F5")
    assert author.steps[author.step - 1] == "c:fermer le volet"
    author.press("F7")
    assert "poussez le loquet" not in author.transcript
    author.press("F8")
    assert ["le coffre", "now verrouillé"] in [
        [thing.lower(), change]
        for thing, change, _ in rows_of(author.show(author.debugger.changes).rows)
    ]

    author.select_source("PARTIE")
    click_row(author.show(author.debugger.why).tree, "changer le coffre est verrouillé")
    assert author.line == "changer le coffre est verrouillé."
    author.press("Ctrl+1")
    type_text(author.sources.editor, "changer le volet est verrouillé.")
    author.settle()
    assert not author.tab.live.build.problems

    author.press("F5")
    assert author.step == 18
    assert "Bravo, vous avez gagné" in author.transcript
    assert author.session.current.state.finished
    assert not author.tab.problems


def test_a_testers_save_is_branched_and_left_untouched(qtbot, window, open_window, samples):
    save = samples / "phare-coffre-bloque.sol"
    on_disk = save.read_bytes(), save.stat().st_mtime_ns
    author = Author(qtbot, window, save)
    theirs = author.steps
    author.click_step(10)
    author.type("chanter")
    assert author.steps == [*theirs[:10], "c:chanter"]
    author.edit("changer le coffre est verrouillé", "changer le volet est verrouillé")
    author.press("Ctrl+S", "F6", "Ctrl+S")
    assert "changer le volet est verrouillé" in (samples / "phare.djn").read_text("utf-8")

    author.press("F7")
    choose(window, "Previous branch")
    author.press("Ctrl+F8")
    assert author.steps == theirs
    assert "Bravo, vous avez gagné" in author.transcript
    author.press("Ctrl+R")
    author.type("nord")
    branches = author.branches
    assert [len(each) for each in branches] == [17, 21, 21, 10, 1]  # two other saves lie beside
    assert window.close()

    restarted = open_window("donjon")
    restarted.resume()
    author = Author(qtbot, restarted, samples / "phare.djn")
    assert (author.branches, author.steps[1:]) == (branches, ["c:nord"])
    assert (save.read_bytes(), save.stat().st_mtime_ns) == on_disk


def test_the_samples_are_sound(triptych, samples):
    assert triptych("check", samples / "phare.djn", samples / "phare.sol").out.endswith(
        "0 errors, 0 warnings\n"
    )
    assert "vous avez gagné" in triptych("donjon", "replay", samples / "phare.sol").out
    assert triptych("donjon", "verify", "--strict", samples).status == 0
