import errno
import os
import time

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from tests.support import tally
from tests.support.window import choose, click_button, press


def labels(window):
    return [window.tabs.bar.tabText(index) for index in range(window.tabs.count())]


def test_an_edit_is_marked_previewed_undone_redone_and_saved(qtbot, studio, tab, file):
    qtbot.keyClicks(tab.field, "1")
    assert (labels(studio)[-1], tab.total.text()) == ("count.tally ●", "51")
    assert studio.isWindowModified()
    press("Ctrl+Z")
    assert (labels(studio)[-1], tab.total.text()) == ("count.tally", "5")
    press("Ctrl+Shift+Z")
    press("Ctrl+S")
    assert (labels(studio)[-1], file.read_text()) == ("count.tally", "51")


def test_the_keys_still_work_after_a_progress_dialog(qtbot, studio, file, monkeypatch):
    def read_slowly(path):
        while not seen:
            time.sleep(0.005)
        return "5"

    def look():
        if QApplication.activeModalWidget():
            seen.append(True)

    seen = []
    watcher = QTimer(studio, interval=5, timeout=look)
    watcher.start()
    monkeypatch.setattr(tally.TallyDocument, "read", read_slowly)
    tab = studio.workspace.open(file)
    press("7")
    assert tab.document.text == "57"


def test_each_tab_has_its_own_undo(qtbot, studio, tab):
    qtbot.keyClicks(tab.field, "1")
    choose(studio, "New tally")
    other = studio.tabs.current_tab
    qtbot.keyClicks(other.field, "7")
    press("Ctrl+Shift+Tab")
    press("Ctrl+Z")
    assert (tab.document.text, other.document.text) == ("5", "07")


def test_undo_follows_the_focus_between_a_tabs_documents(qtbot, studio, tab, tmp_path):
    (tmp_path / "a.note").write_text("")
    assert studio.workspace.open(tmp_path / "a.note") is tab
    qtbot.keyClicks(tab.field, "1")
    tab.note_field.setFocus()
    qtbot.keyClicks(tab.note_field, "x")
    tab.field.setFocus()
    press("Ctrl+Z")
    assert [document.text for document in tab.documents] == ["5", "x"]
    press("Ctrl+S")
    assert (tmp_path / "a.note").read_text() == "x"


def test_a_new_document_asks_for_a_name_and_gets_its_suffix(studio, user, tmp_path):
    click_button(studio.tabs.current_page, "New tally")
    user.will_choose_file(tmp_path / "Счёт no. 2")
    press("Ctrl+S")
    assert (tmp_path / "Счёт no. 2.tally").read_text() == "0"
    assert labels(studio)[-1] == "Счёт no. 2.tally"


def test_a_file_opens_once_even_through_a_link(symlinks, studio, user, tab, file, tmp_path):
    (tmp_path / "link.TALLY").symlink_to(file)
    user.will_choose_file(tmp_path / "link.TALLY")
    press("Ctrl+O")
    assert studio.tabs.editor_tabs == [tab]


@pytest.mark.parametrize(
    ("answer", "is_open", "on_disk"),
    [("Save", False, "51"), ("Discard", False, "5"), ("Cancel", True, "5")],
)
def test_closing_unsaved_work_asks_first(qtbot, studio, user, tab, file, answer, is_open, on_disk):
    qtbot.keyClicks(tab.field, "1")
    user.will(lambda box: box.button(getattr(QMessageBox.StandardButton, answer)).click())
    press("Ctrl+W")
    assert (bool(studio.tabs.editor_tabs), file.read_text()) == (is_open, on_disk)


def test_quitting_can_be_cancelled(qtbot, studio, user, tab):
    qtbot.keyClicks(tab.field, "1")
    user.will_click("Cancel")
    press("Ctrl+Q")
    assert studio.isVisible()


def test_a_full_disk_is_named_and_nothing_is_lost(qtbot, studio, user, tab, file, monkeypatch):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "")

    said = []
    qtbot.keyClicks(tab.field, "1")
    monkeypatch.setattr(os, "fsync", refuse)
    user.will(lambda box: (said.append(box.informativeText()), box.accept()))
    press("Ctrl+S")
    assert "count.tally: Cannot write the file: the disk is full." in said[0]
    assert (file.read_text(), tab.document.text, tab.is_modified) == ("5", "51", True)


def test_only_the_first_save_over_an_older_format_keeps_the_original(qtbot, studio, file):
    file.write_text("007")
    tab = studio.workspace.open(file)
    for digit in "12":
        qtbot.keyClicks(tab.field, digit)
        press("Ctrl+S")
    kept = {path.name: path.read_text() for path in file.parent.iterdir()}
    assert kept == {"count.tally": "00712", "count.original.tally": "007"}


def test_save_as_does_not_replace_another_tabs_file(studio, user, tab, file):
    choose(studio, "New tally")
    user.will_click("OK")
    assert not studio.workspace.save(studio.tabs.current_tab.document, file)
    assert file.read_text() == "5"


def test_bad_files_are_each_named_and_the_rest_open(studio, file, tmp_path):
    (tmp_path / "binary.tally").write_bytes(b"ab\n\0\0\0\0\0")
    (tmp_path / "other.xyz").write_text("")
    names = ("binary.tally", "gone.tally", "other.xyz")
    studio.open_paths([*(tmp_path / name for name in names), file])
    assert studio.banner.text.splitlines() == [
        "binary.tally, line 2, column 1: This is binary data, not a text file.",
        "gone.tally: Cannot read the file: there is no such file or folder.",
        "other.xyz: Triptych does not know this kind of file. It reads: .tally .note.",
    ]
    assert labels(studio) == ["Welcome", "count.tally"]


def test_a_dropped_file_opens(qtbot, studio, file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    how = (
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(studio, kind(QPointF(400, 400), *how))
    qtbot.waitUntil(lambda: labels(studio)[-1] == "count.tally")


def test_recent_files_reopen_from_the_welcome_page(studio, tab):
    press("Ctrl+W")
    QApplication.processEvents()
    click_button(studio.tabs.current_page, "count.tally")
    assert labels(studio)[-1] == "count.tally"


def test_tabs_places_and_layout_return_at_the_next_start(open_window, studio, tab, tmp_path):
    (tmp_path / "a.note").write_text("hello")
    studio.workspace.open(tmp_path / "a.note")
    tab.playback.play(4)
    studio.docks.history.bring_forward()
    studio.close()
    again = open_window(tally.PLUGIN)
    again.restore_layout()
    again.resume()
    restored = again.tabs.current_tab
    assert [document.text for document in restored.documents] == ["5", "hello"]
    assert restored.total.text() == "9"
    assert again.docks.history.isVisible()
