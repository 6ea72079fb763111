"""What the words of a rule stand for, once the story's names are known."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias

from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.world.kinds import Direction, Kind
from studio.engines.donjon.world.things import Element


class Variable(Enum):
    """A word whose value depends on the turn. The value is its folded spelling."""

    THIS = "ceci"
    THAT = "cela"
    HERE = "ici"
    ORIGIN = "origine"
    DESTINATION = "destination"
    ORIENTATION = "orientation"
    ANSWER = "reponse"
    THIS_QUANTITY = "quantitececi"
    THAT_QUANTITY = "quantitecela"
    THIS_PREPOSITION = "preposition de ceci"
    THAT_PREPOSITION = "preposition de cela"
    VERB = "infinitif de l'action"
    GAME = "jeu"


class ClockPart(Enum):
    """A part of the time or of the date."""

    HOUR = "heure"
    MINUTE = "minute"
    SECOND = "seconde"
    WEEKDAY = "jour"
    DAY = "date"
    MONTH = "mois"
    YEAR = "annee"


@dataclass(frozen=True, slots=True)
class PropertyOf:
    """`le prix de ceci`."""

    name: str
    owner: Name


@dataclass(frozen=True, slots=True)
class Selection:
    """Things of a kind or of one name, in some states, somewhere: `les clés situées ici`."""

    of: Kind | Element
    states: tuple[str, ...] = ()
    relation: str = ""
    holder: Name | None = None


@dataclass(frozen=True, slots=True)
class CountOf:
    """`le nombre d’objets allumés sur la table`."""

    selection: Selection


@dataclass(frozen=True, slots=True)
class Towards:
    """`la sortie vers le nord`: the place, door or obstacle that lies that way."""

    kind: Kind
    direction: Name


Meaning: TypeAlias = (
    Element | Variable | Direction | ClockPart | PropertyOf | Selection | CountOf | Towards
)
