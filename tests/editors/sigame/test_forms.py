from dataclasses import replace

import pytest
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from studio.engines.sigame import (
    Author,
    Content,
    Info,
    Item,
    NumberSet,
    Param,
    Question,
    Ref,
    Step,
    replace_at,
)
from studio.engines.sigame.editing import answers
from studio.engines.sigame.model import Unknown
from tests.support.sigame_author import LEFT, write_picture
from tests.support.sigame_editing import small_package


def starting_with(question):
    return replace_at(small_package(), (0, 0, 0), question)


def menu_of(line, name):
    buttons = line.findChildren(QToolButton)
    return next(b.menu() for b in buttons if b.menu() and b.accessibleName().startswith(name))


def test_a_run_of_typing_is_one_undo_step_from_inside_the_field(author):
    author.click_cell((0, 0, 0))
    author.type("Why\u00a0not\nbecause")
    author.press("Ctrl+Z")
    assert (author.question.text, author.question.answer) == ("a1?Why\u00a0not", "a1")
    author.press("Ctrl+Z")
    assert not author.tab.document.is_modified


def test_shift_enter_breaks_a_line_and_adds_an_answer(author):
    author.click_cell((0, 0, 0))
    author.press("Return", "Shift+Return")
    author.type("two\n")
    author.press("Shift+Return")
    author.type("other")
    assert (author.question.text, author.question.right) == ("a1?\ntwo", ("a1", "other"))


def test_looking_at_everything_changes_nothing(open_package):
    odd = Question(
        2**31 - 1,
        "mystery",
        (
            Param("odd", "x\r\ny"),
            Param("answerType", "riddle"),
            Param(
                "question", Content((Item("a", "hologram", placement="ceiling", duration=0.25),))
            ),
        ),
        ("", "b" * 40000),
    )
    author = open_package(replace(starting_with(odd), difficulty=99))
    assert author.form.type.currentData() == "mystery"
    assert author.form.field("odd").text() == "x\r\ny"
    for keys in ("Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+1"):
        author.press(keys)
    assert author.tab.document.undo_stack.count() == 0


def test_an_edit_keeps_what_is_not_understood(open_package):
    unknown = Unknown((("mood", "sunny"),))
    question = Question(
        100,
        params=(Param("question", Content((Item("a", unknown=unknown),)), unknown),),
        unknown=unknown,
    )
    author = open_package(starting_with(question))
    author.click_cell((0, 0, 0))
    author.type("b")
    after = author.question
    assert (after.text, after.unknown, after.params[0].unknown, after.items()[0].unknown) == (
        "ab",
        *[unknown] * 3,
    )


def test_a_type_brings_fields_for_its_parameters(author):
    form = author.form
    assert form.field("theme") is None
    author.choose(form.type, "secret")
    author.retype(form.field("theme"), "Rivers")
    author.choose(form.field("selectionMode"), "any")
    form.field("price").setFocus()
    author.press("Tab")
    author.retype(QApplication.focusWidget(), "500")
    question = author.question
    assert (question.type, question.param("theme"), question.param("selectionMode")) == (
        "secret",
        "Rivers",
        "any",
    )
    assert question.param("price") == NumberSet(100, 500)


def test_a_named_scenario_is_a_type_that_asks_for_its_parameters(open_package):
    script = (
        Step("showContent", (Param("content", Ref("clue")),)),
        Step("askAnswer", (Param("mode", "button"),)),
    )
    author = open_package(starting_with(Question(100, "Clues", script=script)))
    author.click_cell((0, 1, 0))
    author.choose(author.form.type, "Clues")
    author.retype(author.form.field("clue"), "A hint")
    assert (author.question.script, author.question.items("clue")) == (script, (Item("A hint"),))


def test_enter_goes_through_a_scenarios_texts_in_the_order_of_play(open_package):
    names = ("hint", "question", "bonus")
    script = tuple(Step("showContent", (Param("content", Ref(name)),)) for name in names)
    author = open_package(starting_with(Question(100, "Three", script=script)))
    author.click_cell((0, 0, 0))
    author.type("hint\nquestion\nanswer\nbonus\n")
    question = next(author.package.questions())
    assert [question.items(name) for name in names] == [(Item(name),) for name in names]
    assert (question.answer, author.session.current) == ("answer", (0, 0, 1))


def test_enter_passes_a_question_that_asks_nothing(open_package):
    author = open_package(starting_with(Question(100, "secretNoQuestion")))
    author.click_cell((0, 0, 0))
    author.type("\n\n")
    assert author.session.current == (0, 0, 1)


def test_a_parameter_that_the_type_does_not_use_can_be_removed(open_package):
    author = open_package(starting_with(Question(100).with_param("theme", "Left over")))
    author.click(author.form.field("theme").parentWidget().findChild(QToolButton))
    assert (author.question.params, author.form.field("theme")) == ((), None)


def test_items_are_added_timed_ordered_and_removed(author):
    content = author.form.text
    author.pick(menu_of(content.rows[0], "Add"), "Showman’s line")
    author.type("Listen")
    author.pick(menu_of(content.rows[1], "Add"), "Link", "Audio")
    author.type("https://example.org/a.mp3")
    author.retype(content.rows[1].settings.duration, "2.5")
    author.click(content.rows[1].settings.together)
    author.pick(menu_of(content.rows[1], "Move"), "Move up")
    line, link = (
        Item("Listen", placement="replic", duration=2.5, wait=False),
        Item("https://example.org/a.mp3", "audio", placement="background"),
    )
    assert author.question.items() == (line, Item("a1?"), link)
    author.pick(menu_of(content.rows[1], "Move"), "Remove")
    assert author.question.items() == (line, link)
    author.press("Ctrl+Z")
    assert [row.body.item for row in content.rows] == [line, Item("a1?"), link]


def test_an_image_pasted_into_the_answer_is_packed(author, tmp_path):
    QApplication.clipboard().setImage(QImage(str(write_picture(tmp_path / "a.png"))))
    author.form.reveal.setFocus()
    author.press("Ctrl+V")
    author.qtbot.waitUntil(lambda: bool(author.package.media))
    assert [item.media_key for item in author.question.items("answer")] == [
        author.package.media[0].key
    ]


def test_options_are_typed_and_the_right_one_is_marked(author):
    author.choose(author.form.kind, "select")
    options = author.form.options
    author.retype(options.rows[1].body, "Two\nThree\nFour")
    author.click(options.rows[2].mark)
    author.pick(menu_of(options.rows[0], "Move"), "Remove")
    assert [answers.option_item(o).value for o in answers.options_of(author.question)] == [
        "Two",
        "Three",
        "Four",
    ]
    assert answers.shown_answer(author.question) == "B. Three"
    assert [row.mark.isChecked() for row in options.rows] == [False, True, False]


def test_a_number_has_a_margin_and_any_answer_a_time(author):
    author.choose(author.form.kind, "number")
    author.retype(author.form.deviation, "3")
    author.retype(author.form.time, "20")
    names = ("answerType", "answerDeviation", "answerDuration")
    assert [author.question.param(name) for name in names] == ["number", "3", "20"]


def test_a_point_is_picked_on_the_image(author, tmp_path):
    author.drop_files((0, 0, 0), write_picture(tmp_path / "map.png", size=(600, 400)))
    author.choose(author.form.kind, "point")
    image = author.form.point.image
    author.qtbot.waitUntil(lambda: image.aspect() == 1.5)
    QTest.mouseClick(image, LEFT)
    author.retype(author.form.point.radius, "0.1")
    assert [float(part) for part in author.question.answer.split(",")] == pytest.approx(
        [0.5, 0.5, 1.5], abs=0.01
    )
    assert author.question.param("answerDeviation") == "0.1"


@pytest.mark.parametrize("level", [0, 1, 2, 3])
def test_every_level_has_notes(author, level):
    author.session.select((0, 0, 0)[: level or 3])
    inspector, pages = author.inspector, author.tab.pages
    form = (pages.package, inspector.round, inspector.theme, inspector.notes)[level].content
    inspector.tabs.setCurrentWidget(inspector.notes)
    pages.show_page(pages.splitter if level else pages.package)
    for name in ("authors", "sources", "comments", "showman_comments"):
        author.retype(form.field(name), name)
    assert form.subject.info == Info(("authors",), ("sources",), "comments", "showman_comments")


def test_a_round_becomes_a_final(author):
    author.click_round(1)
    author.choose(author.inspector.round.content.type, "final")
    assert author.package.rounds[1].is_final


def test_the_package_details_are_edited(author):
    author.press("Ctrl+2")
    form = author.tab.pages.package.content
    texts = {
        name: name
        for name in (
            "name",
            "logo",
            "language",
            "restriction",
            "date",
            "publisher",
            "contact_uri",
            "id",
        )
    }
    for name, text in texts.items():
        author.retype(form.field(name), text)
        author.return_to_window()
    author.retype(form.field("difficulty"), "8")
    author.retype(form.field("tags"), "art")
    author.click(form.field("quality_control"))
    author.click(form.field("author_records").add_button)
    author.type("Triptych\n")
    expected = replace(
        small_package(),
        **texts,
        difficulty=8,
        tags=("art",),
        quality_control=True,
        authors=(Author("author1", "Triptych"),),
    )
    QApplication.processEvents()  # a cell editor commits from the event loop
    assert author.package == expected


def test_tab_follows_the_reading_order_through_named_inputs_and_leaves(author):
    author.choose(author.form.type, "secret")
    author.choose(author.form.kind, "select")
    author.tab.pages.bar.setFocus()
    names = []
    while author.tab.isAncestorOf(widget := QApplication.focusWidget()):
        assert len(names) < 100, names
        if author.tab.pages.isAncestorOf(widget):
            names.append(widget.accessibleName() or widget.text())
        author.press("Tab")
    assert all(names)
    expected = ["Rounds", "Board", "Price", "Type", "Lowest price", "A", "Option A", "Answered by"]
    assert [name for name in names if name in expected] == expected


def test_a_problem_appears_as_one_types_and_leads_to_its_field(author):
    author.click_cell((0, 1, 1))
    author.retype(author.form.right, "")
    author.click_cell((1, 0, 0))
    author.settle()
    (problem,) = [p for p in author.tab.problems if p.place.address == (0, 1, 1)]
    author.tab.reveal(problem)
    author.type("back")
    author.settle()
    assert author.package.rounds[0].themes[1].questions[1].answer == "back"
    assert problem not in author.tab.problems
