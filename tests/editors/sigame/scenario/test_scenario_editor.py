from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.editors.sigame.scenario import user_scenarios
from studio.editors.sigame.scenario.step_form import NEW_PARAMETER, WRITTEN_HERE
from studio.engines.sigame import Content, Item, Ref, read_package, write_package
from studio.engines.sigame.scripts.scenario_files import Scenario, read_scenarios
from tests.support.sigame_packages import question, step
from tests.support.sigame_scenarios import pick, select, will_name
from tests.support.window import click_button, press, type_text

LEFT = Qt.MouseButton.LeftButton
DUEL = (step("showContent", content=Ref("question")), step("askAnswer", mode="button"))


def types(script):
    return [each.type for each in script]


def test_editing_a_built_in_type_gives_the_question_its_own_steps(designing):
    author, editor = designing(question(), question(200))
    assert (editor.steps.count(), editor.bar.status.text) == (4, "Built-in type: On the button")
    pick(editor.add_action.menu(), "Set the price")
    assert types(author.question.script)[:3] == ["setAnswerType", "setPrice", "showContent"]
    assert author.tab.game.state.play.rewards == (200, 200, 200)
    assert list(author.package.questions())[1].script == ()
    press("Ctrl+Z")
    assert (author.question.script, editor.steps.count()) == ((), 4)


def test_the_add_button_opens_the_kinds_of_step_at_once(designing, qtbot):
    _, editor = designing(question())
    click_button(editor, "Add a step")
    qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not None)
    menu = QApplication.activePopupWidget()
    menu.close()
    assert [action.text() for action in menu.actions()[:2]] == [
        "Show content",
        "Ask for the answer",
    ]


def test_steps_are_moved_and_removed_by_keys(designing):
    author, editor = designing(question(script=DUEL))
    press("Ctrl+Down")
    assert (author.question.script, editor.steps.currentRow()) == (DUEL[::-1], 1)
    press("Del")
    assert author.question.script == DUEL[1:]
    press("Del")
    assert author.question.script == DUEL[1:]


def test_a_step_is_dropped_below_another(designing):
    author, editor = designing(question(script=(*DUEL, step("accept"))))
    below = editor.steps.visualItemRect(editor.steps.item(1)).bottomLeft() + QPoint(9, -2)
    mime = QMimeData()
    editor.steps.dropEvent(
        QDropEvent(
            QPointF(below), Qt.DropAction.MoveAction, mime, LEFT, Qt.KeyboardModifier.NoModifier
        )
    )
    assert types(author.question.script) == ["askAnswer", "showContent", "accept"]


def test_a_value_comes_from_a_parameter_or_is_written_in_the_step(designing, user):
    author, editor = designing(question(script=DUEL))
    row = editor.form.rows["content"]
    will_name(user, "подсказка")
    author.choose(row.source, NEW_PARAMETER)
    assert author.question.script[0].param("content") == Ref("подсказка")
    assert "needs “подсказка”" in editor.form.problem.text
    press("Ctrl+Z")
    assert author.question.script == DUEL
    author.choose(row.source, WRITTEN_HERE)
    QTest.mouseClick(row.field.lines[0].add, LEFT)
    author.choose(row.field.lines[1].kind, "audio")
    type_text(row.field.lines[1].value, "a.mp3")
    items = (Item("Which gas fills a party balloon?"), Item.of_media("audio", "a.mp3"))
    assert author.question.script[0].param("content") == Content(items)


def test_the_form_follows_the_mode_and_warns_of_our_own_parameter(designing):
    author, editor = designing(
        question(script=(step("setAnswerer", mode="all"), step("setPrice", mode="multiply"), *DUEL))
    )
    assert list(editor.form.rows) == ["mode"]
    author.choose(editor.form.rows["mode"].field, "stake")
    assert list(editor.form.rows) == ["mode", "select", "stakeVisibility"]
    select(editor, 1)
    author.choose(editor.form.rows["penalty"].field, "none")
    assert "SIGame plays it as" in editor.bar.fidelity.toolTip()


def test_the_step_in_play_is_lit(designing):
    author, editor = designing(question(type="stake"))
    assert editor.steps.chart.lit_step == 1
    click_button(author.tab.game, "All in")
    assert editor.steps.chart.lit_step == 3
    press("F7")
    assert editor.steps.chart.lit_step == 1


def test_a_named_scenario_is_shared_edited_and_saved_inline(designing, user, tmp_path):
    author, editor = designing(question(script=DUEL), question(200))
    will_name(user, "stake")
    editor.bar.name_action.trigger()
    assert (author.question.type, "already" in editor.bar.banner.text) == ("", True)
    will_name(user, "Q&A")
    editor.bar.name_action.trigger()
    author.click_cell((0, 0, 1))
    pick(editor.bar.start.menu(), "Q&&A")
    pick(editor.add_action.menu(), "Announce a theme")
    write_package(author.package, tmp_path / "saved.siq")
    first, second = read_package(tmp_path / "saved.siq").package.questions()
    assert (first.type, types(first.script)) == ("Q&A", ["showContent", "setTheme", "askAnswer"])
    assert (second.type, second.script) == (first.type, first.script)
    pick(editor.bar.more.menu(), "Detach this question from the scenario")
    editor.remove_action.trigger()
    assert [len(each.script) for each in author.package.questions()] == [3, 2]


def test_a_kept_scenario_is_offered_in_another_package(designing, user):
    _, editor = designing(question(type="Duel", script=DUEL))
    pick(editor.bar.more.menu(), "Save for other packages")
    author, editor = designing(question(), question(type="Duel", script=DUEL[1:]))
    user.will_click("Replace them")
    pick(editor.bar.start.menu(), "Duel")
    assert [(each.type, each.script) for each in author.package.questions()] == [("Duel", DUEL)] * 2


def test_scenarios_travel_as_files(designing, user, tmp_path):
    _, editor = designing(question(type="Duel", script=DUEL))
    user.will_choose_file(path := tmp_path / "duel.json")
    pick(editor.bar.more.menu(), "Export to a file…")
    user.will_choose_file(path)
    pick(editor.bar.more.menu(), "Import from a file…")
    assert read_scenarios(path) == user_scenarios.saved_scenarios() == [Scenario("Duel", DUEL)]
    path.write_text("{")
    user.will_choose_file(path)
    pick(editor.bar.more.menu(), "Import from a file…")
    assert "duel.json, line 1" in editor.bar.banner.text
