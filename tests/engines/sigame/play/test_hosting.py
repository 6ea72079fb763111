"""A hosted game: its timers, false starts, partial credit, appeals and modes."""

from random import Random

import pytest

from studio.core.data import data_path
from studio.engines.sigame import Decision, Do, Item, Package, Round, Theme, read_package
from studio.engines.sigame.hosting import (
    HostedGame,
    HostEvent,
    HostEventKind,
    Input,
    InputKind,
    Mode,
    Settings,
    Wait,
    default_decision,
    estimated_seconds,
)
from studio.engines.sigame.hosting.timing import screen_seconds
from studio.engines.sigame.play import Event, GameStage, Kind
from tests.support.sigame_packages import question

TEXT = "x" * 40  # two seconds of reading


def quiz(*changes, final=()):
    questions = [question(100 * n, TEXT, **each) for n, each in enumerate(changes or [{}] * 3, 1)]
    finals = [Round("Final", tuple(Theme(n, (question(0),)) for n in final), "final")] * bool(final)
    return Package("Quiz", (Round("One", (Theme("Gases", tuple(questions)),)), *finals))


class Room:
    def __init__(self, package=None, players=3, **settings):
        self.game = HostedGame(package or quiz(), players, Settings(**settings))
        self.state, self.events = self.game.start()
        if self.game.offers(self.state)[0].do is Do.FIRST_CHOOSER:
            self.do(Do.FIRST_CHOOSER, 0)

    @property
    def left(self):
        return (self.state.deadline - self.state.now) / 1000

    @property
    def sums(self):
        return self.state.game.sums

    def give(self, kind, decision=None, after=0, **fields):
        given = Input(self.state.now + round(1000 * after), kind, decision, **fields)
        self.state, self.events = self.game.step(self.state, given)
        return Event(Kind.REFUSED) not in self.events

    def do(self, do, player=None, **fields):
        return self.give(InputKind.DECIDE, Decision(do, player), **fields)

    def wait(self):
        assert self.give(InputKind.EXPIRE, after=self.left)

    def pick(self):
        game = self.state.game
        assert self.give(
            InputKind.DECIDE, Decision(Do.PICK, game.chooser, target=game.remaining[0])
        )

    def answer(self, *verdicts):
        """Pick a question, and have each player in turn press and be judged."""
        self.pick()
        self.wait()
        for player, verdict in verdicts:
            assert self.do(Do.PRESS, player)
            assert self.do(verdict, player)
        while self.state.game.play is not None:
            self.wait()


def test_the_buttons_open_after_the_reading_and_an_early_press_blocks_one():
    room = Room()
    room.pick()
    assert room.state.wait is Wait.READING
    assert 2.1 <= room.left <= 3
    room.do(Do.PRESS, 1, after=2)
    assert (room.events, room.sums) == ((HostEvent(HostEventKind.FALSE_START, 1),), (0, 0, 0))
    room.wait()
    assert (room.state.wait, room.left) == (Wait.PRESS, 5)
    assert not room.do(Do.PRESS, 1, after=1)
    assert room.do(Do.PRESS, 1, after=3)


def test_without_false_starts_a_press_interrupts_the_reading():
    room = Room(has_false_starts=False)
    room.pick()
    room.do(Do.PRESS, 1)
    assert (room.state.wait, room.left) == (Wait.ANSWER, 25)


@pytest.mark.parametrize(("pressed_after", "left"), [(2, 3), (4.8, 1)])
def test_the_time_to_press_goes_on_after_a_wrong_answer(pressed_after, left):
    room = Room()
    room.pick()
    room.wait()
    room.do(Do.PRESS, 2, after=pressed_after)
    room.wait()
    assert (room.sums, room.state.wait, room.left) == ((0, 0, -100), Wait.PRESS, left)


def test_a_question_s_own_time_replaces_the_press_but_not_the_answer_after_it():
    room = Room(quiz({"answerDuration": "300"}))
    room.pick()
    room.wait()
    assert room.left == 120
    room.do(Do.PRESS, 0)
    assert room.left == 25


def test_written_answers_are_left_for_the_showman_to_judge():
    room = Room(quiz({"type": "forAll"}))
    room.pick()
    room.wait()
    assert room.left == 45
    room.wait()
    assert (room.state.deadline, room.sums) == (None, (0, 0, 0))


@pytest.mark.parametrize(
    ("verdict", "factor", "change"), [(Do.RIGHT, 0.5, 50), (Do.WRONG, 2, -200), (Do.WRONG, 0, 0)]
)
def test_partial_credit(verdict, factor, change):
    room = Room()
    room.pick()
    room.wait()
    room.do(Do.PRESS, 0)
    room.do(verdict, 0, factor=factor)
    assert (room.sums[0], room.state.game.play.rewards[1]) == (change, 100)


def test_an_upheld_appeal_pays_undoes_later_answers_and_gives_the_turn():
    room = Room()
    room.answer((1, Do.WRONG), (2, Do.RIGHT))
    assert room.give(InputKind.APPEAL, player=1)
    for voter in (0, 2):
        room.give(InputKind.VOTE_RIGHT, player=voter)
    assert (room.sums, room.state.game.chooser) == ((0, 100, 0), 1)
    assert not room.give(InputKind.APPEAL, player=1)


def test_a_tied_appeal_keeps_the_verdict():
    room = Room()
    room.answer((1, Do.WRONG))
    room.give(InputKind.APPEAL, player=1)
    room.give(InputKind.VOTE_RIGHT, player=0)
    room.give(InputKind.VOTE_WRONG, player=2)
    assert (room.sums, room.state.appeal) == ((0, -100, 0), None)


@pytest.mark.parametrize(("players", "sum_after"), [(3, 100), (4, -100)])
def test_an_objection_needs_four_players(players, sum_after):
    room = Room(players=players)
    room.answer((0, Do.RIGHT))
    room.give(InputKind.OBJECT, player=1)
    for voter in (2, 3):
        room.give(InputKind.VOTE_WRONG, player=voter)
    assert room.sums[0] == sum_after


def test_taking_turns_has_no_risk_and_passes_the_turn_on():
    room = Room(mode=Mode.TURN_TAKING)
    room.pick()
    room.wait()
    room.do(Do.RIGHT, 0)
    room.wait()
    assert (room.sums, room.state.game.chooser) == ((200, 0, 0), 1)


def test_in_order_nobody_picks_and_an_answer_moves_no_turn():
    room = Room(mode=Mode.SEQUENTIAL)
    room.wait()
    room.do(Do.PRESS, 2)
    room.do(Do.RIGHT, 2)
    room.wait()
    assert (room.state.game.play.question.price, room.state.game.chooser) == (200, 0)


def test_a_quiz_asks_everybody_and_plays_every_final_question():
    room, asked = Room(quiz({}, final="AB"), mode=Mode.QUIZ), {}
    while offers := room.game.offers(room.state):
        play = room.state.game.play
        asked[play.question.uid] = play.question.type
        if offers[0].do is Do.RIGHT:
            room.do(Do.RIGHT, offers[0].player)
        else:
            room.wait()
    assert list(asked.values()) == ["forAll", "stakeAll", "stakeAll"]
    assert room.sums == (102, 102, 102)


def test_a_round_whose_time_is_over_ends_after_the_question_in_play():
    room = Room(round=5)
    room.answer()
    assert room.state.game.stage is GameStage.OVER


@pytest.mark.parametrize("mode", Mode)
def test_a_sample_runs_to_its_end_whatever_is_pressed_and_replays_alike(mode):
    with read_package(data_path("samples", "sigame", "cabinet-of-curiosities.siq")) as loaded:
        game, random, inputs = HostedGame(loaded.package, 4, Settings(mode)), Random(1), []
    state, _ = game.start()
    while state.wait is not Wait.NOTHING:
        decision = Decision(random.choice([Do.PRESS, Do.RIGHT, Do.WRONG]), random.randrange(4))
        if (offers := game.offers(state)) and random.random() < 0.3:
            decision = default_decision(offers, state.game.play, random)
        kind = random.choice([each for each in InputKind if each is not InputKind.END_ROUND])
        inputs.append(Input(state.now + 300, kind, decision, random.randrange(4)))
        state, _ = game.step(state, inputs[-1])
        assert len(inputs) < 20_000
    again, _ = game.start()
    for given in inputs:
        again, _ = game.step(again, given)
    assert again.game.sums == state.game.sums != (0, 0, 0, 0)


def test_content_lasts_as_in_the_official_game():
    text, image = Item(TEXT), Item.of_media("image", "a.png")
    assert [screen_seconds([text]), screen_seconds([text], leads_to_ask=True)] == [4, 2]
    assert screen_seconds([text, image, Item(TEXT, placement="replic")]) == 9
    assert screen_seconds([Item(TEXT, duration=500)]) == 120


def test_a_round_s_estimate_grows_with_its_questions():
    one, three = (estimated_seconds(quiz(*[{}] * count).rounds[0]) for count in (1, 3))
    assert 15 < one < 40
    assert three == pytest.approx(3 * one)
