import json

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from studio.shell.branch_model import Column
from studio.shell.playback import BranchHooks
from tests.support import tally
from tests.support.fit import LANGUAGES, misfits, show_on_laptop
from tests.support.window import click_button, press, type_text

LEFT = Qt.MouseButton.LeftButton
SAVED = "10 20 30 40"


@pytest.fixture
def save(file):
    path = file.with_name("tester.sums")
    path.write_text(SAVED)
    return path


@pytest.fixture
def tab(studio, file, save):
    tab = studio.workspace.open(file)
    tab.playback.switch_to(tab.playback.tree.find(f"file:{save}"))
    return tab


@pytest.fixture
def show_branches(qtbot, tab):
    def show():
        press("Ctrl+B")
        dialog = tab.preview.bar.branches.dialog
        qtbot.waitUntil(lambda: QApplication.activeWindow() is dialog)
        return dialog

    return show


def play(tab, step, *numbers):
    tab.playback.seek(step)
    for number in numbers:
        type_text(tab.plays.entry, f"{number}\r")


def texts(dialog, column=Column.TITLE):
    return [dialog.model.index(row, column).data() for row in range(dialog.model.rowCount())]


def click_row(qtbot, dialog, title, *, double=False):
    index = dialog.model.index(texts(dialog).index(title), Column.TITLE)
    place = dialog.view.visualRect(index).center()
    qtbot.mouseClick(dialog.view.viewport(), LEFT, pos=place)
    if double:
        qtbot.mouseDClick(dialog.view.viewport(), LEFT, pos=place)


def test_a_try_in_a_file_branches_and_leaves_the_file_alone(qtbot, tab, save, show_branches):
    play(tab, 2, 1, 2)
    assert (tab.total.text(), tab.preview.bar.branches.title) == ("38", "After step 2: +1, +2")
    press("Ctrl+S")
    dialog = show_branches()
    assert texts(dialog) == ["tester.sums", "After step 2: +1, +2"]
    click_row(qtbot, dialog, "tester.sums", double=True)
    assert (tab.total.text(), save.read_text()) == ("105", SAVED)


def test_restarting_branches_from_the_root(tab):
    press("Ctrl+F7")
    type_text(tab.plays.entry, "7\r")
    assert (tab.total.text(), list(tab.preview.bar.scrubber.forks)) == ("12", [0])
    press("Ctrl+Shift+F7")
    assert tab.total.text() == "105"


def test_the_next_branch_is_shown_at_the_same_step(tab):
    play(tab, 2, 1, 2, 3)
    tab.playback.seek(3)
    press("Ctrl+Shift+F8")
    assert (tab.preview.bar.position.text(), tab.total.text()) == ("3 / 4", "65")


def test_a_fork_in_a_long_play_names_its_branches_and_takes_a_click(qtbot, tab):
    tab.playback.start_branch([0] * 5000)
    play(tab, 2507, 3)
    tab.playback.switch_to(tab.playback.tree.branches[1], 0)
    scrubber = tab.preview.bar.scrubber
    middle = QPoint(scrubber.width() // 2, 10)
    QApplication.sendEvent(
        scrubber, QHelpEvent(QEvent.Type.ToolTip, middle, scrubber.mapToGlobal(middle))
    )
    assert "After step 2507: +3" in QToolTip.text()
    QToolTip.hideText()
    qtbot.mouseClick(scrubber, LEFT, pos=middle)
    assert tab.playback.cursor.step == 2507


def test_a_branch_is_named_deleted_and_brought_back(tab, user, show_branches):
    play(tab, 2, 1)
    dialog = show_branches()
    user.will(lambda asked: (asked.setTextValue("R&D <b>"), asked.accept()))
    press("F2")
    assert texts(dialog) == ["tester.sums", "R&D <b>"]
    click_button(dialog, "Delete")
    assert (texts(dialog), tab.total.text()) == (["tester.sums"], "35")
    assert dialog.hint.text().endswith("deleted. Press Ctrl+Z to undo.")
    dialog.undo_action.trigger()
    assert (texts(dialog), tab.total.text()) == (["tester.sums", "R&D <b>"], "36")


def test_the_dialogs_keys_leave_the_document_alone(qtbot, tab, show_branches):
    qtbot.keyClicks(tab.field, "0")
    play(tab, 2, 1)
    play(tab, 1, 2)
    dialog = show_branches()
    press("Ctrl+A")
    press("Del")
    assert texts(dialog) == ["tester.sums"]
    press("Ctrl+Z")
    press("Ctrl+Z")
    assert (len(texts(dialog)), tab.document.text) == (3, "50")
    press("F7")
    assert tab.playback.cursor.step == 1


def test_the_other_unnamed_branches_go_at_once(tab, show_branches):
    for number in (1, 2, 3):
        play(tab, 1, number)
    dialog = show_branches()
    dialog.clean_action.trigger()
    assert texts(dialog) == ["tester.sums", "After step 1: +3"]


def test_a_saved_branch_becomes_its_file(tab, user, save, show_branches):
    play(tab, 2, 1)
    dialog = show_branches()
    user.will_choose_file(save.with_name("mine.sums"))
    press("Ctrl+S")
    assert (save.with_name("mine.sums").read_text(), save.read_text()) == ("10 20 1", SAVED)
    assert texts(dialog) == ["tester.sums", "mine.sums"]
    assert not dialog.rename_action.isEnabled()
    assert not dialog.delete_action.isEnabled()


def test_a_branch_that_the_game_cannot_replay_says_so(tab, show_branches):
    play(tab, 2, -1)
    dialog = show_branches()
    assert texts(dialog, Column.VERDICT) == ["Wins", "Cannot be saved"]
    assert (dialog.save_action.isEnabled(), dialog.hint.text()) == (
        False,
        "A player cannot subtract.",
    )


def test_the_open_dialog_follows_edits_and_keeps_its_selection(qtbot, tab, show_branches):
    play(tab, 2, -1)
    dialog = show_branches()
    click_row(qtbot, dialog, "tester.sums")
    tab.playback.add_branch([9], "Found", "key")
    assert [branch.name for branch in dialog.selected] == ["tester.sums"]
    tab.playback.mirror(dialog.selected[0].key, [10, 20], "tester.sums")
    tab.document.edit("0")
    assert texts(dialog, Column.VERDICT)[0] == "Falls short"


def test_the_dialog_goes_with_its_tab(studio, file, show_branches):
    dialog = show_branches()
    other = file.with_name("other.tally")
    other.write_text("1")
    studio.workspace.open(other)
    assert not dialog.isVisible()


def test_no_lines_cross_in_the_drawing(qtmodeltester, tab, show_branches):
    play(tab, 1, 1, 1, 1)
    play(tab, 3, 2)
    tab.playback.add_branch([10, 20, 30, 5], "late")
    tab.playback.add_branch([7], "early")
    model = show_branches().model
    drawn = [(row.node.fork, sorted(row.descending)) for row in model.rows]
    assert drawn == [(0, [0, 1, 3]), (3, [0, 1]), (1, [0, 3]), (3, [0]), (0, [])]
    qtmodeltester.check(model)


def test_branches_come_back_and_a_changed_file_is_read_anew(studio, tab, file, save):
    play(tab, 2, 1, 2)
    tab.playback.rename_branch(tab.playback.branch, "Попытка")
    play(tab, 0, 7, 8)
    tab.playback.seek(1)
    stored = json.loads(json.dumps(tab.stored_view()))
    studio.workspace.close_page(tab)
    save.write_text("10 20")
    tab = studio.workspace.open(file)
    tab.restore_view(stored)  # a second time, as when a reopened tab is then recovered
    found = [(each.name, each.inputs) for each in tab.playback.tree.branches]
    assert found == [("tester.sums", (10, 20)), ("Попытка", (10, 20, 1, 2)), ("", (7, 8))]
    assert (tab.preview.bar.position.text(), tab.total.text()) == ("1 / 2", "12")


def test_the_bars_buttons_stay_put_while_branches_come(qtbot, tab):
    bar = tab.preview.bar
    qtbot.wait(1)
    before = bar.scrubber.geometry(), bar.branches.geometry()
    play(tab, 2, *range(1, 12))
    QApplication.processEvents()
    assert (bar.scrubber.geometry(), bar.branches.geometry()) == before


def test_a_title_has_the_first_inputs_that_the_game_words(tab):
    tab.playback.hooks = BranchHooks(lambda number: f"add\n{number}" if number else "")
    titles = []
    for inputs in ([0], [0, 1, 0], [2] * 9, [10, 20, 0]):
        tab.playback.start_branch(inputs)
        titles.append(tab.preview.bar.branches.title)
    long = ", ".join(["add 2"] * 8) + "…"
    assert titles == ["New play", "add 1", long, "Up to step 3"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_dialog_fits_a_laptop(qtbot, open_window, file, save, language):
    window = open_window(tally.PLUGIN, language=language)
    button = window.workspace.open(file).preview.bar.branches
    show_on_laptop(qtbot, window)
    qtbot.mouseClick(button, LEFT)
    assert misfits(button.dialog) == []
