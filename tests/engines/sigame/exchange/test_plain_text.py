import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.core.problems import ProblemError
from studio.engines.sigame import Info
from studio.engines.sigame.exchange import import_text
from tests.support.sigame_exchange import findings, grid

RUSSIAN = """Тема: Птицы
Автор: Triptych

10.
Самая крупная птица?

Ответ: Страус
Зачёт: Африканский страус
Незачёт: Эму
Комментарий: До 150 кг.
Источник: Атлас

20. Самая маленькая?
Ответ: Колибри
"""


def test_the_usual_layout_gives_every_field():
    result = import_text(RUSSIAN)
    [theme] = result.package.rounds[0].themes
    first = theme.questions[0]
    assert grid(result) == [
        ("Раунд 1", "Птицы", 10, "Самая крупная птица?", "Страус"),
        ("Раунд 1", "Птицы", 20, "Самая маленькая?", "Колибри"),
    ]
    assert (first.right, first.wrong) == (("Страус", "Африканский страус"), ("Эму",))
    assert first.info == Info(sources=("Атлас",), comments="До 150 кг.")
    assert (theme.info.authors, result.problems) == (("Triptych",), [])


@pytest.mark.parametrize(
    "text",
    [
        "Round: One\nTheme: Birds\n1000. Who?\nAnswer: Tom",
        "Manche\u00a0: One\nThème\u202f: Birds\n1\u00a0000. Who?\nRéponse : Tom",
        "ROUND 1: One\n\n\nTHEME 1. Birds\n  1000) Who?\n\tanswer:Tom\n\n",
        "Round 1 - One\nTopic:\nBirds\n1000.Who?\nAnswer:\n\nTom",
        "Round: One\nTheme: Birds\n1000.\nQuestion: Who?\nAnswer: Tom",
        "Round: One\nTheme: Birds\n1000. Who? Answer: Tom",
    ],
)
def test_labels_may_be_written_in_many_ways(text):
    result = import_text(text)
    assert (grid(result), result.problems) == ([("One", "Birds", 1000, "Who?", "Tom")], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
@pytest.mark.parametrize("ending", ["\r\n", "\r", "\n\n"])
def test_encodings_and_line_endings_change_nothing(imported, encoding, ending):
    clean = imported("a.txt", RUSSIAN).package
    assert imported("a.TXT", RUSSIAN.strip().replace("\n", ending), encoding).package == clean


def test_numbered_lines_inside_a_question_stay_there():
    result = import_text(
        "Theme: T\n10. Blitz.\n1. Who came in\n1812. And why?\n2. Where?\n"
        "Answer:\n1. He\n2. There\nSource: 1. A book\n2. A film\n20. Next?\nAnswer: Yes"
    )
    assert [row[2:] for row in grid(result)] == [
        (10, "Blitz.\n1. Who came in\n1812. And why?\n2. Where?", "1. He 2. There"),
        (20, "Next?", "Yes"),
    ]


def test_prices_may_count_from_one():
    result = import_text("Theme: T\n1. A?\nAnswer: a\n2. B?\nAnswer: b\n3. C?\nAnswer: c")
    assert [row[2] for row in grid(result)] == [1, 2, 3]


def test_a_final_is_known_by_its_name_and_needs_no_prices():
    result = import_text("Раунд 1\nТема: A\n10. Q\nОтвет: a\nФИНАЛ\nТема: B\nВопрос: Q\nОтвет: b")
    assert [(r.name, r.is_final) for r in result.package.rounds] == [
        ("Раунд 1", False),
        ("ФИНАЛ", True),
    ]
    assert result.problems == []


def test_each_problem_is_at_its_line_and_the_rest_is_kept():
    result = import_text(
        "Theme: T\nAnswer: lost\n\n10. No answer\n\n20. Fine\nAnswer: a\n\nUnnumbered\nAnswer: b"
    )
    assert findings(result) == [
        ("2", "orphan-line"),
        ("4", "no-answer-line"),
        ("9", "stray-text"),
        ("10", "second-answer"),
    ]
    [question] = result.package.questions()
    assert (question.price, question.right, question.info.comments) == (
        20,
        ("a", "b"),
        "Unnumbered",
    )


@pytest.mark.parametrize("text", ["", "Dear diary,\nnothing happened."])
def test_a_text_without_questions_is_refused(imported, text):
    with pytest.raises(ProblemError) as refusal:
        imported("a.txt", text)
    assert (refusal.value.problem.code, refusal.value.problem.path.name) == (
        "no-questions",
        "a.txt",
    )


@given(
    st.lists(
        st.sampled_from([*RUSSIAN.split("\n"), "\\", "Details: [", "1.", "Медиа: /"]) | st.text()
    )
)
def test_any_lines_give_rows_or_a_problem(lines):
    try:
        result = import_text("\n".join(lines))
    except ProblemError as error:
        result = error.problem
    assert result
