"""Plays a question as if nobody answered, to reach its later screens."""

from collections.abc import Iterator
from random import Random

from studio.engines.sigame import Decision, Game, Item
from studio.engines.sigame.hosting import default_decision
from studio.engines.sigame.play import GameState

_MOST_STEPS = 100


def unanswered(game: Game, state: GameState) -> Iterator[tuple[Decision, GameState]]:
    """Yield each decision that the game would make by itself, with the state after it."""
    for _ in range(_MOST_STEPS):
        if not (offers := game.offers(state)):
            return
        decision = default_decision(offers, state.play, Random(0))
        state, _events = game.step(state, decision)
        yield decision, state


def shows(state: GameState, item: Item) -> bool:
    return state.play is not None and item in (*state.play.batch, *state.play.screen)


def state_showing(game: Game, item: Item) -> GameState | None:
    start, _events = game.start()
    if shows(start, item):
        return start
    return next((state for _, state in unanswered(game, start) if shows(state, item)), None)
