"""The data folder that version 1 left still gives its settings, tabs and unsaved work."""

import os
import shutil

import pytest
from PySide6.QtCore import QSettings, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from studio.editors.sigame.scenario.user_scenarios import saved_scenarios
from studio.engines.sigame import Step, read_package
from studio.shell.playback import Playback
from studio.shell.preferences import Preferences
from tests.released import content
from tests.support.sigame_packages import files_of
from tests.support.window import click_button

PATIENCE_MS = 60_000


@pytest.fixture
def settings(released, install_home, qapp):
    font = QApplication.font()
    install_home(released / "settings")
    yield
    QApplication.setFont(font)


def file_names(window):
    return [[each.title for each in tab.documents] for tab in window.tabs.editor_tabs]


def play_of(qtbot, window, tab):
    """The inputs of a tab's play, and the step that it shows."""
    window.workspace.show_page(tab)
    playback = tab.findChild(Playback)
    qtbot.waitUntil(lambda: playback.frame is not None, timeout=PATIENCE_MS)
    return [str(each) for each in playback.inputs], playback.cursor.step


def test_preferences_and_remembered_answers_stay(settings, work):
    preferences = Preferences()
    assert (preferences.language, preferences.theme, preferences.font_size) == ("fr", "dark", 13)
    assert preferences.file("donjon/actions") == work / "actions.djn"
    remembered = {
        "files/last_folder": work.as_posix(),
        "sigame/author": "Автор, l'auteur",
        "sigame/search_folder": work.as_posix(),
        "zwadrax/reader_folder": (work / "reader").as_posix(),
    }
    assert {key: QSettings().value(key) for key in remembered} == remembered


def test_the_window_has_its_size_docks_and_recent_files(settings, work, open_window):
    window = open_window()
    window.restore_layout()
    assert window.size() == QSize(780, 640).expandedTo(window.minimumSize())
    assert window.dockWidgetArea(window.docks.files) == Qt.DockWidgetArea.RightDockWidgetArea
    assert window.tabs.bar.isVisible()  # that release had no tool bar to store
    assert window.toolBarArea(window.tabs.bar.parent()) == Qt.ToolBarArea.TopToolBarArea
    recent = [work / name for name in ("veille.djn", "steps.zwl", "quiz.siq")]
    assert window.workspace.recent.paths == recent


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("quiz.siq", {"Automatic prices": False}),
        ("veille.djn", {"Sound": False}),
        (
            "steps.zwl",
            {
                "Grid lines": False,
                "All wires": False,
                "Where the heroes can walk": True,
                "Stones and switches that are not needed": False,
                "Level as text": True,
                "Solve after each edit": False,
            },
        ),
    ],
)
def test_each_option_is_as_the_user_left_it(settings, work, open_window, name, options):
    actions = open_window().workspace.open(work / name).findChildren(QAction)
    shown = {each.text(): each.isChecked() for each in actions if each.isCheckable()}
    assert {text: shown.get(text) for text in options} == options


def test_named_scenarios_stay(settings):
    scenarios = {each.name: each.script for each in saved_scenarios()}
    assert scenarios == {"Тихий торг": content.SCRIPT, "Cadeau": (Step("accept"),)}


def test_a_session_comes_back_with_its_tabs_and_plays(
    qtbot, released, work, install_home, open_window
):
    install_home(released / "session")
    window = open_window()
    window.resume()
    assert file_names(window) == [
        ["quiz.siq"],
        ["steps.zwl", "steps.solution.zws"],
        ["ladders.zwl"],
        ["veille.djn", "veille.sol"],
        ["brouillon.djn"],
    ]
    quiz, solved, played, debugged, draft = window.tabs.editor_tabs
    if os.sep == "/":  # the tab in front is found by its path as the system spells it
        assert window.tabs.current_tab is played
    assert (quiz.view_state()["current"], quiz.view_state()["zoom"]) == ([0, 0, 2], 1)
    solution = (work / "steps.solution.zws").read_text(encoding="utf-8").split()
    assert play_of(qtbot, window, solved) == (solution, 4)
    assert play_of(qtbot, window, played) == (["right", "right", "left"], 2)
    assert played.view_state()["screen"] == 1
    steps = ["g:0.25", "c:regarder", "c:prendre la lampe", "c:nord"]
    assert play_of(qtbot, window, debugged) == (steps, 2)
    steps = ["g:0.9316218177502665", "c:prendre la lampe", "c:nord"]
    assert play_of(qtbot, window, draft) == (steps, 2)
    view = draft.view_state()
    assert (view["watches"], view["conditions"]) == (["le score"], ["le joueur possède la lampe"])
    assert view["lines"] == [f"9:{work / 'brouillon.djn'}"]
    assert not any(tab.is_modified for tab in window.tabs.editor_tabs)


def test_the_copies_of_a_crash_are_recovered_and_saved(
    qtbot, released, work, studio_home, open_window
):
    shutil.copytree(released / "recovery", studio_home / "recovery")
    window = open_window()
    window.resume()
    click_button(window, "Recover")
    qtbot.waitUntil(lambda: len(window.tabs.editor_tabs) == 4, timeout=PATIENCE_MS)
    assert file_names(window) == [
        ["quiz.siq"],
        ["steps.zwl", "steps.solution.zws"],
        ["veille.djn", "veille.sol"],
        ["Untitled.djn"],
    ]
    *documents, untitled = (document for _, document in window.tabs.documents())
    assert untitled.text == "Le grenier est un lieu.\n" + content.NEW_LINE
    for document in documents:
        assert document.is_modified
        assert window.workspace.save(document)
    qtbot.waitUntil(lambda: not any(each.is_modified for each in documents), timeout=PATIENCE_MS)

    package = read_package(work / "quiz.siq").package
    assert (package.name, package.rounds) == ("Renamed", content.rounds())
    assert files_of(package) == files_of(content.edited(content.saved_package()))
    copies = {
        "steps.zwl": "23bf7f27/copy.zwl",
        "steps.solution.zws": "6dfa419b/copy.zws",
        "veille.djn": "49600e0e/copy.djn",
        "veille.sol": "74185187/copy.sol",
    }
    for name, copy in copies.items():
        (kept,) = released.glob(f"recovery/*/{copy}")
        assert (work / name).read_bytes() == kept.read_bytes(), name
