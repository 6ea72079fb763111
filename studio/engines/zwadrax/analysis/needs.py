"""Tries a level without each of its stones and wires."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field, replace

from studio.engines.zwadrax.analysis.plans import PlanStep, plan_of
from studio.engines.zwadrax.analysis.trials import DEFAULT_BUDGET, ROUNDS, Keys, Known, Trials
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.rules import wins
from studio.engines.zwadrax.solver.reports import Budget, Solvability
from studio.engines.zwadrax.tiles import STONES, SWITCHES, Cell, Tile


@dataclass(frozen=True, slots=True)
class ShortCut:
    """How a level is won without one of its pieces."""

    plan: tuple[PlanStep, ...]
    needs_removal: bool
    """The piece stands in the way, so the solution fails until it is gone."""


@dataclass(frozen=True, slots=True)
class Needs:
    """A stone goes by its cell, and a wire by its switch's."""

    spare: Mapping[Cell, Keys] = field(default_factory=dict)
    """Each of these comes with a solution of the level without it."""
    needed: frozenset[Cell] = frozenset()
    """It is proved that the level cannot be won without any one of these."""
    undecided: frozenset[Cell] = frozenset()
    final: bool = False
    short_cuts: Mapping[Cell, ShortCut] = field(default_factory=dict)
    """There is one for each spare piece."""


def without(level: Level, piece: Cell) -> Level:
    if level.tile_at(piece) in STONES:
        return level.with_tiles({piece: Tile.EMPTY})
    return level.with_bindings({piece: None})


def find_needs(
    level: Level, budget: Budget = DEFAULT_BUDGET, known: Known = ()
) -> Generator[Needs, None, None]:
    """Yield what is known of a solvable level's pieces, until a `final` answer."""
    wired = (each for each in level.bindings if level.tile_at(each) in SWITCHES)
    needs = Needs(undecided=frozenset({*level.find(STONES), *wired}))
    trials, solutions = Trials(budget), [tuple(each) for each in known]
    for positions in ROUNDS:
        for left, piece in reversed(list(enumerate(sorted(needs.undecided), 1))):
            if trials.is_over:
                break
            lesser = without(level, piece)
            report = yield from trials.decide(needs, lesser, positions, solutions, 1 / left**0.5)
            if report.verdict is Solvability.SOLVED:
                keys = yield from trials.shorten(needs, lesser, [report.keys])
                solutions.append(keys)
                short_cut = ShortCut(plan_of(lesser, keys), needs_removal=not wins(level, keys))
                needs = replace(
                    needs,
                    spare={**needs.spare, piece: keys},
                    short_cuts={**needs.short_cuts, piece: short_cut},
                )
            elif report.verdict is Solvability.UNSOLVABLE:
                needs = replace(needs, needed=needs.needed | {piece})
            else:
                continue
            needs = replace(needs, undecided=needs.undecided - {piece})
    yield replace(needs, final=True)
