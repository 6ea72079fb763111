"""Detects what the reference allows, or seems to, and the official player does not carry out.

It all works here, so without a warning the author would only hear of it from players.
"""

from studio.engines.donjon.compiler.binding.binder import Binding
from studio.engines.donjon.syntax.tree.conditions import Comparison, Verb
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound.conditions import Equals, Holds, HoldsKind
from studio.engines.donjon.world.bound.instructions import Move, SetProperty, SetStates
from studio.engines.donjon.world.bound.operands import ElementRef, PropertyOf
from studio.engines.donjon.world.bound.texts import PropertyTag, Tag
from studio.engines.donjon.world.story import Story

_NEVER_CAPITAL = ("le", "lui", "l'")
_VARIABLES = (operands.Argument, operands.Here, operands.Movement)


def is_beyond_official(binding: Binding, story: Story) -> bool:
    written, node = binding
    verb = written.verb if isinstance(written, Comparison) else None
    match node:
        case Move():
            return isinstance(node.destination.holder, operands.DirectionRef)
        case SetStates():
            return isinstance(node.subject, operands.Towards)
        case SetProperty(target=PropertyOf(name="titre", owner=ElementRef(kind=kind))):
            return kind.is_a(kinds.ELEMENT)
        case Equals(other=ElementRef(kind=kind)):
            return kind.is_a(kinds.ELEMENT)
        case Holds(other=ElementRef(kind=kind)) | HoldsKind(kind=kind) if verb is Verb.OWNS:
            return kind.is_a(kinds.RESOURCE)
        case PropertyTag() if node.span.text.startswith("[p "):
            return not isinstance(node.owner, _VARIABLES)
        case Tag(head="s" | "c", argument=PropertyOf(name=name)):
            return name != "taille"
        case Tag(head="nom") if not node.span.text.startswith("[p "):
            return not any("nom" in element.properties for element in story.elements)
        case Tag():
            return node.capital and node.head in _NEVER_CAPITAL
    return False
