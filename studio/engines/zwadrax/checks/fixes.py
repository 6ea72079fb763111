"""The changes that quick fixes make."""

from dataclasses import dataclass, replace

from studio.core.problems import Edit, Fix
from studio.engines.zwadrax.editing.resizing import Margins, resize
from studio.engines.zwadrax.formats.level_reader import parse_level
from studio.engines.zwadrax.formats.level_writer import level_text
from studio.engines.zwadrax.formats.solution import Solution, solution_of, solution_text
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.origin import Recode, ReplaceLine
from studio.engines.zwadrax.tiles import Binding, Cell, Tile


@dataclass(frozen=True, slots=True)
class PutTile(Edit[Level]):
    cell: Cell
    tile: Tile

    def __call__(self, level: Level) -> Level:
        return level.with_tiles({self.cell: self.tile})


@dataclass(frozen=True, slots=True)
class SetBinding(Edit[Level]):
    switch: Cell
    binding: Binding | None

    def __call__(self, level: Level) -> Level:
        return level.with_bindings({self.switch: self.binding})


@dataclass(frozen=True, slots=True)
class AddCeiling(Edit[Level]):
    """What lies off the map is solid already, so the level plays as before."""

    def __call__(self, level: Level) -> Level:
        return resize(level, Margins(top=1), Tile.WALL)


def fix_level(level: Level, fix: Fix) -> Level:
    """Apply one of the fixes that `check_level` offered for this level."""
    match fix.change:
        case PutTile() | SetBinding() | AddCeiling() as edit:
            return edit(level)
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
