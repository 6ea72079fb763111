import pytest
from PySide6.QtCore import Qt

from studio.core.versions.store import VersionStore
from tests.support.window import choose, click_button, press


@pytest.fixture
def history(qtbot, tab):
    """The file has held "5", "51" and now "512"."""
    for digit in "12":
        qtbot.keyClicks(tab.field, digit)
        press("Ctrl+S")


def shown_lines(qtbot, dialog):
    qtbot.waitUntil(lambda: "Restoring" in dialog.difference.summary.text(), timeout=20_000)
    return dialog.difference.lines.toPlainText().splitlines()


def test_versions_are_listed_latest_first_with_what_differs(qtbot, user, studio, history):
    def look(dialog):
        assert dialog.list.topLevelItemCount() == 2
        assert shown_lines(qtbot, dialog) == ["+ 51", "− 512"]
        qtbot.keyClick(dialog.list, Qt.Key.Key_Down)
        assert shown_lines(qtbot, dialog) == ["+ 5", "− 512"]
        click_button(dialog, "Close")

    user.will(look)
    choose(studio, "Earlier versions…")


def test_a_version_opens_beside_its_file(user, studio, history, file):
    for _ in range(2):
        user.will_click("Open a copy")
        choose(studio, "Earlier versions…")
        copy = studio.tabs.current_tab.document
        assert (copy.text, copy.path.parent, file.read_text()) == ("51", file.parent, "512")
        studio.workspace.open(file)
    assert len(studio.tabs.editor_tabs) == 3


def test_a_restore_loses_neither_the_file_nor_unsaved_edits(
    qtbot, user, studio, tab, history, file, tmp_path
):
    qtbot.keyClicks(tab.field, "3")
    user.will_click("Restore")
    choose(studio, "Earlier versions…")
    assert (file.read_text(), tab.document.text, tab.is_modified) == ("51", "51", False)
    store, kept = VersionStore(), []
    for version in store.versions():
        store.extract(version, tmp_path / version.id)
        kept.append((tmp_path / version.id).read_text())
    assert kept == ["5123", "512", "51", "5"]
    press("Ctrl+Z")
    assert tab.document.text == "5123"


def test_a_file_that_is_gone_can_be_restored(user, studio, history, file):
    press("Ctrl+W")
    file.unlink()
    user.will_click("Restore")
    choose(studio, "Earlier versions…")
    assert (file.read_text(), studio.tabs.current_tab.document.path) == ("51", file)


def test_a_file_with_no_versions_says_so(user, studio, tab):
    def look(dialog):
        assert "No earlier version" in dialog.difference.summary.text()
        click_button(dialog, "Restore")
        assert dialog.isVisible()
        dialog.reject()

    user.will(look)
    choose(studio, "Earlier versions…")


def test_the_store_takes_a_saved_file_unasked(qtbot, history, studio_home):
    qtbot.waitUntil(
        lambda: len(list(studio_home.glob("versions/objects/[!.]*"))) == 2, timeout=20_000
    )
