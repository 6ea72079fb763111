"""Where each name of a story is declared and used."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from studio.engines.donjon.compiler.build import Build
from studio.engines.donjon.compiler.context import Referent
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.source import Source, Span
from studio.engines.donjon.syntax.tree.declarations import ActionDeclaration, RoutineDeclaration
from studio.engines.donjon.world.bound.blocks import Action
from studio.engines.donjon.world.kinds import RESOURCE, Kind, kind_key
from studio.engines.donjon.world.states import StateRules
from studio.engines.donjon.world.things import Element


class SymbolKind(Enum):
    """The namespace of a symbol. Names of different kinds never clash."""

    ELEMENT = auto()
    KIND = auto()
    STATE = auto()
    ROUTINE = auto()
    VERB = auto()


@dataclass(frozen=True, slots=True)
class Symbol:
    """One name. The forms of a verb or a routine are one symbol, as are the piles of a resource."""

    category: SymbolKind
    name: str
    named: Referent
    definitions: tuple[Span, ...]
    uses: tuple[Span, ...]
    """In reading order, definitions included."""


def symbol_at(build: Build, source: Source, offset: int) -> Symbol | None:
    """The name under a cursor. In `le prix du pain`, that is the innermost one."""
    around = [
        (span.end - span.start, offset == span.end, index)
        for index, (span, _) in enumerate(build.references)
        if span.source is source and span.start <= offset <= span.end
    ]
    return symbol_of(build, build.references[min(around)[2]][1]) if around else None


def symbol_of(build: Build, named: Referent) -> Symbol:
    category, name, _ = _describe(named)
    wanted = _identity(named)
    found = [(span, each) for span, each in build.references if _identity(each) == wanted]
    forms: list[Referent] = [named, *(each for _, each in found)]
    replaced: set[Span] = set()
    if isinstance(named, Action):
        forms += build.story.verbs.get(named.verb, ())
        # A standard action that the story replaces is still where its verb comes from.
        replaced = {
            each.verb.span
            for each in (build.actions.declarations if build.actions else ())
            if isinstance(each, ActionDeclaration) and each.verb.key == fold(named.verb)
        }
    order = {file.span.source: index for index, file in enumerate(build.files)}

    def in_order(spans: set[Span | None]) -> tuple[Span, ...]:
        return tuple(
            sorted(filter(None, spans), key=lambda s: (order.get(s.source, len(order)), s.start))
        )

    definitions = in_order({_describe(form)[2] for form in forms} | replaced)
    return Symbol(category, name, named, definitions, in_order({span for span, _ in found}))


def uses_in(build: Build, symbol: Symbol) -> tuple[Span, ...]:
    """The uses of a symbol in another build of its story."""
    return symbol_of(build, symbol.named).uses


def _identity(named: Referent) -> tuple[SymbolKind, str]:
    # Declaring a resource declares a kind of the same name.
    if isinstance(named, Kind) and named.parent is RESOURCE:
        return SymbolKind.KIND, kind_key(named.name)
    if isinstance(named, Element) and named.kind.parent is RESOURCE:
        return _identity(named.kind)
    category, name, _ = _describe(named)
    return category, fold(name)


def _describe(named: Referent) -> tuple[SymbolKind, str, Span | None]:
    match named:
        case Element():
            return SymbolKind.ELEMENT, named.names.label.bare, named.span
        case Kind():
            return SymbolKind.KIND, named.name, named.span
        case StateRules():
            return SymbolKind.STATE, named.name, named.span
        case RoutineDeclaration():
            return SymbolKind.ROUTINE, named.name.text, named.name.span
        case Action():
            return SymbolKind.VERB, named.verb, named.verb_span
