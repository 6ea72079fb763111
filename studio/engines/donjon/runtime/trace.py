"""Why a step went as it did. A trace is made on demand, by playing the step again."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from studio.engines.donjon.runtime.events import Event
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.syntax.source import Span


@dataclass(frozen=True, slots=True)
class Entry:
    """One line of a trace. `depth` is the height of the call stack."""

    span: Span | None
    depth: int


@dataclass(frozen=True, slots=True)
class Understood(Entry):
    """A command was matched to an action, whose heading is the span, and to these objects."""

    verb: str
    objects: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class NotUnderstood(Entry):
    """No action fits the command, so no rule ran."""

    command: str
    reason: str


class Verdict(Enum):
    """What became of a rule on the command's verb."""

    RUNS = auto()
    OTHER_OBJECTS = auto()
    OUTRANKED = auto()


@dataclass(frozen=True, slots=True)
class RuleTried(Entry):
    """A rule was held against the command."""

    title: str
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Entered(Entry):
    """A rule, a phase, a routine or a reaction begins. The span is that of its `Block`."""

    title: str


@dataclass(frozen=True, slots=True)
class Executing(Entry):
    """An instruction is about to run in `state`, after the first `events` events of the step."""

    state: State
    events: int


@dataclass(frozen=True, slots=True)
class Tested(Entry):
    """One simple condition, in words, and whether it held."""

    condition: str
    value: bool


@dataclass(frozen=True, slots=True)
class Drew(Entry):
    """A random draw from 0 up to 1, and what it decided."""

    draw: float
    result: int | bool


@dataclass(frozen=True, slots=True)
class Shown(Entry):
    """A text was used, or one case of it."""


@dataclass(frozen=True, slots=True)
class Refused(Entry):
    """This instruction, in this block, refused or stopped the action."""

    title: str


@dataclass(frozen=True, slots=True)
class Trace:
    """A step, with all that led to its result."""

    entries: tuple[Entry, ...]
    state: State
    events: tuple[Event, ...]

    @property
    def instructions(self) -> tuple[Executing, ...]:
        """The moments inside the step, as `Cursor.instruction` counts them."""
        return tuple(entry for entry in self.entries if isinstance(entry, Executing))
