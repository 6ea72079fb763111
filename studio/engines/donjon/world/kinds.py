"""Kinds of element, and the directions."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property, lru_cache

from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.french.words import elides, fold, singular
from studio.engines.donjon.syntax.source import Span


@dataclass(frozen=True, eq=False)
class Kind:
    """A class of elements, with the states that they start in. Built-in kinds have no span."""

    name: str
    parent: Kind | None = field(default=None, repr=False)
    states: tuple[str, ...] = ()
    span: Span | None = field(default=None, repr=False)

    @cached_property
    def lineage(self) -> tuple[Kind, ...]:
        """This kind, then each wider one."""
        return (self, *self.parent.lineage) if self.parent else (self,)

    def is_a(self, other: Kind) -> bool:
        return other in self.lineage


@lru_cache(maxsize=4096)
def kind_key(name: str) -> str:
    """The same key for `Objets` and `objet`. Men and women are just persons."""
    key = singular(fold(name))
    return "personne" if key in ("homme", "femme") else key


LABEL = Kind("intitulé")
COUNTER = Kind("compteur", LABEL)
LIST = Kind("liste", LABEL)
DIRECTION = Kind("direction", LABEL)
CONCEPT = Kind("concept", LABEL)
ELEMENT = Kind("élément", CONCEPT, ("intact",))
SPECIAL = Kind("spécial", ELEMENT)
PLACE = Kind("lieu", ELEMENT, ("clair",))
OBJECT = Kind("objet", ELEMENT, ("solide", "opaque", "transportable", "dénombrable"))
RESOURCE = Kind("ressource", OBJECT)
LIVING = Kind("vivant", OBJECT, ("fixé",))
ANIMAL = Kind("animal", LIVING)
PERSON = Kind("personne", LIVING, ("parlant",))
OBSTACLE = Kind("obstacle", OBJECT, ("fixé",))
DOOR = Kind("porte", OBSTACLE, ("ouvert", "ouvrable", "déverrouillé"))
CONTAINER = Kind("contenant", OBJECT, ("ouvert", "imperméable"))
SUPPORT = Kind("support", OBJECT, ("fixé",))
BACKDROP = Kind("fond", OBJECT, ("fixé",))
SCENERY = Kind("décor", OBJECT)

BUILT_IN_KINDS = (
    *(LABEL, COUNTER, LIST, DIRECTION, CONCEPT, ELEMENT, SPECIAL, PLACE, OBJECT, RESOURCE),
    *(LIVING, ANIMAL, PERSON, OBSTACLE, DOOR, CONTAINER, SUPPORT, BACKDROP, SCENERY),
)


class Direction(Enum):
    """A way out of a place. Each is listed next to its opposite."""

    NORTH = "nord"
    SOUTH = "sud"
    EAST = "est"
    WEST = "ouest"
    NORTH_EAST = "nord-est"
    SOUTH_WEST = "sud-ouest"
    NORTH_WEST = "nord-ouest"
    SOUTH_EAST = "sud-est"
    UP = "haut"
    DOWN = "bas"
    IN = "intérieur"
    OUT = "extérieur"

    @property
    def opposite(self) -> Direction:
        directions = list(Direction)
        return directions[directions.index(self) ^ 1]

    @property
    def phrase(self) -> NounPhrase:
        return NounPhrase("l’" if elides(self.value) else "le", "", self.value)


_DIRECTIONS = {fold(direction.value): direction for direction in Direction} | {
    **dict.fromkeys(("dessus", "au-dessus"), Direction.UP),
    **dict.fromkeys(("dessous", "au-dessous"), Direction.DOWN),
    **dict.fromkeys(("dedans", "dans"), Direction.IN),
    **dict.fromkeys(("dehors", "hors"), Direction.OUT),
}


@lru_cache(maxsize=4096)
def direction_named(word: str) -> Direction | None:
    return _DIRECTIONS.get(fold(word))
