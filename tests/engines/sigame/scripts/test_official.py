"""Scenarios are stored so that the official tools leave them whole, and say how they play."""

import json
from dataclasses import replace

import pytest

from studio.core.slices import run_to_end
from studio.engines.sigame import (
    Decision,
    Do,
    Item,
    Player,
    Ref,
    Storage,
    check_package,
    package_from_xml,
    package_to_xml,
)
from studio.engines.sigame.official import (
    Halted,
    OfficialGame,
    Verdict,
    compare_with_bots,
    fidelity_of,
    from_stored,
    to_stored,
)
from studio.engines.sigame.scripts import example_scenarios, parameters_of
from tests.support.sigame_packages import package_of, question, step

SHOW, PRESS = step("showContent", content=Ref("question")), step("askAnswer", mode="button")
ANSWER = step("showContent", content=Ref("answer"), fallbackRefId="right")
HINT_FIRST = (step("showContent", content=Ref("hint")), SHOW, PRESS, ANSWER)
SHIPPED = {each.name: each.script for each in example_scenarios()}


def filled(name):
    asked = question(300, answer="42", type=name, script=SHIPPED[name])
    for each in parameters_of(asked.script):
        if each.kind == "content" and each.name not in ("question", "answer"):
            asked = asked.with_items(each.name, (Item(f"The {each.name}"),))
    return asked


def hinted():
    return question(script=HINT_FIRST).with_items("hint", (Item("It is light."),))


def only(package):
    [found] = package.questions()
    return found


def fidelity(asked):
    return fidelity_of(asked, package_of(asked).rounds[0])


@pytest.mark.parametrize("name", SHIPPED)
def test_a_scenario_is_written_with_no_script_and_comes_back_whole(name):
    package = package_of(filled(name))
    written = package_to_xml(package)
    assert b"<script" not in written
    assert only(to_stored(package)).type != name
    assert only(from_stored(to_stored(package))) == only(package)
    assert only(package_from_xml(written)) == only(package)


def test_a_built_in_type_expresses_a_hint_exactly():
    stored = only(to_stored(package_of(hinted())))
    assert (stored.type, stored.text) == (
        "simple",
        "It is light.\nWhich gas fills a party balloon?",
    )
    assert fidelity(hinted()).verdict is Verdict.SAME
    assert check_package(package_of(hinted())) == []


def test_a_text_that_another_editor_changed_goes_to_its_parameter():
    stored = only(to_stored(package_of(hinted())))
    edited = stored.with_items("question", (Item("It floats."), *stored.items()[1:]))
    assert only(from_stored(package_of(edited))).items("hint") == (Item("It floats."),)


def test_a_scenario_from_a_later_version_is_kept_but_not_played():
    stored = only(to_stored(package_of(hinted())))
    record = json.loads(stored.param("triptych")) | {"version": 99}
    later = from_stored(package_of(stored.with_param("triptych", json.dumps(record))))
    assert only(later).script == ()
    assert [each.code for each in check_package(later)] == ["scenario-not-restored"]


def test_a_real_script_is_a_choice_and_has_a_fix():
    package = package_of(replace(hinted(), storage=Storage.SCRIPT))
    assert b"<script" in package_to_xml(package)
    warning = next(each for each in check_package(package) if each.code == "script-unsafe")
    assert check_package(warning.fixes[0].change(package)) == []


def test_falling_clues_say_how_they_differ_and_bots_find_the_sums():
    found = fidelity(filled("Falling clues"))
    assert (found.verdict, found.type) == (Verdict.OTHERWISE, "simple")
    assert "It shows all the clues, and then asks once." in str(found.how)
    assert len(run_to_end(compare_with_bots(package_of(filled("Falling clues"))))) == 1
    assert run_to_end(compare_with_bots(package_of(hinted()))) == []


def test_a_script_that_awards_everybody_stops_the_official_game():
    script = (step("setAnswerer", mode="all"), step("accept"))
    asked = replace(question(script=script), storage=Storage.SCRIPT)
    assert fidelity(asked).verdict is Verdict.NOT_AT_ALL
    state, _ = OfficialGame(package_of(asked), scope=(0, 0, 0)).start()
    assert isinstance(state.play.phase, Halted)


def test_as_sigame_will_a_later_clue_is_worth_the_whole_price():
    game = OfficialGame(package_of(filled("Falling clues")), [Player()] * 2, (0, 0, 0))
    state, _ = game.start()
    for do, player in ((Do.PRESS, 0), (Do.WRONG, 0), (Do.PRESS, 1), (Do.RIGHT, 1)):
        state, _ = game.step(state, Decision(do, player))
    assert state.sums == (-300, 300)
