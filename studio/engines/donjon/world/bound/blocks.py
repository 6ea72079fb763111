"""Actions, rules, routines and reactions: the code that a command can set off."""

from typing import NamedTuple

from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.base import Instruction, Node, ValueType, bound
from studio.engines.donjon.world.kinds import Kind


@bound
class Block(Node):
    """The body of a rule, a phase, a routine or a reaction. Its span is its heading."""

    title: str
    instructions: tuple[Instruction, ...]


@bound
class Slot(Node):
    """What an action takes for ceci or cela: what has this folded `name`, or a kind in some states.

    `kind` is None if the story has no such kind. With `any_state`, one of the states is enough.
    Completing the action makes the object familiar if the slot `needs_seen`.
    """

    prepositions: tuple[str, ...]
    other_prepositions: tuple[str, ...]
    name: str | None
    kind: Kind | None
    states: tuple[str, ...]
    any_state: bool
    preferred: tuple[str, ...]
    any_preferred: bool
    needs_seen: bool


@bound
class Action(Node):
    """One form of a verb. `verb` is its infinitive in lower case, written at `verb_span`.

    `moves_to` is the index of the slot towards which it moves the player, if it does.
    """

    verb: str
    verb_span: Span
    heading: Span
    slots: tuple[Slot, ...]
    moves_to: int | None
    prerequisites: Block | None
    execution: Block | None
    epilogue: Block | None


@bound
class Rule(Node):
    """`règle avant …` or `règle après …`. One on `une action quelconque` is `general`."""

    before: bool
    body: Block
    general: bool
    epilogue_first: bool


class Pattern(NamedTuple):
    """What a rule asks of ceci or cela: one folded name, a kind, or with neither anything."""

    span: Span
    key: str = ""
    kind: Kind | None = None


class Trigger(NamedTuple):
    """What fires a rule. It has no verb if any will do, and no patterns if anything will."""

    rule: Rule
    verb: str | None
    patterns: tuple[Pattern, ...] | None


class Parameter(NamedTuple):
    """What a routine takes, as written: a number, a text or a thing of a `kind`."""

    text: str
    type: ValueType
    kind: Kind | None


@bound
class Routine(Node):
    """One form of a routine. `name` is as written."""

    name: str
    parameters: tuple[Parameter, ...]
    body: Block


@bound
class Reaction(Node):
    """What someone says of some topics, each a `topic_key`. The basic reaction's topic is empty."""

    topics: tuple[str, ...]
    body: Block


def topic_key(phrase: NounPhrase) -> str:
    """Topics are told apart without the adjectives that come before their noun."""
    return fold(phrase._replace(before="").bare)
