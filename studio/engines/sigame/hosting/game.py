"""Plays a package against the clock. Time comes only with the inputs, so a game replays exactly."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple, TypeAlias

from studio.engines.sigame.hosting.appeals import FEWEST_FOR_OBJECTION, Appeal, Verdict, overturned
from studio.engines.sigame.hosting.defaults import default_decision
from studio.engines.sigame.hosting.inputs import HostEvent, HostEventKind, Input, InputKind
from studio.engines.sigame.hosting.modes import ModeGame
from studio.engines.sigame.hosting.settings import Mode, Settings
from studio.engines.sigame.hosting.timing import screen_seconds
from studio.engines.sigame.limits import WAIT_SECONDS
from studio.engines.sigame.model import Package
from studio.engines.sigame.play.game import GameStage, GameState, Turn
from studio.engines.sigame.runtime.decisions import Decision, Do, Event, Kind, Offer
from studio.engines.sigame.runtime.state import Play, Player, in_game
from studio.engines.sigame.steps.answerers import SetAnswerer

_SECOND = 1000
_BLOCKED_MS = 3000
_OPENING_DELAY_MS = (100, 1000)
_LAST_CHOICE_SECONDS = 2
_VERDICTS = (Do.RIGHT, Do.WRONG, Do.ANSWER)


class Wait(Enum):
    """What the game is waiting for."""

    CONTENT = auto()
    READING = auto()
    """The end of the content that leads up to an ask."""
    PRESS = auto()
    ANSWER = auto()
    CHOICE = auto()
    VOTES = auto()
    NOTHING = auto()


class HostState(NamedTuple):
    """Times are on the game's clock. With no `deadline`, the game waits for the showman."""

    game: GameState
    now: int = 0
    wait: Wait = Wait.NOTHING
    since: int = 0
    deadline: int | None = None
    press_left: int | None = None
    """What is left of the time to press, while somebody answers."""
    blocked_until: tuple[int, ...] = ()
    round_start: int = 0
    verdicts: tuple[Verdict, ...] = ()
    """Those of the latest question."""
    appellants: frozenset[int | None] = frozenset()
    """Who has appealed against them. None stands for the one objection."""
    appeal: Appeal | None = None


HostTurn: TypeAlias = tuple[HostState, tuple[Event | HostEvent, ...]]


class HostedGame:
    """Every player starts at zero. An input that does not fit gives the event `REFUSED`."""

    def __init__(self, package: Package, players: int, settings: Settings) -> None:
        self.settings = settings
        self.rules = ModeGame(package, (Player(),) * players, settings.mode)

    def start(self) -> HostTurn:
        game, events = self.rules.start()
        return self._timed(HostState(game, blocked_until=(0,) * len(game.players)), None), events

    def offers(self, state: HostState) -> tuple[Offer, ...]:
        """The decisions that the console offers. Players may always try their buttons."""
        if state.appeal is not None:
            return ()
        return (Offer(Do.NEXT),) if state.wait is Wait.READING else self.rules.offers(state.game)

    def allows_partial_credit(self, state: HostState) -> bool:
        play = state.game.play
        if play is None or not any(each.do is Do.RIGHT for each in self.offers(state)):
            return False
        return not any(isinstance(a, SetAnswerer) and a.mode == "stake" for _, a in play.plan)

    def appealable(self, state: HostState) -> dict[int, int]:
        """Who may say that they were right, each with the index of the verdict."""
        wrong = {each.player: i for i, each in enumerate(state.verdicts) if not each.is_right}
        is_open = self._hears_appeals(state)
        return {
            player: i for player, i in wrong.items() if is_open and player not in state.appellants
        }

    def objectors(self, state: HostState) -> tuple[int, ...]:
        """Who may say that the accepted answer was wrong."""
        players, last = in_game(state.game.players), state.verdicts[-1:]
        if not self._hears_appeals(state) or len(players) < FEWEST_FOR_OBJECTION:
            return ()
        if (
            None in state.appellants
            or not last
            or not last[0].is_right
            or last[0].is_one_of_several
        ):
            return ()
        return tuple(each for each in players if each != last[0].player)

    def step(self, state: HostState, given: Input, /) -> HostTurn:
        return self._try(state._replace(now=given.at), given) or (state, (Event(Kind.REFUSED),))

    def _try(self, state: HostState, given: Input) -> HostTurn | None:
        if state.appeal is not None:
            return self._vote(state, state.appeal, given)
        match given.kind:
            case InputKind.DECIDE if given.decision is not None:
                return self._decide(state, given.decision, given.factor)
            case InputKind.EXPIRE if state.deadline is not None:
                return self._expire(state)
            case InputKind.APPEAL if given.player in self.appealable(state):
                return self._open_appeal(state, self.appealable(state)[given.player], None)
            case InputKind.OBJECT if given.player in self.objectors(state):
                return self._open_appeal(state, len(state.verdicts) - 1, given.player)
            case InputKind.END_ROUND if state.game.stage is not GameStage.OVER:
                return self._after(state, self.rules.end_round(state.game))
        return None

    def _decide(self, state: HostState, decision: Decision, factor: float = 1) -> HostTurn | None:
        if decision.do is Do.PRESS:
            return self._press(state, decision)
        if not any(offer.admits(decision) for offer in self.offers(state)):
            return None
        if state.wait is Wait.READING:
            return self._timed(state, state.game), ()
        if decision.do in _VERDICTS and state.game.play is not None:
            return self._judge(state, state.game.play, decision, factor)
        return self._after(state, self.rules.step(state.game, decision))

    def _press(self, state: HostState, decision: Decision) -> HostTurn | None:
        player, turn = decision.player or 0, self.rules.step(state.game, decision)
        if Event(Kind.REFUSED) in turn[1] or state.game.play is None or state.game.play.is_finished:
            return None
        if state.now < state.blocked_until[player]:
            return None
        if state.wait is not Wait.PRESS and self.settings.has_false_starts:
            blocked = list(state.blocked_until)
            blocked[player] = state.now + _BLOCKED_MS
            false_start = HostEvent(HostEventKind.FALSE_START, player)
            return state._replace(blocked_until=tuple(blocked)), (false_start,)
        is_counting = state.wait is Wait.PRESS and state.deadline is not None
        left = max((state.deadline or 0) - state.now, _SECOND) if is_counting else None
        return self._after(state._replace(press_left=left), turn)

    def _judge(self, state: HostState, play: Play, decision: Decision, factor: float) -> HostTurn:
        player, full = decision.player or 0, (play.rewards, play.penalties)
        factor = factor if self.allows_partial_credit(state) else 1
        rewards, penalties = (tuple(int(each * factor) for each in amounts) for amounts in full)
        scaled = play._replace(rewards=rewards, penalties=penalties)
        game, events = self.rules.step(state.game._replace(play=scaled), decision)
        if game.play is not None and (game.play.rewards, game.play.penalties) == (
            rewards,
            penalties,
        ):
            game = game._replace(play=game.play._replace(rewards=full[0], penalties=full[1]))
        for kind, who, amount, *_ in events:
            if who == player and kind in (Kind.GAINED, Kind.LOST):
                is_right, is_shared = kind is Kind.GAINED, len(play.answerers) > 1
                change = amount if is_right else -amount
                verdict = Verdict(
                    player, is_right, change, full[0][player], full[1][player], is_shared
                )
                state = state._replace(verdicts=(*state.verdicts, verdict))
                break
        return self._after(state, (game, events))

    def _expire(self, state: HostState) -> HostTurn | None:
        offers, play = self.offers(state), state.game.play
        time_up = (HostEvent(HostEventKind.TIME_UP),) * (state.wait in (Wait.ANSWER, Wait.CHOICE))
        if state.wait is Wait.ANSWER and play is not None and len(play.answerers) > 1:
            return state._replace(deadline=None), time_up  # the showman has yet to read the answers
        turn = self._decide(state, default_decision(offers, play, self._random(state)))
        return turn and (turn[0], time_up + turn[1])

    def _after(self, state: HostState, turn: Turn) -> HostTurn:
        before, (game, events) = state.game, turn
        is_between = _is_between_questions(before, game) and game.round == before.round
        if is_between and state.now - state.round_start >= self.settings.round * _SECOND:
            game, events = self.rules.end_round(game)
        if game.round != before.round:
            state = state._replace(round_start=state.now)
        if game.play is not None and not _is_same_question(before, game):
            state = state._replace(verdicts=(), appellants=frozenset(), press_left=None)
        return self._timed(state._replace(game=game), before), events

    def _timed(self, state: HostState, before: GameState | None) -> HostState:
        """Start the wait for whatever the rules ask for now."""
        offers, play, settings = self.rules.offers(state.game), state.game.play, self.settings
        asked = {each.do for each in offers}
        is_new = play is not None and (
            before is None or not _is_same_question(before, state.game) or _shows_more(before, play)
        )
        if not asked:
            return _waiting(state, Wait.NOTHING, None)
        if play is None or not asked & {Do.NEXT, Do.PRESS, *_VERDICTS}:
            is_last = Do.PICK in asked and len(state.game.remaining) == 1
            return _waiting(
                state, Wait.CHOICE, _LAST_CHOICE_SECONDS if is_last else settings.choice
            )
        if Do.NEXT in asked or (is_new and play.batch and state.press_left is None):
            return self._showing(state._replace(press_left=None), play, is_ask=Do.NEXT not in asked)
        own = min(getattr(play.plan[play.begun - 1].action, "duration", 0), WAIT_SECONDS)
        if Do.PRESS in asked:
            left = state.press_left / _SECOND if state.press_left and not is_new else None
            if is_new and play.batch:  # a wrong answer has led on to another clue
                return self._showing(state._replace(press_left=None), play, is_ask=True)
            return _waiting(state, Wait.PRESS, left or own or settings.press)
        if len(play.answerers) == 1:
            is_direct = not play.plan[play.begun - 1].action.names_answerer
            return _waiting(state, Wait.ANSWER, (is_direct and own) or settings.answer)
        is_being_judged = state.wait is Wait.ANSWER
        return _waiting(
            state, Wait.ANSWER, None if is_being_judged else own or settings.written_answer
        )

    def _showing(self, state: HostState, play: Play, *, is_ask: bool) -> HostState:
        seconds = screen_seconds(play.batch, leads_to_ask=is_ask)
        if is_ask:
            seconds += len(play.answer_type.options)
            seconds += self._random(state).randint(*_OPENING_DELAY_MS) / _SECOND
        wait = Wait.READING if is_ask else Wait.CONTENT
        return _waiting(state, wait, None if self.settings.is_advanced_by_hand else seconds)

    def _random(self, state: HostState) -> Random:
        return Random(f"{self.settings.seed} {state.now}")

    def _hears_appeals(self, state: HostState) -> bool:
        play = state.game.play
        return self.settings.has_appeals and not state.appeal and (play is None or play.is_finished)

    def _open_appeal(self, state: HostState, index: int, objector: int | None) -> HostTurn:
        verdict = state.verdicts[index]
        appeal = Appeal.opened(index, verdict, in_game(state.game.players), objector)
        appellant = verdict.player if objector is None else None
        state = state._replace(appellants=state.appellants | {appellant})
        state = _waiting(state._replace(appeal=appeal), Wait.VOTES, self.settings.choice)
        if appeal.is_decided:
            return self._close_appeal(state, appeal)
        return state, (HostEvent(HostEventKind.APPEAL_OPENED, verdict.player),)

    def _vote(self, state: HostState, appeal: Appeal, given: Input) -> HostTurn | None:
        if given.kind is InputKind.EXPIRE:
            return self._close_appeal(state, appeal)
        is_vote = given.kind in (InputKind.VOTE_RIGHT, InputKind.VOTE_WRONG)
        if not is_vote or given.player not in appeal.voters:
            return None
        appeal = appeal.with_vote(given.player, is_right=given.kind is InputKind.VOTE_RIGHT)
        return (
            self._close_appeal(state, appeal)
            if appeal.is_decided
            else (state._replace(appeal=appeal), ())
        )

    def _close_appeal(self, state: HostState, appeal: Appeal) -> HostTurn:
        game, verdict = state.game, state.verdicts[appeal.verdict]
        outcome = HostEventKind.APPEAL_REJECTED
        if appeal.overturns(verdict):
            outcome = HostEventKind.APPEAL_UPHELD
            players, verdicts = overturned(game.players, state.verdicts, appeal.verdict)
            is_classic = (
                self.settings.mode is Mode.CLASSIC and game.stage is not GameStage.THEME_LIST
            )
            takes_turn = is_classic and not verdict.is_right and not verdict.is_one_of_several
            chooser = verdict.player if takes_turn else game.chooser
            play = game.play and game.play._replace(players=players, chooser=chooser or 0)
            game = game._replace(players=players, chooser=chooser, play=play)
            state = state._replace(game=game, verdicts=verdicts)
        return self._timed(state._replace(appeal=None), game), (HostEvent(outcome, verdict.player),)


def _waiting(state: HostState, wait: Wait, seconds: float | None) -> HostState:
    deadline = None if seconds is None else state.now + round(seconds * _SECOND)
    return state._replace(wait=wait, since=state.now, deadline=deadline)


def _is_same_question(before: GameState, after: GameState) -> bool:
    plays: Sequence[Play] = [each for each in (before.play, after.play) if each]
    return len(plays) == 2 and plays[0].question.uid == plays[1].question.uid


def _is_between_questions(before: GameState, after: GameState) -> bool:
    return (
        before.play is not None
        and after.stage is not GameStage.OVER
        and not _is_same_question(before, after)
    )


def _shows_more(before: GameState, play: Play) -> bool:
    return before.play is None or before.play.batch is not play.batch
