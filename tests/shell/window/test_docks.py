import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QDockWidget, QLabel

from studio.core.problems import TextPlace
from studio.shell.page import Page
from studio.shell.tab_layout import TabLayout
from tests.support import tally
from tests.support.fit import show_on_laptop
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
    assert open_docks(studio) == {"problems"}
    press("Ctrl+Z")
    assert open_docks(studio) == set()


@pytest.mark.parametrize(("count", "rows_shown"), [(1, 1), (5, 5), (28, 8)])
def test_problems_open_at_a_height_that_suits_their_number(qtbot, studio, tab, count, rows_shown):
    show_on_laptop(qtbot, studio)
    tab.set_problems([tally.NOT_A_NUMBER.at(TextPlace(n + 1), text=str(n)) for n in range(count)])
    press("Alt+3")
    view = studio.docks.problems.view
    qtbot.waitUntil(
        lambda: 0 <= view.viewport().height() // view.sizeHintForRow(0) - rows_shown <= 4
    )


def test_the_tabs_stay_in_place_as_docks_come_and_go(studio, tab):
    before = studio.tabs.bar.mapTo(studio, QPoint())
    studio.workspace.show_page(OutlinedPage())
    QApplication.processEvents()
    assert (open_docks(studio), studio.tabs.bar.mapTo(studio, QPoint())) == ({"outline"}, before)


def test_a_moved_tab_keeps_its_page(qtbot, studio, tab):
    studio.workspace.show_page(last := OutlinedPage())
    bar, welcome = studio.tabs.bar, studio.tabs.pages[0]
    bar.moveTab(2, 0)
    assert (studio.tabs.pages, studio.tabs.current_page) == ([last, welcome, tab], last)
    qtbot.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(2).center())
    assert studio.tabs.current_page is tab
    qtbot.mouseClick(bar, Qt.MouseButton.MiddleButton, pos=bar.tabRect(2).center())
    assert (studio.tabs.pages, studio.tabs.current_page) == ([last, welcome], welcome)


def test_docks_that_a_layout_hides_come_back_at_the_next_start(studio, tab, open_window):
    press("Alt+4")
    tab.set_tab_layout(TabLayout.PLAYER)
    assert open_docks(studio) == set()
    studio.close()
    again = open_window(tally.PLUGIN)
    again.restore_layout()
    again.workspace.show_page(OutlinedPage())
    assert open_docks(again) == {"outline", "history"}
