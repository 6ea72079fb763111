"""Tells a game as its pushes, pulls and changes of hero, leaving out the walking."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.zwadrax.events import (
    Annihilated,
    Changed,
    Event,
    Motion,
    Moved,
    Switched,
    Won,
)
from studio.engines.zwadrax.level import Level
from studio.engines.zwadrax.play import Status
from studio.engines.zwadrax.rules import start, step
from studio.engines.zwadrax.tiles import HERO_NAMES, STONES, SWITCHES, VALVES, Cell, Key, Tile


class StepKind(StrEnum):
    PUSH = "push"
    ANNIHILATE = "annihilate"
    """The stone that is pushed vanishes."""
    VALVE = "valve"
    OPEN = "open"
    CLOSE = "close"
    TELEPORT = "teleport"
    LIFT = "lift"
    PULL = "pull"
    """The lever moves, and nothing else does."""
    CHANGE = "change"
    EXIT = "exit"


_TEXTS = {
    StepKind.PUSH: QT_TRANSLATE_NOOP("zwadrax", "{hero} pushes the stone from {cell} to {target}."),
    StepKind.ANNIHILATE: QT_TRANSLATE_NOOP(
        "zwadrax", "{hero} pushes the stone from {cell}, and it vanishes at {target}."
    ),
    StepKind.VALVE: QT_TRANSLATE_NOOP(
        "zwadrax", "{hero} pulls {cell}: the valve at {target} turns."
    ),
    StepKind.OPEN: QT_TRANSLATE_NOOP(
        "zwadrax", "{hero} pulls {cell}: the bridge at {target} opens."
    ),
    StepKind.CLOSE: QT_TRANSLATE_NOOP(
        "zwadrax", "{hero} pulls {cell}: the bridge at {target} closes."
    ),
    StepKind.TELEPORT: QT_TRANSLATE_NOOP(
        "zwadrax", "{hero} pulls {cell}: the teleport sends its load to {target}."
    ),
    StepKind.LIFT: QT_TRANSLATE_NOOP("zwadrax", "{hero} pulls {cell}: the lift goes to {target}."),
    StepKind.PULL: QT_TRANSLATE_NOOP("zwadrax", "{hero} pulls {cell}, and nothing moves."),
    StepKind.CHANGE: QT_TRANSLATE_NOOP(
        "zwadrax", "{hero} waits at {cell}, and {other} takes over."
    ),
    StepKind.EXIT: QT_TRANSLATE_NOOP("zwadrax", "The heroes meet at the exit at {cell}."),
}


@dataclass(frozen=True, slots=True)
class PlanStep:
    """A pull, a change of hero, the win, or a run of pushes of one stone."""

    kind: StepKind
    hero: Tile
    cell: Cell
    """The stone starts here, or the switch, the waiting hero or the exit is here."""
    target: Cell
    move: int
    """The step is complete after this many moves."""

    @property
    def is_action(self) -> bool:
        return self.kind not in (StepKind.CHANGE, StepKind.EXIT)

    def describe(self) -> Message:
        other = Tile.BOB if self.hero is Tile.ALICE else Tile.ALICE
        names = {"hero": HERO_NAMES[self.hero], "other": HERO_NAMES[other]}
        return Message(_TEXTS[self.kind], cell=self.cell, target=self.target, **names)


def plan_of(level: Level, keys: Iterable[Key]) -> tuple[PlanStep, ...]:
    """Return the steps of a game, up to its end."""
    play, _ = start(level)
    steps: list[PlanStep] = []
    for move, key in enumerate(keys, 1):
        hero, cell = play.active, play.heroes[play.active]
        play, events = step(play, key)
        if (found := _push(events) or _pull_or_change(events, cell)) is not None:
            kind, source, target = found
            new, last = PlanStep(kind, hero, source, target, move), steps[-1] if steps else None
            if last and last.kind is StepKind.PUSH and last.target == source and _push(events):
                new = replace(new, cell=steps.pop().cell)
            steps.append(new)
        if events and isinstance(won := events[-1], Won):
            steps.append(PlanStep(StepKind.EXIT, hero, won.cell, won.cell, move))
        if play.status is not Status.PLAYING:
            break
    return tuple(steps)


def plan_length(level: Level, keys: Iterable[Key]) -> int:
    """Count a game's pulls and pushes. A run of pushes of one stone counts once."""
    return sum(each.is_action for each in plan_of(level, keys))


def _push(events: Sequence[Event]) -> tuple[StepKind, Cell, Cell] | None:
    """Follow a pushed stone to where it comes to rest."""
    first = events[0] if events else None
    if not isinstance(first, Moved) or first.motion is not Motion.PUSH:
        return None
    cell = first.target
    for event in events[1:]:
        if isinstance(event, Moved) and event.tile in STONES and event.source == cell:
            cell = event.target
        elif isinstance(event, Annihilated) and cell in event.cells:
            return StepKind.ANNIHILATE, first.source, cell
    return StepKind.PUSH, first.source, cell


def _pull_or_change(events: Sequence[Event], cell: Cell) -> tuple[StepKind, Cell, Cell] | None:
    if any(isinstance(event, Switched) for event in events):
        return StepKind.CHANGE, cell, cell
    if not any(isinstance(event, Changed) for event in events):
        return None
    for event in reversed(events):
        if isinstance(event, Moved) and event.tile is Tile.LIFT:
            return StepKind.LIFT, cell, event.target
        if isinstance(event, Moved) and event.motion is Motion.TELEPORT:
            return StepKind.TELEPORT, cell, event.target
        if isinstance(event, Changed) and event.after not in SWITCHES:
            bridge = StepKind.OPEN if event.after is Tile.BRIDGE_OPEN else StepKind.CLOSE
            return StepKind.VALVE if event.after in VALVES else bridge, cell, event.cell
    return StepKind.PULL, cell, cell
