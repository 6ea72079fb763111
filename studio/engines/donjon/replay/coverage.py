"""Finds the rules and texts that no save reaches."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.replay.replayer import Replayer
from studio.engines.donjon.runtime.trace import Entered, Shown
from studio.engines.donjon.saves.steps import Step
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.instructions import Block

_EXCERPT_LENGTH = 70


@dataclass(frozen=True, slots=True)
class CoverageTarget:
    """A rule (which may be a phase, a routine or a reaction), or a text or one of its cases."""

    span: Span
    is_rule: bool
    excerpt: str


@dataclass(frozen=True, slots=True)
class CoverageCount:
    """How many of some targets were reached."""

    reached: int
    total: int

    def __str__(self) -> str:
        percent = 100 * self.reached // self.total if self.total else 100
        return f"{self.reached}/{self.total} ({percent}%)"


class Coverage:
    """What the saves added so far reach of one build."""

    def __init__(self, build: Build) -> None:
        self._targets = [
            CoverageTarget(
                node.span,
                isinstance(node, Block),
                _excerpt(node.title if isinstance(node, Block) else node.span.text),
            )
            for node in build.coverable
        ]
        self._reached: set[Span | None] = set()

    def add(self, replayer: Replayer, steps: Sequence[Step]) -> Iterator[None]:
        """Play a save on this build, yielding after each step."""
        state = None
        for step in (None, *steps):
            trace = replayer.engine.trace(state, step)
            state = trace.state
            self._reached.update(e.span for e in trace.entries if isinstance(e, Entered | Shown))
            yield

    @property
    def missed(self) -> list[CoverageTarget]:
        return [target for target in self._targets if target.span not in self._reached]

    def tally(self, *, rules: bool) -> CoverageCount:
        spans = [target.span for target in self._targets if target.is_rule == rules]
        return CoverageCount(sum(span in self._reached for span in spans), len(spans))

    def missed_lines(self) -> dict[Path | None, set[int]]:
        lines: dict[Path | None, set[int]] = {}
        for target in self.missed:
            lines.setdefault(target.span.path, set()).add(target.span.line)
        return lines


def _excerpt(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _EXCERPT_LENGTH else f"{line[:_EXCERPT_LENGTH]}…"
