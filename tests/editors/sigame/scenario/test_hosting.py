"""A contest is built in the editor, and then played by real people."""

import json
from dataclasses import replace

from PySide6.QtWidgets import QApplication, QDialogButtonBox

from studio.editors.sigame.hosting.record import GameRecord
from studio.editors.sigame.scenario.step_form import NEW_PARAMETER
from studio.engines.sigame import Do, Item, Package, Round, Storage, Theme
from studio.engines.sigame.hosting import Wait
from studio.engines.sigame.scripts import example_scenarios
from tests.support.fit import LAPTOP, misfits
from tests.support.sigame_packages import package_of, question
from tests.support.sigame_scenarios import pick, select, will_name
from tests.support.window import choose, press, type_text

CLUES = next(each.script for each in example_scenarios() if each.name == "Falling clues")


def clues():
    asked = question(300, type="Falling clues", script=CLUES)
    return asked.with_items("secondClue", (Item("Two"),)).with_items("thirdClue", (Item("Three"),))


def host(qtbot, user, tab, *names):
    def fill_in(dialog):
        dialog.count.setValue(len(names))
        for field, name in zip(dialog.names, names, strict=False):
            type_text(field, name)
        dialog.switches["is_advanced_by_hand"].setChecked(True)
        dialog.times["press"].setValue(120)
        dialog.accept()

    if names:
        user.will(fill_in)
    choose(tab.window(), "Host a game…")
    window = tab.hosting.window
    qtbot.waitUntil(window.isActiveWindow)
    return window


def keys(*shortcuts):
    for shortcut in shortcuts:
        press(shortcut)
        QApplication.processEvents()


def test_the_console_shows_the_answer_and_a_slip_is_taken_back(open_package, qtbot, user):
    window = host(qtbot, user, open_package(package_of(question())).tab, "Ана", "Léo")
    window.resize(LAPTOP)
    keys("Return", "Return", "1")
    assert "Ана presses too early" in window.game_screen.commentary.text
    keys("Space", "2")
    assert "Helium" in window.console.notes.text()
    assert misfits(window) == []
    keys("-", "Ctrl+Z")
    assert (window.runner.state.game.sums, window.runner.is_paused) == ((0, 0), True)
    window.console.extras["Right × ½"].click()
    assert window.runner.state.game.sums == (0, 50)


def test_a_timer_runs_out_by_itself(open_package, qtbot, user):
    tab = open_package(package_of(question(text="A?"), question(200))).tab
    user.will(lambda dialog: (dialog.times["press"].setValue(1), dialog.accept()))
    window = host(qtbot, user, tab)
    keys("Return", "Return")
    qtbot.waitUntil(lambda: window.runner.state.wait is Wait.CONTENT, timeout=20_000)
    assert window.runner.state.game.play.is_answer_shown


def test_two_players_cannot_share_a_button(open_package, user):
    def clash(dialog):
        dialog.keys[1].setKeySequence("1")
        start = dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok)
        assert (start.isEnabled(), bool(dialog.fault.text())) == (False, True)
        dialog.reject()

    user.will(clash)
    open_package(package_of(question())).tab.hosting.action.trigger()


def test_a_game_is_taken_up_where_it_was_left(open_package, qtbot, user):
    package = package_of(question(), question(200))
    tab = open_package(package).tab
    host(qtbot, user, tab, "Ана", "Léo")
    keys("Return", "Return", "Space", "2", "+")
    stored = json.loads(json.dumps(tab.view_state()))
    tab.hosting.window.close()
    tab = open_package(package).tab
    tab.restore_view_state(stored)
    user.will_click("Go on")
    runner = host(qtbot, user, tab).runner
    assert (runner.state.game.sums, runner.is_paused) == ((0, 100), True)
    assert GameRecord.from_json(stored["hosted"] | {"version": 2}, package) is None


def test_the_preview_plays_as_the_scenario_says_or_as_sigame_will(designing):
    author, _ = designing(clues())
    preview = author.tab.game
    preview.panel.buttons[Do.TIMEOUT, None, None].click()
    assert preview.state.play.screen == (Item("Two"),)
    preview.official_action.trigger()
    assert preview.state.play.screen == (Item("Helium"),)


def test_one_key_walks_every_question(open_package, qtbot):
    author = open_package(package_of(question(), question(200, "Second?", "Two")))
    screens = []
    for _ in range(3):
        author.press("F4")
        screens += [item.value for item in author.tab.game.state.play.screen]
    assert screens == ["Helium", "Second?", "Two"]
    qtbot.waitUntil(lambda: author.tab.pages.board.duration.text() == "≈ 1 min")


def test_a_script_in_a_package_is_warned_of_and_fixed(open_package, qtbot):
    author = open_package(package_of(replace(clues(), storage=Storage.SCRIPT)))
    qtbot.waitUntil(lambda: "script-unsafe" in [each.code for each in author.tab.problems])
    problem = next(each for each in author.tab.problems if each.code == "script-unsafe")
    author.tab.fixer.apply(problem, problem.fixes[0])
    qtbot.waitUntil(lambda: author.question.storage is Storage.NEAREST_TYPE)


def test_falling_clues_are_hosted_to_the_final_by_keyboard(open_package, qtbot, user):
    themes = tuple(Theme(name, (question(0, f"{name}?", name),)) for name in ("Rivers", "Stars"))
    rounds = Round("One", (Theme("Gases", (question(300),)),)), Round("Final", themes, "final")
    author = open_package(Package("Quiz", rounds))
    author.inspector.show_step(0)
    editor = author.inspector.scenario.content
    select(editor, 2)
    author.choose(editor.form.transitions.rows[0].target, "3")
    pick(editor.add_action.menu(), "Set the price")
    author.choose(editor.form.rows["mode"].field, "formula")
    author.retype(editor.form.rows["gain"].field, "N-100")
    pick(editor.add_action.menu(), "Show content")
    will_name(user, "Easier clue")
    author.choose(editor.form.rows["content"].source, NEW_PARAMETER)
    pick(editor.add_action.menu(), "Ask for the answer")
    assert "SIGame plays it as" in editor.bar.fidelity.toolTip()
    author.inspector.tabs.setCurrentIndex(0)
    author.form.field("Easier clue").setFocus()
    author.type("It squeaks")
    window = host(qtbot, user, author.tab, "Ана", "Léo")
    keys("Return", "Return", "Space", "1", "-", "Return", "Space", "2", "+", "Space")
    assert window.runner.state.game.sums == (-300, 200)
    keys("Return")
    type_text(QApplication.focusWidget(), "150")
    keys("Return", "Space", "+", "Space")
    assert (window.runner.state.game.sums, window.runner.state.wait) == ((-300, 350), Wait.NOTHING)
    assert "Léo wins" in window.game_screen.card.text
