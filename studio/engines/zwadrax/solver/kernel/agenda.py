"""Which node the region search looks at next. The order affects its speed, never its verdict.

A node is described by *facts*: a stone is here, that bridge is open, a hero can walk there.
Nodes with facts not seen before come first, so the search tries each new thing at once instead
of trying every arrangement of the old ones. No single order suits all levels, so three take turns.
"""

from typing import Annotated, NamedTuple

import numpy as np

from studio.engines.zwadrax.solver.kernel import cell_sets, heap
from studio.engines.zwadrax.solver.kernel.board import (
    BRIDGE,
    GROUND,
    MAX_CELLS,
    PIECES,
    VALVE_LEFT,
    Board,
)
from studio.engines.zwadrax.solver.kernel.jit import Bytes, Ints, Words, allocate, compiled

NONE = -1

_NEW_AND_ROOMY, _NEW_AND_RARE, _RARE_AND_ROOMY, _ORDERS = range(4)
_TURNS = (_NEW_AND_ROOMY, _NEW_AND_RARE, _NEW_AND_RARE, _RARE_AND_ROOMY)
NODE_BYTES = 8 * _ORDERS + 1

# On a large map some facts share a number, which only blurs the order.
_FACTS = 4096
_AS_DRAWN, _CHANGED, _WALKABLE, _KINDS = range(3, 7)  # 0 to 2 are the kinds of piece
_NEW_FACT, _NEW_PAIR, _NOTHING_NEW = range(3)
_MOST = (1 << 20) - 1


class _State:
    turn: int
    novelty: int
    rarity: int
    """How often the rarest fact of the node at hand was seen before."""
    sizes: Annotated[Words, _ORDERS]
    times_seen: Annotated[Words, _FACTS]
    drawn: Annotated[Bytes, MAX_CELLS]
    listed: Annotated[Ints, MAX_CELLS]


class Agenda(NamedTuple):
    state: _State
    heaps: Words
    done: Bytes
    walked_with: Words
    """For each fact, the cells where a hero could walk while it held."""


def new_agenda(board: Board, capacity: int, words: int) -> Agenda:
    state = allocate(_State)
    state.drawn[: board.area] = board.cells[: board.area]
    heaps = np.zeros((_ORDERS, capacity), np.int64)
    return Agenda(state, heaps, np.zeros(capacity, np.uint8), np.zeros((_FACTS, words), np.int64))


@compiled
def schedule(agenda: Agenda, board: Board, node: int, regions: Words) -> None:
    """Add a node, whose world is on the board."""
    state = agenda.state
    state.novelty, state.rarity = _NOTHING_NEW, _MOST
    for cell in range(board.area):
        code = board.cells[cell]
        if code & PIECES:
            kind = (code & PIECES) >> 1
        elif code != state.drawn[cell]:
            kind = _CHANGED
        elif VALVE_LEFT <= code & GROUND <= BRIDGE:
            kind = _AS_DRAWN
        else:
            continue
        _note(agenda, cell * _KINDS + kind, regions[0], regions[1])
    cramp = _MOST  # the more cells the heroes can walk to, the less they have given up
    for hero in range(2):
        for index in range(cell_sets.list_into(regions[hero], state.listed)):
            _note(
                agenda,
                state.listed[index] * _KINDS + _WALKABLE,
                regions[1 - hero],
                regions[1 - hero],
            )
            cramp -= 1
    magnitude = int(np.log2(2 * state.rarity + 1))
    ranks = (
        state.novelty << 20 | cramp,
        state.novelty << 20 | state.rarity,
        magnitude << 20 | cramp,
    )
    for order in range(_ORDERS):
        heap.push(agenda.heaps[order], state.sizes[order], ranks[order] << 32 | node)
        state.sizes[order] += 1


@compiled
def take(agenda: Agenda) -> int:
    """The next node, or `NONE` when all are done."""
    state = agenda.state
    state.turn += 1
    order = _TURNS[state.turn % len(_TURNS)]
    while state.sizes[order]:
        node = heap.pop(agenda.heaps[order], state.sizes[order]) & 0xFFFFFFFF
        state.sizes[order] -= 1
        if not agenda.done[node]:
            agenda.done[node] = True
            return node
    return NONE


@compiled
def _note(agenda: Agenda, fact: int, first: Words, second: Words) -> None:
    """Count a fact, and pair it with the cells of two regions."""
    state, fact = agenda.state, fact % _FACTS
    unseen = 0
    for word in range(len(first)):
        cells = first[word] | second[word]
        unseen |= cells & ~agenda.walked_with[fact, word]
        agenda.walked_with[fact, word] |= cells
    if unseen:
        state.novelty = min(state.novelty, _NEW_PAIR if state.times_seen[fact] else _NEW_FACT)
    state.rarity = min(state.rarity, state.times_seen[fact])
    state.times_seen[fact] += 1
