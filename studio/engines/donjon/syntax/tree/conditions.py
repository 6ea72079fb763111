"""Conditions."""

from enum import Enum, auto
from typing import TypeAlias

from studio.engines.donjon.syntax.tree.base import Condition, Name, Number, node
from studio.engines.donjon.syntax.tree.texts import Text

Operand: TypeAlias = Name | Number | Text


class Verb(Enum):
    """What a `Comparison` asks of its subject. The value is its usual spelling."""

    IS = "est"
    EQUALS = "vaut"
    EXCEEDS = "dépasse"
    REACHES = "atteint"
    OWNS = "possède"
    WEARS = "porte"
    CONTAINS = "contient"
    IS_LOCATED = "se trouve"
    STARTS_WITH = "commence par"
    ENDS_WITH = "termine par"
    REACTS = "réagit"


class Link(Enum):
    """How many of a `Junction`'s conditions must hold."""

    ALL = auto()
    ANY = auto()
    EXACTLY_ONE = auto()


@node
class Junction(Condition):
    """Conditions joined by et, ou, ni, soit or mais."""

    link: Link
    conditions: tuple[Condition, ...]


@node
class Comparison(Condition):
    """`le coffre n’est pas ouvert`. Each of `ouvert ou cassé` is one, and they share a subject."""

    subject: Name
    verb: Verb
    negated: bool
    complement: Operand | None
    relation: str = ""


@node
class Existence(Condition):
    """`une sortie accessible existe vers le nord`, `aucun prix pour ceci`."""

    what: Name
    subject: Name
    negated: bool


@node
class Chance(Condition):
    """`un tirage à 1 chance sur 3 réussit`."""

    chances: int
    out_of: int
    negated: bool


@node
class Firing(Condition):
    """`la règle se déclenche pour la deuxième fois`."""

    time: int
    negated: bool


@node
class Unreadable(Condition):
    """A condition that was not understood. Testing it is a run-time error."""
