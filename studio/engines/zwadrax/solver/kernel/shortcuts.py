"""Looks for a shorter solution, breadth first and key by key.

It keeps to worlds that are at most `detour` pushes or pulls away from those of a known solution.
If it never reaches that limit, it has seen every shorter game, and its answer is a proof. Given a
graph of the worlds, it needs no limit: it drops each position that cannot win in time.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from studio.engines.zwadrax.solver.kernel import cell_sets
from studio.engines.zwadrax.solver.kernel.board import (
    ACTIVATE,
    CHANGE_HERO,
    EXIT,
    GROUND,
    KEYS,
    LEFT,
    NOWHERE,
    RIGHT,
    UP,
    Board,
    is_allowed,
    load_world,
    world_width,
)
from studio.engines.zwadrax.solver.kernel.jit import (
    Bytes,
    Ints,
    Words,
    allocate,
    compiled,
    entry_point,
    inlined,
    widen,
)
from studio.engines.zwadrax.solver.kernel.physics import LOST, act, can_act
from studio.engines.zwadrax.solver.kernel.regions import RegionSearch
from studio.engines.zwadrax.solver.kernel.status import EXHAUSTED, FOUND, FULL, RUNNING
from studio.engines.zwadrax.solver.kernel.table import (
    Table,
    intern_word,
    intern_world,
    new_table,
    table_bytes,
)
from studio.engines.zwadrax.solver.kernel.walking import (
    CLIMB_LEFT,
    CLIMB_RIGHT,
    DEAD,
    reaches,
    rises,
    walk,
)
from studio.engines.zwadrax.tiles import Key

_CELL_BITS = 17
_PAGE_SHIFT = _CELL_BITS + 1
_KEY_COUNT = len(KEYS)


class _State:
    status: int
    detour: int
    limit_reached: int
    is_bounded: int
    reaching: int
    """This says whether the active hero is reaching at the start."""
    loaded: int
    """This is the number of the world on the board."""
    queued: int
    done: int
    depth: int
    """This many keys lead to the positions being expanded."""
    depth_ends: int


class ShortcutSearch(NamedTuple):
    board: Board
    state: _State
    known: Bytes
    """This is the best solution so far."""
    worlds: Table
    distances: Ints
    """For each world, this holds one more than its distance from the known solution."""
    bounds: Ints
    """These are the `WorldGraph`'s, if the search has one."""
    pages: Table
    """A page pairs a world with the passive hero's cell, neither of which a walk changes."""
    seen: Words
    """For each page, this holds the active hero's cells, standing and reaching."""
    positions: Words
    """This is the queue. Expanded positions stay in it, so that the keys can be traced back."""
    parents: Ints
    keys: Bytes


def new_shortcut_search(
    board: Board,
    reaching: bool,
    known: Sequence[Key],
    detour: int,
    memory: int,
    mapped: RegionSearch | None = None,
) -> ShortcutSearch:
    """`mapped` is a search that has mapped the worlds to its end."""
    state = allocate(_State)
    state.detour, state.reaching, state.is_bounded = detour, reaching, mapped is not None
    width, words = world_width(board), int(board.area + 63) // 64
    worlds, pages, positions = (
        max(memory // 3 // each, 2 * _KEY_COUNT)
        for each in (table_bytes(width) + 4, table_bytes(1) + 16 * words, 8 + 4 + 1)
    )
    table = mapped.worlds if mapped else new_table(worlds, width)
    return ShortcutSearch(
        board,
        state,
        np.array([KEYS.index(key) for key in known], np.uint8),
        table,
        np.zeros(len(table.rows), np.int32),
        mapped.graph.bounds if mapped else np.zeros(0, np.int32),
        new_table(pages, 1),
        np.zeros((pages, 2, words), np.int64),
        np.zeros(positions, np.int64),
        np.zeros(positions, np.int32),
        np.zeros(positions, np.uint8),
    )


def shortcut_of(search: ShortcutSearch) -> list[Key]:
    """Return the keys that win a search whose status is `FOUND`."""
    keys, position = [], search.state.queued - 1
    while position:
        keys.append(KEYS[search.keys[position]])
        position = search.parents[position]
    return keys[::-1]


@entry_point
def search_shortcut(search: ShortcutSearch, expansions: int) -> int:
    """Expand at most `expansions` positions, and return the status."""
    state = search.state
    if state.queued == 0:
        _begin(search)
    for _ in range(expansions):
        if state.status != RUNNING:
            break
        if state.done == state.depth_ends:
            state.depth, state.depth_ends = state.depth + 1, state.queued
        if state.done == state.queued or state.depth + 1 >= len(search.known):
            state.status = EXHAUSTED
        elif not _is_full(search):
            _expand(search, state.done)
            state.done += 1
    return state.status


@compiled
def _begin(search: ShortcutSearch) -> None:
    board, state = search.board, search.state
    state.loaded, state.depth_ends = intern_world(search.worlds, board), 1
    position = _pack(state.loaded, board.active, board.passive, state.reaching)
    _enqueue(search, position, _page_of(search, position))
    for key in search.known:
        search.distances[_unpack(position)[0]] = 1
        if _is_full(search):
            return
        position = _press(search, position, widen(key))


@inlined
def _expand(search: ShortcutSearch, parent: int) -> None:
    state, distances, position = search.state, search.distances, search.positions[parent]
    further = distances[_unpack(position)[0]] + 1
    page = _page_of(search, position)
    for key in range(_KEY_COUNT):
        after = _press(search, position, key)
        if after == DEAD or after == position:  # noqa: SIM109 (slower in numba)
            continue
        world, active, passive, _ = _unpack(after)
        if state.is_bounded and not 0 < search.bounds[world] < len(search.known) - state.depth:
            continue
        if distances[world] == 0 or distances[world] > further:
            distances[world] = further
        if distances[world] - 1 > state.detour:
            state.limit_reached = True
            continue
        number, same_page = state.queued, after >> _PAGE_SHIFT == position >> _PAGE_SHIFT
        if _enqueue(search, after, page if same_page else _page_of(search, after)):
            search.parents[number], search.keys[number] = parent, key
            if active == passive and search.board.cells[active] & GROUND == EXIT:
                state.status = FOUND
                return


@inlined
def _page_of(search: ShortcutSearch, position: int) -> int:
    return intern_word(search.pages, position >> _PAGE_SHIFT)


@inlined
def _enqueue(search: ShortcutSearch, position: int, page: int) -> bool:
    """Add a position to the queue, unless it was seen before."""
    _, active, _, reaching = _unpack(position)
    if cell_sets.has(search.seen[page, reaching], active):
        return False
    cell_sets.add(search.seen[page, reaching], active)
    search.positions[search.state.queued] = position
    search.state.queued += 1
    return True


@inlined
def _press(search: ShortcutSearch, position: int, key: int) -> int:
    """Return the position after a key, or `DEAD`."""
    board, state = search.board, search.state
    world, active, passive, reaching = _unpack(position)
    if key == CHANGE_HERO:
        return _pack(world, passive, active, 0)
    if state.loaded != world:
        load_world(board, search.worlds.rows[world])
        state.loaded = world
    if key == UP and reaches(board, active):
        # A reach that no step calls for changes nothing, and would double the positions.
        return _pack(
            world, active, passive, int(rises(board, active, -1) or rises(board, active, 1))
        )
    if key != ACTIVATE:
        move = key
        if reaching and key <= RIGHT and rises(board, active, -1 if key == LEFT else 1):
            move = CLIMB_LEFT if key == LEFT else CLIMB_RIGHT
        landing = walk(board, active, move)
        if landing != NOWHERE:
            return DEAD if landing == DEAD else _pack(world, landing, passive, 0)
    if RIGHT < key < ACTIVATE or not can_act(board, active, key):
        return _pack(world, active, passive, 0)
    state.loaded = DEAD
    if not is_allowed(board, active, key) or act(board, active, passive, key) == LOST:
        return DEAD
    return _pack(intern_world(search.worlds, board), board.active, board.passive, 0)


@compiled
def _pack(world: int, active: int, passive: int, reaching: int) -> int:
    """Pack a position into a word. It records which hero is active, but not their names."""
    return ((world << _CELL_BITS | passive) << _CELL_BITS | active) << 1 | reaching


@compiled
def _unpack(position: int) -> tuple[int, int, int, int]:
    cells, mask = position >> 1, (1 << _CELL_BITS) - 1
    return cells >> 2 * _CELL_BITS, cells & mask, cells >> _CELL_BITS & mask, position & 1


@inlined
def _is_full(search: ShortcutSearch) -> bool:
    for table in (search.worlds, search.pages):
        if table.fill.rows + _KEY_COUNT >= len(table.rows):
            search.state.status = FULL
    if search.state.queued + _KEY_COUNT >= len(search.positions):
        search.state.status = FULL
    return search.state.status == FULL
