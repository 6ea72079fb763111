from dataclasses import replace

import pytest

from studio.core.timeline import Timeline
from studio.engines.sigame import (
    Decision,
    Do,
    Game,
    Item,
    Package,
    Player,
    Question,
    Round,
    Theme,
    play_with_bots,
    replace_at,
)
from studio.engines.sigame.play.game import GameStage
from studio.engines.sigame.runtime.decisions import Kind
from tests.support.sigame_packages import options, package_of, question, step


def final(*names):
    return Round("Final", tuple(Theme(name, (question(0, name),)) for name in names), "final")


def players(*sums):
    return [Player(amount) for amount in sums]


def offered(game, state):
    return [(offer.do, offer.player) for offer in game.offers(state)]


def test_the_poorest_starts_and_a_right_answer_takes_the_turn():
    first, second = question(100), question(200)
    game = Game(package_of(first, Question(-1), second), players(50, 10, 10))
    state, _ = game.start()
    assert offered(game, state) == [("firstChooser", 1), ("firstChooser", 2)]
    for decision in (
        Decision(Do.FIRST_CHOOSER, 2),
        Decision(Do.PICK, 2, target=second.uid),
        Decision(Do.PRESS, 0),
        Decision(Do.RIGHT, 0),
        Decision(Do.NEXT),
    ):
        state, _ = game.step(state, decision)
    assert (state.stage, state.remaining, state.sums) == (
        GameStage.BOARD,
        (first.uid,),
        (250, 10, 10),
    )
    assert game.step(state, Decision(Do.PICK, 0, target=second.uid))[1][0].kind is Kind.REFUSED
    assert offered(game, state) == [("pick", 0)]


@pytest.mark.parametrize(
    ("themes", "order"), [(2, [0]), (3, [3, 0]), (4, [2, 3, 0]), (6, [3, 0, 2, 3, 0])]
)
def test_the_richest_deletes_last(themes, order):
    round_ = final(*"ABCDEF"[:themes], "")
    game = Game(Package(rounds=(round_,)), players(900, 0, 100, 500))
    state, _ = game.start()
    deleters = []
    while state.stage is GameStage.THEME_LIST:
        (offer,) = game.offers(state)
        deleters.append(offer.player)
        state, _ = game.step(state, Decision(offer.do, offer.player, target=offer.targets[0]))
    assert deleters == order
    assert state.theme is round_.themes[themes - 1]
    assert offered(game, state) == [("hiddenStake", 0), ("hiddenStake", 2), ("hiddenStake", 3)]


def test_the_showman_seats_equal_deleters_once():
    game = Game(Package(rounds=(final(*"ABCD"),)), players(300, 300))
    state, _ = game.start()
    assert offered(game, state) == [("nextDeleter", 0), ("nextDeleter", 1)]
    state, _ = game.step(state, Decision(Do.NEXT_DELETER, 1))
    for player in (1, 0, 1):
        assert offered(game, state) == [("deleteTheme", player)]
        state, _ = game.step(state, Decision(Do.DELETE_THEME, player, target=state.remaining[0]))
    assert state.stage is GameStage.QUESTION


def test_rounds_that_nobody_can_play_are_skipped():
    state, events = Game(Package(rounds=(Round("Empty"), final("A", "B"))), players(0, -1)).start()
    assert [event.kind for event in events] == [Kind.ROUND_SKIPPED] * 2 + [Kind.GAME_ENDED]
    assert state.stage is GameStage.OVER


def whole_package():
    kinds = ("", "stake", "secret", "noRisk", "forAll", "stakeAll")
    package = package_of(*(question(100 * n + 100, type=kind) for n, kind in enumerate(kinds)))
    return replace(package, rounds=(*package.rounds, final("A", "B", "C")))


def test_bots_play_the_same_game_for_the_same_seed_and_it_replays():
    package = whole_package()
    report = play_with_bots(package, seed=3)
    assert report == play_with_bots(package, seed=3) != play_with_bots(package, seed=4)
    assert report.problems == ()
    timeline = Timeline(Game(package), report.decisions)
    end = timeline.state(timeline.last_step)
    assert (end.stage, end.sums) == (GameStage.OVER, report.sums)


def test_a_recorded_game_survives_new_wording_and_screens_but_shows_a_new_price():
    package = package_of(asked := question(100), question(200))
    decisions = play_with_bots(package).decisions
    timeline = Timeline(Game(package), decisions)
    sums = timeline.state(timeline.last_step).sums

    def replayed(edited):
        timeline.set_engine(Game(replace_at(package, (0, 0, 0), edited)))
        return timeline.state(timeline.last_step).sums, timeline.divergence

    assert replayed(asked.with_items("question", (Item("Reworded"),))) == (sums, None)
    longer = asked.with_items("question", (Item("a"), Item("b")))
    assert replayed(longer.with_items("answer", (Item("c"), Item("d"))))[0] == sums
    replayed(asked)
    assert replayed(replace(asked, price=150))[1] is not None


@pytest.mark.parametrize(
    ("broken", "code"),
    [
        (question(type="unheardOf"), "play-no-steps"),
        (question(script=(step("askAnswer", mode="direct"),)), "play-nobody-answers"),
        (question(script=(step("setAnswerer", mode="all"),)), "play-nobody-answers"),
        (
            question(answer="Z", answerType="select", answerOptions=options("x", "y")),
            "play-cannot-be-won",
        ),
        (question(answer="many", answerType="number"), "play-cannot-be-won"),
    ],
)
def test_bots_report_a_question_that_cannot_be_played_even_if_no_game_reaches_it(broken, code):
    report = play_with_bots(package_of(question(), broken, round_type="final"))
    assert [(problem.code, problem.place.uid) for problem in report.problems] == [
        (code, broken.uid)
    ]
