"""Instructions. Each class is one operation, however it was spelt."""

from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.base import Condition, Instruction, Node, Operand, bound
from studio.engines.donjon.world.bound.operands import (
    AskedQuantity,
    Number,
    PropertyOf,
    Reference,
    Text,
)


@bound
class Branch(Node):
    """A `si`, a `sinonsi`, or with no condition a `sinon`. Its span is its heading."""

    condition: Condition | None
    instructions: tuple[Instruction, ...]


@bound
class If(Instruction):
    """Runs the first branch whose condition holds."""

    branches: tuple[Branch, ...]


@bound
class Option(Node):
    """`choix "oui":`, or with no labels `autre choix:`. An unquoted label is a plain string."""

    labels: tuple[Text | str, ...]
    instructions: tuple[Instruction, ...]


@bound
class Choose(Instruction):
    """`choisir`, or `choisir librement`."""

    free: bool
    options: tuple[Option, ...]


@bound
class Say(Instruction):
    """`dire "…"`."""

    text: Text


@bound
class Refuse(Instruction):
    """`refuser "…"` or `refuser l’action`."""

    text: Text | None


@bound
class SetStates(Instruction):
    """Adds or removes states. It then fails at `computed`, a state that cannot be set."""

    subject: Reference
    states: tuple[str, ...]
    negated: bool
    computed: Span | None


@bound
class Assignment(Instruction):
    """Changes a number or a text. `sign` is 1 to add, -1 to subtract and 0 to replace."""

    target: Reference
    sign: int
    value: Operand


@bound
class SetCounter(Assignment):
    """`changer le score augmente de 1`."""


@bound
class SetProperty(Assignment):
    """`changer le prix du pain vaut 3`."""

    target: PropertyOf


@bound
class SetQuantity(Assignment):
    """`changer la quantité de ceci diminue de 1`."""

    target: PropertyOf


@bound
class Position(Node):
    """In, on or under a holder. With no `relation`, it is on a support and in anything else."""

    relation: str | None
    holder: Reference


@bound
class Transfer(Instruction):
    """An instruction on some of a pile or, with no `quantity`, on all of it."""

    subject: Reference
    quantity: Number | AskedQuantity | None


@bound
class Move(Transfer):
    """`déplacer`, `changer … se trouve` and `changer le joueur possède`."""

    destination: Position
    source: Position | None


@bound
class Copy(Transfer):
    """`copier la clé dans le coffre`."""

    destination: Position


@bound
class Create(Transfer):
    """`créer 3 pièces d’or dans l’inventaire`."""

    destination: Position


@bound
class Consume(Transfer):
    """`consommer 5 unités de bois`."""


@bound
class Wear(Instruction):
    """`changer le joueur porte …`, or `ne porte plus`."""

    subject: Reference
    negated: bool


@bound
class Erase(Instruction):
    """`effacer la pomme`."""

    subject: Reference


@bound
class EditList(Instruction):
    """Adds items to a list, or removes them."""

    target: Reference
    items: tuple[Operand, ...]
    remove: bool


@bound
class Empty(Instruction):
    """`vider` a list or the inventory."""

    target: Reference


@bound
class SetSynonyms(Instruction):
    """Adds to the synonyms of an element, or replaces them. Each is a tuple of keywords."""

    subject: Reference
    synonyms: tuple[tuple[str, ...], ...]
    replace: bool


@bound
class ShowGauge(Instruction):
    """Puts a counter, a resource or, with no subject, the place in the status bar."""

    subject: Reference | None
    top: bool
    left: bool
    with_title: bool
    with_unit: bool


@bound
class HideGauge(Instruction):
    """Takes an entry out of the status bar."""

    subject: Reference | None


@bound
class Pick(Instruction):
    """`sélectionner un nombre compris entre 1 et 6`. `key` is that of its `DrawnNumber`s."""

    key: str
    low: int
    high: int


@bound
class RunCommand(Instruction):
    """`exécuter la commande "…"`."""

    command: Text


@bound
class RepeatCommand(Instruction):
    """`exécuter la dernière commande`."""


@bound
class RunAction(Instruction):
    """`exécuter l’action regarder`. `verb` is a key of `Story.verbs`, if there is such a verb."""

    verb: str
    arguments: tuple[Reference, ...]


@bound
class RunRoutine(Instruction):
    """`exécuter la routine …`, at once or after some seconds. `name` is as written."""

    name: str
    arguments: tuple[Operand, ...]
    delay: int | None


@bound
class CancelRoutine(Instruction):
    """`annuler la routine …`."""

    name: str


@bound
class RunReaction(Instruction):
    """`exécuter réaction de ceci concernant cela`."""

    speaker: Reference
    topic: Reference | None


@bound
class Undo(Instruction):
    """`annuler 1 tour`."""

    turns: int


@bound
class StopAction(Instruction):
    """`arrêter l’action`."""


@bound
class KeepEpilogue(Instruction):
    """`continuer l’action`."""


@bound
class EpilogueFirst(Instruction):
    """`continuer l’action avant`. Running it does nothing: see `Rule.epilogue_first`."""


@bound
class EndGame(Instruction):
    """`terminer le jeu`."""


@bound
class NewGame(Instruction):
    """`commencer une nouvelle partie`."""


@bound
class PauseTimers(Instruction):
    """`interrompre la partie`, or `continuer la partie`."""

    paused: bool


@bound
class Wait(Instruction):
    """`attendre 2 secondes`, or with no seconds `attendre une touche`."""

    seconds: float | None
    prompt: Text | None


@bound
class PlayAudio(Instruction):
    """`jouer le son …` or `la musique …`. No number of times means a loop."""

    music: bool
    file: str
    times: int | None


@bound
class StopAudio(Instruction):
    """`arrêter le son` or `la musique`."""

    music: bool
    fade: bool


@bound
class ShowImage(Instruction):
    """`afficher l’image …`."""

    file: str


@bound
class ShowScreen(Instruction):
    """`afficher l’écran …`: principal, secondaire, temporaire or precedent."""

    screen: str


@bound
class ClearScreen(Instruction):
    """`effacer l’écran`."""


@bound
class SetTheme(Instruction):
    """`charger le thème …`, or with no file `décharger le thème`."""

    file: str | None


@bound
class NoEffect(Instruction):
    """An instruction that is accepted and changes nothing here, such as a touch menu's."""


@bound
class Invalid(Instruction):
    """A sentence that was not understood. Running it is a run-time error."""


@bound
class Extension(Instruction):
    """An instruction with no bound class: its own `node`, with bound `operands` in its fields."""

    node: object
    operands: tuple[Node, ...]
