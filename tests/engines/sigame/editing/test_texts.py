from dataclasses import replace
from functools import partial

import pytest

from studio.core.search import Query
from studio.core.slices import run_to_end
from studio.engines.sigame import Info, Item, Package, Question, Round, Theme
from studio.engines.sigame.editing import answers, search, typography
from studio.engines.sigame.editing.answers import AnswerKind
from studio.engines.sigame.editing.completion import Completion
from studio.engines.sigame.editing.statistics import collect_statistics
from studio.engines.sigame.editing.texts import TextLocation, rewrite_package
from studio.engines.sigame.runtime.answers import Point
from tests.support.sigame_editing import small_package


def holding(question):
    return Package(rounds=(Round(themes=(Theme(questions=(question,)),)),))


def found(package, *query, **options):
    return run_to_end(search.find(package, Query(*query, **options)))


def test_a_search_reaches_every_level():
    question = replace(
        Question.of_text(1, "A cat, a Cat", "cat"), wrong=("cats",), info=Info(comments="cat")
    )
    package = Package("cat", (Round("cat", (Theme("cat", (question,)),)),), tags=("cat",))
    assert [(len(m.address), m.spot.field) for m in found(package, "cat")] == [
        (0, "name"),
        (0, "tags"),
        (1, "name"),
        (2, "name"),
        (3, "question"),
        (3, "question"),
        (3, "right"),
        (3, "wrong"),
        (3, "comments"),
    ]
    assert len(found(package, "cat", match_case=True, whole_words=True)) == 7
    assert found(package, "") == []


def test_replacing_spares_what_the_game_looks_up():
    question = answers.with_kind(Question.of_text(1, "A select", "A"), AnswerKind.OPTIONS)
    question = question.with_items("answer", (Item.of_media("image", "A.png"),))
    question = replace(question, info=Info(authors=("@A", "A")))
    package = run_to_end(search.replace_all(holding(question), Query("A", True), r"\1"))
    after = next(package.questions())
    assert (after.text, answers.shown_answer(after)) == (r"\1 select", r"A. \1")
    assert (after.items("answer")[0].value, after.info.authors) == ("A.png", ("@A", r"\1"))
    package = run_to_end(search.replace_all(package, Query("select"), "x"))
    assert answers.kind_of(next(package.questions())) is AnswerKind.OPTIONS


def test_one_match_is_replaced_alone_and_the_rest_is_shared():
    package = small_package()
    after = search.replace_match(package, Query("b2"), found(package, "b2")[1], "new")
    question = after.rounds[0].themes[1].questions[1]
    assert (question.text, question.answer) == ("b2?", "new")
    assert after.rounds[1] is package.rounds[1]
    assert run_to_end(search.replace_all(package, Query("nothing"), "")) is package


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("", 'Кто - автор "Сказки "Репка""?', "Кто\u00a0— автор «Сказки „Репка“»?"),
        ("en-GB", 'It\'s "so" well-known', "It’s “so” well-known"),
        ("fr", '"Oui"', "«\u00a0Oui\u00a0»"),
        (
            "en",
            "A 12\" record at https://x.example/it's",
            "A 12\" record at https://x.example/it's",
        ),
    ],
)
def test_typography(language, text, expected):
    assert typography.tidy(language, TextLocation("question"), text) == expected
    tidied = run_to_end(
        rewrite_package(holding(Question.of_text(1, text, "")), partial(typography.tidy, language))
    )
    assert next(tidied.questions()).text == expected


def test_answers_become_options_and_come_back():
    question = replace(Question.of_text(1, "?", "yes"), wrong=("no", "maybe"))
    options = answers.with_kind(question, AnswerKind.OPTIONS)
    assert [(o.name, answers.option_item(o).value) for o in answers.options_of(options)] == [
        ("A", "yes"),
        ("B", "no"),
        ("C", "maybe"),
        ("D", ""),
    ]
    assert answers.with_kind(options, AnswerKind.TEXT) == question


def test_the_mark_follows_its_option():
    question = answers.with_kind(
        replace(Question(right=("yes",)), wrong=("no",)), AnswerKind.OPTIONS
    )
    assert answers.shown_answer(answers.with_options_ordered(question, [1, 2, 0])) == "C. yes"
    assert answers.with_options_ordered(question, [1, 2]).answer == ""


def test_a_point_keeps_the_written_answer_for_later():
    question = answers.with_kind(Question(right=("Rome",)), AnswerKind.POINT)
    question = answers.with_point(
        answers.with_point(question, Point(0, 0)), Point(0.12345, 0.5, 1.5)
    )
    assert question.right == ("0.123,0.5,1.5", "Rome")
    assert answers.with_kind(question, AnswerKind.TEXT).right == ("Rome",)


def test_answer_shortcuts():
    moved = answers.brackets_to_comment(Question(right=("Paris (since 987)",)))
    assert (moved.right, moved.info.comments) == (("Paris",), "since 987")
    both = answers.with_both_orders(Question(right=("Ильф и Петров",)))
    assert answers.with_both_orders(both).right == ("Ильф и Петров", "Петров и Ильф")
    pictured = Question().with_items("question", (Item.of_media("image", "red_fox.png"),))
    assert answers.with_answer_from_file(pictured).right == ("red fox",)


def test_statistics_count_inherited_credits():
    package = small_package()
    first = replace(package.rounds[0], info=Info(authors=("Triptych",)))
    steps = collect_statistics(replace(package, rounds=(first, *package.rounds[1:])))
    statistics = run_to_end(steps)
    total, rounds = statistics.total, statistics.rounds
    assert (total.themes, total.questions, total.completions[Completion.FILLED]) == (5, 11, 11)
    assert (total.without_author, total.without_source, total.content["text"]) == (5, 11, 11)
    assert [tally.points for tally in rounds] == [1200, 1200, 0]
