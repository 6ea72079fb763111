"""Finds a story's endings and dead ends, or proves that it has none."""

from studio.engines.donjon.explorer.explorer import explore, explore_texts
from studio.engines.donjon.explorer.moves import NOON
from studio.engines.donjon.explorer.report import (
    ASSUMPTIONS,
    Blocker,
    ChartNode,
    DeadEnd,
    Ending,
    Exploration,
    RunTimeError,
    SourcePlace,
    Unreached,
    UnreachedKind,
    Verdict,
)

__all__ = [
    "ASSUMPTIONS",
    "NOON",
    "Blocker",
    "ChartNode",
    "DeadEnd",
    "Ending",
    "Exploration",
    "RunTimeError",
    "SourcePlace",
    "Unreached",
    "UnreachedKind",
    "Verdict",
    "explore",
    "explore_texts",
]
