import os

import pytest

from studio.core import files
from studio.core.versions.store import VersionStore
from tests.support.window import click_button, press


def test_an_unmodified_document_reloads_after_each_replacement(qtbot, tab, file):
    for text in ("60", "700"):
        files.save(file, text.encode())
        qtbot.waitUntil(lambda text=text: tab.total.text() == text)
    assert not tab.is_modified


def change_on_both_sides(qtbot, tab, file):
    qtbot.keyClicks(tab.field, "1")
    file.write_text("60")
    qtbot.waitUntil(tab.banner.isVisible)
    assert tab.document.text == "51"


def test_a_modified_document_may_be_reloaded(qtbot, tab, file):
    change_on_both_sides(qtbot, tab, file)
    click_button(tab.banner, "Reload")
    assert (tab.document.text, tab.is_modified) == ("60", False)
    press("Ctrl+Z")
    assert (tab.document.text, tab.is_modified) == ("51", True)


def test_a_modified_document_may_be_kept(qtbot, tab, file):
    change_on_both_sides(qtbot, tab, file)
    click_button(tab.banner, "Keep my version")
    press("Ctrl+S")
    assert file.read_text() == "51"


def test_saving_over_an_outside_change_asks(qtbot, user, tab, file):
    change_on_both_sides(qtbot, tab, file)
    user.will_click("Cancel")
    press("Ctrl+S")
    assert file.read_text() == "60"


def test_a_deleted_file_can_be_saved_again(qtbot, tab, file):
    file.unlink()
    qtbot.waitUntil(tab.banner.isVisible)
    assert tab.is_modified
    click_button(tab.banner, "Save")
    assert file.read_text() == "5"


def test_a_file_that_turns_unreadable_leaves_the_document(qtbot, tab, file):
    file.write_bytes(b"5" * 2000)
    qtbot.waitUntil(lambda: "cannot be read. The file is larger than" in tab.banner.text)
    assert (tab.document.text, tab.is_modified) == ("5", True)


@pytest.fixture
def saved_tab(qtbot, tab):
    """It holds "51234", as its file does, and has four steps to undo."""
    qtbot.keyClicks(tab.field, "1234")
    press("Ctrl+S")
    return tab


def test_a_reload_keeps_the_history_and_an_earlier_version(qtbot, saved_tab, file, tmp_path):
    file.write_text("77777")
    qtbot.waitUntil(lambda: saved_tab.document.text == "77777")
    store = VersionStore()
    store.extract(latest := store.versions()[0], tmp_path / "earlier.txt")
    assert (latest.reason, (tmp_path / "earlier.txt").read_text()) == ("reload", "51234")
    press("Ctrl+Z")
    assert (saved_tab.document.text, saved_tab.is_modified) == ("51234", True)
    press("Ctrl+Z")
    assert saved_tab.document.text == "5123"


@pytest.mark.parametrize("left", ["", "5123", "9"])
def test_an_emptied_or_cut_file_does_not_replace_the_document(qtbot, saved_tab, file, left):
    file.write_text(left)
    qtbot.waitUntil(lambda: "emptied, cut short or damaged" in saved_tab.banner.text)
    assert (saved_tab.document.text, saved_tab.is_modified) == ("51234", True)
    assert saved_tab.document.undo_stack.count() == 4
    click_button(saved_tab.banner, "Save my version")
    assert (file.read_text(), saved_tab.is_modified) == ("51234", False)


def test_a_file_that_is_written_slowly_is_reloaded_once_it_is_whole(qtbot, saved_tab, file):
    file.write_text("")
    qtbot.waitUntil(saved_tab.banner.isVisible)
    file.write_text("600000")
    qtbot.waitUntil(lambda: saved_tab.document.text == "600000")
    qtbot.waitUntil(saved_tab.banner.isHidden)
    assert not saved_tab.is_modified


def test_a_file_that_is_only_touched_adds_no_step(qtbot, saved_tab, file):
    os.utime(file, (1, 1))
    qtbot.waitUntil(lambda: saved_tab.document.fingerprint == files.Fingerprint.of(file))
    assert (saved_tab.document.undo_stack.count(), saved_tab.is_modified) == (4, False)


def test_a_file_that_comes_back_is_as_if_it_had_never_gone(qtbot, tab, file):
    away = file.rename(file.with_name("away"))
    qtbot.waitUntil(lambda: tab.is_modified)
    away.rename(file)
    qtbot.waitUntil(tab.banner.isHidden)
    assert not tab.is_modified


def test_every_changed_file_of_a_tab_is_named(qtbot, studio, tab, file):
    (note := file.with_suffix(".note")).write_text("note")
    studio.workspace.open(note)
    file.write_text("60")
    note.write_text("later")
    qtbot.waitUntil(lambda: "count.tally, count.note" in studio.statusBar().currentMessage())
    qtbot.keyClicks(tab.field, "1")
    file.write_text("700")
    note.unlink()
    qtbot.waitUntil(lambda: len(tab.banner.text.splitlines()) == 2)
    assert "“count.tally” was changed" in tab.banner.text
    assert "“count.note” was moved or deleted" in tab.banner.text
