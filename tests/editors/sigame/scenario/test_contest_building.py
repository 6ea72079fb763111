"""Transitions, parameters and breakpoints, as an author uses them."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from studio.editors.sigame.scenario.chart_layout import arrows_of, lanes_of
from studio.editors.sigame.scenario.step_form import NEW_PARAMETER
from studio.engines.sigame import Content, Item, Ref
from studio.engines.sigame.scripts import Declaration, example_scenarios, parameters_of, script_with
from tests.support.sigame_packages import question, step
from tests.support.sigame_scenarios import pick, select, will_name
from tests.support.window import click_button, press, type_text

SCRIPTS = {each.name: each.script for each in example_scenarios()}


def text(words):
    return Content((Item(words),))


def clues(price=300, **values):
    values = {"secondClue": text("Noble"), "thirdClue": text("Light"), **values}
    return question(price, type="Falling clues", script=SCRIPTS["Falling clues"], **values)


def test_falling_clues_are_built_from_an_ordinary_question(designing, user):
    author, editor = designing(question(300))
    select(editor, 2)
    author.choose(editor.form.transitions.rows[0].target, "3")
    pick(editor.add_action.menu(), "Set the price")
    author.choose(editor.form.rows["mode"].field, "formula")
    author.retype(editor.form.rows["gain"].field, "N/")
    assert "ends too early" in editor.form.problem.text
    author.type("2")
    pick(editor.add_action.menu(), "Show content")
    will_name(user, "Easier clue")
    author.choose(editor.form.rows["content"].source, NEW_PARAMETER)
    pick(editor.add_action.menu(), "Ask for the answer")
    assert "Right answer → step 7" in editor.steps.item(2).text()
    author.inspector.tabs.setCurrentIndex(0)
    author.form.field("Easier clue").setFocus()
    author.type("It squeaks")
    game = author.tab.game
    click_button(game, "Nobody")
    assert game.state.play.screen == (Item("It squeaks"),)
    click_button(game, "Press")
    click_button(game, "Right")
    assert game.state.sums == (1150, 800, 600)


def test_renaming_a_parameter_carries_every_question_s_value_along(designing):
    stale = {"Hint": text("Left over")}
    author, editor = designing(clues(), clues(secondClue=text("Rare"), **stale), question(**stale))
    before = author.package
    click_button(editor, "Parameters")
    author.retype(editor.parameters.list.rows[0].label, "Hint\n")
    first, second, plain = author.package.questions()
    assert [each.param("Hint 2") for each in (first, second)] == [text("Noble"), text("Rare")]
    assert (first.param("secondClue"), second.param("Hint")) == (None, text("Left over"))
    assert first.script == second.script
    assert first.script[4].param("content") == Ref("Hint 2")
    assert plain is list(before.questions())[2]
    press("Ctrl+Z")
    assert author.package == before
    assert editor.parameters.list.rows[0].label.text() == "Second clue"


def test_a_parameter_that_the_game_looks_up_keeps_its_name(designing):
    author, editor = designing(question(type="secret", theme="Gases"))
    click_button(editor, "Parameters")
    author.retype(editor.parameters.list.rows[1].label, "Topic\n")
    assert author.question.param("theme") == "Gases"
    assert Declaration("theme", "Topic", "text") in parameters_of(author.question.script)


def test_a_parameter_is_added_with_a_kind_and_a_default_then_used(designing):
    price = step("setPrice", mode="formula", gain="N")
    author, editor = designing(question(script=(price, step("askAnswer", mode="button"))))
    click_button(editor, "Parameters")
    click_button(editor, "Add a parameter")
    author.type("Prize\n")
    (row,) = editor.parameters.list.rows
    author.choose(row.kind, "formula")
    author.click(row.unfold)
    type_text(row.default.input, "3N")
    select(editor, 0)
    author.choose(editor.form.rows["gain"].source, "@Prize")
    assert author.tab.game.state.play.rewards[0] == 300
    author.inspector.tabs.setCurrentIndex(0)
    field = author.form.field("Prize")
    assert (field.accessibleName(), field.placeholderText()) == ("Prize", "3N")
    type_text(field, "5")
    assert author.tab.game.state.play.rewards[0] == 5


def test_an_ask_s_own_answer_is_typed_in_the_question_s_form(designing):
    ask = step("askAnswer", mode="button", right=Ref("a"))
    author, _ = designing(question(script=script_with([ask], [Declaration("a", "Key", "answer")])))
    author.inspector.tabs.setCurrentIndex(0)
    author.form.field("a").setFocus()
    author.type("Neon gas ")
    press("Shift+Return")
    author.type("Ne")
    assert author.tab.game.state.play.right_answers == ("Neon gas", "Ne")


def test_the_debugger_goes_through_the_scenario_step_by_step(designing):
    author, editor = designing(clues())
    game, seen = author.tab.game, []
    click_button(game, "Nobody")
    press("F7")
    for _ in range(4):
        press("Shift+F8")
        play = game.state.play
        seen.append((editor.steps.chart.lit_step, play.rewards[0], play.screen[0].value[:5]))
    assert seen == [(3, 300, "Which"), (4, 200, "Which"), (5, 200, "Noble"), (5, 200, "Noble")]
    assert game.playback.cursor.instruction is None


def test_a_breakpoint_stops_every_question_of_the_scenario_and_follows_its_step(designing):
    author, editor = designing(clues(), clues(600))
    row = editor.steps.visualItemRect(editor.steps.item(4))
    QTest.mouseClick(editor.steps.viewport(), Qt.MouseButton.LeftButton, pos=QPoint(8, row.y() + 9))
    editor.remove_action.trigger()
    assert editor.steps.chart.breakpoints == {3}
    author.click_cell((0, 0, 1))
    game = author.tab.game
    click_button(game, "Nobody")
    assert game.panel.prompt.text() == "Paused before step 4 of the scenario."
    assert (game.state.play.rewards[0], editor.steps.chart.lit_step) == (400, 3)
    click_button(game, "Next")
    assert (game.playback.cursor.step, game.state.play.screen) == (1, (Item("Noble"),))
    press("Ctrl+F7")
    press("F5")
    assert game.state.play.step == 3
    editor.select_step(3)
    press("F9")
    assert not game.playback.breakpoints


@pytest.mark.parametrize("name", SCRIPTS)
def test_every_shipped_scenario_is_started_from_and_drawn(designing, name):
    author, editor = designing(question())
    pick(editor.bar.start.menu(), name)
    assert (author.question.type, author.question.script) == (name, SCRIPTS[name])
    for index in range(editor.steps.count()):
        editor.select_step(index)
        editor.grab()
    assert author.question.script == SCRIPTS[name]


def test_jumps_share_a_lane_only_where_they_do_not_meet():
    def lanes(name):
        return lanes_of(a for arrows in arrows_of(SCRIPTS[name]) for a in arrows if a.is_jump)

    assert lanes("Falling clues") == {9: 0}
    assert lanes("Toss-up and bonus") == {8: 0, 7: 1}
