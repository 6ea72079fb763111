"""Records which world can follow which, to bound the pushes and pulls that a win still takes.

A region search that runs to its end has tried every action of every position that can be won.
So a world from which no edges lead to a win is a dead end, wherever the heroes are in it.
"""

from typing import NamedTuple

import numpy as np

from studio.engines.zwadrax.solver.kernel.jit import Ints, allocate, compiled

EDGES_PER_WORLD = 8
WORLD_BYTES = 4 * 3 + 8 * EDGES_PER_WORLD

_SOURCE, _NEXT = range(2)


class _State:
    wanted: int
    edges: int


class WorldGraph(NamedTuple):
    state: _State
    incoming: Ints
    """For each world, this holds the newest edge into it. Edge 0 stands for none."""
    edges: Ints
    bounds: Ints
    """For each world, this holds one more than the fewest actions to a win, or 0 if none wins."""
    queue: Ints


def new_world_graph(capacity: int) -> WorldGraph:
    """With no capacity, nothing is recorded."""
    state = allocate(_State)
    state.wanted = capacity > 0
    incoming, bounds, queue = (np.zeros(capacity, np.int32) for _ in range(3))
    edges = np.zeros((EDGES_PER_WORLD * capacity, 2), np.int32)
    return WorldGraph(state, incoming, edges, bounds, queue)


@compiled
def add_edge(graph: WorldGraph, source: int, target: int) -> bool:
    """Return whether there was room."""
    newest, edge = graph.incoming[target], graph.state.edges + 1
    if source == target or (newest and graph.edges[newest, _SOURCE] == source):
        return True
    if edge == len(graph.edges):
        return False
    graph.edges[edge, _SOURCE], graph.edges[edge, _NEXT] = source, newest
    graph.incoming[target] = graph.state.edges = edge
    return True


@compiled
def spread_bounds(graph: WorldGraph, worlds: int) -> None:
    """Search backward from the worlds that are marked as won, by a bound of 1."""
    count = done = 0
    for world in range(worlds):
        if graph.bounds[world]:
            graph.queue[count] = world
            count += 1
    while done < count:
        target = graph.queue[done]
        done += 1
        edge = graph.incoming[target]
        while edge:
            source = graph.edges[edge, _SOURCE]
            if not graph.bounds[source]:
                graph.bounds[source] = graph.bounds[target] + 1
                graph.queue[count] = source
                count += 1
            edge = graph.edges[edge, _NEXT]
