"""Decides a level by searching over pushes and lever pulls, with walking taken for granted.

A node is a world with the *region* of each hero: all the cells where he might be. The heroes do
not hinder each other, so any cell of one region goes with any cell of the other. They are alike,
so it does not matter who is who. A node is dropped if another has the same world and regions at
least as large.
"""

from typing import Annotated, NamedTuple

import numpy as np

from studio.engines.zwadrax.solver.kernel import cell_sets
from studio.engines.zwadrax.solver.kernel.agenda import (
    NODE_BYTES,
    NONE,
    Agenda,
    new_agenda,
    schedule,
    take,
)
from studio.engines.zwadrax.solver.kernel.board import (
    ACTIVATE,
    EXIT,
    GROUND,
    LEFT,
    MAX_CELLS,
    NOWHERE,
    RIGHT,
    Board,
    load_world,
    world_width,
)
from studio.engines.zwadrax.solver.kernel.hope import Hope, is_hopeless, is_worth_asking
from studio.engines.zwadrax.solver.kernel.jit import (
    Ints,
    Words,
    allocate,
    compiled,
    entry_point,
    widen,
)
from studio.engines.zwadrax.solver.kernel.physics import LOST, PLAYING, WON, act, can_act
from studio.engines.zwadrax.solver.kernel.status import EXHAUSTED, FOUND, FULL, RUNNING
from studio.engines.zwadrax.solver.kernel.table import (
    Table,
    intern_world,
    new_table,
    shows_world,
    table_bytes,
)
from studio.engines.zwadrax.solver.kernel.walking import Trail, flood

# The columns of a node: its world; how it came about; the node before it in the same world.
WORLD, PARENT, HERO, CELL, KEY, SIBLING, _COLUMNS = range(7)


class _State:
    status: int
    nodes: int
    first_hero: int
    second_hero: int
    exit: int
    """Where the heroes of the last node meet, once it is found."""
    current: int
    actions_left: int
    actions: Annotated[Words, (6 * MAX_CELLS, 3)]
    """A stack of the current node's: hero, cell and key."""
    actors: Annotated[Ints, MAX_CELLS]
    bystanders: Annotated[Ints, MAX_CELLS]


class RegionSearch(NamedTuple):
    board: Board
    state: _State
    worlds: Table
    latest: Ints
    """For each world, its newest node plus one."""
    nodes: Ints
    regions: Words
    """For each node, the region of the hero who acted last and that of the other."""
    seeds: Words
    """Scratch: two pairs of cell sets."""
    agenda: Agenda
    hope: Hope
    trail: Trail


def new_region_search(board: Board, memory: int) -> RegionSearch:
    width, words = world_width(board), int(board.area + 63) // 64
    each = table_bytes(width) + 4 * (1 + _COLUMNS) + 16 * words + NODE_BYTES
    capacity = max(memory // each, 4)
    return RegionSearch(
        board,
        allocate(_State),
        new_table(capacity, width),
        np.zeros(capacity, np.int32),
        np.zeros((capacity, _COLUMNS), np.int32),
        np.zeros((capacity, 2, words), np.int64),
        np.zeros((2, 2, words), np.int64),
        new_agenda(board, capacity),
        allocate(Hope),
        allocate(Trail),
    )


@entry_point
def search_regions(search: RegionSearch, steps: int) -> int:
    """Go on for so many actions, and give the status. One node can have thousands."""
    board, state = search.board, search.state
    if state.nodes == 0:
        seeds = search.seeds[0]
        state.first_hero, state.second_hero = board.active, board.passive
        _seed(seeds, board.active, board.passive)
        _add_node(search, intern_world(search.worlds, board), seeds, (NONE, NONE, NONE, NONE))
    for _ in range(steps):
        if state.status != RUNNING:
            break
        if state.actions_left:
            state.actions_left -= 1
            action = state.actions[state.actions_left]
            _try_action(search, (state.current, action[0], action[1], action[2]))
        else:
            _take_node(search)
    return state.status


@compiled
def _take_node(search: RegionSearch) -> None:
    """List the pushes and pulls of the agenda's next node."""
    board, state = search.board, search.state
    state.current = take(search.agenda)
    if state.current == NONE:
        state.status = EXHAUSTED
        return
    regions = search.regions[state.current]
    load_world(board, search.worlds.rows[search.nodes[state.current, WORLD]])
    if is_worth_asking(search.hope) and is_hopeless(search.hope, board, regions):
        return
    for hero in range(1, -1, -1):
        for index in range(cell_sets.list_into(regions[hero], state.actors) - 1, -1, -1):
            cell = widen(state.actors[index])
            for key in (ACTIVATE, RIGHT, LEFT):
                if can_act(board, cell, key):
                    action = state.actions[state.actions_left]
                    action[0], action[1], action[2] = hero, cell, key
                    state.actions_left += 1


@compiled
def _try_action(search: RegionSearch, action: tuple[int, int, int, int]) -> None:
    """Add what can follow from one push or pull, wherever the other hero is.

    It is played without him first. He can matter only if it disturbs his cell or his footing,
    so just those cells are played again with him there. Even then the world usually ends the
    same, but a falling hero wakes the stones that he passes, which can change their timing.
    """
    board, state = search.board, search.state
    node, hero, cell, key = action
    if _is_full(search):
        return
    before = search.worlds.rows[search.nodes[node, WORLD]]
    others, usual, unusual = search.regions[node, 1 - hero], search.seeds[0], search.seeds[1]

    load_world(board, before)
    began = board.rounds
    survived = act(board, cell, NOWHERE, key) == PLAYING
    usual_world, usual_landing = (
        (intern_world(search.worlds, board) if survived else NONE),
        board.active,
    )
    cell_sets.clear(usual[0])
    cell_sets.add(usual[0], usual_landing)
    cell_sets.copy(others, usual[1])
    involved = 0
    for index in range(cell_sets.list_into(others, state.bystanders)):
        other = state.bystanders[index]
        if max(board.disturbed_in[other], board.disturbed_in[other + board.stride]) > began:
            cell_sets.discard(usual[1], other)
            state.bystanders[involved] = other
            involved += 1

    for index in range(involved):
        if state.status != RUNNING or _is_full(search):
            return
        load_world(board, before)
        outcome = act(board, cell, widen(state.bystanders[index]), key)
        if outcome == LOST:
            continue
        as_usual = survived and outcome != WON and board.active == usual_landing
        if as_usual and shows_world(search.worlds, board, usual_world):
            cell_sets.add(usual[1], board.passive)
        else:
            _seed(unusual, board.active, board.passive)
            _add_node(search, intern_world(search.worlds, board), unusual, action)
    if survived and state.status == RUNNING and not cell_sets.is_empty(usual[1]):
        _add_node(search, usual_world, usual, action)


@compiled
def _add_node(
    search: RegionSearch, world: int, seeds: Words, action: tuple[int, int, int, int]
) -> None:
    board, state, nodes = search.board, search.state, search.nodes
    rival = search.latest[world] - 1
    while rival != NONE:
        # A region holds all that can be walked to from it, so the seeds speak for the rest.
        if _covers(search.regions[rival], seeds):
            return
        rival = nodes[rival, SIBLING]

    node = state.nodes
    state.nodes += 1
    row, regions = nodes[node], search.regions[node]
    row[PARENT], row[HERO], row[CELL], row[KEY] = action
    row[WORLD], row[SIBLING] = world, search.latest[world] - 1
    search.latest[world] = node + 1
    load_world(board, search.worlds.rows[world])
    for hero in range(2):
        cell_sets.copy(seeds[hero], regions[hero])
        size = flood(board, regions[hero], search.trail)
    for index in range(size):
        cell = search.trail.cells[index]
        if board.cells[cell] & GROUND == EXIT and cell_sets.has(regions[0], cell):
            state.status, state.exit = FOUND, cell
            return
    _retire_lesser(search, node)
    schedule(search.agenda, board, node, regions)


@compiled
def _retire_lesser(search: RegionSearch, node: int) -> None:
    """Take the nodes that a new one covers off the agenda, and off their world's list."""
    nodes, kept = search.nodes, node
    while nodes[kept, SIBLING] != NONE:
        rival = widen(nodes[kept, SIBLING])
        if _covers(search.regions[node], search.regions[rival]):
            nodes[kept, SIBLING] = nodes[rival, SIBLING]
            search.agenda.done[rival] = True
        else:
            kept = rival


@compiled
def _covers(whole: Words, part: Words) -> bool:
    for first in range(2):
        if cell_sets.is_subset(part[0], whole[first]) and cell_sets.is_subset(
            part[1], whole[1 - first]
        ):
            return True
    return False


@compiled
def _seed(seeds: Words, active: int, passive: int) -> None:
    for hero, cell in enumerate((active, passive)):
        cell_sets.clear(seeds[hero])
        cell_sets.add(seeds[hero], cell)


@compiled
def _is_full(search: RegionSearch) -> bool:
    if max(search.state.nodes, search.worlds.fill.rows) + 2 > len(search.nodes):
        search.state.status = FULL
    return search.state.status == FULL
