"""What the explorer has found. It holds only plain values, so that a process can send it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.core.problems import Problem, TextPlace
from studio.engines.donjon.saves.steps import Step
from studio.engines.donjon.syntax.source import Span

ASSUMPTIONS = (
    QT_TRANSLATE_NOOP(
        "donjon.explorer",
        "The player types any command that a rule or an action responds to, walks by direction, "
        "and carries things by taking them. They neither undo nor restart.",
    ),
    QT_TRANSLATE_NOOP("donjon.explorer", "Every random draw may go any way."),
    QT_TRANSLATE_NOOP(
        "donjon.explorer", "Commands take no time, and the player may wait for any timer."
    ),
    QT_TRANSLATE_NOOP(
        "donjon.explorer",
        "Nothing is proved if an ending depends on the clock, on a typed quantity or preposition, "
        "or on how often a text was shown.",
    ),
)


class Verdict(StrEnum):
    """Whether a game can still be finished."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class SourcePlace(NamedTuple):
    """A span, without the text of its file."""

    path: Path | None
    place: TextPlace

    @classmethod
    def of(cls, span: Span | None) -> SourcePlace | None:
        return cls(span.path, span.place) if span and not span.source.stock else None


class Blocker(NamedTuple):
    """One link in the chain of reasons why no ending is reached."""

    message: Message
    source: SourcePlace | None


class Ending(NamedTuple):
    """A `terminer le jeu`, and a short play that reaches it. It has no steps if none was found."""

    source: SourcePlace
    steps: tuple[Step, ...] | None


class DeadEnd(NamedTuple):
    """A play after which it is proved that no ending can be reached. Its last move did it."""

    steps: tuple[Step, ...]
    command: str
    source: SourcePlace | None


class RunTimeError(NamedTuple):
    """An error, and a play whose last step sets it off."""

    problem: Problem
    steps: tuple[Step, ...]


class UnreachedKind(StrEnum):
    """What sort of thing no play reached."""

    PLACE = "place"
    THING = "thing"
    RULE = "rule"
    TEXT = "text"


class Unreached(NamedTuple):
    """Something that none of the explorer's plays reached, which proves nothing by itself."""

    kind: UnreachedKind
    name: str
    source: SourcePlace


class ChartNode(NamedTuple):
    """A move of the winning play, the number of its last step, and the moves that it needs."""

    command: str
    step: int
    needs: tuple[int, ...]
    source: SourcePlace | None


@dataclass(frozen=True, slots=True)
class Exploration:
    """The findings so far. `has_no_dead_end` is set only where that is proved."""

    verdict: Verdict = Verdict.UNKNOWN
    endings: tuple[Ending, ...] = ()
    are_endings_settled: bool = False
    """It is proved that the endings without steps cannot be reached."""
    blockers: tuple[Blocker, ...] = ()
    dead_ends: tuple[DeadEnd, ...] = ()
    has_no_dead_end: bool = False
    errors: tuple[RunTimeError, ...] = ()
    unreached: tuple[Unreached, ...] | None = None
    chart: tuple[ChartNode, ...] = ()
    point_of_no_return: int | None = None
    """In the play that was asked about, the step after which no ending can be reached."""
    is_complete: bool = False
    """More time would find nothing more."""

    @property
    def reached_endings(self) -> list[Ending]:
        return [each for each in self.endings if each.steps is not None]

    @property
    def is_exhausted(self) -> bool:
        """Whether it is proved that there is no ending, or that there is no dead end."""
        return self.verdict is Verdict.UNWINNABLE or self.has_no_dead_end
