"""Plays a question, a round or a whole package, as an engine for the timeline."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from studio.engines.sigame.model import Package, Question, Round, Theme
from studio.engines.sigame.play.deletion import Deleters, final_question
from studio.engines.sigame.play.question import decide, offers_of, skip_pauses, start_plan
from studio.engines.sigame.runtime.decisions import Decision, Do, Event, Kind, Offer
from studio.engines.sigame.runtime.state import Planned, Play, Player, RoundPrices, in_game, poorest
from studio.engines.sigame.scripts.library import script_of
from studio.engines.sigame.steps.registry import plan_of
from studio.engines.sigame.tree import Address

MOST_PLAYERS = 12
THREE_PLAYERS = (Player(),) * 3


class GameStage(Enum):
    BOARD = auto()
    THEME_LIST = auto()
    QUESTION = auto()
    OVER = auto()


class GameState(NamedTuple):
    """One moment of a game."""

    players: tuple[Player, ...]
    chooser: int | None
    """None until the showman says which of the poorest players starts."""
    stage: GameStage = GameStage.OVER
    round: int = 0
    remaining: tuple[int, ...] = ()
    """The `uid`s of the questions on the board, or of the themes in the list."""
    deleters: Deleters | None = None
    theme: Theme | None = None
    play: Play | None = None

    @property
    def sums(self) -> tuple[int, ...]:
        return tuple(player.sum for player in self.players)


Turn: TypeAlias = tuple[GameState, tuple[Event, ...]]


class Game:
    """The rules, bound to one package and one table of players. States stay valid for ever.

    `scope` is () for the package, (round,) or (round, theme, question), counted from 0.
    `chooser` has the turn when one question is played; a round is started by the poorest.
    """

    def __init__(
        self,
        package: Package,
        players: Sequence[Player] = THREE_PLAYERS,
        scope: Address = (),
        chooser: int = 0,
    ) -> None:
        if not 0 <= chooser < len(players):
            raise ValueError("the chooser must be one of the players")
        if len(scope) not in (0, 1, 3):
            raise ValueError("a scope is the package, a round or a question")
        self.package, self.scope = package, scope
        self._opening = GameState(tuple(players), chooser)
        self._prices: dict[int, RoundPrices] = {}
        self._cells: dict[int, dict[int, tuple[Theme, Question]]] = {}

    @property
    def is_one_question(self) -> bool:
        return len(self.scope) == 3

    def start(self) -> Turn:
        if not self.is_one_question:
            return self._start_round(self._opening, self.scope[0] if self.scope else 0)
        round_index, theme_index, index = self.scope
        theme = self.package.rounds[round_index].themes[theme_index]
        return self._ask(self._opening._replace(round=round_index), theme, theme.questions[index])

    def offers(self, state: GameState) -> tuple[Offer, ...]:
        """Everything that is legal now. Nothing is, once the game is over."""
        if state.play is not None:
            closes = state.play.is_finished and not self.is_one_question
            return (Offer(Do.NEXT),) if closes else offers_of(state.play)
        if state.stage is GameStage.OVER:
            return ()
        if state.deleters is not None:
            candidates = state.deleters.candidates(len(state.remaining))
            if len(candidates) > 1:
                return tuple(Offer(Do.NEXT_DELETER, player) for player in candidates)
            return (Offer(Do.DELETE_THEME, candidates[0], targets=state.remaining),)
        if state.chooser is None:
            tied = poorest(state.players, in_game(state.players))
            return tuple(Offer(Do.FIRST_CHOOSER, player) for player in tied)
        return (Offer(Do.PICK, state.chooser, targets=state.remaining),)

    def step(self, state: GameState, decision: Decision, /) -> Turn:
        """Takes a decision. An illegal one changes nothing, and gives the event `REFUSED`."""
        return self._try(state, decision) or (state, (Event(Kind.REFUSED),))

    def outcome(self, state: GameState, events: Sequence[Event], /) -> object:
        """What the rules made of a step. Wording is left out: it changes with every key typed."""
        waits_for = [(offer.do, offer.player, offer.amounts) for offer in self.offers(state)]
        return state.players, state.chooser, waits_for, [e._replace(text="") for e in events]

    def round_prices(self, index: int) -> RoundPrices:
        if index not in self._prices:
            themes = self.package.rounds[index].themes
            self._prices[index] = RoundPrices.of([q.price for t in themes for q in t.questions])
        return self._prices[index]

    def cell(self, round_index: int, uid: int | None) -> tuple[Theme, Question] | None:
        """The question of a round that has this `uid`, with its theme."""
        if round_index not in self._cells:
            themes = self.package.rounds[round_index].themes
            self._cells[round_index] = {q.uid: (t, q) for t in themes for q in t.questions}
        return None if uid is None else self._cells[round_index].get(uid)

    @staticmethod
    def prepare(
        question: Question, theme: Theme, round_: Round
    ) -> tuple[Question, tuple[Planned, ...]]:
        """The question as these rules play it, and its plan."""
        return question, plan_of(question, script_of(question, round_))

    @staticmethod
    def final_question(theme: Theme) -> Question | None:
        return final_question(theme)

    @staticmethod
    def deleters(players: tuple[Player, ...]) -> Deleters:
        return Deleters.of(players)

    def _try(self, state: GameState, decision: Decision) -> Turn | None:
        if state.play is not None:
            return self._in_question(state, state.play, decision)
        if not any(offer.admits(decision) for offer in self.offers(state)):
            return None
        if decision.do is Do.FIRST_CHOOSER:
            return state._replace(chooser=decision.player), ()
        if state.deleters is not None:
            deleters = state.deleters.seating(len(state.remaining), decision.player)
            state = state._replace(deleters=deleters)
            if decision.do is Do.NEXT_DELETER:
                return state, ()
            return self._list_themes(_without(state, decision.target))
        cell = self.cell(state.round, decision.target)
        return cell and self._ask(_without(state, decision.target), *cell)

    def _in_question(self, state: GameState, play: Play, decision: Decision) -> Turn | None:
        if (after := decide(play, decision)) is not None:
            return _with_play(state, after)
        if self.is_one_question or not skip_pauses(play).is_finished:
            return None
        # Going on is implied, so a recorded game survives an edit that adds a screen.
        state, skipped = _with_play(state, skip_pauses(play._replace(events=(), trace=())))
        state, closing = self._close_question(state)
        turn = (state, ()) if decision.do is Do.NEXT else self._try(state, decision)
        return turn and (turn[0], skipped + closing + turn[1])

    def _ask(self, state: GameState, theme: Theme, question: Question) -> Turn:
        question, plan = self.prepare(question, theme, self.package.rounds[state.round])
        prices = self.round_prices(state.round)
        play = start_plan(question, plan, state.players, state.chooser or 0, prices)
        return _with_play(
            state._replace(stage=GameStage.QUESTION, theme=theme, deleters=None), play
        )

    def _close_question(self, state: GameState) -> Turn:
        state = state._replace(stage=GameStage.BOARD, play=None, theme=None)
        return (state, ()) if state.remaining else self._start_round(state, state.round + 1)

    def _start_round(self, state: GameState, first: int) -> Turn:
        events: list[Event] = []
        for index in range(first, self.scope[0] + 1 if self.scope else len(self.package.rounds)):
            round_ = self.package.rounds[index]
            turn = self._open(state._replace(round=index), round_)
            events.append(
                Event(Kind.ROUND_STARTED if turn else Kind.ROUND_SKIPPED, text=round_.name)
            )
            if turn:
                return turn[0], (*events, *turn[1])
        return state._replace(stage=GameStage.OVER), (*events, Event(Kind.GAME_ENDED))

    def _open(self, state: GameState, round_: Round) -> Turn | None:
        """None if the round has nothing to play, or nobody to play it."""
        if round_.is_final:
            themes = tuple(theme.uid for theme in round_.themes if self.final_question(theme))
            deleters = self.deleters(state.players)
            state = state._replace(stage=GameStage.THEME_LIST, remaining=themes, deleters=deleters)
            return self._list_themes(state) if themes and deleters.seats else None
        cells = tuple(q.uid for t in round_.themes for q in t.questions if not q.is_empty_cell)
        starters = poorest(state.players, in_game(state.players))
        if not cells or not starters:
            return None
        chooser = starters[0] if len(starters) == 1 else None
        return state._replace(stage=GameStage.BOARD, remaining=cells, chooser=chooser), ()

    def _list_themes(self, state: GameState) -> Turn:
        for theme in self.package.rounds[state.round].themes:
            if (theme.uid,) == state.remaining and (question := self.final_question(theme)):
                return self._ask(state._replace(remaining=()), theme, question)
        return state, ()


def _with_play(state: GameState, play: Play) -> Turn:
    return state._replace(play=play, players=play.players, chooser=play.chooser), play.events


def _without(state: GameState, uid: int | None) -> GameState:
    index = state.remaining.index(uid)
    return state._replace(remaining=state.remaining[:index] + state.remaining[index + 1 :])


Stage = GameStage
"""The first release's name."""
