import json
from pathlib import Path

import pytest

from studio.core.problems import ProblemError
from studio.engines.sigame import Content, Item, NumberSet, Ref, check_package, play_with_bots
from studio.engines.sigame.scripts import Declaration, named, parameters_of, script_with
from studio.engines.sigame.scripts.library import builtin_types, example_scenarios
from studio.engines.sigame.scripts.scenario_files import Scenario, read_scenarios, write_scenarios
from studio.engines.sigame.steps.registry import with_argument
from tests.support.sigame_packages import codes, options, package_of, question, step

DUEL = (step("showContent", content=Ref("clue")), step("askAnswer", mode="button"))


def test_editing_a_named_scenario_changes_all_its_questions_and_no_other():
    plain, own = question(), question(script=DUEL)
    package = package_of(
        question(type="Duel", script=DUEL), plain, own, question(type="Duel", script=DUEL)
    )
    longer = (step("setPrice", mode="select", content=Ref("purse")), *DUEL)
    edited = named.renamed_scenario(named.with_scenario(package, "Duel", longer), "Duel", "Joust")
    assert named.named_scenarios(edited) == {"Joust": longer}
    first, second, third, fourth = edited.questions()
    assert (second, third) == (plain, own)
    assert first.param("purse") == fourth.param("purse") == NumberSet(100, 100)


def test_retyping_a_reference_leaves_behind_only_what_the_author_wrote():
    asked = question()
    for name in ("p", "pu", "pur"):
        asked = named.with_script(asked, (step("announcePrice", content=Ref(name)),))
    assert [param.name for param in asked.params] == ["question", "pur"]
    asked = named.with_script(asked.with_param("pur", NumberSet(1, 9)), DUEL)
    assert asked.param("pur") == NumberSet(1, 9)


def test_a_type_brings_its_script_or_takes_it_away():
    package = package_of(question(type="Duel", script=DUEL))
    duel = named.with_type(package, question(), "Duel")
    assert (duel.type, duel.script) == ("Duel", DUEL)
    secret = named.with_type(package, duel, "secret")
    assert (secret.script, secret.param("selectionMode")) == ((), "exceptCurrent")


def test_a_script_tells_which_parameters_it_wants():
    wanted = {
        spec.name: spec.kind for spec in named.wanted_params(builtin_types()["secretNoQuestion"])
    }
    assert wanted == {"selectionMode": "choice", "theme": "text", "price": "numberSet"}


def test_a_step_keeps_its_parameters_consistent():
    auction = with_argument(step("setAnswerer", mode="byCurrent", select="any"), "mode", "stake")
    assert auction == step("setAnswerer", mode="stake", select="highest", stakeVisibility="visible")
    assert with_argument(auction, "stakeVisibility", "hidden").param("select") == "allPossible"
    assert with_argument(auction, "mode", "all") == step("setAnswerer", mode="all")


@pytest.mark.parametrize("scenario", example_scenarios(), ids=lambda scenario: scenario.name)
def test_shipped_scenarios_work_once_they_are_filled_in(scenario):
    asked = named.with_script(question(type=scenario.name, answer="1868"), scenario.script)
    for spec in named.wanted_params(scenario.script):
        is_optional = spec.name in named.ANSWER_PARAMS or spec.kind == "formula"
        if asked.param(spec.name) is None and not is_optional:
            asked = asked.with_param(
                spec.name, "Gases" if spec.kind == "text" else Content((Item("More"),))
            )
    package = package_of(asked)
    assert set(codes(check_package(package))) <= {"scenario-plays-otherwise"}
    assert play_with_bots(package).problems == ()


def test_scenario_files_read_back(tmp_path):
    inline = step(
        "new", a=Content((Item("я", duration=1.5),)), b=options("x"), c=NumberSet(1, 2, 1)
    )
    declared = [Declaration("clue", "Подсказка", default=Content((Item("…"),))), Declaration("x")]
    scenarios = [Scenario("Дуэль", script_with((*DUEL, inline), declared))]
    write_scenarios(scenarios, tmp_path / "kept.json")
    assert read_scenarios(tmp_path / "kept.json") == scenarios


def test_the_first_release_s_scenarios_read_whole_and_are_written_in_the_new_version(tmp_path):
    released = Path(__file__).parents[3] / "released/fixtures/1/settings/sigame/scenarios.json"
    scenarios, path = read_scenarios(released), tmp_path / "kept.json"
    write_scenarios(scenarios, path)
    old, new = (json.loads(each.read_text(encoding="utf-8")) for each in (released, path))
    assert (old["version"], new["version"]) == (1, 2)
    assert [each["steps"] for each in new["scenarios"]] == [s["steps"] for s in old["scenarios"]]
    assert read_scenarios(path) == scenarios


def test_a_mere_reference_stands_for_a_parameter():
    assert parameters_of(DUEL) == [Declaration("clue", "", "content")]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "other"}, "“format”"),
        ({"version": 3}, "newer"),
        ({"scenarios": [{"name": "A", "parameters": [{"kind": "text"}]}]}, "parameter must"),
        ({"scenarios": [{"name": "A", "parameters": [{"name": "p", "kind": "x"}]}]}, "“kind”"),
        ({"scenarios": [{"name": "A", "parameters": [{"name": "p"}]}]}, "“steps”"),
        ({"scenarios": [{"name": "A", "steps": [{"params": {"p": 3}}]}]}, "“p” must be an object"),
        ({"scenarios": [{"name": "A"}]}, "“steps”"),
    ],
)
def test_bad_scenario_files_are_refused(tmp_path, change, message):
    path = tmp_path / "bad.json"
    path.write_text(json.dumps({"format": "triptych-sigame-scenarios", "version": 1} | change))
    with pytest.raises(ProblemError, match=message):
        read_scenarios(path)
