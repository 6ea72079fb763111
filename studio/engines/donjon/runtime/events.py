"""What a step shows and does, each with the source that caused it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Flag, auto
from typing import NamedTuple

from studio.core.problems import Problem
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.things import Value


class Style(Flag):
    """The formatting of a run of text."""

    PLAIN = 0
    BOLD = auto()
    ITALIC = auto()
    UNDERLINED = auto()
    IMPORTANT = auto()
    HIGHLIGHTED = auto()
    COMMAND = auto()
    CODE = auto()


class Run(NamedTuple):
    """Text in one style. A line ends with one newline and a paragraph with two."""

    text: str
    style: Style = Style.PLAIN


@dataclass(frozen=True, slots=True)
class Event:
    """The span is None only for the engine's own messages."""

    span: Span | None


@dataclass(frozen=True, slots=True, init=False)
class Printed(Event):
    """Text that follows on from the text before it. `markup` is the same with its `{…}` codes.

    Only the story's own prose is `authored`: not what a tag prints, nor the standard actions.
    """

    markup: str
    authored: bool
    runs: tuple[Run, ...] = ()

    def __init__(
        self, span: Span | None, markup: str, authored: bool, runs: tuple[Run, ...] = ()
    ) -> None:
        # A step makes many of these, and a frozen dataclass's own way is twice as slow.
        _set_span(self, span)
        _set_markup(self, markup)
        _set_authored(self, authored)
        _set_runs(self, runs)

    @property
    def text(self) -> str:
        return "".join([run.text for run in self.runs])


_set_span, _set_markup, _set_authored, _set_runs = (
    getattr(Printed, name).__set__ for name in Printed.__match_args__
)


@dataclass(frozen=True, slots=True)
class ImageShown(Event):
    """A file of the story's `images` folder."""

    file: str


@dataclass(frozen=True, slots=True)
class AudioPlayed(Event):
    """A file of the `musiques` or `sons` folder, played some times or, with None, in a loop."""

    music: bool
    file: str
    times: int | None


@dataclass(frozen=True, slots=True)
class AudioStopped(Event):
    """The music or the sounds stop."""

    music: bool
    fade: bool


@dataclass(frozen=True, slots=True)
class ScreenCleared(Event):
    """The text so far is wiped."""


@dataclass(frozen=True, slots=True)
class ScreenShown(Event):
    """Output goes to another screen: principal, secondaire, temporaire or precedent."""

    screen: str


@dataclass(frozen=True, slots=True)
class ThemeChanged(Event):
    """A style sheet is loaded or, with None, unloaded."""

    file: str | None


@dataclass(frozen=True, slots=True)
class Waited(Event):
    """A pause for some seconds or, with None, for a key. The engine itself never waits."""

    seconds: float | None
    prompt: str = ""


@dataclass(frozen=True, slots=True)
class Asked(Event):
    """The game awaits an answer. Each option is (what to type, label); a free choice has none."""

    options: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class RoutineScheduled(Event):
    """A timer starts. When it runs out, `Engine.firing` gives the step to play."""

    routine: str
    milliseconds: int
    arguments: tuple[Value, ...] = ()


@dataclass(frozen=True, slots=True)
class RoutineCancelled(Event):
    """The oldest timer of this routine is dropped."""

    routine: str


@dataclass(frozen=True, slots=True)
class TimersPaused(Event):
    """Timers stop, or run again."""

    paused: bool


@dataclass(frozen=True, slots=True)
class ClockRead(Event):
    """One reading of the clock was used, in epoch milliseconds."""

    reading: int


@dataclass(frozen=True, slots=True)
class Undone(Event):
    """`annuler` took back some commands. Timers are lost, and a new seed should follow."""

    turns: int


@dataclass(frozen=True, slots=True)
class Restarted(Event):
    """A new game begins, and its opening follows. Timers are lost."""


@dataclass(frozen=True, slots=True)
class Ended(Event):
    """The story is over."""


@dataclass(frozen=True, slots=True)
class Failed(Event):
    """A run-time error. The game goes on."""

    problem: Problem


@dataclass(frozen=True, slots=True)
class NotParsed(Event):
    """No action fits what the player typed, so no rule ran."""

    line: str


@dataclass(frozen=True, slots=True)
class Rejected(Event):
    """The step does not fit here and changed nothing. The official player would not save it."""

    problem: Problem


def plain_text(events: Iterable[Event]) -> str:
    """All that a step says, with the options of a choice."""
    pieces = []
    for event in events:
        if isinstance(event, Printed):
            pieces.append(event.text)
        elif isinstance(event, Waited) and event.prompt:
            pieces.append(f"\n{event.prompt}\n")
        elif isinstance(event, Asked):
            pieces += [f"\n{key} − {label}" for key, label in event.options]
    return "".join(pieces).strip()
