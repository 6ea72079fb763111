"""The solver's budget and reports: small values that can cross to another process."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from studio.engines.zwadrax.tiles import Cell, Key


@dataclass(frozen=True, slots=True)
class Budget:
    seconds: float = 60.0
    """The time is counted once the solver is loaded."""
    megabytes: int = 1024
    shorten: bool = True
    """Whether to go on after the first solution, until one is proved shortest."""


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

    @property
    def final(self) -> bool:
        return self.stage in (
            SolverStage.FINISHED,
            SolverStage.OUT_OF_TIME,
            SolverStage.OUT_OF_MEMORY,
        )


# These are the names of the first release.
Verdict = Solvability
Stage = SolverStage
