import pytest

from studio.core.progress import no_progress
from studio.engines.sigame import Content, Item, Ref, check_package
from studio.engines.sigame.exchange import render_host_sheet
from studio.engines.sigame.scripts import (
    Declaration,
    declarations_of,
    example_scenarios,
    outcomes_of,
    script_with,
    transitions_of,
    with_parameter_renamed,
    with_step_added,
    with_step_moved,
    with_transition,
    without_step,
)
from tests.support.sigame_packages import accepted, package_of, question, step

SHOW, ASK = step("showContent", content=Ref("question")), step("askAnswer", mode="button")
CHOOSER, DIRECT = step("setAnswerer", mode="current"), step("askAnswer", mode="direct")
RIGHT = outcomes_of(ASK)[0]
PLAIN = script_with((SHOW, ASK, CHOOSER, DIRECT, SHOW), [Declaration("clue", "Clue")])


def after_right(script, source=1):
    return next(t.target for t in transitions_of(script) if t[:2] == (source, RIGHT))


def test_a_jump_follows_its_step_through_edits():
    script = with_transition(PLAIN, 1, RIGHT, 3)
    assert after_right(with_step_moved(script, 3, 0), source=2) == 0
    assert after_right(with_step_added(script, 2, script[3])) == 4
    shorter = without_step(script, 3)
    assert (after_right(shorter), declarations_of(shorter)) == (3, declarations_of(PLAIN))
    assert without_step(shorter, 3)[1].param("onRight") == "end"


def test_an_undone_jump_leaves_no_trace():
    assert with_transition(with_transition(PLAIN, 1, RIGHT, 4), 1, RIGHT, None) == PLAIN


def test_a_renamed_parameter_keeps_its_value():
    clue = Content((Item("Noble"),))
    script = script_with([step("showContent", content=Ref("a"))], [Declaration("a", "Clue")])
    renamed = with_parameter_renamed(question(script=script, a=clue), "a", "b")
    assert (renamed.param("a"), renamed.param("b")) == (None, clue)
    assert renamed.script == script_with(
        [step("showContent", content=Ref("b"))], [Declaration("b", "Clue")]
    )


def found(*script, **values):
    problems = check_package(package_of(accepted(question(script=script, **values))))
    return [(p.code, p.place.step) for p in problems]


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ((SHOW, ASK.with_param("onRight", "end"), SHOW), []),
        ((SHOW.with_param("id", "a"), ASK.with_param("onWrong", "a")), []),
        (
            (SHOW.with_param("next", "a"), CHOOSER, SHOW, ASK.with_param("id", "a")),
            [("script-unreachable", 1)],
        ),
        (
            (SHOW, ASK.with_param("id", "a"), SHOW.with_param("next", "a")),
            [("script-endless-loop", 2)],
        ),
        ((SHOW, ASK.with_param("onRight", "gone")), [("script-unknown-target", 1)]),
        (
            (SHOW.with_param("next", "a"), CHOOSER, DIRECT.with_param("id", "a")),
            [("script-unreachable", 1), ("script-nobody-answers", 2)],
        ),
        ((step("setPrice", mode="formula", gain="N +"), SHOW, ASK), [("script-bad-formula", 0)]),
        ((SHOW, step("askNearest")), [("script-bad-answer", 1)]),
        ((SHOW, step("removeOptions"), ASK), [("script-no-options", 1)]),
    ],
)
def test_checks_follow_the_transitions(script, expected):
    assert found(*script) == expected


def test_a_lacking_value_is_named_by_its_label_unless_it_has_a_default():
    def messages(default):
        declared = Declaration("x", "Bonus word", "answer", default)
        script = script_with((SHOW, ASK.with_param("right", Ref("x"))), [declared])
        return " ".join(str(p.message) for p in check_package(package_of(question(script=script))))

    assert "“Bonus word”" in messages(None)
    assert "“Bonus word”" not in messages("Neon")


def test_the_host_s_sheet_has_the_labels_and_every_answer():
    script = next(each.script for each in example_scenarios() if each.name == "Toss-up and bonus")
    asked = question(script=script, bonus=Content((Item("Symbol?"),)), bonusAnswer="He\n2He")
    asking, answers = render_host_sheet(package_of(asked), "ru", no_progress).split('"answer">')
    assert all(words in asking for words in ("Бонусный вопрос", "Symbol?", "Цена бонуса: N"))
    assert all(words in answers for words in ("Helium", "Бонусный ответ", "He; 2He"))
