"""A compiled story."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import NamedTuple

from studio.engines.donjon.french.spelling import TypoIndex
from studio.engines.donjon.world.bound.base import Node, walk
from studio.engines.donjon.world.bound.blocks import Action, Reaction, Routine, Rule, Trigger
from studio.engines.donjon.world.bound.operands import Text
from studio.engines.donjon.world.kinds import BACKDROP, Kind
from studio.engines.donjon.world.lexicon import Lexicon
from studio.engines.donjon.world.states import StateTable
from studio.engines.donjon.world.things import Element, Thing


@dataclass(frozen=True, slots=True)
class Settings:
    """What `activer` and `désactiver` set."""

    standard_actions: bool = True
    show_exits: bool = True
    show_directions: bool = True
    exits_inline: bool = True
    show_unknown_places: bool = False
    show_obstacles: bool = True
    describe_supported: bool = True
    audio: bool = False
    rules_see_destination: bool = True
    automatic_synonyms: bool = True
    automatic_states: bool = True
    numbered_choices: bool = False
    waits: bool = True
    touch_screen: bool = True


class Gauge(NamedTuple):
    """An entry of the status bar: an element's id, or None for the title of the place."""

    element: int | None
    top: bool
    left: bool
    with_title: bool = True
    with_unit: bool = True
    owned: bool = True


class TriggerIndex(NamedTuple):
    """The triggers to try on one verb, before or after its action. The numbers index `triggers`.

    One that names an object is listed under that name, and need only be tried on it.
    """

    triggers: tuple[Trigger, ...]
    unnamed: list[int]
    by_name: dict[str, list[int]]


@dataclass(frozen=True, eq=False)
class Story:
    """Everything that a game needs. `elements` and `things`, as they start, are indexed by id.

    `about` holds titre, auteur, version and so on, and "titre de la licence" and its like.
    `verbs` gives the actions for each infinitive or synonym, and `rules` the triggers by verb.
    """

    elements: tuple[Element, ...] = field(repr=False)
    things: tuple[Thing, ...] = field(repr=False)
    kinds: Mapping[str, Kind] = field(repr=False)
    states: StateTable = field(repr=False)
    lexicon: Lexicon = field(repr=False)
    actions: tuple[Action, ...] = field(repr=False)
    verbs: Mapping[str, tuple[Action, ...]] = field(repr=False)
    hidden_verbs: frozenset[str] = field(repr=False)
    rules: Mapping[str | None, tuple[Trigger, ...]] = field(repr=False)
    routines: Mapping[str, tuple[Routine, ...]] = field(repr=False)
    help: Mapping[str, Text] = field(repr=False)
    abbreviations: Mapping[str, str] = field(repr=False)
    settings: Settings
    gauges: tuple[Gauge, ...]
    about: Mapping[str, str]
    media_folder: str

    def blocks(self) -> Iterator[Action | Rule | Routine | Reaction]:
        """Each action, rule, routine and reaction, once."""
        yield from self.actions
        yield from dict.fromkeys(each.rule for some in self.rules.values() for each in some)
        yield from (routine for forms in self.routines.values() for routine in forms)
        yield from dict.fromkeys(each for element in self.elements for each in element.reactions)

    def own_code(self) -> Iterator[Node]:
        """Every node of the author's blocks."""
        own = (block for block in self.blocks() if not block.span.source.stock)
        return (node for block in own for node in walk(block))

    @cached_property
    def backdrops(self) -> tuple[int, ...]:
        """The ids of the backdrops that several places share."""
        return tuple(each.id for each in self.elements if each.everywhere or each.where)

    @cached_property
    def has_backdrops(self) -> bool:
        return any(each.kind.is_a(BACKDROP) for each in self.elements)

    @cached_property
    def verb_typos(self) -> TypoIndex:
        return TypoIndex(self.verbs)

    @cached_property
    def triggers(self) -> Mapping[tuple[str, bool], TriggerIndex]:
        """By an action's verb, and whether they come before it. Those on any verb are included."""
        indexes = {}
        for verb, before in product({action.verb for action in self.actions}, (True, False)):
            candidates = (*self.rules.get(verb, ()), *self.rules.get(None, ()))
            if triggers := tuple(each for each in candidates if each.rule.before is before):
                indexes[verb, before] = index = TriggerIndex(triggers, [], {})
                for number, trigger in enumerate(triggers):
                    name = next((each.key for each in trigger.patterns or () if each.key), "")
                    (index.by_name.setdefault(name, []) if name else index.unnamed).append(number)
        return indexes
