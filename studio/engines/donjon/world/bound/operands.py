"""Operands: what the names and literals of a story stand for."""

from __future__ import annotations

from enum import Enum
from typing import Literal

from studio.engines.donjon.french.phrases import NounPhrase, join_words, phrase_of
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.world.bound.base import Operand, Part, bound
from studio.engines.donjon.world.kinds import Direction, Kind


class ClockPart(Enum):
    """A part of the time or of the date. The value is its folded name."""

    HOUR = "heure"
    MINUTE = "minute"
    SECOND = "seconde"
    WEEKDAY = "jour"
    DAY = "date"
    MONTH = "mois"
    YEAR = "annee"


CLOCK_NAMES = {
    ClockPart.WEEKDAY: ("lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"),
    ClockPart.MONTH: (
        *("janvier", "février", "mars", "avril", "mai", "juin"),
        *("juillet", "août", "septembre", "octobre", "novembre", "décembre"),
    ),
}


@bound
class Number(Operand):
    """A number as written."""

    value: int | float


@bound
class Text(Operand):
    """A quoted text. As a value it is `raw`, with its tags left as they are.

    It is `counted` if what it says depends on how many times it has been shown.
    """

    raw: str
    parts: tuple[Part, ...]
    counted: bool = False


@bound
class Reference(Operand):
    """A name, as it was written. The span leaves out the article."""

    article: str
    text: str

    @property
    def key(self) -> str:
        return fold(self.text)

    @property
    def phrase(self) -> NounPhrase:
        return phrase_of(join_words([self.article, self.text]))


@bound
class Phrase(Reference):
    """Words that name nothing. They have no value, except where mere words will do."""


@bound
class ElementRef(Reference):
    """A declared element. Where several piles share its name, one that is present comes first."""

    id: int
    kind: Kind


@bound
class DirectionRef(Reference):
    """`le nord`."""

    direction: Direction


@bound
class Argument(Reference):
    """`ceci` (0) or `cela` (1). Its type is what the heading of its block declares."""

    index: int


@bound
class ArgumentValue(Reference):
    """`valeur ceci`: the number that a routine was given."""

    index: int


@bound
class AskedQuantity(Reference):
    """`quantitéCeci`: how many of an argument the player asked for."""

    index: int


@bound
class Preposition(Reference):
    """`la préposition de ceci`."""

    index: int


@bound
class Infinitive(Reference):
    """`l’infinitif de l’action`."""


@bound
class Here(Reference):
    """`ici`."""


@bound
class Movement(Reference):
    """`l’origine`, `la destination` or `l’orientation` of an action that moves the player."""

    part: Literal["origin", "destination", "orientation"]


@bound
class Answer(Reference):
    """`la réponse` to the latest choice."""


@bound
class Game(Reference):
    """`le jeu`, which has no value."""


@bound
class DrawnNumber(Reference):
    """A name that `sélectionner` gives a number. Until then, it means what it `otherwise` would."""

    otherwise: Reference


@bound
class PropertyOf(Reference):
    """`le prix de ceci`."""

    name: str
    owner: Reference


@bound
class Selection(Reference):
    """Things of a kind or of one name, in some states, somewhere: `les clés situées ici`."""

    of: Kind | ElementRef
    states: tuple[str, ...]
    relation: str
    holder: Reference | None


@bound
class CountOf(Reference):
    """`le nombre d’objets allumés sur la table`."""

    selection: Selection


@bound
class Towards(Reference):
    """`la sortie vers le nord`: the place, door or obstacle that lies that way."""

    kind: Kind
    direction: Reference


@bound
class ClockReading(Reference):
    """`l’heure`, `le mois`."""

    part: ClockPart


@bound
class OrNothing(Reference):
    """`cela?` in a tag: no text, in place of an error, when there is no cela."""

    inner: Reference
