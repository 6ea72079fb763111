"""Elements as they are declared, and things as they stand during a game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.blocks import Reaction
from studio.engines.donjon.world.bound.operands import Text
from studio.engines.donjon.world.kinds import Direction, Kind

PLAYER = 0
INVENTORY = 1
UNLIMITED = -1

_ALWAYS_THERE = ("description", "intitulé", "quantité", "titre")

PropertyValue: TypeAlias = Text | int | float
Keywords: TypeAlias = tuple[str, ...]


class Exit(NamedTuple):
    """What lies in a direction from a place: the id of another place, a door or an obstacle."""

    direction: Direction
    target: int
    span: Span


class Unit(NamedTuple):
    """What a resource or a counter is counted in."""

    word: str
    feminine: bool


class Names(NamedTuple):
    """What a thing is called, and the other words by which a player may mean it."""

    label: NounPhrase
    singular: NounPhrase
    plural: NounPhrase
    synonyms: tuple[Keywords, ...]


@dataclass(frozen=True, eq=False)
class Element:
    """What never changes about a place, an object, a concept, a counter or a list.

    `key` is its folded name, and `span` that name in its declaration (None for the player and the
    inventory). Property names are in lower case, with their accents. `synonyms` are the author's.
    Piles of one `family` merge. A shared backdrop has `everywhere` set, or a state in `where`.
    `declared_name` is the name that the code uses, which an `intitulé` does not change.
    The compiler fills in `properties` and `reactions` last, since their code names other elements.
    """

    id: int
    key: str
    names: Names = field(repr=False)
    kind: Kind
    span: Span | None = field(repr=False)
    family: int
    feminine: bool = False
    always_plural: bool = False
    properties: dict[str, PropertyValue] = field(default_factory=dict, repr=False)
    synonyms: tuple[Keywords, ...] = field(default=(), repr=False)
    exits: tuple[Exit, ...] = field(default=(), repr=False)
    barriers: tuple[Exit, ...] = field(default=(), repr=False)
    reactions: list[Reaction] = field(default_factory=list, repr=False)
    unit: Unit | None = None
    declared_name: NounPhrase = field(default=NounPhrase("", "", ""), repr=False)
    everywhere: bool = False
    where: str = ""

    def can_change(self, name: str) -> bool:
        """As in the official engine, a rule changes a property but never adds one."""
        return name in self.properties or name in _ALWAYS_THERE


class Thing(NamedTuple):
    """An element, or a copy of one, at one moment. A change makes a new `Thing` with the same id.

    It lies `relation` (dans, sur or sous) its `holder`. `changes` are the properties set since the
    start. A counter has a `value`, a list has `items`.
    """

    id: int
    element: Element
    names: Names
    states: frozenset[str] = frozenset()
    holder: int | None = None
    relation: str = "dans"
    quantity: int = 1
    plural: bool = False
    changes: Mapping[str, PropertyValue] = MappingProxyType({})
    value: int | float = 0
    items: tuple[Value, ...] = ()
    erased: bool = False

    def is_a(self, kind: Kind) -> bool:
        return kind in self.element.kind.lineage

    def with_states(self, states: frozenset[str]) -> Thing:
        """This is the hot path, where `_replace` is slow."""
        return tuple.__new__(Thing, (*self[:3], states, *self[4:]))

    def get(self, name: str) -> PropertyValue | None:
        """The present value of a property."""
        if name == "quantité":
            return self.quantity
        changes = self.changes
        return changes[name] if changes and name in changes else self.element.properties.get(name)


Value: TypeAlias = Thing | Direction | NounPhrase | str | int | float
"""What an expression gives. A `NounPhrase` is words that name nothing in the story."""
