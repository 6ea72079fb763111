"""Instructions, and the blocks that hold them."""

from enum import Enum, auto

from studio.engines.donjon.syntax.tree.base import Condition, Name, Node, Placement, Position, node
from studio.engines.donjon.syntax.tree.conditions import Operand
from studio.engines.donjon.syntax.tree.texts import Text


@node
class Instruction(Node):
    """One sentence of a block. The span of `If` and `Choose` runs to their end."""


@node
class Block(Node):
    """The body of a rule, a phase, a routine or a reaction. Its span is its heading."""

    title: str
    instructions: tuple[Instruction, ...]


@node
class Branch(Node):
    """A `si`, a `sinonsi`, or with no condition a `sinon`. Its span is its heading."""

    condition: Condition | None
    instructions: tuple[Instruction, ...]


@node
class If(Instruction):
    """Runs the first branch whose condition holds."""

    branches: tuple[Branch, ...]


@node
class Option(Node):
    """`choix "oui":`, or with no labels `autre choix:`."""

    labels: tuple[Operand, ...]
    instructions: tuple[Instruction, ...]


@node
class Choose(Instruction):
    """`choisir`, or `choisir librement`."""

    free: bool
    options: tuple[Option, ...]


@node
class Say(Instruction):
    """`dire "…"`."""

    text: Text


@node
class Refuse(Instruction):
    """`refuser "…"` or `refuser l’action`."""

    text: Text | None


@node
class SetStates(Instruction):
    """`changer le coffre est ouvert`, or `n’est plus`."""

    subject: Name
    states: tuple[Name, ...]
    negated: bool


@node
class SetValue(Instruction):
    """Changes a counter or a property. `sign` is 1 to add, -1 to subtract and 0 to replace."""

    target: Name
    sign: int
    value: Operand


@node
class Move(Instruction):
    """`déplacer`, `changer … se trouve` and `changer le joueur possède`."""

    subject: Name
    destination: Position
    source: Position | None = None


@node
class Copy(Instruction):
    """`copier`, or `créer` for a resource."""

    subject: Name
    destination: Position
    creates: bool


@node
class Consume(Instruction):
    """`consommer 5 unités de bois`."""

    subject: Name


@node
class Wear(Instruction):
    """`changer le joueur porte …`, or `ne porte plus`."""

    subject: Name
    negated: bool


@node
class Erase(Instruction):
    """`effacer la pomme`."""

    subject: Name


@node
class EditList(Instruction):
    """Adds items to a list, or removes them."""

    target: Name
    items: tuple[Operand, ...]
    remove: bool


@node
class Empty(Instruction):
    """`vider` a list or the inventory."""

    target: Name


@node
class SetSynonyms(Instruction):
    """Adds to the synonyms of an element, or replaces them."""

    subject: Name
    words: tuple[Text, ...]
    replace: bool


@node
class SetDisplay(Instruction):
    """Puts a counter, a resource or `le lieu` in the status bar, or takes it out."""

    subject: Name
    placement: Placement | None


@node
class Pick(Instruction):
    """`sélectionner un nombre compris entre 1 et 6`."""

    name: Name
    low: int
    high: int


@node
class RunCommand(Instruction):
    """`exécuter la commande "…"`, or with no text `la dernière commande`."""

    command: Text | None


@node
class RunAction(Instruction):
    """`exécuter l’action regarder`."""

    verb: Name
    arguments: tuple[Name, ...]


@node
class RunRoutine(Instruction):
    """`exécuter la routine …`, at once or after a delay in seconds."""

    name: Name
    arguments: tuple[Operand, ...]
    delay: int | None


@node
class RunReaction(Instruction):
    """`exécuter réaction de ceci concernant cela`."""

    speaker: Name
    topic: Name | None


@node
class CancelRoutine(Instruction):
    """`annuler la routine …`."""

    name: Name


@node
class Undo(Instruction):
    """`annuler 1 tour`."""

    turns: int


class Flow(Enum):
    """What a `Control` does to the action or to the game."""

    STOP_ACTION = auto()
    EPILOGUE_FIRST = auto()
    EPILOGUE_AFTER = auto()
    END_GAME = auto()
    NEW_GAME = auto()
    PAUSE = auto()
    RESUME = auto()


@node
class Control(Instruction):
    """`arrêter l’action`, `terminer le jeu` and their like."""

    flow: Flow


@node
class Wait(Instruction):
    """`attendre 2 secondes`, or with no seconds `attendre une touche`."""

    seconds: float | None
    prompt: Text | None = None


@node
class PlayAudio(Instruction):
    """`jouer le son …` or `la musique …`. No number of times means a loop."""

    music: bool
    file: Name
    times: int | None


@node
class StopAudio(Instruction):
    """`arrêter le son` or `la musique`."""

    music: bool
    fade: bool


@node
class ShowImage(Instruction):
    """`afficher l’image …`."""

    file: Name


@node
class ShowScreen(Instruction):
    """`afficher l’écran …`: principal, secondaire, temporaire or precedent."""

    screen: str


@node
class ClearScreen(Instruction):
    """`effacer l’écran`."""


@node
class SetTheme(Instruction):
    """`charger le thème …`, or with no file `décharger le thème`."""

    file: Name | None


@node
class NoEffect(Instruction):
    """An instruction that is accepted and changes nothing here, such as a touch menu's."""


@node
class Invalid(Instruction):
    """A sentence that was not understood. Running it is a run-time error."""
