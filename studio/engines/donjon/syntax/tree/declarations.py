"""The top level of a file."""

from enum import Enum, auto

from studio.core.problems import Problem
from studio.engines.donjon.french.words import is_infinitive
from studio.engines.donjon.syntax.tree.base import Name, Node, Placement, Position, node
from studio.engines.donjon.syntax.tree.conditions import Operand
from studio.engines.donjon.syntax.tree.instructions import Block
from studio.engines.donjon.syntax.tree.texts import Text


@node
class Declaration(Node):
    """A sentence or a block at the top level. A subject of None is a pronoun."""


@node
class File(Node):
    """One parsed source, with its syntax errors."""

    declarations: tuple[Declaration, ...]
    problems: tuple[Problem, ...]


@node
class Section(Declaration):
    """A partie (level 1), a chapitre (2) or a scène (3)."""

    level: int
    title: str


@node
class Include(Declaration):
    """`inclure "chapitre.djn".` The span takes in the full stop."""

    file: str


@node
class Setting(Declaration):
    """`activer …` or `désactiver …`."""

    name: Name
    enabled: bool


@node
class Help(Declaration):
    """`L’aide pour l’action … est "…"`."""

    verb: Name
    text: Text


@node
class Synonyms(Declaration):
    """`interpréter a et b comme c`, for an element or a verb."""

    names: tuple[Name, ...]
    target: Name

    @property
    def is_for_verb(self) -> bool:
        """Only an article tells `la lettre` from an infinitive."""
        verb = self.target.key.removeprefix("se ")
        return not self.target.article and " " not in verb and is_infinitive(verb)


@node
class Abbreviation(Declaration):
    """`L’abréviation … correspond à "…"`."""

    short: str
    command: str


@node
class Attribute(Node):
    """An adjective of a declaration, or `non` and an adjective."""

    state: Name
    negated: bool = False


@node
class KindDeclaration(Declaration):
    """`Un marin est une personne robuste`, or with no parent `Un marin est robuste`."""

    name: Name
    parent: Name | None
    attributes: tuple[Attribute, ...]


class StateRelation(Enum):
    """What a `StateDeclaration` says. The first state implies or excludes the others."""

    SIMPLE = auto()
    TOGGLE = auto()
    GROUP = auto()
    IMPLIES = auto()
    EXCLUDES = auto()


@node
class StateDeclaration(Declaration):
    """`tendu et lâche forment une bascule` and its like."""

    relation: StateRelation
    states: tuple[Name, ...]


@node
class Unit(Node):
    """What a resource or a counter is counted in."""

    word: str
    feminine: bool


@node
class Reach(Node):
    """The places where a backdrop is: all, or those in a state; one for all, or one each."""

    shared: bool
    state: Name | None


@node
class ElementDeclaration(Declaration):
    """`La clé (f) est un objet caché sur la table`. It declares an element, or adds to one.

    `markers` are the words in brackets. A sentence with `se trouve` cannot introduce its subject.
    """

    subject: Name | None
    pronoun: str = ""
    markers: tuple[str, ...] = ()
    kind: Name | None = None
    attributes: tuple[Attribute, ...] = ()
    positions: tuple[Position, ...] = ()
    initial: int | float | None = None
    unit: Unit | None = None
    reach: Reach | None = None
    introduces: bool = True


@node
class Pile(Declaration):
    """`Il y a 3 pièces d’or ici`. The number is the name's article."""

    name: Name
    position: Position


@node
class Description(Declaration):
    """A text alone, which describes the element declared last."""

    text: Text


@node
class PropertyDeclaration(Declaration):
    """`Son prix vaut 3`, `La description du salon est "…"`."""

    name: Name
    owner: Name | None
    value: Operand | Unit


@node
class ListContents(Declaration):
    """`Elle contient "pain" et "lait"`."""

    items: tuple[Operand, ...]


@node
class Display(Declaration):
    """`Le score est affiché en haut`, or `afficher le lieu dans le cartouche`."""

    subject: Name | None
    placement: Placement | None
    owned: bool = True


@node
class VerbMenu(Declaration):
    """The verbs that a touch screen offers, or those that are `hidden` from every suggestion."""

    verbs: tuple[Name, ...]
    hidden: bool = False


@node
class Capability(Declaration):
    """`Elle permet de …`, which the language accepts and never uses."""


@node
class Slot(Node):
    """What an action takes for ceci or cela: one named thing, or a kind in some states.

    With neither, it is an object that is seen, visible and accessible. One of the states is enough
    where they are joined by `ou`.
    """

    prepositions: tuple[str, ...] = ()
    other_prepositions: tuple[str, ...] = ()
    name: Name | None = None
    kind: Name | None = None
    states: tuple[Name, ...] = ()
    any_state: bool = False
    preferred: tuple[Name, ...] = ()
    any_preferred: bool = False


@node
class ActionDeclaration(Declaration):
    """`action …:` or `règle remplacer …:`, to its end. `moves_to` is ceci, cela or nothing."""

    heading: Node
    verb: Name
    slots: tuple[Slot, ...]
    replaces: bool
    moves_to: str
    prerequisites: Block | None
    execution: Block | None
    epilogue: Block | None


@node
class Trigger(Node):
    """A command that fires a rule. With no verb it is any action, or any that involves `words`.

    The words after a verb are cut into objects by the compiler, which knows the names.
    """

    verb: Name | None
    words: tuple[Name, ...]


@node
class RuleDeclaration(Declaration):
    """`règle avant …:` or `règle après …:`, to its end."""

    before: bool
    triggers: tuple[Trigger, ...]
    body: Block


@node
class RoutineDeclaration(Declaration):
    """`routine …:`, to its end. Each parameter is a kind, `nombre` or `texte`."""

    name: Name
    parameters: tuple[Name, ...]
    body: Block


@node
class Reaction(Node):
    """What someone says of some topics. With none it is the basic reaction."""

    topics: tuple[Name, ...]
    body: Block


@node
class ReactionsDeclaration(Declaration):
    """`réactions de …:` to its end, or `La réaction de … est "…"`."""

    speaker: Name | None
    reactions: tuple[Reaction, ...]
