"""The shipped contests. Every score here was worked out from the rules in the manual."""

import pytest

from studio.engines.sigame import Content, Item
from studio.engines.sigame.scripts import example_scenarios
from tests.support.sigame_packages import question
from tests.support.sigame_table import Table

SCRIPTS = {each.name: each.script for each in example_scenarios()}
RUNGS = ("second", "third", "fourth", "fifth")


def text(words):
    return Content((Item(words),))


def clues():
    return Table(
        question(300, script=SCRIPTS["Falling clues"], secondClue=text("2"), thirdClue=text("3"))
    )


def test_a_clue_answered_rightly_ends_the_question():
    table = clues().does("press", 1).does("right", 1)
    assert (table.result, table.screen) == (((0, 300, 0), 1), ["Helium"])


def test_each_clue_is_cheaper_and_only_a_wrong_answer_shuts_a_player_out():
    table = clues().does("pass", 2).does("press", 0).does("wrong", 0).does("timeout")
    assert table.screen == ["2"]
    table.refuses("press", 0).does("press", 1).does("wrong", 1).does("pass", 2)
    assert table.screen == ["3"]
    assert table.does("press", 2).does("right", 2).result == ((-300, -200, 100), 2)


def ladder():
    rungs = {f"{rung}Question": text(f"{rung}?") for rung in RUNGS}
    rungs |= {f"{rung}Answer": f"{rung}!" for rung in RUNGS}
    return Table(question(100, script=SCRIPTS["Ladder"], **rungs), (50, 70), chooser=1)


@pytest.mark.parametrize(
    ("moves", "won", "shown"),
    [
        ("wrong", 0, "Helium"),
        ("right walkAway", 100, "Helium"),
        ("right playOn wrong", 0, "second!"),
        ("right playOn right wrong", 200, "third!"),
        ("right playOn right right walkAway", 300, "third!"),
        ("right playOn right right playOn wrong", 200, "fourth!"),
        ("right playOn right right playOn right wrong", 500, "fifth!"),
        ("right playOn right right playOn right right", 800, "fifth!"),
    ],
)
def test_the_ladder_ends_at_a_wrong_answer_and_keeps_the_safe_sum(moves, won, shown):
    table = ladder()
    for move in moves.split():
        table.does(move, 1)
    assert (table.result, table.screen) == (((50, 70 + won), 1), [shown])


@pytest.mark.parametrize(
    ("guesses", "result"),
    [
        (("73", "10", "500"), ((1200, 800, 600), 0)),
        (("1 000", "74,5", "73"), ((1000, 1000, 600), 1)),
        (("no idea", "78", "70"), ((1000, 1000, 800), 2)),
        (("", "", "?"), ((1000, 800, 600), 2)),
    ],
)
def test_the_nearest_number_wins_and_nobody_loses(guesses, result):
    asked = question(200, answer="74", script=SCRIPTS["Nearest number"])
    table = Table(asked, (1000, 800, 600), chooser=2)
    for player, guess in enumerate(guesses):
        assert table.state.sums == (1000, 800, 600)
        table.does("answer", player, text=guess)
    assert table.result == result


@pytest.mark.parametrize(
    ("bids", "winner", "verdict", "sums"),
    [
        ((300, 500, 200), 1, "right", (1000, 1300, 600, 0)),
        ((600, 1, 600), 2, "wrong", (1000, 800, 0, 0)),
    ],
)
def test_the_highest_sealed_bid_plays_and_the_poorer_wins_a_tie(bids, winner, verdict, sums):
    table = Table(question(200, script=SCRIPTS["Sealed bid"]), (1000, 800, 600, 0))
    table.refuses("hiddenStake", 3, amount=1).refuses("hiddenStake", 2, amount=601)
    for player, bid in enumerate(bids):
        table.does("hiddenStake", player, amount=bid)
    assert table.refuses("right", 0).does(verdict, winner).result == (sums, winner)


def test_a_question_may_raise_the_lowest_bid():
    table = Table(question(200, script=SCRIPTS["Sealed bid"], lowestBid="2N"), (1000, 399))
    assert [offer.amounts for offer in table.game.offers(table.state)] == [(400, 1000, 1)]


def toss_up(**values):
    values |= {"bonus": text("Its symbol?"), "bonusAnswer": "He"}
    return Table(question(200, script=SCRIPTS["Toss-up and bonus"], **values))


@pytest.mark.parametrize(
    ("values", "verdict", "won"),
    [({}, "right", 400), ({}, "wrong", 200), ({"bonusPrice": "N/4"}, "right", 250)],
)
def test_the_bonus_goes_to_whoever_won_the_button_and_costs_nothing(values, verdict, won):
    table = toss_up(**values).does("press", 0).does("wrong", 0).does("press", 2).does("right", 2)
    table.does("next")
    assert (table.screen, table.state.play.right_answers) == (["Its symbol?"], ("He",))
    table.refuses("right", 1).does(verdict, 2)
    assert (table.result, table.screen) == (((-200, 0, won), 2), ["He"])


def test_a_missed_toss_up_keeps_its_bonus_hidden():
    table = toss_up().does("press", 0).does("wrong", 0).does("timeout")
    assert (table.result, table.screen) == (((-200, 0, 0), 0), ["Helium"])


def test_players_answer_in_turn_until_one_is_left_standing():
    table = Table(question(500, script=SCRIPTS["Last one standing"]), (10, 20, (30,), 40), 1)
    table.does("right", 1).does("wrong", 3).does("right", 0).does("right", 1)
    assert table.refuses("right", 3).does("right", 0).does("wrong", 1).result == (
        (510, 20, 30, 40),
        0,
    )
    assert [player.out for player in table.state.players] == [False, False, True, False]
