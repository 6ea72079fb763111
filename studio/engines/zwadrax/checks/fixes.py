"""The changes that quick fixes make."""

from dataclasses import dataclass, replace

from studio.core.problems import Fix
from studio.engines.zwadrax.formats.level_reader import parse_level
from studio.engines.zwadrax.formats.level_writer import level_text
from studio.engines.zwadrax.formats.solution import Solution, solution_of, solution_text
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.origin import Recode, ReplaceLine
from studio.engines.zwadrax.tiles import Binding, Cell, Tile


@dataclass(frozen=True, slots=True)
class PutTile:
    cell: Cell
    tile: Tile


@dataclass(frozen=True, slots=True)
class SetBinding:
    switch: Cell
    binding: Binding | None


def fix_level(level: Level, fix: Fix) -> Level:
    """Apply one of the fixes that `check_level` offered for this level."""
    match fix.change:
        case PutTile(cell, tile):
            return level.with_tiles({cell: tile})
        case SetBinding(switch, binding):
            return level.with_bindings({switch: binding})
        case Recode() as recode:
            return replace(level, origin=recode(level.origin))
        case ReplaceLine() as rewrite:
            origin = rewrite(level.origin.with_text(level_text(level)))
            return parse_level(origin.text, origin)
    raise TypeError(f"not a fix for a level: {fix.change!r}")


def fix_solution(solution: Solution, fix: Fix) -> Solution:
    """Apply one of the fixes that `check_solution` offered for this solution."""
    if not isinstance(fix.change, Recode | ReplaceLine):
        raise TypeError(f"not a fix for a solution: {fix.change!r}")
    return solution_of(fix.change(solution.origin.with_text(solution_text(solution))))
