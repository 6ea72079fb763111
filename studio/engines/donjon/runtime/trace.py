"""Why a step went as it did. A trace is made on demand, by playing the step again."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from studio.engines.donjon.runtime.events import Event
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.base import Instruction


@dataclass(frozen=True, slots=True)
class TraceEntry:
    """One line of a trace. `depth` is the height of the call stack."""

    span: Span | None
    depth: int


@dataclass(frozen=True, slots=True)
class Understood(TraceEntry):
    """A command was matched to an action, whose heading is the span, and to these objects."""

    verb: str
    objects: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NotUnderstood(TraceEntry):
    """No action fits the command, so no rule ran."""

    command: str
    reason: str


class RuleVerdict(Enum):
    """Whether a rule on the command's verb applies, or why not."""

    RUNS = auto()
    OTHER_OBJECTS = auto()
    OUTRANKED = auto()


@dataclass(frozen=True, slots=True)
class RuleTried(TraceEntry):
    """A rule was tested against the command."""

    title: str
    verdict: RuleVerdict


@dataclass(frozen=True, slots=True)
class Entered(TraceEntry):
    """A rule, a phase, a routine or a reaction begins. The span is that of its `Block`."""

    title: str


@dataclass(frozen=True, slots=True)
class Executing(TraceEntry):
    """An instruction is about to run in `state`, after the first `events` events of the step."""

    state: State
    events: int
    instruction: Instruction


@dataclass(frozen=True, slots=True)
class Tested(TraceEntry):
    """One simple condition, in words, and whether it held."""

    condition: str
    value: bool


@dataclass(frozen=True, slots=True)
class Drew(TraceEntry):
    """A random draw from 0 up to 1, and what it decided."""

    draw: float
    result: int | bool


@dataclass(frozen=True, slots=True)
class Shown(TraceEntry):
    """A text was used, or one case of it."""


@dataclass(frozen=True, slots=True)
class Refused(TraceEntry):
    """This instruction, in this block, refused or stopped the action."""

    title: str


@dataclass(frozen=True, slots=True)
class Trace:
    """A step, with all that led to its result."""

    entries: tuple[TraceEntry, ...]
    state: State
    events: tuple[Event, ...]

    @property
    def instructions(self) -> tuple[Executing, ...]:
        """The instructions of the step, as `Cursor.instruction` counts them."""
        return tuple(entry for entry in self.entries if isinstance(entry, Executing))
