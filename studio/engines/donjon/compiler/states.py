"""Builds a story's table of states."""

from collections.abc import Iterable

from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.french.phrases import plain
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.declarations import (
    Attribute,
    Declaration,
    StateDeclaration,
    StateRelation,
)
from studio.engines.donjon.world.states import COMPUTED, StateTable


class StateBuilder:
    """Declares states, and makes up those that the story only uses if it is `automatic`."""

    def __init__(self, context: CompileContext, *, automatic: bool) -> None:
        self._context = context
        self._automatic = automatic
        self.table = StateTable()

    def declare_all(self, declarations: Iterable[Declaration]) -> None:
        found = [each for each in declarations if isinstance(each, StateDeclaration)]
        # A state may be related to others before the sentence that declares it.
        for declaration in sorted(found, key=lambda each: each.relation.value):
            self._declare(declaration)

    def resolve(self, name: Name, *, declaring: bool = True) -> str:
        """The state that an adjective names, which is made if need be.

        The official compiler checks a declaration's adjectives, but not those of a rule.
        """
        state = self.table.find(plain(name.text))
        if state is None:
            if not name.span.source.stock:
                is_refused = declaring and not self._automatic
                kind = diagnostics.UNKNOWN_STATE if is_refused else diagnostics.IMPLICIT_STATE
                self._context.report(kind, name.span, among=self.names(), name=name.text)
            state = self.table.declare(plain(name.text), name.span, declared=False)
        self._context.refer(name.span, self.table[state])
        return state

    def names(self) -> Iterable[str]:
        return (rules.name for rules in self.table)

    def apply(self, states: frozenset[str], attributes: Iterable[Attribute]) -> frozenset[str]:
        for attribute in attributes:
            name = attribute.state
            if attribute.negated and self.table.find(plain(name.text)) is None:
                among = self.names()
                self._context.report(
                    diagnostics.UNKNOWN_STATE, name.span, among=among, name=name.text
                )
            elif (state := self.resolve(name)) in COMPUTED:
                self._context.report(diagnostics.COMPUTED_STATE, name.span, name=name.text)
            elif attribute.negated:
                states = self.table.removing(states, state)
            else:
                states = self.table.adding(states, state)
        return states

    def _declare(self, declaration: StateDeclaration) -> None:
        relation = declaration.relation
        if relation in (StateRelation.IMPLIES, StateRelation.EXCLUDES):
            first, *others = map(self.resolve, declaration.states)
            for other in others:
                if relation is StateRelation.IMPLIES:
                    self.table.imply(first, other)
                else:
                    self.table.group((first, other))
            return
        names = [self._new(name) for name in declaration.states]
        if relation is StateRelation.TOGGLE and len(names) == 2:
            self.table.toggle(*names)
        self.table.group(names)

    def _new(self, name: Name) -> str:
        if self.table.find(plain(name.text)):
            self._context.report(diagnostics.STATE_EXISTS, name.span, name=name.text)
        else:
            self.table.declare(plain(name.text), name.span)
        return self.resolve(name)
