"""A scenario's parameters go by their labels in texts, tables and the host's sheet."""

import csv
from dataclasses import replace

import pytest

from studio.engines.sigame import Content, Item, NumberSet, Ref
from studio.engines.sigame.exchange import export_file, import_file, import_text, render_host_sheet
from studio.engines.sigame.scripts import Declaration, example_scenarios, script_with
from tests.support.sigame_packages import package_of, question, step

SCRIPTS = {each.name: each.script for each in example_scenarios()}
OWN = script_with(
    [step("showContent", content=Ref("a")), step("askAnswer", mode="button")],
    [
        Declaration("a", "Riddle"),
        Declaration("b", "Comment"),
        Declaration("c", "Bids", "numberSet"),
        Declaration("d", "Picture: left"),
    ],
)


def text(words):
    return Content((Item(words),))


def toss_up():
    values = {"bonus": text("Its symbol?"), "bonusAnswer": "He\nHE"}
    return question(type="Toss-up and bonus", script=SCRIPTS["Toss-up and bonus"], **values)


def test_a_table_names_a_shipped_scenario_and_its_parameters_in_any_language(imported):
    result = imported(
        "quiz.csv",
        "Тема;Цена;Вопрос;Ответ;Тип;ВТОРАЯ ПОДСКАЗКА;Troisieme indice\n"
        "Газы;300;Первая;Гелий;подсказки все дешевле;Вторая;Третья\n",
    )
    (clues,) = result.package.questions()
    assert (clues.type, clues.script) == ("Falling clues", SCRIPTS["Falling clues"])
    assert (clues.param("secondClue"), clues.param("thirdClue")) == (text("Вторая"), text("Третья"))
    assert result.problems == []


def test_a_value_that_the_row_s_type_has_no_parameter_for_is_reported(imported):
    result = imported("quiz.csv", "Theme,Price,Question,Answer,Second clue\nGases,1,Q,A,Noble\n")
    assert [problem.code for problem in result.problems] == ["ignored-column"]


def test_a_text_s_label_is_a_parameter_only_below_a_type_that_has_it():
    written = (
        "Theme: Gases\n10. Q\nRiddle: stays\nAnswer: A\n"
        "20. Q\nAnswer: A\nType: duel\nRiddle: One\nTwo\nBids: 100-500/100\n"
    )
    plain, duel = import_text(written, scenarios={"Duel": OWN}).package.questions()
    assert (plain.text, plain.script) == ("Q\nRiddle: stays", ())
    assert (duel.type, duel.script, duel.param("a")) == ("Duel", OWN, text("One\nTwo"))
    assert duel.param("c") == NumberSet(100, 500, 100)


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".xlsx"])
def test_every_value_comes_back_from_an_export(tmp_path, suffix):
    values = {"a": text("One\nBids: 5\n\n10. Two"), "b": text("B"), "d": text("D")}
    package = package_of(
        toss_up(),
        question(type="Duel", script=OWN, c=NumberSet(1, 5, 2), **values),
        question(script=OWN, a=Content((Item("One"), Item("Two"))), c="no range"),
        question(type="Duel"),
        question(type="Ladder"),
    )
    export_file(package, path := tmp_path / f"quiz{suffix}", "fr")

    def plain(each):
        return replace(each, params=tuple(sorted(each.params, key=lambda param: param.name)))

    back = import_file(path).package.questions()
    assert [*map(plain, back)] == [*map(plain, package.questions())]


def test_a_row_added_to_an_export_takes_the_scenario_of_the_row_above(tmp_path):
    package = package_of(question(type="Duel", script=OWN, a=text("One")))
    export_file(package, path := tmp_path / "quiz.csv", "en")
    with path.open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    with path.open("w", encoding="utf-8", newline="") as file:
        added = row | {"Riddle": "Three", "Details": ""}
        csv.writer(file).writerows([row, (row | {"Riddle": "Two"}).values(), added.values()])
    assert [(each.script, each.param("a")) for each in import_file(path).package.questions()] == [
        (OWN, text("Two")),
        (OWN, text("Three")),
    ]


def test_the_host_s_sheet_labels_each_value_and_shows_defaults():
    sheet = render_host_sheet(package_of(toss_up()), "ru", lambda _: None)
    wanted = ["Цена бонуса", "Бонусный вопрос", "Its symbol?", "Helium", "Бонусный ответ", "He; HE"]
    assert sorted(wanted, key=sheet.index) == wanted
    assert "bonusAnswer" not in sheet
