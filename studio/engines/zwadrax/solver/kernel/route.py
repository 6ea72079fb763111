"""Turns the nodes that the region search found into keys, working back from the exit."""

from collections.abc import Iterator, Sequence

import numpy as np

from studio.engines.zwadrax.solver.kernel import cell_sets
from studio.engines.zwadrax.solver.kernel.board import KEYS, MAX_CELLS, NOWHERE, load_world
from studio.engines.zwadrax.solver.kernel.jit import Bytes, Words, compiled, entry_point, widen
from studio.engines.zwadrax.solver.kernel.physics import LOST, act
from studio.engines.zwadrax.solver.kernel.regions import (
    CELL,
    HERO,
    KEY,
    PARENT,
    SWAPPED,
    WORLD,
    RegionSearch,
)
from studio.engines.zwadrax.solver.kernel.table import shows_world
from studio.engines.zwadrax.solver.kernel.walking import flood
from studio.engines.zwadrax.tiles import Key

_MOVE_KEYS = (
    (Key.LEFT,),
    (Key.RIGHT,),
    (Key.UP,),
    (Key.DOWN,),
    (Key.UP, Key.LEFT),
    (Key.UP, Key.RIGHT),
)


def keys_of(search: RegionSearch) -> list[Key]:
    """Return the keys that win a search whose status is `FOUND`."""
    return keys_to(search, int(search.state.nodes) - 1, [search.state.exit] * 2)


def keys_to(search: RegionSearch, node: int, cells: Sequence[int]) -> list[Key]:
    """Return the keys that bring the heroes to a cell in each region of a node."""
    keys: list[Key] = []
    legs = [(hero, leg) for hero, leg in _legs_backward(search, node, cells) if leg]
    # Of the two heroes in the first node, the active one is the first.
    active = 0
    for hero, leg in reversed(legs):
        if hero != active:
            keys.append(Key.SWITCH)
            active = hero
        keys += leg
    return keys


def _legs_backward(
    search: RegionSearch, last: int, cells: Sequence[int]
) -> Iterator[tuple[int, list[Key]]]:
    """Yield each hero with the keys that they press, starting from the end."""
    chain = [last]
    while chain[-1]:
        chain.append(int(search.nodes[chain[-1], PARENT]))
    # A node's first region is that of the hero who acted, so the two may swap at each step.
    actor = int(search.nodes[last, SWAPPED])
    goals = np.array(cells, np.int64)
    moves, lengths = np.zeros((2, MAX_CELLS), np.uint8), np.zeros(2, np.int64)
    for node in chain:
        bystander = _retrace(search, node, goals, moves, lengths)
        for side in (1, 0):
            walked = moves[side, : lengths[side]][::-1].tolist()
            yield actor ^ side, [key for move in walked for key in _MOVE_KEYS[move]]
        if node:
            hero, cell, key = search.nodes[node, [HERO, CELL, KEY]].tolist()
            yield actor, [KEYS[key]]
            goals[hero], goals[1 - hero] = cell, bystander
            actor ^= hero


@entry_point
def _retrace(search: RegionSearch, node: int, goals: Words, moves: Bytes, lengths: Words) -> int:
    """Find where the other hero must have stood for a node's action to lead to these two cells.

    Each hero's walk after the action is left in `moves`, backward.
    """
    board, state, row = search.board, search.state, search.nodes[node]
    if node == 0:
        load_world(board, search.worlds.rows[row[WORLD]])
        board.active, board.passive = state.first_hero, state.second_hero
        _walk_both(search, goals, moves, lengths)
        return NOWHERE
    others = search.regions[row[PARENT], 1 - row[HERO]]
    # Best of all is that the other hero stood at the goal already.
    for index in range(-1, cell_sets.list_into(others, state.bystanders)):
        other = goals[1] if index < 0 else state.bystanders[index]
        load_world(board, search.worlds.rows[search.nodes[row[PARENT], WORLD]])
        if (
            cell_sets.has(others, other)
            and act(board, widen(row[CELL]), other, widen(row[KEY])) != LOST
            and shows_world(search.worlds, board, widen(row[WORLD]))
            and _walk_both(search, goals, moves, lengths)
        ):
            return int(other)
    return NOWHERE


@compiled
def _walk_both(search: RegionSearch, goals: Words, moves: Bytes, lengths: Words) -> bool:
    board, trail, region = search.board, search.trail, search.seeds[0, 0]
    for side in range(2):
        origin, cell = board.passive if side else board.active, goals[side]
        cell_sets.clear(region)
        cell_sets.add(region, origin)
        flood(board, region, trail)
        if not cell_sets.has(region, cell):
            return False
        lengths[side] = 0
        while cell != origin:
            moves[side, lengths[side]] = trail.came_by[cell]
            lengths[side] += 1
            cell = trail.came_from[cell]
    return True
