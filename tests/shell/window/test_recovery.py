import errno
import json
import os
import shutil

import pytest
from PySide6.QtCore import QLockFile

from tests.support import tally
from tests.support.window import choose, click_button, press


@pytest.fixture
def crash(studio, studio_home):
    """Leaves the recovery copies as a kill would: there, and locked by nobody."""

    def crash_now():
        assert studio.recovery.write_now()
        (folder,) = (studio_home / "recovery").iterdir()
        left = shutil.copytree(folder, folder.with_name("left"), ignore=lambda *_: ["lock"])
        studio.discard()
        return left

    return crash_now


@pytest.fixture
def restart(open_window):
    def start():
        window = open_window(tally.PLUGIN)
        window.resume()
        return window

    return start


def texts(window):
    return [(each.title, each.text, each.is_modified) for _, each in window.tabs.documents()]


def copies(home):
    return [path.read_text() for path in home.glob("recovery/*/*/copy.*")]


def test_a_copy_follows_an_edit_unasked_and_goes_with_the_save(qtbot, tab, studio_home):
    qtbot.keyClicks(tab.field, "1")
    qtbot.waitUntil(lambda: copies(studio_home) == ["51"], timeout=20_000)
    press("Ctrl+S")
    qtbot.waitUntil(lambda: not list(studio_home.glob("recovery/*/*/")), timeout=20_000)


def test_saved_new_and_companion_documents_come_back(qtbot, studio, tab, file, crash, restart):
    note = file.with_suffix(".note")
    note.write_text("")
    studio.workspace.open(note)
    qtbot.keyClicks(tab.note_field, "x")
    choose(studio, "New tally")
    qtbot.keyClicks(studio.tabs.current_tab.field, "9")
    crash()
    window = restart()
    assert "count.note, Untitled.tally" in window.recovery_banner.text
    click_button(window.recovery_banner, "Recover")
    assert texts(window) == [
        ("count.tally", "5", False),
        ("count.note", "x", True),
        ("Untitled.tally", "09", True),
    ]
    assert note.read_text() == ""


def test_recovered_work_is_at_once_kept_again(qtbot, tab, crash, restart, studio_home):
    qtbot.keyClicks(tab.field, "1")
    crash()
    click_button(restart().recovery_banner, "Recover")
    indexes = [json.loads(path.read_text()) for path in studio_home.glob("recovery/*/tabs.json")]
    assert sorted(map(len, indexes)) == [0, 1]


def test_a_copy_does_not_replace_newer_edits(qtbot, tab, file, crash, restart):
    qtbot.keyClicks(tab.field, "1")
    crash()
    window = restart()
    qtbot.keyClicks(window.workspace.open(file).field, "2")
    click_button(window.recovery_banner, "Recover")
    assert texts(window) == [("count.tally", "52", True), ("Untitled.tally", "51", True)]


def test_a_file_changed_since_the_crash_is_pointed_out(qtbot, tab, file, crash, restart):
    qtbot.keyClicks(tab.field, "1")
    crash()
    file.write_text("600")
    window = restart()
    click_button(window.recovery_banner, "Recover")
    qtbot.waitUntil(lambda: "changed by another program" in window.tabs.current_tab.banner.text)


def test_an_offer_that_is_ignored_returns_until_discarded(qtbot, user, tab, crash, restart):
    qtbot.keyClicks(tab.field, "1")
    left = crash()
    restart().close()
    window = restart()
    user.will_click("Discard")
    click_button(window.recovery_banner, "Discard…")
    assert not left.exists()


def test_an_unreadable_copy_is_reported_and_left(qtbot, tab, crash, restart):
    qtbot.keyClicks(tab.field, "1")
    (copy,) = crash().glob("*/copy.tally")
    copy.write_bytes(b"5" * 2000)
    window = restart()
    click_button(window.recovery_banner, "Recover")
    assert "“count.tally” could not be recovered. The file is larger" in window.banner.text
    window.close()
    assert copy.exists()


def test_a_running_studios_copies_are_left_alone(qtbot, studio, tab, restart, studio_home):
    qtbot.keyClicks(tab.field, "1")
    studio.recovery.write_now()
    other = restart()
    assert not other.recovery_banner.isVisible()
    other.close()
    assert copies(studio_home) == ["51"]


def test_a_folder_of_version_1_is_recovered(studio_home, restart):
    folder = studio_home / "recovery" / "old"
    (folder / "c1").mkdir(parents=True)
    (folder / "c1" / "copy.tally").write_text("42")
    (folder / "tabs.json").write_text(
        '[{"version": 1, "view": {"inputs": [3]}, "documents":'
        ' [{"name": "Untitled.tally", "path": null, "copy": "c1", "fingerprint": null}]}]'
    )
    window = restart()
    click_button(window.recovery_banner, "Recover")
    assert window.tabs.current_tab.total.text() == "45"


def test_the_user_is_told_when_no_copy_can_be_kept(qtbot, studio, tab, studio_home):
    (studio_home / "recovery").write_text("in the way")
    qtbot.keyClicks(tab.field, "1")
    assert not studio.recovery.write_now()
    assert "No recovery copy could be kept" in studio.banner.text
    (studio_home / "recovery").unlink()
    qtbot.waitUntil(studio.banner.isHidden, timeout=20_000)
    assert copies(studio_home) == ["51"]


@pytest.mark.parametrize("index", ["", "[]", '[{"version": 1, "docu', None])
def test_copies_are_offered_by_name_without_their_index(qtbot, tab, file, crash, restart, index):
    qtbot.keyClicks(tab.field, "1")
    path = crash() / "tabs.json"
    path.unlink() if index is None else path.write_text(index)
    window = restart()
    assert "count.tally" in window.recovery_banner.text
    click_button(window.recovery_banner, "Recover")
    press("Ctrl+S")
    assert file.read_text() == "51"


def test_a_copy_of_version_1_is_offered_without_its_index(studio_home, restart):
    folder = studio_home / "recovery" / "old"
    (folder / "c1").mkdir(parents=True)
    (folder / "c1" / "copy.tally").write_text("42")
    (folder / "tabs.json").touch()
    window = restart()
    click_button(window.recovery_banner, "Recover")
    assert texts(window) == [("Untitled.tally", "42", True)]


def test_a_later_releases_copies_are_left_alone(qtbot, tab, crash, restart, studio_home):
    qtbot.keyClicks(tab.field, "1")
    (crash() / "tabs.json").write_text('[{"version": 2}]')
    window = restart()
    assert not window.recovery_banner.isVisible()
    window.close()
    assert copies(studio_home) == ["51"]


def test_a_bad_copy_does_not_hold_back_its_neighbours(qtbot, studio, tab, file, crash, restart):
    (note := file.with_suffix(".note")).write_text("")
    studio.workspace.open(note)
    qtbot.keyClicks(tab.field, "1")
    qtbot.keyClicks(tab.note_field, "x")
    (copy,) = crash().glob("*/copy.tally")
    copy.write_bytes(b"5" * 2000)
    window = restart()
    click_button(window.recovery_banner, "Recover")
    assert ("count.note", "x", True) in texts(window)
    assert window.recovery_banner.text.endswith("in: count.tally.")


def test_copies_are_offered_though_a_process_has_the_dead_ones_id(qtbot, tab, crash, restart):
    qtbot.keyClicks(tab.field, "1")
    left = crash()
    ours = QLockFile(str(left / "ours"))
    assert ours.tryLock(0)
    owner = (left / "ours").read_bytes()
    ours.unlock()
    (left / "lock").write_bytes(owner)
    assert "count.tally" in restart().recovery_banner.text


def test_an_unmodified_tab_and_its_play_survive_a_crash(qtbot, studio, tab, studio_home, restart):
    session = studio_home / "state" / "session.json"
    qtbot.waitUntil(session.exists, timeout=20_000)
    before = session.stat().st_ino, session.stat().st_size
    tab.playback.play(4)
    qtbot.waitUntil(
        lambda: (session.stat().st_ino, session.stat().st_size) != before, timeout=20_000
    )
    studio.discard()
    window = restart()
    assert texts(window) == [("count.tally", "5", False)]
    assert window.tabs.current_tab.total.text() == "9"
    assert not window.recovery_banner.isVisible()


def test_a_copy_is_kept_while_a_failed_save_is_shown(qtbot, user, tab, studio_home, monkeypatch):
    def refuse(source, target):
        if str(target).endswith("count.tally"):
            raise OSError(errno.ENOSPC, "")
        replace(source, target)

    def wait_for_the_copy(box):
        qtbot.waitUntil(lambda: copies(studio_home) == ["51"], timeout=20_000)
        box.accept()

    replace = os.replace
    monkeypatch.setattr(os, "replace", refuse)
    user.will(wait_for_the_copy)
    qtbot.keyClicks(tab.field, "1")
    press("Ctrl+S")
