"""The kernel has its own copy of the rules, which must never differ from the engine's."""

from random import Random

import numba

from studio.engines.zwadrax import Key, Status, start, step
from studio.engines.zwadrax.solver.kernel.board import KEYS, board_of
from studio.engines.zwadrax.solver.kernel.physics import LOST, PLAYING, WON, act, can_act
from tests.support.zwadrax_puzzles import random_level

OUTCOMES = {Status.PLAYING: PLAYING, Status.WON: WON, Status.LOST: LOST}
WEIGHTS = {Key.LEFT: 3, Key.RIGHT: 3, Key.UP: 2, Key.DOWN: 1, Key.SWITCH: 1, Key.ACTIVATE: 3}


@numba.njit
def push_or_pull(board, key):
    return act(board, board.active, board.passive, key) if can_act(board, board.active, key) else -1


def contents(board):
    switches = board.binding_of[: board.area].max() + 1
    return (
        board.active,
        board.passive,
        list(board.cells[: board.area]),
        list(board.bindings[:switches]),
    )


def test_pushes_and_pulls_end_as_they_do_in_the_engine():
    compared = 0
    for seed in range(500):
        play, _ = start(random_level(seed, (8, 6)))
        keys = Random(seed).choices(list(WEIGHTS), list(WEIGHTS.values()), k=30)
        for key in keys if play.status is Status.PLAYING else ():
            after, _ = step(play, key)
            if key in (Key.LEFT, Key.RIGHT, Key.ACTIVATE) and not play.reaching:
                board = board_of(play)
                if (outcome := push_or_pull(board, KEYS.index(key))) >= 0:
                    compared += 1
                    assert outcome == OUTCOMES[after.status], seed
                    assert outcome == LOST or contents(board) == contents(board_of(after)), seed
            play = after if after.status is Status.PLAYING else play
    assert compared > 300
