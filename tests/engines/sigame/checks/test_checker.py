from dataclasses import replace
from random import Random

import pytest

from studio.core.limits import MEGABYTE
from studio.engines.sigame import (
    Checker,
    Content,
    Info,
    Item,
    NumberSet,
    Question,
    Ref,
    Round,
    Theme,
    check_package,
    insert_at,
    limits,
    remove_at,
    replace_at,
    walk_questions,
)
from studio.engines.sigame.checks import checker
from studio.engines.sigame.editing.templates import CLASSIC, new_package
from tests.support.sigame_packages import accepted, codes, options, package_of, question, step

SHOW, ASK = step("showContent", content=Ref("question")), step("askAnswer", mode="button")
CHOOSER = step("setAnswerer", mode="current")


def showing(*items, **changes):
    return question(**changes).with_items("question", items)


def secret(*prices):
    return question(type="secret", theme="Birds").with_param("price", NumberSet(*prices))


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        (question(), None),
        (question(text="", answer=""), "question-blank"),
        (question(text=" "), "question-no-text"),
        (question(answer=""), "question-no-answer"),
        (question(text="", answer="", type="secretNoQuestion"), None),
        (question(answer="", answerType="client"), None),
        (question(text="Это ЁЖ-альбинос. Кто это?", answer="еж альбинос"), "answer-given-away"),
        (question(text="Which is lighter, helium or neon?"), None),
        (question(text="What is a heliumlike ion like?"), None),
        (question(type="unheardOf"), "question-unknown-type"),
        (question(-5), "bad-price"),
        (secret(100, 500, 200), None),
        (secret(500, 100, 0), "bad-price-range"),
        (secret(100, 500, 300), "uneven-price-range"),
        (question(answerType="select", answerOptions=options("x")), "too-few-options"),
        (question(answer="A", answerType="select", answerOptions=options("x", "")), "blank-option"),
        (question(answerType="select", answerOptions=options("x", "y")), "answer-unreachable"),
        (question(answer="3.5", answerType="number"), "answer-unreachable"),
        (question(text="x" * 1501), None),
        (question(answer="x" * 351), "too-long"),
        (question(text="bell\x07"), "bad-character"),
        (question(info=Info(authors=("Triptych",) * 11)), None),
        (showing(*[Item("x")] * 31), None),
        (showing(Item("x", duration=121)), "item-too-slow"),
        (showing(Item("x", placement="background")), "item-not-shown"),
        (showing(Item.of_media("image", "gone.png")), "media-missing"),
        (showing(Item("https://example.org/a.png", "image")), "media-link"),
    ],
)
def test_question_checks(asked, expected):
    problems = check_package(package_of(asked))
    assert codes(problems) == [expected] * bool(expected)
    assert all((p.place.address, p.place.uid) == ((0, 0, 0), asked.uid) for p in problems)


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ((SHOW, ASK), []),
        ((ASK, SHOW), [("script-asks-first", 0)]),
        ((SHOW, step("askAnswer", mode="direct"), CHOOSER), [("script-nobody-answers", 1)]),
        ((step("showContent", content=Ref("clue")), ASK), [("script-empty-reference", 0)]),
        ((CHOOSER, step("accept"), SHOW), [("script-unreachable", 2)]),
        ((SHOW,), [("script-never-asks", None)]),
        ((step("confetti"), ASK), [("script-unknown-step", 0)]),
        ((step("setTheme"), ASK), [("script-parameter-missing", 0)]),
        ((step("announcePrice", content=Ref("question")), ASK), [("script-bad-value", 0)]),
        (
            (
                step("setAnswerer", mode="stake", select="allPossible", stakeVisibility="visible"),
                ASK,
            ),
            [("script-bad-stakes", 0)],
        ),
        (
            (step("showContent", content=Content((Item.of_media("audio", "a.mp3"),))), ASK),
            [("media-missing", 0)],
        ),
    ],
)
def test_scenario_checks(script, expected):
    problems = check_package(package_of(accepted(question(script=script))))
    assert [(problem.code, problem.place.step) for problem in problems] == expected


def test_one_name_with_two_scripts_is_reported():
    package = package_of(
        accepted(question(text="a", type="Duel", script=(ASK,))),
        accepted(question(text="b", type="Duel", script=(SHOW, ASK))),
    )
    assert codes(check_package(package)) == ["scenario-differs"]


@pytest.mark.parametrize(
    ("other", "is_duplicate"),
    [
        (question(text="which gas fills a PARTY balloon", answer="It is helium"), True),
        (question(text="Which gas fills the party balloons?"), True),
        (question(text="Which gas fills a weather balloon?", answer="Hydrogen"), False),
        (question(text="Which element was first seen in the Sun?"), False),
        (question(text="Which gas fills a party balloon 2?"), False),
    ],
)
def test_near_duplicates(other, is_duplicate):
    problems = check_package(package_of(question(), other))
    assert [(p.code, p.place.uid) for p in problems] == [
        ("question-duplicate", other.uid)
    ] * is_duplicate


def test_one_text_over_different_pictures_is_no_duplicate():
    files = {"Images/a.png": b"a", "Images/b.png": b"b"}
    asked = [showing(Item("Who is this?"), Item.of_media("image", f"{name}.png")) for name in "ab"]
    assert check_package(package_of(*asked, files=files)) == []


@pytest.mark.parametrize("is_strict", [False, True])
def test_quality_control_turns_warnings_into_errors(is_strict):
    files = {"Images/logo.bmp": bytes(MEGABYTE + 1), "Audio/spare.mp3": b""}
    package = package_of(question(), files=files, logo="@logo.bmp", quality_control=is_strict)
    found = {problem.code: problem.is_error for problem in check_package(package)}
    assert found == {
        "media-too-large": is_strict,
        **({"media-extension": False} if is_strict else {}),
        "media-unused": False,
    }


def test_the_server_takes_more_under_quality_control():
    package = package_of(question(), files={"Video/a.mp4": b""})
    package.media[0].blob.size = limits.SERVER_LIMIT
    assert "package-too-large" in codes(check_package(package))
    assert "package-too-large" not in codes(check_package(replace(package, quality_control=True)))


def test_what_is_not_written_yet_is_told_once_for_its_theme_or_round():
    blank, checker = new_package(CLASSIC, str, "Final"), Checker()
    assert codes(checker.check(blank)) == ["round-blank"] * 4
    begun = replace_at(blank, (0, 0, 0), question())
    assert codes(checker.check(begun)) == [
        "theme-unnamed",
        *["question-blank"] * 4,
        *["theme-blank"] * 5,
        *["round-blank"] * 3,
    ]


def test_structure_checks():
    themes = (
        Theme("", (question(),)),
        Theme("Two", (question(text="a"), question(text="b"))),
        Theme("None"),
    )
    package = replace(package_of(), rounds=(Round("Final", themes, "final"), Round("Empty")))
    expected = ["final-theme-unnamed", "final-extra-questions", "theme-empty", "round-empty"]
    assert codes(check_package(package)) == expected


@pytest.mark.parametrize(
    "asked", [secret(500, 100, 0), showing(Item.of_media("image", "Images\\A.PNG"))]
)
def test_a_quick_fix_mends_its_problem(asked):
    package = package_of(asked, files={"Images/a.png": b""}, logo="@a.png")
    (problem,) = check_package(package)
    assert check_package(problem.fixes[0].change(package)) == []


def test_only_what_changed_is_examined_again(monkeypatch):
    package, checks = package_of(*(question(text=f"Sum {n}") for n in range(9))), Checker()
    checks.check(package)
    examined, examine = [], checker.examine
    monkeypatch.setattr(checker, "examine", lambda q, r: examined.append(q) or examine(q, r))
    blank = Question(500)
    problems = checks.check(insert_at(insert_at(package, (0, 0, 4), blank), (0,), Round()))
    assert examined == [blank]
    assert problems[-1].place.address == (1, 0, 4)


def test_a_checker_that_has_seen_any_edits_agrees_with_a_new_one():
    random, checks = Random(5), Checker()
    makers = [
        question,
        Question,
        lambda: question(text="Other"),
        lambda: showing(Item.of_media("image", "a.png")),
    ]
    package = start = package_of(question(), files={"Images/a.png": b""})
    for _ in range(300):
        made, cells = random.choice(makers)(), [address for address, *_ in walk_questions(package)]
        if not cells:
            package = start
            continue
        cell = random.choice(cells)
        package = random.choice(
            [
                insert_at(package, cell, made),
                replace_at(package, cell, made),
                remove_at(package, cell[: random.choice([2, 3, 3])]),
                insert_at(package, cell[:2], Theme("New", (made,))),
                replace(package, media=() if package.media else start.media),
            ]
        )
        if random.random() < 0.3:  # a newer edit drops a check half-way
            list(zip(range(random.randrange(9)), checks.steps(package), strict=False))
        else:
            assert list(map(str, checks.check(package))) == list(map(str, check_package(package)))
