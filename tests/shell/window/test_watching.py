from studio.core import files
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
    click_button(tab.banner, "Reload and lose my edits")
    assert (tab.document.text, tab.is_modified) == ("60", False)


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


def test_a_file_that_turns_unreadable_leaves_the_document(qtbot, studio, tab, file):
    file.write_bytes(b"\0\0\0")
    qtbot.waitUntil(studio.banner.isVisible)
    assert (tab.document.text, tab.is_modified) == ("5", True)
