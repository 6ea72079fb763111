"""The parts of a text: prose, tags, and the passages that tags choose between."""

from studio.engines.donjon.world.bound.base import Condition, Node, Part, bound
from studio.engines.donjon.world.bound.operands import Reference


@bound
class Prose(Part):
    """Text with its `{…}` codes. It is `authored` unless it is from the standard actions."""

    markup: str
    authored: bool


@bound
class Tag(Part):
    """`[head argument]`, such as `[intitulé ceci]`, `[@clé]` or `[horloge]`. `head` is folded."""

    head: str
    argument: Reference | None
    capital: bool


@bound
class ValueTag(Part):
    """`[ceci]` or `[nombre de clés dans le coffre]`."""

    value: Reference


@bound
class PropertyTag(Part):
    """`[prix ceci]`, `[p prix ceci]` or `[le prix de ceci]`."""

    name: str
    owner: Reference


@bound
class VerbTag(Part):
    """`[v être ipr pas ceci]`."""

    verb: str
    tense: str
    negation: str
    subject: Reference


@bound
class ContentsTag(Part):
    """`[décrire objets sur ceci sauf mentionnés]`. `style` is decrire, lister or enumerer."""

    style: str
    relation: str
    holder: Reference
    skip_hidden: bool
    skip_mentioned: bool


@bound
class ImageTag(Part):
    """`[image plan.png]`."""

    file: str


@bound
class UnknownTag(Part):
    """Brackets that mean nothing. They are printed as they stand."""


@bound
class Case(Node):
    """One passage of a switch. `times` are the showings of the text for which it is meant."""

    parts: tuple[Part, ...]
    condition: Condition | None
    times: range


@bound
class Switch(Part):
    """Shows the first of its cases that applies."""

    cases: tuple[Case, ...]


@bound
class ByCondition(Switch):
    """`[si …]`."""


@bound
class AtRandom(Switch):
    """`[au hasard]`."""


@bound
class InTurn(Switch):
    """`[en boucle]`."""


@bound
class ByShowing(Switch):
    """`[1ère fois]`."""


@bound
class Initially(Switch):
    """`[initialement]`, whose first case lasts while the text's owner is `intact`."""
