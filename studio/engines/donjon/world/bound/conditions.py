"""Conditions. Each class is one meaning, however it was spelt."""

from enum import Enum, auto

from studio.engines.donjon.world.bound.base import Condition, Operand, bound
from studio.engines.donjon.world.bound.operands import Reference
from studio.engines.donjon.world.kinds import Kind


class Never(Enum):
    """Why a comparison cannot hold."""

    POSITION_WITH_ETRE = auto()
    """Officially `est ici` and `est dans le coffre` look for a state of that name."""
    ARGUMENT_AS_WORD = auto()
    """Officially `est cela` compares with the very word "cela"."""
    UNKNOWN_KIND = auto()
    UNKNOWN_GAME_STATE = auto()
    """The game is only ever `commencé` or `terminé`."""
    LITERAL_AS_THING = auto()
    """A number or a text is neither held nor a place."""


@bound
class Junction(Condition):
    """Conditions that are tested from left to right, until the result is known."""

    conditions: tuple[Condition, ...]


@bound
class AllOf(Junction):
    """`et`, `ni`, `mais`."""


@bound
class AnyOf(Junction):
    """`ou`."""


@bound
class ExactlyOne(Junction):
    """`soit … soit`, which tests them all."""


@bound
class Test(Condition):
    """A simple condition. One that fails with an error is false, even if `negated`.

    `lead` is the subject and verb that a later complement, as in `ni ouvert ni fermé`, leaves out.
    """

    negated: bool
    lead: str


@bound
class Unreadable(Test):
    """A condition that was not understood. Testing it is a run-time error."""


@bound
class Chance(Test):
    """`un tirage à 1 chance sur 3 réussit`."""

    chances: int
    out_of: int


@bound
class Firing(Test):
    """`la règle se déclenche pour la deuxième fois`."""

    time: int


@bound
class GameIs(Test):
    """`le jeu est terminé` or, if not `finished`, `le jeu est commencé`."""

    finished: bool


@bound
class HasPreposition(Test):
    """`une préposition existe pour ceci`."""

    index: int


@bound
class Predicate(Test):
    """A test of a subject. It does not hold while the subject has no value."""

    subject: Reference


@bound
class NeverHolds(Predicate):
    """A comparison that is accepted, and is always false."""

    reason: Never


@bound
class IsKind(Predicate):
    """`ceci est un contenant`."""

    kind: Kind


@bound
class HasState(Predicate):
    """`le coffre est ouvert`. A value that is no thing is compared with `word`.

    With `or_named`, the story also has an element called `word`, and being it is enough.
    """

    state: str
    word: str
    or_named: bool


@bound
class IsNamed(Predicate):
    """`ceci est la clé`. Names are compared, and after an article so are synonyms."""

    name: Reference


@bound
class IsDefined(Predicate):
    """`cela est défini`."""


@bound
class IsDate(Predicate):
    """`le jour est lundi`, which is day 1. A word that is no day or month is 0."""

    number: int


@bound
class Reacts(Predicate):
    """`ceci réagit`."""


@bound
class Comparison(Predicate):
    """A test of a subject against another operand."""

    other: Operand


@bound
class Equals(Comparison):
    """`vaut`. Numbers are compared as such, and anything else by its folded name."""


@bound
class Exceeds(Comparison):
    """`dépasse`."""


@bound
class Reaches(Comparison):
    """`atteint`."""


@bound
class StartsWith(Comparison):
    """`commence par`."""


@bound
class EndsWith(Comparison):
    """`termine par`."""


@bound
class ListContains(Comparison):
    """`l’historique contient "indice"`."""


@bound
class IsIn(Predicate):
    """`la clé se trouve dans le coffre`: directly, and whether in, on or under it."""

    holder: Reference


@bound
class Holding(Predicate):
    """A test of what a subject directly holds or, with `worn`, wears."""

    worn: bool


@bound
class Holds(Holding):
    """`le joueur possède la clé`, `le seau contient la noix`."""

    other: Operand


@bound
class HoldsKind(Holding):
    """`le joueur possède une arme`."""

    kind: Kind


@bound
class HoldsNothing(Holding):
    """`le coffre contient aucun objet`."""


@bound
class ExitExists(Predicate):
    """`une sortie existe vers le nord`, or `une sortie accessible`."""

    unblocked: bool


@bound
class BarrierExists(Predicate):
    """`une porte existe vers le nord`, or `un obstacle`."""

    kind: Kind


@bound
class HasProperty(Predicate):
    """`un aperçu existe pour ceci`."""

    name: str
