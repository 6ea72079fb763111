"""Builds a story's actions, and the verbs that stand for them."""

from collections.abc import Iterable

from studio.core.problems import Fix
from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.binding.blocks import BlockBinder
from studio.engines.donjon.french.phrases import phrase_of, plain
from studio.engines.donjon.french.words import enumeration, fold
from studio.engines.donjon.syntax.phrases import is_verb
from studio.engines.donjon.syntax.reporter import replacing
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.declarations import (
    ActionDeclaration,
    Declaration,
    Slot,
    Synonyms,
)
from studio.engines.donjon.syntax.words import words_of
from studio.engines.donjon.world.bound.blocks import Action

_Signature = tuple[str, ...]


class VerbBuilder:
    """A synonym covers the forms of its verb that were declared before it, and no later ones."""

    def __init__(self, binder: BlockBinder, declarations: Iterable[Declaration]) -> None:
        self._context = context = binder.context
        self._replacements: set[Action] = set()
        self._actions: dict[_Signature, Action] = {}
        self._by_verb: dict[str, list[Action]] = {}
        self._synonyms: dict[str, list[Action]] = {}
        replacements = []
        for declaration in declarations:
            if isinstance(declaration, ActionDeclaration):
                action = binder.action(declaration)
                self._by_verb.setdefault(action.verb, []).append(action)
                context.refer(declaration.verb.span, action)
                if declaration.replaces:
                    replacements.append((_signature(declaration), action))
                else:
                    self._add(_signature(declaration), action)
            elif isinstance(declaration, Synonyms) and declaration.is_for_verb:
                self._add_synonyms(declaration)
        for signature, action in replacements:
            self._replace(signature, action)
        self.actions = tuple(self._actions.values())

    def verbs(self) -> dict[str, tuple[Action, ...]]:
        """Actions by each spelling of their verbs, with accents or without."""
        exact: dict[str, tuple[Action, ...]] = {}
        kept = set(self.actions)
        for verb, actions in (*self._by_verb.items(), *self._synonyms.items()):
            more = (action for action in actions if action in kept)
            exact[verb] = tuple(dict.fromkeys((*exact.get(verb, ()), *more)))
        return {fold(verb): actions for verb, actions in exact.items()} | exact

    def _add(self, signature: _Signature, action: Action) -> None:
        if self._actions.setdefault(signature, action) is not action:
            heading = action.heading
            keyword = Span(heading.source, heading.start, heading.start + len("action"))
            fix = replacing(keyword, "règle remplacer")
            self._context.report(diagnostics.DUPLICATE_ACTION, heading, fix=fix)

    def _replace(self, signature: _Signature, action: Action) -> None:
        old, heading = self._actions.get(signature), action.heading
        if old is None:
            self._context.report(diagnostics.NOTHING_TO_REPLACE, heading)
        elif old in self._replacements:
            self._context.report(diagnostics.DUPLICATE_REPLACEMENT, heading)
        self._actions[signature] = action
        self._replacements.add(action)

    def _add_synonyms(self, declaration: Synonyms) -> None:
        report, target = self._context.report, declaration.target
        actions = self._by_verb.get(plain(target.text))
        if actions is None:
            report(diagnostics.UNKNOWN_VERB, target.span, among=self._by_verb, verb=target.text)
            return
        self._context.refer(target.span, actions[0])
        for name in declaration.names:
            if name.article or not is_verb(words_of(name)):
                report(diagnostics.SYNONYM_NOT_A_VERB, name.span)
                continue
            known = self._synonyms.setdefault(plain(name.text), [])
            if known and known[0].verb != actions[0].verb:
                fix, other = _without(name, declaration), known[0].verb
                report(diagnostics.SYNONYM_TAKEN, name.span, fix=fix, verb=name.text, other=other)
            known += actions


def _without(name: Name, declaration: Synonyms) -> Fix | None:
    others = [each.text for each in declaration.names if each is not name]
    listed = declaration.names[0].span.to(declaration.names[-1].span)
    return replacing(listed, enumeration(others)) if others else None


def _signature(action: ActionDeclaration) -> _Signature:
    """Two forms with one signature are the same action, whatever states they ask for."""
    return action.verb.key, *map(_slot_signature, action.slots)


def _slot_signature(slot: Slot) -> str:
    noun = slot.kind.text if slot.kind else "objet"
    if slot.name:
        phrase = phrase_of(slot.name.text)
        noun = f"{phrase.noun} {phrase.complement}".strip()
    return f"{''.join(slot.prepositions[:1])} {fold(noun)}"
