"""The facts that a story's code reads and writes, and their values in a state."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.blocks import Rule
from studio.engines.donjon.world.bound.operands import Text
from studio.engines.donjon.world.kinds import Kind
from studio.engines.donjon.world.things import Thing

PLAYER_KEY = "joueur"


class Aspect(Enum):
    """What a fact says of its subject, if it is no state."""

    POSITION = auto()
    """As a need, true is to be at the player's hand, and false to be anywhere else."""
    EXISTENCE = auto()
    VALUE = auto()
    """A counter's number, a list's items, or a thing's properties and names."""
    FIRINGS = auto()
    TIMER = auto()
    CHANCE = auto()
    CLOCK = auto()
    COMMAND = auto()
    """A detail of what was typed that the explorer does not vary, such as a quantity."""


class Fact(NamedTuple):
    """The subject is an element's key, a rule, a routine's name, or a kind for all its elements."""

    subject: str | Kind | Rule
    aspect: Aspect | str


class Need(NamedTuple):
    """A fact that must be true, or false. With None, any change of it may matter."""

    fact: Fact
    value: bool | None

    def negated(self) -> Need:
        return self if self.value is None else Need(self.fact, not self.value)


Guard: TypeAlias = frozenset[Need]


class EffectKind(Enum):
    """What an effect does."""

    WRITE = auto()
    END = auto()
    SHOW = auto()
    """It reaches some of the author's code or text."""


class Effect(NamedTuple):
    """Something that a command may do, and what decides whether it does.

    `value` is what a written fact becomes, or None if that is not a plain truth. An effect is
    `reversible` if it is a standard action's that another one takes back, as dropping is.
    `general` marks those of a rule on any action.
    """

    kind: EffectKind
    fact: Fact
    value: bool | None
    guard: Guard
    span: Span
    reversible: bool = False
    general: bool = False


NO_FACT = Fact("", "")
PLAYER_POSITION = Fact(PLAYER_KEY, Aspect.POSITION)


def negated(guard: Iterable[Need]) -> Guard:
    return frozenset(need.negated() for need in guard)


def piles(state: State, ids: Iterable[int], key: str) -> list[Thing]:
    """The things of one name: those declared with these ids, and their copies."""
    things = state.things
    found = [things[index] for index in ids]
    copies = (things[index] for index in state.unlisted)
    return found + [each for each in copies if each.element.key == key and each not in found]


def value_of(things: list[Thing], aspect: Aspect | str) -> Hashable:
    """A fact's value, for the piles of its subject."""
    if isinstance(aspect, str):
        return any(aspect in each.states for each in things)
    if aspect is Aspect.EXISTENCE:
        return any(not each.erased for each in things)
    if aspect is Aspect.POSITION:
        on_stage = (each for each in things if each.holder is not None)
        return frozenset((each.holder, each.relation, each.quantity) for each in on_stage)
    return tuple((each.value, _items(each), _properties(each), each.names) for each in things)


def _items(thing: Thing) -> tuple[Hashable, ...]:
    return tuple(each.element.key if isinstance(each, Thing) else each for each in thing.items)


def _properties(thing: Thing) -> frozenset[tuple[str, Hashable]]:
    changes = thing.changes.items()
    return frozenset((name, each.raw if isinstance(each, Text) else each) for name, each in changes)
