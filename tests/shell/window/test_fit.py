import pytest
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLabel,
    QListWidget,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTabBar,
    QTableWidget,
    QToolBar,
    QWidget,
)

from studio.shell.page import Page
from studio.shell.widgets.layouts import row
from studio.shell.window.preferences_dialog import PreferencesDialog
from tests.support import tally
from tests.support.fit import LANGUAGES, misfits, show_on_laptop
from tests.support.window import press

LONG = "A text that is much too long for the room that it gets"


def filled(kind, fill):
    def make():
        widget = kind()
        fill(widget)
        return widget

    return make


def scrolled(area):
    area.setWidgetResizable(True)
    area.setWidget(QLabel(LONG))


def headed(table):
    table.setColumnCount(1)
    table.setHorizontalHeaderLabels([LONG])


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: QLabel(LONG), "clips its text"),
        (lambda: QLabel(LONG * 3, wordWrap=True), "clips its text"),
        (lambda: QPushButton(LONG), "clips its text"),
        (filled(QComboBox, lambda box: box.addItem(LONG)), "clips its text"),
        (filled(QWidget, lambda box: row(box, QPushButton(LONG))), "is crushed"),
        (filled(QWidget, lambda box: QLabel("x", box).move(200, 0)), "reaches outside"),
        (filled(QTabBar, lambda bar: bar.addTab(LONG)), "hides some of its tabs"),
        (filled(QToolBar, lambda bar: [*map(bar.addAction, LONG.split())]), "hides some of its b"),
        (filled(QScrollArea, scrolled), "too narrow"),
        (filled(QTableWidget, headed), "clips the headings"),
        (filled(QListWidget, lambda rows: rows.addItems(LONG.split())), "under three lines"),
    ],
)
def test_each_kind_of_misfit_is_found(qtbot, make, fault):
    qtbot.addWidget(window := QWidget())
    widget = make()
    widget.setParent(window)
    widget.setFixedSize(120, 36)
    window.show()
    assert any(fault in each for each in misfits(window))


def test_a_window_that_is_too_tall_is_found(qtbot):
    qtbot.addWidget(window := QWidget(minimumHeight=740))
    window.show()
    assert "larger than the screen" in misfits(window)[0]


def test_many_tabs_leave_room_for_the_buttons_beside_them(qtbot, studio):
    show_on_laptop(qtbot, studio)
    for _ in range(12):
        studio.workspace.show_page(page := Page())
        page.setWindowTitle(LONG)
    assert misfits(studio) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_welcome_page_and_the_dialogs_fit(qtbot, open_window, language):
    window = open_window(language=language)
    show_on_laptop(qtbot, window)
    assert misfits(window) == []
    press("Ctrl+Shift+P")
    palette = QApplication.activePopupWidget()
    assert misfits(palette) == []
    palette.close()
    press("Ctrl+,")
    assert misfits(window.findChild(PreferencesDialog)) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tab_fits_in_each_layout_with_its_docks_and_questions(
    qtbot, open_window, user, file, language
):
    window = open_window(tally.PLUGIN, language=language)
    show_on_laptop(qtbot, window)
    tab = window.workspace.open(file)
    tab.field.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    qtbot.keyClicks(tab.field, "x")
    for key in ("Alt+1", "Alt+2", "Alt+3", "Alt+4", "F10", "F10"):
        press(key)
        assert misfits(window) == [], key
    press("Ctrl+S")
    qtbot.keyClicks(tab.field, "y")
    found = []
    for ask in (window.menus.file.earlier_versions, window.menus.file.close, window.menus.about):
        user.will(lambda dialog: (found.extend(misfits(dialog)), dialog.close()))
        ask.trigger()
        qtbot.waitUntil(lambda: not user.answers and QApplication.activeModalWidget() is None)
    assert found == []
