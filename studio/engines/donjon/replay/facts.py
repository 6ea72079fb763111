"""Reads values of the world from a state, and lists what differs between two states."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from studio.engines.donjon.french.words import feminine, plural
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.runtime.trace import Executing, Trace
from studio.engines.donjon.runtime.views import describe
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.operands import Text
from studio.engines.donjon.world.kinds import COUNTER, LIST
from studio.engines.donjon.world.things import UNLIMITED, Thing

CARRIED = "dans le joueur"
"""The position of what the player carries."""

# These follow from where things are, or from what the player has been told.
_BOOKKEEPING = frozenset(
    {"présent", "absent", "possédé", "disponible", "occupé", "unique", "multiple"}
    | {"mentionné", "vu", "familier", "intact", "modifié"}
)
_BUILT_IN_DEFAULTS = frozenset(
    {"solide", "opaque", "transportable", "dénombrable", "clair", "imperméable"}
)


class Aspect(Enum):
    """An attribute of a thing that a story can change."""

    PLACE = auto()
    STATE = auto()
    PROPERTY = auto()
    VALUE = auto()
    QUANTITY = auto()
    NAME = auto()


class Subject(NamedTuple):
    """A value of the world: a thing by its id, one aspect of it, one state or property by `name`.

    What is left out stands for all of it.
    """

    thing: int
    aspect: Aspect | None = None
    name: str = ""


@dataclass(frozen=True, slots=True)
class WorldChange:
    """One difference between two states, in the story's words. An empty side means "nothing"."""

    subject: Subject
    thing: str
    before: str
    after: str
    is_bookkeeping: bool = False


@dataclass(frozen=True, slots=True)
class ChangeCause:
    """The instruction of a step that made a change, numbered as `Cursor.instruction` is."""

    instruction: int
    span: Span | None


def value_of(state: State, subject: Subject) -> str:
    """The subject's value in words, which differ whenever the value does."""
    thing = state.things.get(subject.thing)
    if thing is None or thing.erased:
        return ""
    match subject.aspect:
        case Aspect.PLACE:
            return _place(state, thing)
        case Aspect.STATE if subject.name:
            return inflected_state(thing, subject.name) if subject.name in thing.states else ""
        case Aspect.STATE:
            shown = sorted(thing.states - _BOOKKEEPING - _BUILT_IN_DEFAULTS)
            return ", ".join(inflected_state(thing, name) for name in shown)
        case Aspect.PROPERTY if subject.name:
            value = thing.get(subject.name)
            return f'"{value.raw}"' if isinstance(value, Text) else _number(value)
        case Aspect.PROPERTY:
            own = ((name, subject._replace(name=name)) for name in sorted(thing.changes))
            return ", ".join(f"{name} = {value_of(state, each)}" for name, each in own)
        case Aspect.VALUE:
            return _content(thing)
        case Aspect.QUANTITY:
            return "∞" if thing.quantity == UNLIMITED else str(thing.quantity)
        case Aspect.NAME:
            return str(thing.names.label)
    return _summary(state, thing)


def changes(before: State, after: State) -> list[WorldChange]:
    """All that differs between two states of one game."""
    found = []
    for thing in sorted(before.things.differing(after.things)):
        old, new = before.things.get(thing), after.things.get(thing)
        for subject in _subjects(old, new):
            was, now = value_of(before, subject), value_of(after, subject)
            if was != now and (named := old or new) is not None:
                is_minor = subject.aspect is Aspect.STATE and subject.name in _BOOKKEEPING
                found.append(WorldChange(subject, str(named.names.label), was, now, is_minor))
    return found


def causes(trace: Trace, stop: int | None = None) -> dict[Subject, ChangeCause]:
    """For each value that a step's instructions before `stop` changed, the last one that did."""
    found = {}
    for number, instruction, after in islice(transitions(trace), stop):
        for change in changes(instruction.state, after):
            found[change.subject] = ChangeCause(number, instruction.span)
    return found


def transitions(trace: Trace) -> Iterator[tuple[int, Executing, State]]:
    """Each instruction of a step, with its number and the state that it leads to."""
    instructions = trace.instructions
    for number, instruction in enumerate(instructions):
        is_last = number + 1 == len(instructions)
        yield number, instruction, trace.state if is_last else instructions[number + 1].state


def inflected_state(thing: Thing, state_name: str) -> str:
    """A state in the gender and number of the thing."""
    adjective = feminine(state_name) if thing.element.feminine else state_name
    return plural(adjective) if thing.plural else adjective


def _subjects(old: Thing | None, new: Thing | None) -> Iterator[Subject]:
    if old is None or new is None or old.erased != new.erased:
        # It came or went as a whole, which one line says better than a line for each state.
        yield from (Subject(thing.id) for thing in [old or new] if thing is not None)
        return
    for aspect in (Aspect.PLACE, Aspect.VALUE, Aspect.QUANTITY, Aspect.NAME):
        yield Subject(old.id, aspect)
    for name in sorted(old.states - new.states) + sorted(new.states - old.states):
        yield Subject(old.id, Aspect.STATE, name)
    for name in sorted({*old.changes, *new.changes}):
        yield Subject(old.id, Aspect.PROPERTY, name)


def _place(state: State, thing: Thing) -> str:
    if thing.holder is None:
        return ""
    return f"{thing.relation} {state.things[thing.holder].element.names.label}"


def _content(thing: Thing) -> str:
    if thing.is_a(LIST):
        return ", ".join(map(describe, thing.items))
    return _number(thing.value) if thing.is_a(COUNTER) else ""


def _number(value: float | None) -> str:
    return "" if value is None else str(value).removesuffix(".0")


def _summary(state: State, thing: Thing) -> str:
    if thing.is_a(COUNTER) or thing.is_a(LIST):
        return _content(thing)
    aspects = [Aspect.PLACE, Aspect.STATE, Aspect.PROPERTY]
    aspects += [Aspect.QUANTITY] * (thing.quantity != 1)
    aspects += [Aspect.NAME] * (thing.names.label != thing.element.names.label)
    parts = (value_of(state, Subject(thing.id, aspect)) for aspect in aspects)
    held = ", ".join(
        str(state.things[each].names.label) for each in state.contents.get(thing.id, ())
    )
    return " · ".join(filter(None, [*parts, held and f"contient {held}"])) or str(thing.names.label)
