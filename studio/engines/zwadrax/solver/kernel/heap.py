"""Keeps a binary min-heap in the first `size` words of an array."""

from studio.engines.zwadrax.solver.kernel.jit import Words, compiled


@compiled
def push(heap: Words, size: int, item: int) -> None:
    place = size
    while place and heap[(place - 1) >> 1] > item:
        heap[place] = heap[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap[place] = item


@compiled
def pop(heap: Words, size: int) -> int:
    least, last, place = heap[0], size - 1, 0
    while 2 * place + 1 < last:
        child = 2 * place + 1
        if child + 1 < last and heap[child + 1] < heap[child]:
            child += 1
        if heap[child] >= heap[last]:
            break
        heap[place] = heap[child]
        place = child
    heap[place] = heap[last]
    return int(least)
