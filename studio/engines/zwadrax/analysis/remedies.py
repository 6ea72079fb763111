"""Finds single edits that make an unsolvable level solvable."""

from collections.abc import Generator
from typing import NamedTuple

from studio.engines.zwadrax.analysis.edits import TileEdit, edited, edits_at
from studio.engines.zwadrax.analysis.plans import plan_length
from studio.engines.zwadrax.analysis.trials import ROUNDS, Keys, Trials
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.solver.reports import Budget, Solvability, Survey
from studio.engines.zwadrax.tiles import BRIDGES, STONES, VALVES, Cell

_ENOUGH = 24
_REACH = 2


class Remedy(NamedTuple):
    edit: TileEdit
    keys: Keys
    plan_length: int


def find_remedies(
    level: Level, survey: Survey, budget: Budget
) -> Generator[tuple[Remedy, ...], None, None]:
    """Yield those found so far, one for each cell. The ones that keep most of the puzzle lead."""
    trials, found = Trials(budget), tuple[Remedy, ...]()
    pending = list(edits_at(level, _near(level, survey)))
    for positions in ROUNDS:
        undecided = []
        for edit in pending:
            if trials.is_over or len(found) >= _ENOUGH:
                break
            if any(each.edit.cell == edit.cell for each in found):
                continue
            mended, known = edited(level, [edit]), [each.keys for each in found]
            report = yield from trials.decide(found, mended, positions, known, share=0.3)
            if report.verdict is Solvability.SOLVED:
                keys = yield from trials.shorten(found, mended, [report.keys])
                new = Remedy(edit, keys, plan_length(mended, keys))
                found = tuple(sorted((*found, new), key=lambda r: (-r.plan_length, -len(r.keys))))
            elif report.verdict is Solvability.UNKNOWN:
                undecided.append(edit)
        pending = undecided
    yield found


def _near(level: Level, survey: Survey) -> list[Cell]:
    """The pieces, and the cells around where the heroes get to, the nearest first."""
    ring = {cell for cells in survey.cells.values() for cell in cells}
    ordered = dict.fromkeys([*level.find(STONES | VALVES | BRIDGES), *sorted(ring)])
    for _ in range(_REACH):
        ring = {each for cell in ring for each in cell.neighbours} - ordered.keys()
        ordered |= dict.fromkeys(sorted(ring))
    return list(ordered)
