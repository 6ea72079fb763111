"""Builds a story's kinds."""

import re
from collections import defaultdict
from collections.abc import Iterable

from studio.core.limits import NESTING_DEPTH
from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.compiler.states import StateBuilder
from studio.engines.donjon.french.words import singular
from studio.engines.donjon.syntax.reporter import replacing
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.declarations import Attribute, Declaration, KindDeclaration
from studio.engines.donjon.world.kinds import BUILT_IN_KINDS, OBJECT, RESOURCE, Kind, kind_key

_WORDS_FOR_A_PLACE = ("piece", "salle", "chambre", "endroit", "emplacement", "zone", "place")
_ARTICLE = re.compile(r"\bune?\s+\Z")


class KindBuilder:
    """Kinds may be declared in any order, and a noun used as one becomes a kind of object."""

    def __init__(self, context: CompileContext, states: StateBuilder) -> None:
        self._context = context
        self._states = states
        self._declared: dict[str, list[KindDeclaration]] = defaultdict(list)
        self._initial: dict[Kind, frozenset[str]] = {}
        self.kinds = {kind_key(kind.name): kind for kind in BUILT_IN_KINDS}

    def declare_all(self, declarations: Iterable[Declaration]) -> None:
        found = [each for each in declarations if isinstance(each, KindDeclaration)]
        for declaration in found:
            name = declaration.name
            if kind_key(name.text) in self.kinds:
                self._context.report(diagnostics.BUILT_IN_KIND, name.span, name=name.text)
            else:
                self._declared[kind_key(name.text)].append(declaration)
        for declaration in found:
            self.resolve(declaration.name)

    def resolve(self, name: Name, descendants: tuple[str, ...] = ()) -> Kind:
        key = kind_key(name.text)
        if key in descendants or len(descendants) > NESTING_DEPTH:
            self._context.report(diagnostics.KIND_CYCLE, name.span, name=name.text)
            return OBJECT
        if key not in self.kinds:
            self.kinds[key] = self._make(name, (*descendants, key))
        self._context.refer(name.span, self.kinds[key])
        return self.kinds[key]

    def resource(self, noun: str, name: Name, attributes: Iterable[Attribute]) -> Kind:
        """Each resource is a kind of its own, whose states all its piles start in."""
        kind = self.kinds.get(kind_key(noun))
        if kind is None:
            kind = self.kinds[kind_key(noun)] = self._derive(noun, name, RESOURCE, attributes)
        return kind

    def initial_states(self, kind: Kind) -> frozenset[str]:
        if kind not in self._initial:
            inherited = self.initial_states(kind.parent) if kind.parent else frozenset()
            self._initial[kind] = self._states.table.adding(inherited, *kind.states)
        return self._initial[kind]

    def _make(self, name: Name, descendants: tuple[str, ...]) -> Kind:
        report = self._context.report
        declarations = self._declared.get(descendants[-1])
        if not declarations:
            self._report_implicit(name)
            noun = name.text.lower()
            return Kind(singular(noun), OBJECT, (), name.span)
        parents = [each.parent for each in declarations if each.parent]
        for extra in parents[1:]:
            report(diagnostics.SECOND_PARENT, extra.span, name=name.text)
        parent = self.resolve(parents[0], descendants) if parents else OBJECT
        if len(parent.lineage) > NESTING_DEPTH:
            report(diagnostics.KIND_CYCLE, name.span, name=name.text)
            parent = OBJECT
        attributes = [attribute for each in declarations for attribute in each.attributes]
        first = declarations[0].name
        return self._derive(first.text.lower(), first, parent, attributes)

    def _report_implicit(self, name: Name) -> None:
        source, start, end = name.span
        article = _ARTICLE.search(source.text, max(start - 8, 0), start)
        if article and name.key in _WORDS_FOR_A_PLACE:
            fix = replacing(Span(source, article.start(), end), "un lieu")
            self._context.report(
                diagnostics.PLACE_BY_ANOTHER_WORD, name.span, fix=fix, name=name.text
            )
        else:
            among = (kind.name for kind in self.kinds.values())
            self._context.report(diagnostics.IMPLICIT_KIND, name.span, among=among, name=name.text)

    def _derive(self, noun: str, name: Name, parent: Kind, attributes: Iterable[Attribute]) -> Kind:
        inherited = self.initial_states(parent)
        states = self._states.apply(inherited, attributes)
        kind = Kind(noun, parent, tuple(sorted(states - inherited)), name.span)
        self._initial[kind] = states
        return kind
