import pytest

from studio.engines.sigame import Package, Question, Round, Theme, check_package
from tests.support.sigame_media import package_of


def problems_of(text):
    return check_package(package_of(Question.of_text(100, text, "Emu")))


@pytest.mark.parametrize(
    ("text", "code", "fixed"),
    [
        ("Which is the the largest?", "doubled-word", "Which is the largest?"),
        ("В в каком году?", "doubled-word", "В каком году?"),
        ("Где живёт cова?", "mixed-alphabets", "Где живёт сова?"),
        ("Who (a bird?", "unbalanced", None),
        ("Кто написал «Чайку?", "unbalanced", None),
        ('Who wrote "Owls?', "unbalanced", None),
    ],
)
def test_a_slip_is_found_and_fixed(text, code, fixed):
    package = package_of(Question.of_text(100, text, "Emu"))
    (problem,) = check_package(package)
    results = [next(fix.change(package).questions()).text for fix in problem.fixes]
    assert (problem.code, results) == (code, [fixed] if fixed else [])


@pytest.mark.parametrize(
    "text",
    [
        "Where is Bora Bora?", "Nous nous levons", "1) this, b) that :)", 'A 12" record',
        "Роман «Крейсер «Аврора»", "В XIX-м веке, на iPhone", "Еле-еле еле", "Who (or what)?",
    ],
)  # fmt: skip
def test_good_prose_gets_no_warning(text):
    assert problems_of(text) == []


def test_prices_out_of_order_are_sorted():
    package = package_of(*(Question.of_text(n, f"Who is {n}?", f"A{n}") for n in (100, 300, 200)))
    (problem,) = check_package(package)
    assert [each.answer for each in problem.fixes[0].change(package).questions()] == [
        "A100",
        "A200",
        "A300",
    ]


@pytest.mark.parametrize(("kind", "count"), [("final", 0), ("standart", 1)])
def test_the_themes_of_a_final_may_share_a_question(kind, count):
    themes = tuple(Theme(name, (Question.of_text(0, "Who?", "Emu"),)) for name in "AB")
    assert len(check_package(Package("Quiz", (Round("Last", themes, kind),)))) == count
