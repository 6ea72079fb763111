"""Transitions, and the steps that the official game does not have."""

import pytest

from studio.engines.sigame import Content, Decision, Do, Game, Item, Player, Ref, play_with_bots
from studio.engines.sigame.play import Kind
from studio.engines.sigame.scripts import Declaration, script_with
from tests.support.sigame_packages import codes, options, package_of, question, step
from tests.support.sigame_table import Table

CHOOSER, EVERYBODY = step("setAnswerer", mode="current"), step("setAnswerer", mode="all")
BUTTON, DIRECT = step("askAnswer", mode="button"), step("askAnswer", mode="direct")


def say(words, **params):
    return step("showContent", content=Content((Item(words),)), **params)


def playing(*script, sums=(0, 0, 0), **fields):
    return Table(question(script=script, **fields), sums)


@pytest.mark.parametrize(
    ("mode", "moves", "shown"),
    [
        ("button", [("press", 0), ("wrong", 0), ("press", 1), ("right", 1)], "yes"),
        ("button", [("press", 0), ("wrong", 0), ("timeout", None)], "no"),
        ("button", [("pass", 0), ("pass", 1)], "silence"),
        ("direct", [("right", 0), ("wrong", 1)], "yes"),
        ("direct", [("pass", 0), ("wrong", 1)], "no"),
        ("direct", [("pass", 0), ("pass", 1)], "silence"),
    ],
)
def test_an_ask_leads_on_by_its_outcome(mode, moves, shown):
    table = playing(
        EVERYBODY,
        step("askAnswer", mode=mode, onWrong="w", onNoAnswer="n"),
        say("yes", next="end"),
        say("no", id="w", next="end"),
        say("silence", id="n"),
        sums=(0, 0),
    )
    for move in moves:
        table.does(*move)
    assert (table.screen, table.offered) == ([shown], [])


def test_silence_is_an_answer_only_where_it_leads_somewhere():
    playing(CHOOSER, DIRECT).refuses("pass", 0)


def test_a_choice_decides_the_way():
    def table():
        choice = step("offerChoice", first="Safe", second="Double", onFirst="ask")
        double = step("setPrice", mode="multiply")
        return playing(CHOOSER, choice, double, DIRECT.with_param("id", "ask"))

    assert table().does("choose", 0, text="Safe").does("right", 0).result[0] == (100, 0, 0)
    risky = table().refuses("choose", 1, text="Double").does("choose", 0, text="Double")
    assert risky.does("right", 0).result[0] == (200, 0, 0)


def test_those_who_walk_away_are_not_asked():
    table = playing(EVERYBODY, step("walkAway", onWalkAway="end"), EVERYBODY, DIRECT)
    table.does("walkAway", 0).does("playOn", 2).does("walkAway", 1)
    assert table.offered == [("right", 2), ("wrong", 2)]


def test_a_formula_is_worked_out_for_each_player():
    stakes = step("setAnswerer", mode="stake", select="allPossible", stakeVisibility="hidden")
    price = step("setPrice", mode="formula", gain="2 * stake + N", loss="10% * sum")
    table = playing(stakes, price, DIRECT, sums=(500, 900))
    table.does("hiddenStake", 0, amount=30).does("hiddenStake", 1, amount=1)
    assert table.does("right", 0).does("wrong", 1).result[0] == (660, 810)


def test_hidden_stakes_for_the_highest_are_sealed_bids():
    bids = step("setAnswerer", mode="stake", select="highest", stakeVisibility="hidden")
    table = playing(bids, DIRECT, sums=(700, 700, 50))
    for player, bid in enumerate((90, 90, 50)):
        table.does("hiddenStake", player, amount=bid)
    assert table.does("right", 1).does("wrong", 0).result == ((610, 790, 50), 0)


def test_each_ask_is_judged_by_its_own_answer_and_form():
    number, words = step("setAnswerType", type="number"), step("setAnswerType", type="text")
    second = DIRECT.with_param("right", Ref("mass"))
    table = playing(CHOOSER, number, DIRECT, second, words, DIRECT, answer="2", mass="4")
    table.does("answer", 0, text="2").does("answer", 0, text="4")
    assert table.state.play.right_answers == ("2",)
    assert table.does("right", 0).result[0] == (300, 0, 0)


def test_a_number_that_is_over_can_lose():
    table = playing(step("askNearest", nearest="notOver", others="lose"), answer="50")
    table.does("answer", 0, text="51").does("answer", 1, text="20").does("answer", 2, text="")
    assert table.result == ((-100, 100, 0), 1)


@pytest.mark.parametrize(("count", "left"), [("", 2), ("1", 4), ("9", 2)])
@pytest.mark.parametrize("right", "ACE")
def test_removed_options_are_wrong_ones_and_cannot_be_answered(count, left, right):
    form = step("setAnswerType", type="select", options=options(*"vwxyz"))
    table = playing(form, CHOOSER, step("removeOptions", count=count), DIRECT, answer=right)
    (offer,) = table.game.offers(table.state)
    assert (len(offer.labels), right in offer.labels) == (left, True)


def test_nobody_is_put_out_if_everybody_would_be():
    out = step("putOut", who="wrong", of="question")
    table = playing(EVERYBODY, DIRECT, out, BUTTON, sums=(0, 0)).does("wrong", 0).does("wrong", 1)
    assert table.state.play.active == (0, 1)


def test_who_is_put_out_of_the_game_loses_the_turn_and_plays_no_more():
    first = question(script=(step("putOut", who="poorest", of="game"),))
    second = question(200)
    game = Game(package_of(first, second), [Player(5), Player(9), Player(7)])
    state, _ = game.step(game.start()[0], Decision(Do.PICK, 0, target=first.uid))
    state, _ = game.step(state, Decision(Do.PICK, 2, target=second.uid))
    assert (state.players[0], state.play.allowed) == (Player(5, out=True), (1, 2))


def test_a_default_is_played_until_the_question_has_a_value():
    steps = (step("showContent", content=Ref("motto")), BUTTON)
    script = script_with(steps, [Declaration("motto", default=Content((Item("Ready?"),)))])
    assert playing(*script).screen == ["Ready?"]
    assert playing(*script, motto=Content((Item("Go!"),))).screen == ["Go!"]


@pytest.mark.parametrize("body", [CHOOSER, say("again")], ids=["silent", "showing"])
def test_a_loop_without_decisions_is_broken_off(body):
    asked = question(script=(body.with_param("id", "a").with_param("next", "a"), BUTTON))
    game = Game(package_of(asked), scope=(0, 0, 0))
    state, events = game.start()
    while game.offers(state):
        state, events = game.step(state, Decision(Do.NEXT))
    assert Kind.LOOP_BROKEN in [event.kind for event in events]
    assert codes(play_with_bots(package_of(asked)).problems) == ["play-stuck"]


def test_bots_give_up_a_loop_that_keeps_asking():
    ask = step("askNearest", id="a", onRight="a", onWrong="a", onNoAnswer="a")
    report = play_with_bots(package_of(question(answer="5", script=(ask,))))
    assert codes(report.problems) == ["play-stuck"]


def test_the_trace_has_the_play_before_each_step():
    price = step("setPrice", mode="formula", gain="7")
    table = playing(BUTTON.with_param("onRight", "p"), CHOOSER, price.with_param("id", "p"), DIRECT)
    trace = table.does("press", 1).does("right", 1).state.play.trace
    assert [(play.step, play.rewards[0]) for play in trace] == [(2, 100), (3, 7)]
