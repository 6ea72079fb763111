"""Chooses the node that the region search expands next, which affects only its speed.

A node is described by *facts*: a stone is here, that bridge is open, a hero can walk there.
Nodes with facts not seen before come first, so the search tries each new thing at once instead
of trying every arrangement of the old ones. No one order suits all levels, so three take turns.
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
from studio.engines.zwadrax.solver.kernel.jit import Bytes, Ints, Words, allocate, compiled, widen

NONE = -1

_NEW_AND_MOBILE, _NEW_AND_RARE, _RARE_AND_MOBILE, _ORDERS = range(4)
_TURNS = (_NEW_AND_MOBILE, _NEW_AND_RARE, _NEW_AND_RARE, _RARE_AND_MOBILE)
NODE_BYTES = 8 * _ORDERS + 1

# On a large map some facts share a number and some cells a bit, which only blurs the order.
_FACTS = 4096
_WORDS = 8
_AS_DRAWN, _CHANGED, _WALKABLE, _KINDS = range(3, 7)  # 0 to 2 are the kinds of piece
_NEW_FACT, _NEW_PAIR, _NOTHING_NEW = range(3)
_EITHER = 2
_MOST = (1 << 20) - 1


class _State:
    turn: int
    novelty: int
    rarity: int
    """This counts how often the rarest fact of the current node was seen before."""
    sizes: Annotated[Words, _ORDERS]
    times_seen: Annotated[Words, _FACTS]
    walked_with: Annotated[Words, (_FACTS, _WORDS)]
    """For each fact, this holds the cells where a hero could walk while it held."""
    walkable: Annotated[Words, (3, _WORDS)]
    """This holds each hero's cells in the current node, then their union at `_EITHER`."""
    drawn: Annotated[Bytes, MAX_CELLS]
    listed: Annotated[Ints, MAX_CELLS]


class OpenList(NamedTuple):
    state: _State
    heaps: Words
    done: Bytes


def new_open_list(board: Board, capacity: int) -> OpenList:
    state = allocate(_State)
    state.drawn[: board.area] = board.cells[: board.area]
    heaps = np.zeros((_ORDERS, capacity), np.int64)
    return OpenList(state, heaps, np.zeros(capacity, np.uint8))


@compiled
def push_node(open_list: OpenList, board: Board, node: int, regions: Words) -> None:
    """Add a node, whose world must be on the board."""
    state = open_list.state
    state.novelty, state.rarity = _NOTHING_NEW, _MOST
    _fold(state, regions)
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
        _count_fact(state, cell * _KINDS + widen(kind), _EITHER)
    confinement = _MOST  # heroes who can walk to more cells have more options left
    for hero in range(2):
        for index in range(cell_sets.list_into(regions[hero], state.listed)):
            _count_fact(state, state.listed[index] * _KINDS + _WALKABLE, 1 - hero)
            confinement -= 1
    magnitude = int(np.log2(2 * state.rarity + 1))
    ranks = (
        state.novelty << 20 | confinement,
        state.novelty << 20 | state.rarity,
        magnitude << 20 | confinement,
    )
    for order in range(_ORDERS):
        heap.push(open_list.heaps[order], state.sizes[order], ranks[order] << 32 | node)
        state.sizes[order] += 1


@compiled
def pop_node(open_list: OpenList) -> int:
    """Return the next node, or `NONE` when the list is empty."""
    state = open_list.state
    state.turn += 1
    order = _TURNS[state.turn % len(_TURNS)]
    while state.sizes[order]:
        node = heap.pop(open_list.heaps[order], state.sizes[order]) & 0xFFFFFFFF
        state.sizes[order] -= 1
        if not open_list.done[node]:
            open_list.done[node] = True
            return node
    return NONE


@compiled
def _fold(state: _State, regions: Words) -> None:
    for word in range(_WORDS):
        state.walkable[0, word] = state.walkable[1, word] = state.walkable[_EITHER, word] = 0
    for hero in range(2):
        for word in range(regions.shape[1]):
            state.walkable[hero, word % _WORDS] |= regions[hero, word]
            state.walkable[_EITHER, word % _WORDS] |= regions[hero, word]


@compiled
def _count_fact(state: _State, fact: int, walker: int) -> None:
    """Count a fact, and pair it with the cells where a hero can walk."""
    fact, unseen = fact % _FACTS, 0
    for word in range(_WORDS):
        unseen |= state.walkable[walker, word] & ~state.walked_with[fact, word]
        state.walked_with[fact, word] |= state.walkable[walker, word]
    if unseen:
        state.novelty = min(state.novelty, _NEW_PAIR if state.times_seen[fact] else _NEW_FACT)
    state.rarity = min(state.rarity, state.times_seen[fact])
    state.times_seen[fact] += 1
