from random import Random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from studio.engines.sigame import Game, Item, NumberSet, Player, Ref
from studio.engines.sigame.checks import check_script
from studio.engines.sigame.play.bots import choose
from studio.engines.sigame.runtime.decisions import Kind
from studio.engines.sigame.scripts import plan_of, steps_of
from studio.engines.sigame.scripts.library import builtin_types, example_scenarios
from tests.support.sigame_packages import options, package_of, question, step
from tests.support.sigame_table import Table


def test_the_button_narrows_p_until_somebody_is_right():
    table = Table(question(400), (0, (50,), 0, 0, 0)).refuses("press", 1).refuses("right", 0)
    table.does("pass", 4).does("press", 2).refuses("press", 3).does("wrong", 2).refuses("press", 2)
    assert table.state.play.allowed == (0, 3)
    assert table.does("press", 3).does("right", 3).result == ((0, 50, -400, 400, 0), 3)
    assert (table.screen, table.offered) == (["Helium"], [])


def test_the_button_ends_on_a_timeout_or_when_p_is_empty():
    assert Table(question()).does("timeout").result == ((0, 0, 0), 0)
    assert Table(question(), [0]).does("press", 0).does("wrong", 0).result == ((-100,), 0)


def test_content_is_shown_in_batches_and_any_decision_moves_past_them():
    items = (Item("one", wait=False), Item("two"), Item("said", placement="replic"), Item("three"))
    table = Table(question().with_items("question", items))
    assert (table.screen, table.offered) == (["one", "two"], [("next", None)])
    assert table.does("next").screen == ["one", "two"]
    assert table.refuses("right", 0).does("press", 1).screen == ["three"]


def test_an_auction_goes_from_the_chooser_to_the_poorest_and_keeps_that_order():
    table = Table(question(250, type="stake"), (1230, 2000, 900, 250))
    table.refuses("pass", 0).refuses("stake", 0, amount=250).refuses("stake", 0, amount=1300)
    table.does("stake", 0, amount=300).refuses("stake", 1, amount=400).does("stake", 2, amount=400)
    table.refuses("stake", 1, amount=450).does("stake", 1, amount=500).does("stake", 0, amount=1230)
    assert table.game.offers(table.state)[0].amounts == (1400, 2000, 100)
    assert table.does("pass", 1).does("wrong", 0).result == ((0, 2000, 900, 250), 0)


def test_after_an_all_in_only_all_in_or_pass():
    table = Table(question(200, type="stake"), (700, 1500, 700)).does("allIn", 0)
    assert table.offered == [("allIn", 1), ("pass", 1)]
    assert table.does("allIn", 1).does("right", 1).result == ((700, 3000, 700), 1)


def test_a_poor_chooser_opens_unasked_and_the_showman_breaks_a_tie():
    table = Table(question(200, type="stake"), (-5, 800, 800))
    assert table.offered == [("nextStaker", 1), ("nextStaker", 2)]
    table.does("nextStaker", 2).does("pass", 2).does("pass", 1)
    assert table.does("right", 0).result == ((195, 800, 800), 0)


@pytest.mark.parametrize(
    ("prices", "legal", "illegal"),
    [
        ((200, 750, 200), (200, 600, 750), (100, 300)),
        ((10, 20, 0), (13,), (21,)),
        ((0, 0, 0), (100, 900), (500,)),
    ],
)
def test_the_receiver_of_a_secret_picks_its_price(prices, legal, illegal):
    for amount in legal:
        table = Table(question(type="secret", price=500).with_param("price", NumberSet(*prices)))
        table.refuses("give", 0, target=0).refuses("give", 1, target=2).does("give", 0, target=2)
        for other in illegal:
            table.refuses("price", 2, amount=other)
        assert table.does("price", 2, amount=amount).does("wrong", 2).result == ((0, 0, -amount), 2)


@pytest.mark.parametrize(("sums", "result"), [((0, (0,), 0), ((0, 0, 70), 2)), ((0,), ((70,), 0))])
def test_a_gift_with_no_choice_of_receiver_asks_nothing(sums, result):
    gift = question(type="secretNoQuestion").with_param("price", NumberSet(70, 70))
    assert Table(gift, sums).result == result


@pytest.mark.parametrize("name", ["noRisk", "forYourself"])
def test_no_risk_doubles_the_gain_and_costs_nothing(name):
    assert Table(question(300, type=name), chooser=1).does("right", 1).result == ((0, 600, 0), 1)
    assert Table(question(300, type=name)).does("wrong", 0).result == ((0, 0, 0), 0)


def test_a_step_sets_s_plus_and_s_minus_apart():
    script = (
        step("setPrice", mode="select", content=NumberSet(30, 30)),
        step("setPrice", mode="select", content=NumberSet(500, 500), penalty="keep"),
        step("askAnswer", mode="button"),
    )
    table = Table(question(script=script)).does("press", 0).does("wrong", 0).does("press", 1)
    assert table.does("right", 1).result == ((-30, 500, 0), 1)


def test_hidden_stakes_play_in_an_ordinary_round():
    table = Table(question(type="stakeAll"), (600, 0, 1, (900,), 40), chooser=1)
    assert table.offered == [("hiddenStake", 0), ("hiddenStake", 4)]
    table.refuses("hiddenStake", 4, amount=41).does("hiddenStake", 4, amount=40).refuses("right", 4)
    table.does("hiddenStake", 0, amount=7).does("wrong", 4).refuses("right", 4).does("right", 2)
    assert table.does("right", 0).result == ((607, 0, 2, 900, 0), 1)


def test_options_are_judged_by_label_until_one_is_left():
    table = Table(question(answer="C", answerType="select", answerOptions=options("x", "y", "z")))
    table.does("press", 0).refuses("right", 0).refuses("answer", 0, text="Q")
    table.does("answer", 0, text="A").does("press", 1).refuses("answer", 1, text="A")
    assert table.does("answer", 1, text="B").result == ((-100, -100, 0), 0)


@pytest.mark.parametrize(
    ("form", "right", "deviation", "good", "bad"),
    [
        ("number", "40", "3", " 37", "44"),
        ("number", "40", "0.5", "40", "forty"),
        ("point", "0.5,0.5,2", "0.2", "0.5,0.7", "0.61,0.5"),
        ("point", "0.5,0.5", "", "0.52,0.5", "0.53,0.5"),
    ],
)
def test_numbers_and_points_are_right_within_the_deviation(form, right, deviation, good, bad):
    asked = question(answer=right, type="forAll", answerType=form, answerDeviation=deviation)
    table = Table(asked, (0, 0)).does("answer", 1, text=bad).does("answer", 0, text=good)
    assert table.result == ((100, -100), 0)


def test_unknown_things_are_skipped_and_accept_ends_the_question():
    script = (step("confetti"), step("setAnswerer", mode="current"), step("accept"), step("accept"))
    assert Table(question(type="stake", script=script)).result == ((100, 0, 0), 0)
    assert Table(question(type="unheardOf")).result == ((0, 0, 0), 0)


def test_the_step_in_play_is_known():
    script = (
        step("confetti"),
        step("showContent", content=Ref("question")),
        step("askAnswer", mode="button"),
    )
    assert Table(question(script=script)).state.play.step == 2


SCRIPTS = [*builtin_types().values(), *(each.script for each in example_scenarios())]
ALL_STEPS = list(dict.fromkeys(each for script in SCRIPTS for each in steps_of(script)))


@given(
    st.sampled_from(SCRIPTS)
    | st.lists(st.sampled_from(ALL_STEPS), min_size=1, max_size=9).map(tuple),
    st.lists(
        st.builds(Player, st.integers(-3, 30).map(lambda n: n * 70), st.booleans()),
        min_size=1,
        max_size=12,
    ),
    st.integers(0, 99),
)
def test_any_script_finishes_on_offered_decisions_and_spares_who_is_out(script, players, seed):
    asked = question(200, script=script).with_param("price", NumberSet(100, 500, 100))
    found = {finding.problem.code for finding in check_script(asked, plan_of(asked, script))}
    assume("script-endless-loop" not in found)
    game, random = Game(package_of(asked), players, (0, 0, 0)), Random(seed)
    state, _ = game.start()
    for _ in range(2000):
        if not (offers := game.offers(state)):
            break
        assert not any(players[offer.player].out for offer in offers if offer.player is not None)
        state, events = game.step(state, choose(offers, state.play, random))
        assert Kind.REFUSED not in [event.kind for event in events]
    assert state.play.is_finished
    assert [p for p in state.players if p.out] == [p for p in players if p.out]
