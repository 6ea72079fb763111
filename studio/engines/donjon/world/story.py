"""A compiled story."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.declarations import (
    ActionDeclaration,
    RoutineDeclaration,
    RuleDeclaration,
)
from studio.engines.donjon.syntax.tree.texts import Text
from studio.engines.donjon.world.kinds import Kind
from studio.engines.donjon.world.states import StateTable
from studio.engines.donjon.world.things import Element, Thing

if TYPE_CHECKING:
    from studio.engines.donjon.world.lexicon import Lexicon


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


@dataclass(frozen=True, slots=True, eq=False)
class Action:
    """One form of a verb. `verb` is its infinitive in lower case."""

    verb: str
    declaration: ActionDeclaration


@dataclass(frozen=True, slots=True)
class Pattern:
    """What a rule asks of ceci or cela: one name, a kind, or with neither anything."""

    words: Name
    key: str = ""
    kind: Kind | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """One trigger of a rule. It has no verb if any will do, and no patterns if anything will."""

    declaration: RuleDeclaration
    verb: str | None
    patterns: tuple[Pattern, ...] | None


@dataclass(frozen=True, eq=False)
class Story:
    """Everything that a game needs. `elements` and `things`, as they start, are indexed by id.

    `about` holds titre, auteur, version and so on, and "titre de la licence" and its like.
    `verbs` gives the actions for each infinitive or synonym, and `rules` those for each verb.
    """

    elements: tuple[Element, ...] = field(repr=False)
    things: tuple[Thing, ...] = field(repr=False)
    kinds: Mapping[str, Kind] = field(repr=False)
    states: StateTable = field(repr=False)
    lexicon: Lexicon = field(repr=False)
    actions: tuple[Action, ...] = field(repr=False)
    verbs: Mapping[str, tuple[Action, ...]] = field(repr=False)
    hidden_verbs: frozenset[str] = field(repr=False)
    rules: Mapping[str | None, tuple[Rule, ...]] = field(repr=False)
    routines: Mapping[str, tuple[RoutineDeclaration, ...]] = field(repr=False)
    help: Mapping[str, Text] = field(repr=False)
    abbreviations: Mapping[str, str] = field(repr=False)
    settings: Settings
    gauges: tuple[Gauge, ...]
    about: Mapping[str, str]
    media_folder: str

    @cached_property
    def backdrops(self) -> tuple[int, ...]:
        """The ids of the backdrops that several places share."""
        return tuple(each.id for each in self.elements if each.everywhere or each.where)
