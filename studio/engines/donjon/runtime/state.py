"""A game at one moment. Nothing here ever changes, so any state can be kept and played on from."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from studio.engines.donjon.commands.meaning import Command, Question
from studio.engines.donjon.saves.steps import Step
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.base import Instruction, Node
from studio.engines.donjon.world.bound.blocks import Block, Rule
from studio.engines.donjon.world.bound.instructions import Option
from studio.engines.donjon.world.shared_map import SharedMap
from studio.engines.donjon.world.story import Gauge
from studio.engines.donjon.world.things import PLAYER, Thing, Value


class Scope(NamedTuple):
    """What ceci (`this`), cela (`that`) and the other words of a turn stand for."""

    this: Value | None = None
    that: Value | None = None
    command: Command | None = None
    firing: int = 0
    origin: Value | None = None
    destination: Value | None = None
    orientation: Value | None = None
    answer: str | None = None
    numbers: tuple[tuple[str, int], ...] = ()


class TurnStage(IntEnum):
    """How far a frame has got. A routine or a reaction is a `CALL`, and an action run without its
    rules is `BARE_ACTION`. A command goes through the rest.
    """

    CALL = auto()
    BARE_ACTION = auto()
    BEFORE = auto()
    PREREQUISITES = auto()
    EXECUTION = auto()
    EARLY_EPILOGUE = auto()
    AFTER = auto()
    EPILOGUE = auto()


class CallFrame(NamedTuple):
    """One level of the call stack: a block, what is left of it, and what comes after."""

    scope: Scope
    stage: TurnStage
    block: Block | None = None
    rest: tuple[Instruction, ...] = ()
    current: Instruction | None = None
    queue: tuple[tuple[Block, int], ...] = ()
    after_rules: tuple[Rule, ...] = ()
    stopped: bool = False
    spoke: bool = False
    keeps_epilogue: bool = False
    had_epilogue: bool = False
    mentioned: frozenset[int] = frozenset()

    @property
    def title(self) -> str:
        return self.block.title if self.block else ""

    @property
    def span(self) -> Span | None:
        """The span of the current instruction."""
        node = self.current or self.block
        return node.span if node else None


@dataclass(frozen=True, slots=True)
class Choice:
    """A `choisir` that awaits its answer. Each option comes with the answers that select it.

    A timed routine may ask while something else is waiting, which is then `interrupted`.
    """

    free: bool
    options: tuple[tuple[tuple[str, ...], Option], ...]
    listed: tuple[tuple[str, str], ...]
    frames: tuple[CallFrame, ...]
    interrupted: Choice | Question | None = None


class History(NamedTuple):
    """The steps that count for `annuler`, latest first. Some keep the state before them."""

    step: Step
    is_command: bool
    earlier: History | None
    before: State | None
    length: int


class State(NamedTuple):
    """`things` maps ids to things. `frames` is the call stack, innermost last; empty at rest."""

    things: SharedMap[int, Thing]
    contents: SharedMap[int, tuple[int, ...]]
    counts: SharedMap[Node | tuple[int, str], int]
    gauges: tuple[Gauge, ...]
    next_id: int
    random: int
    present: frozenset[int] = frozenset()
    unlisted: tuple[int, ...] = ()
    frames: tuple[CallFrame, ...] = ()
    pending: Choice | Question | None = None
    started: bool = False
    finished: bool = False
    clock: int = 0
    last_thing: int | None = None
    last_command: tuple[str, int | None] | None = None
    past: History | None = None
    replayable: bool = True

    @property
    def location(self) -> Thing | None:
        """The place where the player is."""
        thing = self.things[PLAYER]
        while thing.holder is not None:
            thing = self.things[thing.holder]
        return None if thing.id == PLAYER else thing

    @property
    def options(self) -> tuple[tuple[str, str], ...]:
        """What may be typed in answer to a choice or a question, each with its label."""
        return self.pending.listed if self.pending else ()

    def __repr__(self) -> str:
        return f"<State after {self.past.length if self.past else 0} steps>"
