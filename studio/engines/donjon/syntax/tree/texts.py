"""Quoted texts and their [tags]."""

from __future__ import annotations

from enum import Enum, auto

from studio.engines.donjon.syntax.tree.base import Condition, Name, Node, node


@node
class Part(Node):
    """A piece of a text."""


@node
class Text(Node):
    """A quoted text. `raw` is what stands between the quotes, with typography applied."""

    raw: str
    parts: tuple[Part, ...]


@node
class Literal(Part):
    """Prose, with its `{…}` formatting codes."""

    text: str


@node
class Tag(Part):
    """`[head argument]`, such as `[intitulé ceci]`, `[@clé]` or `[horloge]`. `head` is folded."""

    head: str
    argument: Name | None = None
    capital: bool = False


@node
class ValueTag(Part):
    """`[ceci]`, `[prix de ceci]` or `[nombre de clés dans le coffre]`."""

    value: Name


@node
class PropertyTag(Part):
    """`[prix ceci]` or `[p prix ceci]`."""

    name: Name
    owner: Name


@node
class VerbTag(Part):
    """`[v être ipr pas ceci]`."""

    verb: str
    tense: str
    negation: str
    subject: Name


@node
class ContentsTag(Part):
    """`[décrire objets sur ceci sauf mentionnés]`. `style` is decrire, lister or enumerer."""

    style: str
    relation: str
    holder: Name
    skip_hidden: bool
    skip_mentioned: bool


@node
class ImageTag(Part):
    """`[image plan.png]`."""

    file: Name


@node
class UnknownTag(Part):
    """Brackets that mean nothing. They are printed as they stand."""

    words: Name | None


class Selector(Enum):
    """How a `Switch` picks its case."""

    CONDITION = auto()
    RANDOM = auto()
    LOOP = auto()
    TIMES = auto()
    INITIALLY = auto()


@node
class Case(Node):
    """One branch. `keyword` opened it: si, sinon, ou, puis, fois…"""

    keyword: str
    parts: tuple[Part, ...]
    condition: Condition | None = None
    time: int = 0


@node
class Switch(Part):
    """`[si …]`, `[au hasard]`, `[en boucle]`, `[1ère fois]` or `[initialement]`, to its `[fin]`."""

    selector: Selector
    cases: tuple[Case, ...]
