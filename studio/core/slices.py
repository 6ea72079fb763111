"""Long work is a generator, so that a window can run it in short slices."""

from collections.abc import Generator
from typing import TypeVar, cast

_Result = TypeVar("_Result")


def run_to_end(steps: Generator[object, None, _Result]) -> _Result:
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        return cast(_Result, stop.value)
