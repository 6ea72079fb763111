"""The rules of the official game's four modes."""

from collections.abc import Sequence
from dataclasses import replace

from studio.engines.sigame.hosting.settings import Mode
from studio.engines.sigame.model import DEFAULT_ROUND_TYPE, Package, Question, Round
from studio.engines.sigame.play.game import Game, GameStage, GameState, Turn
from studio.engines.sigame.runtime.decisions import Decision, Do, Kind
from studio.engines.sigame.runtime.state import Player, in_game

_UNTYPED = {Mode.QUIZ: "forAll", Mode.TURN_TAKING: "noRisk"}


class ModeGame(Game):
    def __init__(self, package: Package, players: Sequence[Player], mode: Mode) -> None:
        rounds = tuple(_for_mode(each, mode) for each in package.rounds)
        super().__init__(replace(package, rounds=rounds), players)
        self._mode = mode

    def start(self) -> Turn:
        return self._in_order(super().start())

    def end_round(self, state: GameState) -> Turn:
        state = state._replace(play=None, theme=None, deleters=None)
        return self._in_order(self._start_round(state, state.round + 1))

    def step(self, state: GameState, decision: Decision, /) -> Turn:
        after, events = super().step(state, decision)
        if self._mode is Mode.CLASSIC:
            return after, events
        events = tuple(each for each in events if each.kind is not Kind.TURN_TAKEN)
        if state.play is not None and after.round == state.round and state.chooser is not None:
            # A receiver or a bidder plays the question, but the turn stays where it was.
            passes_on = after.play is None and self._mode is Mode.TURN_TAKING
            after = after._replace(
                chooser=_next_player(after, state.chooser) if passes_on else state.chooser
            )
        return self._in_order((after, events))

    def _in_order(self, turn: Turn) -> Turn:
        state, events = turn
        if not self._mode.is_in_order or state.stage is not GameStage.BOARD:
            return turn
        state = state._replace(chooser=state.chooser or in_game(state.players)[0])
        state, asked = super().step(
            state, Decision(Do.PICK, state.chooser, target=state.remaining[0])
        )
        return state, events + asked


def _next_player(state: GameState, player: int) -> int:
    playing = in_game(state.players)
    return next((each for each in playing if each > player), playing[0] if playing else player)


def _for_mode(round_: Round, mode: Mode) -> Round:
    """In a quiz, a final plays every question, for hidden stakes."""
    if mode not in _UNTYPED or (round_.is_final and mode is not Mode.QUIZ):
        return round_
    name = "stakeAll" if round_.is_final else _UNTYPED[mode]

    def typed(question: Question) -> Question:
        return question if question.type or question.script else replace(question, type=name)

    themes = (replace(t, questions=tuple(map(typed, t.questions))) for t in round_.themes)
    return replace(round_, themes=tuple(themes), type=DEFAULT_ROUND_TYPE)
