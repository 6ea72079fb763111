import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from studio.shell import faults, theme
from studio.shell.docks.problems_model import FIX, MESSAGE, PLACE
from studio.shell.preferences import Preferences
from studio.shell.widgets.empty_state import ViewHint
from studio.shell.window.preferences_dialog import PreferencesDialog
from tests.support.window import choose, press


def click_cell(qtbot, view, index):
    qtbot.mouseClick(
        view.viewport(), Qt.MouseButton.LeftButton, pos=view.visualRect(index).center()
    )


def test_a_problem_is_listed_revealed_and_fixed(qtbot, qtmodeltester, studio, tab):
    qtbot.keyClicks(tab.field, "x")
    press("Alt+3")
    view, model = studio.docks.problems.view, studio.docks.problems.model
    qtmodeltester.check(model)
    shown = [model.index(0, column).data() for column in (MESSAGE, PLACE)]
    assert shown == ["“5x” is not a number.", "line 1"]
    assert "1 error" in studio.status.counts.text()
    assert tab.preview.stale_banner.isVisible()
    assert tab.total.text() == "5"

    click_cell(qtbot, view, model.index(0, MESSAGE))
    assert tab.field.selectedText() == "5x"
    click_cell(qtbot, view, model.index(0, FIX))
    menu = QApplication.activePopupWidget()
    qtbot.keyClick(menu, Qt.Key.Key_Down)
    qtbot.keyClick(menu, Qt.Key.Key_Return)
    assert (tab.total.text(), model.rowCount()) == ("0", 0)
    assert not tab.preview.stale_banner.isVisible()


def test_the_files_dock_lists_and_opens_only_game_files(qtbot, studio, file):
    file.with_suffix(".txt").write_text("")
    studio.open_paths([file.parent])
    tree = studio.docks.files.tree
    qtbot.waitUntil(lambda: tree.model().rowCount(tree.rootIndex()) == 1)
    click_cell(qtbot, tree, tree.model().index(0, 0, tree.rootIndex()))
    qtbot.keyClick(tree, Qt.Key.Key_Return)
    assert studio.tabs.current_tab.document.path == file


def test_the_files_dock_says_when_a_folder_has_no_game_files(qtbot, studio, file):
    (empty := file.parent / "empty").mkdir()
    tree = studio.docks.files.tree
    hint = tree.findChild(ViewHint)
    studio.open_paths([file.parent])
    qtbot.waitUntil(lambda: not hint.isVisible())
    studio.open_paths([empty])
    assert hint.isVisible()
    studio.open_paths([file.parent])
    qtbot.waitUntil(lambda: not hint.isVisible())


def test_the_history_goes_back_several_edits(qtbot, studio, tab):
    qtbot.keyClicks(tab.field, "123")
    press("Alt+4")
    view = studio.docks.history.widget()
    click_cell(qtbot, view, view.model().index(1, 0))
    assert tab.document.text == "51"


def test_the_palette_runs_a_command_found_by_its_words(qtbot, tab):
    tab.playback.set_inputs([1, 2])
    press("Ctrl+Shift+P")
    palette = QApplication.activePopupWidget()
    qtbot.keyClicks(palette.field, "LAST play")
    qtbot.keyClick(palette.field, Qt.Key.Key_Return)
    assert tab.total.text() == "8"


def test_the_edit_menu_acts_on_the_focused_field(studio, tab):
    choose(studio, "Select all")
    choose(studio, "Cut")
    assert (tab.document.text, QApplication.clipboard().text()) == ("", "5")


def test_the_edit_menu_works_by_its_keys(qtbot, studio, tab):
    QApplication.clipboard().setText("7")
    press("Alt+E")
    qtbot.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_P)
    assert tab.document.text == "57"


def test_preferences_apply_at_once_and_are_kept(qtbot, studio, file):
    press("Ctrl+,")
    dialog = studio.findChild(PreferencesDialog)
    qtbot.keyClicks(dialog.theme, "D")
    qtbot.keyClicks(dialog.font_size, "14")
    qtbot.keyClicks(dialog.language, "F")
    dialog.close()
    assert theme.is_dark()
    assert QApplication.font().pointSize() == 14
    assert (Preferences().theme, Preferences().language) == ("dark", "fr")


def test_a_fault_in_a_slot_is_shown_and_logged(qtbot, studio, tab, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(faults.log, "handlers", [])
    faults.FaultLog(studio).faulted.connect(studio.show_fault)
    QTimer.singleShot(0, lambda: 1 / 0)
    qtbot.waitUntil(lambda: "ZeroDivisionError" in tab.preview.fault_banner.text)
    faults.log.handlers[0].close()
    assert "Traceback" in faults.log_path().read_text()
