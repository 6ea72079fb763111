"""The solver's budget and reports: small values that can cross to another process."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from studio.engines.zwadrax.tiles import Cell, Key, Tile


@dataclass(frozen=True, slots=True)
class Budget:
    seconds: float = 60.0
    """The time is counted once the solver is loaded."""
    megabytes: int = 1024
    shorten: bool = True
    """Whether to go on after the first solution, until one is proved shortest."""
    positions: int | None = None
    """This limits the positions tried, which unlike time does not depend on the computer."""


class Solvability(StrEnum):
    SOLVED = "solved"
    UNSOLVABLE = "unsolvable"
    UNKNOWN = "unknown"


class SolverStage(Enum):
    """What the solver is doing, or why it stopped."""

    LOADING = auto()
    SEARCHING = auto()
    SHORTENING = auto()
    FINISHED = auto()
    OUT_OF_TIME = auto()
    OUT_OF_MEMORY = auto()


@dataclass(frozen=True, slots=True)
class Unused:
    """The stones and switches that a solution does not use, by the cells where they were drawn."""

    stones: frozenset[Cell] = frozenset()
    switches: frozenset[Cell] = frozenset()


@dataclass(frozen=True, slots=True)
class Report:
    """All that is known so far. Each report replaces the one before."""

    stage: SolverStage
    verdict: Solvability = Solvability.UNKNOWN
    keys: tuple[Key, ...] = ()
    """The best solution, replayed through the engine. Its first key is the hint."""
    shortest: bool = False
    """This is true only when it is proved that no solution has fewer moves."""
    unused: Unused = Unused()
    positions: int = 0
    seconds: float = 0.0
    effort: int = 0
    """This many positions were tried for the verdict: none if a known solution gave it."""

    @property
    def final(self) -> bool:
        return self.stage in (
            SolverStage.FINISHED,
            SolverStage.OUT_OF_TIME,
            SolverStage.OUT_OF_MEMORY,
        )


@dataclass(frozen=True, slots=True)
class Survey:
    """How far the heroes can get. All that it lists was seen; *exact* says that none is missing."""

    cells: Mapping[Tile, frozenset[Cell]]
    """Each hero can come to stand in these cells, with both alive."""
    possible: Mapping[Tile, frozenset[Cell]]
    """It is proved that each hero never stands outside these cells."""
    switches: frozenset[Cell] = frozenset()
    """Some hero can get to each of these switches."""
    switches_exact: bool = False
    escapers: frozenset[Tile] = frozenset()
    """Each of these heroes can get to an exit, though perhaps only without the other."""
    escapers_exact: bool = False
    nearest: tuple[Key, ...] = ()
    """These keys leave the smallest `gap`."""
    gap: int = 0
    """This adds up the rows and columns between each hero and the nearest exit."""
    nearest_exact: bool = False
    final: bool = False

    @property
    def exact(self) -> bool:
        return self.cells == self.possible


@dataclass(frozen=True, slots=True)
class DeadShare:
    """Counts the verdicts on some of the `total` positions beside a solution."""

    dead: int = 0
    alive: int = 0
    undecided: int = 0
    total: int = 0

    @property
    def share(self) -> float:
        """This is the share of the decided positions that cannot be won."""
        return self.dead / max(self.dead + self.alive, 1)

    @property
    def exact(self) -> bool:
        return self.dead + self.alive == self.total


# These are the names of the first release.
Verdict = Solvability
Stage = SolverStage
