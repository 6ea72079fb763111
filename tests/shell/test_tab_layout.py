import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QWidget

from studio.shell.playback import Playback
from studio.shell.tab import EditorTab
from studio.shell.tab_layout import TabLayout
from studio.shell.widgets.layouts import column
from studio.shell.widgets.player_view import PlayerView
from tests.support.tally import PLUGIN, TallyDocument
from tests.support.window import choose, press


def around(widget):
    pane = QWidget()
    column(pane, widget)
    pane.setFocusProxy(widget)
    return pane


class ConsoleTab(EditorTab):
    """A tab whose preview has tools beside the player's view, and that notes unused keys."""

    def __init__(self, workspace):
        super().__init__(TallyDocument("0"), workspace)
        self.field, self.tool, self.game, preview = QLineEdit(), QLineEdit(), QLabel(), QWidget()
        self.game.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.view, self.outline, self.keys = PlayerView(self.game), QLabel("Outline"), []
        editor, tools = around(self.field), around(self.tool)
        column(preview, self.view, tools)
        preview.setFocusProxy(self.view)
        self.set_panes(editor, preview, Playback(self), player_view=self.view, author_tools=[tools])

    def keyPressEvent(self, event):
        self.keys.append(event.text())


@pytest.fixture
def console(studio):
    tab = ConsoleTab(studio.workspace)
    studio.workspace.show_page(tab)
    return tab


def shown(studio, tab):
    parts = {"field": tab.field, "tool": tab.tool, "game": tab.game, "outline": tab.outline}
    return {name for name, widget in parts.items() if widget.isVisible()}


def wait_until_active(qtbot, widget):
    qtbot.waitUntil(lambda: QApplication.activeWindow() is widget.window())


def test_one_key_goes_through_the_three_layouts(studio, console):
    press("F10")
    assert (shown(studio, console), console.game.hasFocus()) == ({"game"}, True)
    assert studio.menus.layouts.layouts[TabLayout.PLAYER].isChecked()
    press("F10")
    assert (shown(studio, console), console.field.hasFocus()) == ({"field", "outline"}, True)
    press("F10")
    assert shown(studio, console) == {"field", "tool", "game", "outline"}


def test_the_layout_comes_back_at_the_next_start(open_window, studio, tab):
    press("F10")
    studio.close()
    again = open_window(PLUGIN)
    again.resume()
    assert again.tabs.current_tab.tab_layout is TabLayout.PLAYER


def test_each_tab_has_its_own_layout(studio, console, tab):
    choose(studio, "Editor only")
    studio.workspace.show_page(console)
    assert (tab.tab_layout, console.tab_layout) == (TabLayout.EDITOR, TabLayout.SPLIT)
    assert studio.menus.layouts.layouts[TabLayout.SPLIT].isChecked()


@pytest.mark.parametrize(
    ("layout", "part"),
    [(TabLayout.PLAYER, "field"), (TabLayout.PLAYER, "tool"), (TabLayout.EDITOR, "game")],
)
def test_going_to_something_hidden_shows_it(console, layout, part):
    console.set_tab_layout(layout)
    widget = getattr(console, part)
    widget.setFocus()
    assert (widget.isVisible(), widget.hasFocus()) == (True, True)


def test_the_debugger_keys_work_with_the_preview_hidden(tab):
    tab.playback.set_inputs([1, 2])
    tab.set_tab_layout(TabLayout.EDITOR)
    press("F8")
    assert tab.total.text() == "6"


def test_the_players_window_leaves_the_tab_as_a_console(qtbot, studio, console):
    console.set_tab_layout(TabLayout.PLAYER)
    press("Shift+F11")
    wait_until_active(qtbot, console.game)
    assert console.game.window() is not studio
    assert shown(studio, console) == {"game", "tool"}
    press("A")
    assert console.keys[-1] == "a"
    console.game.window().close()
    assert (console.game.window(), shown(studio, console)) == (studio, {"game"})
    assert not studio.menus.layouts.own_window.isChecked()


def test_the_key_for_the_preview_goes_to_the_players_window(qtbot, studio, console):
    press("Shift+F11")
    wait_until_active(qtbot, console.game)
    studio.activateWindow()
    wait_until_active(qtbot, console.field)
    press("Alt+0")
    qtbot.waitUntil(console.game.hasFocus)


def test_the_debugger_keys_work_in_the_players_window(qtbot, tab):
    tab.playback.set_inputs([1, 2])
    press("Shift+F11")
    wait_until_active(qtbot, tab.total)
    press("F8")
    assert tab.total.text() == "6"


@pytest.mark.parametrize("key", ["Esc", "F11"])
@pytest.mark.parametrize("from_window", [False, True])
def test_full_screen_returns_to_where_the_view_was(qtbot, studio, console, key, from_window):
    if from_window:
        press("Shift+F11")
        wait_until_active(qtbot, console.game)
    press("F11")
    wait_until_active(qtbot, console.game)
    assert console.game.window().isFullScreen()
    press(key)
    assert (console.game.isVisible(), console.game.window().isFullScreen()) == (True, False)
    assert (console.game.window() is not studio) == from_window


def test_the_players_window_outlives_a_change_of_tab_but_not_its_own(studio, console):
    console.view.open_window()
    window = console.game.window()
    studio.show_welcome()
    assert window.isVisible()
    studio.workspace.close_page(console)
    assert not window.isVisible()


def test_a_notice_moves_nothing(qtbot, studio, tab):
    def places():
        QApplication.processEvents()
        return [(each.mapTo(studio, QPoint()), each.size()) for each in (tab.field, tab.total)]

    before = places()
    qtbot.keyClicks(tab.field, "x")
    for banner in (tab.banner, studio.banner, tab.preview.fault_banner):
        banner.show_message("Something happened.")
    assert tab.preview.stale_banner.isVisible()
    assert places() == before


def test_a_stored_view_brings_back_the_game_the_layout_and_the_split(qtbot, studio, tab, file):
    tab.playback.set_inputs([1, 2], 2)
    with qtbot.waitSignal(tab.view_changed):
        tab.splitter.moveSplitter(400, 1)
    with qtbot.waitSignal(tab.view_changed):
        press("F10")
    stored = json.loads(json.dumps(tab.stored_view()))
    studio.workspace.close_page(tab)
    again = studio.workspace.open(file)
    again.restore_view(stored)
    assert (again.total.text(), again.tab_layout) == ("8", TabLayout.PLAYER)
    again.set_tab_layout(TabLayout.SPLIT)
    assert again.field.width() == pytest.approx(400, abs=2)


@pytest.mark.parametrize(
    "shell", [{}, {"shell": None}, {"shell": {"layout": [], "editor_share": -1}}]
)
def test_a_view_of_the_first_release_or_a_damaged_one_restores_the_game(tab, shell):
    tab.restore_view({"inputs": [4], **shell})
    assert (tab.total.text(), tab.tab_layout) == ("9", TabLayout.SPLIT)
