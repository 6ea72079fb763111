"""Finds the problems of a level or a solution, and their fixes."""

from collections.abc import Callable, Iterable
from itertools import islice

from studio.core.problems import Problem
from studio.engines.zwadrax.checks import grid, spelling, wiring
from studio.engines.zwadrax.level import Level

LEVEL_CHECKS: tuple[Callable[[Level], Iterable[Problem]], ...] = (
    grid.check_heroes,
    grid.check_exit,
    grid.check_opening,
    wiring.check_switches,
    wiring.check_bindings,
    wiring.check_lifts,
    spelling.check_text,
)

MAX_PROBLEMS_PER_CHECK = 500
"""A map filled with one mistake gets this many problems, not one for each cell."""


def check_level(level: Level) -> list[Problem]:
    """Return every problem of a level, errors first."""
    return [
        problem
        for check in LEVEL_CHECKS
        for problem in islice(check(level), MAX_PROBLEMS_PER_CHECK)
    ]
