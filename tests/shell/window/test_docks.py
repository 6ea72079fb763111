from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QLabel

from studio.shell.page import Page
from studio.shell.tab_layout import TabLayout
from tests.support import tally
from tests.support.window import press


class OutlinedPage(Page):
    outline_is_empty = False

    def __init__(self):
        super().__init__()
        self.outline = QLabel("Chapter one")


def open_docks(window):
    return {dock.objectName() for dock in window.findChildren(QDockWidget) if dock.isVisible()}


def test_no_empty_dock_takes_room(studio, tab):
    assert open_docks(studio) == set()
    page = OutlinedPage()
    studio.workspace.show_page(page)
    assert open_docks(studio) == {"outline"}
    page.outline_is_empty = True
    studio.workspace.show_page(tab)
    studio.workspace.show_page(page)
    assert open_docks(studio) == set()
    press("Alt+1")
    assert open_docks(studio) == {"outline"}


def test_problems_open_on_request_and_close_with_the_last_one(qtbot, studio, tab):
    qtbot.keyClicks(tab.field, "x")
    assert open_docks(studio) == set()
    qtbot.mouseClick(studio.status.counts, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: studio.docks.problems.height() > studio.height() / 4)
    press("Ctrl+Z")
    assert open_docks(studio) == set()


def test_docks_that_a_layout_hides_come_back_at_the_next_start(studio, tab, open_window):
    press("Alt+4")
    tab.set_tab_layout(TabLayout.PLAYER)
    assert open_docks(studio) == set()
    studio.close()
    again = open_window(tally.PLUGIN)
    again.restore_layout()
    again.workspace.show_page(OutlinedPage())
    assert open_docks(again) == {"outline", "history"}
