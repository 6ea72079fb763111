"""Ways in which an unlucky author could lose work or hang the window."""

import pytest
from PySide6.QtWidgets import QApplication

from studio.core.user_data import STATE_FOLDER, user_path
from studio.editors.donjon.documents.save import SaveDocument
from studio.editors.donjon.documents.story import StoryDocument
from studio.engines.donjon.replay.live import MAX_TIMERS
from tests.support.donjon_cellar import (
    MULTIPLYING_TIMERS,
    WINNING,
    read_json,
    write_save,
    write_story,
)
from tests.support.donjon_debugger import Author, crash_and_recover
from tests.support.window import choose, type_text

SEED, PULL, OPEN, TAKE = WINNING
OLD_SAVE = "tirer le levier@;@ouvrir la malle"


def test_timers_that_multiply_are_stopped_and_named(open_cellar):
    author = open_cellar(story=MULTIPLYING_TIMERS)
    author.type("semer")
    choose(author.window, "Advance a day")
    author.settle()
    assert (len(author.steps), author.play.live.timers.running) == (2 + MAX_TIMERS, ())
    assert "“germer” keep multiplying" in author.play.notice.text
    [problem] = author.tab.problems
    author.tab.reveal(problem)
    assert author.line == "exécuter la routine germer dans 1 seconde."


def test_a_converted_old_save_keeps_its_original_after_a_crash(
    qtbot, window, open_window, studio_home, tmp_path
):
    write_story(tmp_path)
    old = tmp_path / "cave.sol"
    old.write_text(OLD_SAVE)
    author = Author(qtbot, window, old)
    choose(window, "Convert for the game")

    author = Author(qtbot, crash_and_recover(window, open_window, studio_home), old)
    author.press("Ctrl+S")
    assert read_json(old)["etapesSauvegarde"] == [SEED, PULL, OPEN]
    assert (tmp_path / "cave.original.sol").read_text() == OLD_SAVE


@pytest.mark.parametrize(("on_disk", "is_kept"), [(OLD_SAVE, True), ("{", True), (None, False)])
def test_the_file_on_disk_decides_whether_an_original_is_kept(qapp, tmp_path, on_disk, is_kept):
    path = write_save(tmp_path)
    document = SaveDocument(SaveDocument.read(path), path)
    if on_disk is not None:
        path.write_text(on_disk)
    assert document.keeps_original is is_kept


def test_versions_of_a_save_are_compared_step_by_step(tmp_path):
    assert SaveDocument.comparable_lines(write_save(tmp_path)) == WINNING


@pytest.mark.parametrize(
    ("kind", "name", "before", "after"),
    [
        (StoryDocument, "a.djn", "Le pré est un lieu.\r\n".encode("cp1252"), b"-- rien\n"),
        (SaveDocument, "a.sol", OLD_SAVE.encode(), b"regarder"),
    ],
)
def test_undo_takes_back_a_whole_new_content(qapp, tmp_path, kind, name, before, after):
    path = tmp_path / name
    path.write_bytes(before)
    document = kind(kind.read(path), path)
    first = document.snapshot()
    path.write_bytes(after)
    document.replace_content(kind.read(path), "Reload")
    assert document.snapshot() == kind.read(path) != first
    document.undo_stack.undo()
    assert document.snapshot() == first


@pytest.mark.parametrize("closes", [False, True])
def test_text_typed_into_a_step_is_saved_without_enter(open_cellar, user, tmp_path, closes):
    author = open_cellar(WINNING)
    author.click_step(2)
    author.press("F2")
    type_text(QApplication.focusWidget(), "sonner")
    if closes:
        user.will_click("Save")
        assert author.window.workspace.close_page(author.tab)
    else:
        author.press("Ctrl+S")
    assert read_json(tmp_path / "cave.sol")["etapesSauvegarde"] == [SEED, "c:sonner", OPEN, TAKE]


def test_a_game_in_play_comes_back_after_a_crash(qtbot, window, open_window, tmp_path):
    author = Author(qtbot, window, write_story(tmp_path))
    author.type("tirer le levier")
    steps, stored = author.steps, user_path(STATE_FOLDER, "session.json")
    qtbot.waitUntil(lambda: stored.exists() and b"levier" in stored.read_bytes(), timeout=60_000)
    window.discard()

    restarted = open_window("donjon")
    restarted.resume()
    assert Author(qtbot, restarted, tmp_path / "cave.djn").steps == steps
