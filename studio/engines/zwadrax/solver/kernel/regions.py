"""Decides a level by searching over pushes and lever pulls, without listing single steps.

A node is a world with the *region* of each hero: all the cells that the hero can walk to. The
heroes do not hinder each other, so any cell of one region goes with any cell of the other. They
are alike, so it does not matter who is who. A node is dropped if another dominates it, by having
the same world and regions at least as large.
"""

from typing import Annotated, NamedTuple

import numpy as np

from studio.engines.zwadrax.solver.kernel import cell_sets
from studio.engines.zwadrax.solver.kernel.board import (
    ACTIVATE,
    EXIT,
    GROUND,
    LEFT,
    MAX_CELLS,
    NOWHERE,
    RIGHT,
    Board,
    is_allowed,
    load_world,
    world_width,
)
from studio.engines.zwadrax.solver.kernel.coverage import Coverage, cover, might_add
from studio.engines.zwadrax.solver.kernel.jit import (
    Ints,
    Words,
    allocate,
    compiled,
    entry_point,
    inlined,
    widen,
)
from studio.engines.zwadrax.solver.kernel.open_list import (
    NODE_BYTES,
    NONE,
    OpenList,
    new_open_list,
    pop_node,
    push_node,
)
from studio.engines.zwadrax.solver.kernel.pairs import Pairs, might_meet
from studio.engines.zwadrax.solver.kernel.physics import LOST, PLAYING, WON, act, can_act
from studio.engines.zwadrax.solver.kernel.relaxation import (
    Relaxation,
    count_test,
    is_worth_testing,
    relax,
)
from studio.engines.zwadrax.solver.kernel.status import EXHAUSTED, FOUND, FULL, RUNNING
from studio.engines.zwadrax.solver.kernel.table import (
    Table,
    intern_world,
    new_table,
    shows_world,
    table_bytes,
)
from studio.engines.zwadrax.solver.kernel.walking import Trail, flood
from studio.engines.zwadrax.solver.kernel.world_graph import (
    WORLD_BYTES,
    WorldGraph,
    add_edge,
    new_world_graph,
    spread_bounds,
)

# The columns of a node: its world; how it came about; the node before it in the same world;
# whether its first region is that of the hero who was passive at the start.
WORLD, PARENT, HERO, CELL, KEY, SIBLING, SWAPPED, _COLUMNS = range(8)


class _State:
    status: int
    nodes: int
    first_hero: int
    second_hero: int
    exit: int
    """The heroes of the last node meet in this cell, once a solution is found."""
    current: int
    actions_left: int
    actions: Annotated[Words, (6 * MAX_CELLS, 3)]
    """This is a stack of the current node's actions, each a hero, a cell and a key."""
    actors: Annotated[Ints, MAX_CELLS]
    bystanders: Annotated[Ints, MAX_CELLS]


class RegionSearch(NamedTuple):
    board: Board
    state: _State
    worlds: Table
    latest: Ints
    """For each world, this holds its newest node plus one."""
    nodes: Ints
    regions: Words
    """For each node, this holds the region of the hero who acted last, then the other's."""
    seeds: Words
    """These two pairs of cell sets are scratch space."""
    open_list: OpenList
    relaxation: Relaxation
    pairs: Pairs
    coverage: Coverage
    trail: Trail
    graph: WorldGraph


def new_region_search(board: Board, memory: int, *, maps_worlds: bool = False) -> RegionSearch:
    """With `maps_worlds`, the search goes on past every win, and fills its `graph`."""
    width, words = world_width(board), int(board.area + 63) // 64
    each = table_bytes(width) + 4 * (1 + _COLUMNS) + 16 * words + NODE_BYTES
    capacity = max(memory // (each + maps_worlds * WORLD_BYTES), 4)
    return RegionSearch(
        board,
        allocate(_State),
        new_table(capacity, width),
        np.zeros(capacity, np.int32),
        np.zeros((capacity, _COLUMNS), np.int32),
        np.zeros((capacity, 2, words), np.int64),
        np.zeros((2, 2, words), np.int64),
        new_open_list(board, capacity),
        allocate(Relaxation),
        allocate(Pairs),
        allocate(Coverage),
        allocate(Trail),
        new_world_graph(maps_worlds * capacity),
    )


@entry_point
def search_regions(search: RegionSearch, steps: int) -> int:
    """Try at most `steps` actions, of which one node can have thousands, and return the status."""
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
    """List the pushes and pulls of the next open node."""
    board, state = search.board, search.state
    state.current = pop_node(search.open_list)
    if state.current == NONE:
        state.status = EXHAUSTED
        if search.graph.state.wanted:
            spread_bounds(search.graph, search.worlds.fill.rows)
        return
    regions = search.regions[state.current]
    load_world(board, search.worlds.rows[search.nodes[state.current, WORLD]])
    if is_worth_testing(search.relaxation) and _is_useless(search, state.current):
        return
    for hero in range(1, -1, -1):
        for index in range(cell_sets.list_into(regions[hero], state.actors) - 1, -1, -1):
            cell = widen(state.actors[index])
            for key in (ACTIVATE, RIGHT, LEFT):
                if can_act(board, cell, key) and is_allowed(board, cell, key):
                    action = state.actions[state.actions_left]
                    action[0], action[1], action[2] = hero, cell, key
                    state.actions_left += 1


@compiled
def _is_useless(search: RegionSearch, node: int) -> bool:
    """Return whether the relaxation shows that nothing sought can follow from a node."""
    board, relaxed, coverage = search.board, search.relaxation, search.coverage
    useful = relax(relaxed, board, search.regions[node], coverage.wanted != 0)
    if coverage.wanted:
        useful = might_add(coverage, relaxed, board, node, widen(search.nodes[node, SWAPPED]))
    elif useful and node == 0:  # at later nodes it costs far more than it saves
        useful = might_meet(search.pairs, relaxed, board, search.regions[node])
    count_test(relaxed, not useful)
    return not useful


@compiled
def _try_action(search: RegionSearch, action: tuple[int, int, int, int]) -> None:
    """Add what can follow from one push or pull, wherever the other hero is.

    It is played without the other hero first, who matters only in a disturbed cell or on top of
    one. Just those cells are played again with that hero there. Even then the world usually ends
    the same, but a falling hero disturbs the stones nearby, which can change their timing.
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
    swapped = 0 if action[0] == NONE else nodes[action[0], SWAPPED] ^ action[1]
    is_edge = search.graph.state.wanted and action[0] != NONE
    if is_edge and not add_edge(search.graph, widen(nodes[action[0], WORLD]), world):
        state.status = FULL
    sibling = search.latest[world] - 1
    while sibling != NONE:
        # A region holds all that can be walked to from it, so comparing the seeds is enough.
        if _dominates(search, search.regions[sibling], seeds, nodes[sibling, SWAPPED] ^ swapped):
            return
        sibling = nodes[sibling, SIBLING]

    node = state.nodes
    state.nodes += 1
    row, regions = nodes[node], search.regions[node]
    row[PARENT], row[HERO], row[CELL], row[KEY] = action
    row[WORLD], row[SIBLING], row[SWAPPED] = world, search.latest[world] - 1, swapped
    search.latest[world] = node + 1
    load_world(board, search.worlds.rows[world])
    for hero in range(2):
        cell_sets.copy(seeds[hero], regions[hero])
        size = flood(board, regions[hero], search.trail)
    if search.coverage.wanted:
        cover(search.coverage, node, regions, swapped)
    for index in range(size):
        cell = search.trail.cells[index]
        if board.cells[cell] & GROUND == EXIT and cell_sets.has(regions[0], cell):
            if search.graph.state.wanted:
                search.graph.bounds[world] = 1
            else:
                state.status, state.exit = FOUND, cell
                return
    _prune_dominated(search, node)
    push_node(search.open_list, board, node, regions)


@compiled
def _prune_dominated(search: RegionSearch, node: int) -> None:
    """Remove the nodes that a new one dominates from the open list and from their world's list."""
    nodes, kept = search.nodes, node
    while nodes[kept, SIBLING] != NONE:
        sibling = widen(nodes[kept, SIBLING])
        crossed = widen(nodes[node, SWAPPED] ^ nodes[sibling, SWAPPED])
        if _dominates(search, search.regions[node], search.regions[sibling], crossed):
            nodes[kept, SIBLING] = nodes[sibling, SIBLING]
            search.open_list.done[sibling] = True
        else:
            kept = sibling


@inlined
def _dominates(search: RegionSearch, whole: Words, part: Words, crossed: int) -> bool:
    """`crossed` says that the two nodes list the heroes in opposite orders."""
    for first in range(2):
        if search.coverage.wanted and first != crossed:
            continue  # here it matters who is who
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


@inlined
def _is_full(search: RegionSearch) -> bool:
    if max(search.state.nodes, search.worlds.fill.rows) + 2 > len(search.nodes):
        search.state.status = FULL
    return search.state.status == FULL
