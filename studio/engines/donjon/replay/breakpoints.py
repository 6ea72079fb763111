"""Pauses a run on a line of the story, or when a condition comes true."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from studio.core.timeline import Cursor
from studio.engines.donjon.replay.replayer import Replayer, Turn
from studio.engines.donjon.replay.watches import ValueReader
from studio.engines.donjon.runtime.trace import Entered, Executing, Shown, Tested, Understood
from studio.engines.donjon.syntax.source import Span


class SourceLine(NamedTuple):
    """A line of one of a story's files."""

    path: Path | None
    number: int


@dataclass(frozen=True, slots=True)
class LineBreakpoints:
    """Pauses before an instruction that is on one of the lines, or that makes use of one."""

    replayer: Replayer
    lines: frozenset[SourceLine]

    def stops(self, turn: Turn, /) -> Iterator[Cursor]:
        trace = self.replayer.trace(turn)
        count, begun = len(trace.instructions), 0
        for entry in trace.entries:
            begun += isinstance(entry, Executing)
            if entry.span is None:
                continue
            if isinstance(entry, Entered | Understood) and self._holds(entry.span):
                yield Cursor(turn.step, begun if begun < count else None)
            # A text may run over several lines; a `si` takes in lines that may not run.
            is_used = isinstance(entry, Executing | Tested | Shown)
            if is_used and self._holds(entry.span, whole=isinstance(entry, Shown)):
                yield Cursor(turn.step, begun - 1 if begun else None)

    def _holds(self, span: Span, *, whole: bool = False) -> bool:
        first = span.line
        last = span.source.position(span.end)[0] if whole else first
        return any(path == span.path and first <= number <= last for path, number in self.lines)


@dataclass(frozen=True, slots=True)
class ConditionBreakpoint:
    """Pauses after a step that makes a condition true, or that changes any other value.

    If a condition only comes true for a while inside the step, the pause is there.
    """

    replayer: Replayer
    read: ValueReader

    def stops(self, turn: Turn, /) -> list[Cursor]:
        now = self.read(turn.state)
        was = None if turn.before is None else self.read(turn.before)
        if not isinstance(now, bool):
            return [Cursor(turn.step)] if was is not None and was != now else []
        if now and not was:
            return [Cursor(turn.step)]
        inside = [self.read(at.state) for at in self.replayer.trace(turn).instructions]
        return [
            Cursor(turn.step, number if number < len(inside) else None)
            for number, (earlier, later) in enumerate(pairwise([was, *inside, now]))
            if later and not earlier
        ]
