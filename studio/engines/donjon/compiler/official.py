"""Detects what the reference allows, or seems to, and the official player does not carry out.

It all works here, so without a warning the author would only hear of it from players.
"""

from studio.engines.donjon.syntax.tree.base import Name, Node
from studio.engines.donjon.syntax.tree.conditions import Comparison, Verb
from studio.engines.donjon.syntax.tree.instructions import Move, SetStates, SetValue
from studio.engines.donjon.syntax.tree.texts import PropertyTag, Tag
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Direction, Kind
from studio.engines.donjon.world.lexicon import Lexicon
from studio.engines.donjon.world.meanings import PropertyOf, Towards, Variable
from studio.engines.donjon.world.things import Element

_NEVER_CAPITAL = ("le", "lui", "l'")


def is_beyond_official(node: Node, lexicon: Lexicon) -> bool:
    def names_a(name: object, kind: Kind) -> bool:
        meaning = lexicon.meaning(name) if isinstance(name, Name) else None
        return isinstance(meaning, Element) and meaning.kind.is_a(kind)

    match node:
        case Move(destination=destination) if destination.target:
            return isinstance(lexicon.meaning(destination.target), Direction)
        case SetStates():
            return isinstance(lexicon.meaning(node.subject), Towards)
        case SetValue() if isinstance(changed := lexicon.meaning(node.target), PropertyOf):
            return changed.name == "titre" and names_a(changed.owner, kinds.ELEMENT)
        case Comparison(verb=Verb.EQUALS):
            return names_a(node.complement, kinds.ELEMENT)
        case Comparison(verb=Verb.OWNS):
            return names_a(node.complement, kinds.RESOURCE)
        case PropertyTag() if node.span.text.startswith("[p "):
            return not isinstance(lexicon.meaning(node.owner), Variable)
        case Tag(head="s" | "c", argument=Name() as argument):
            counted = lexicon.meaning(argument)
            return isinstance(counted, PropertyOf) and counted.name != "taille"
        case Tag(head="nom") if not node.span.text.startswith("[p "):
            return "nom" not in lexicon.properties
        case Tag():
            return node.capital and node.head in _NEVER_CAPITAL
    return False
