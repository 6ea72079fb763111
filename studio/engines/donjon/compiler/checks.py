"""Resolves the names in rules and texts, and warns of those that will fail when they run."""

from collections.abc import Iterable, Sequence

from studio.core.problems import Fix
from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.compiler.official import is_beyond_official
from studio.engines.donjon.french.phrases import DEFINITE, plain
from studio.engines.donjon.syntax.reporter import replacing
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tokens import tokenize
from studio.engines.donjon.syntax.tree import conditions, declarations, texts
from studio.engines.donjon.syntax.tree import instructions as code
from studio.engines.donjon.syntax.tree.base import Name, Node, Position
from studio.engines.donjon.syntax.tree.conditions import Comparison, Verb
from studio.engines.donjon.syntax.words import words_of
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.meanings import (
    CountOf,
    Meaning,
    PropertyOf,
    Selection,
    Towards,
    Variable,
)
from studio.engines.donjon.world.states import COMPUTED
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Element

# The fields whose names must mean something, and those that may also be mere words.
_REQUIRED: dict[type[Node], tuple[str, ...]] = {
    Position: ("target",),
    code.SetStates: ("subject",),
    code.SetValue: ("target", "value"),
    code.Move: ("subject",),
    code.Copy: ("subject",),
    code.Consume: ("subject",),
    code.Wear: ("subject",),
    code.Erase: ("subject",),
    code.EditList: ("target",),
    code.Empty: ("target",),
    code.SetSynonyms: ("subject",),
    code.RunRoutine: ("arguments",),
    code.RunReaction: ("speaker",),
    conditions.Existence: ("subject",),
    texts.ValueTag: ("value",),
    texts.PropertyTag: ("owner",),
    texts.VerbTag: ("subject",),
    texts.ContentsTag: ("holder",),
    texts.Tag: ("argument",),
    Comparison: ("subject",),
}
_OPTIONAL: dict[type[Node], tuple[str, ...]] = {
    code.EditList: ("items",),
    code.SetDisplay: ("subject",),
    code.RunReaction: ("topic",),
    declarations.ListContents: ("items",),
    declarations.Reaction: ("topics",),
    declarations.Slot: ("name",),
}
_NEED_A_THING = (Verb.OWNS, Verb.WEARS, Verb.IS_LOCATED, Verb.EXCEEDS, Verb.REACHES)


class NameChecker:
    """One pass over the author's nodes."""

    def __init__(self, context: CompileContext, story: Story) -> None:
        self._context = context
        self._story = story
        self._lexicon = story.lexicon
        self._drawn: set[str] = set()

    def check(self, nodes: Sequence[Node]) -> None:
        self._drawn = {node.name.key for node in nodes if isinstance(node, code.Pick)}
        for node in nodes:
            for name in _names_in(node, _REQUIRED):
                self.require(name)
            for name in _names_in(node, _OPTIONAL):
                self._note(name)
            self._check(node)
            if is_beyond_official(node, self._lexicon):
                self._context.report(diagnostics.OFFICIAL_LACKS, node.span)

    def require(self, name: Name) -> None:
        if self._note(name) is None and name.key not in self._drawn and name.key != "regle":
            among = self._lexicon.names()
            self._context.report(diagnostics.UNKNOWN_NAME, name.span, among=among, name=name.text)

    def _check(self, node: Node) -> None:
        match node:
            case Comparison(complement=Name() as complement):
                self._comparison(node, complement)
            case code.SetStates():
                for name in node.states:
                    if self._lexicon.state(name) in COMPUTED:
                        self._context.report(
                            diagnostics.SETS_COMPUTED_STATE, name.span, name=name.text
                        )
            case code.SetValue():
                self._changed_property(node.target)
            case code.RunRoutine():
                self._routine(node.name, len(node.arguments))
            case code.CancelRoutine() | declarations.RoutineDeclaration():
                self._routine(node.name, None)
            case code.RunAction():
                self._action(node.verb, len(node.arguments))
            case texts.PropertyTag(name=name) if name.key not in self._lexicon.properties:
                among = self._lexicon.properties.values()
                self._context.report(
                    diagnostics.UNKNOWN_PROPERTY, name.span, among=among, name=name.text
                )
            case declarations.Slot():
                for name in (*node.states, *node.preferred):
                    self._state(name)
                if node.kind:
                    self._kind(node.kind)

    def _changed_property(self, target: Name) -> None:
        changed = self._lexicon.meaning(target)
        if not isinstance(changed, PropertyOf):
            return
        owner = self._lexicon.meaning(changed.owner)
        if isinstance(owner, Element) and not owner.can_change(changed.name):
            self._context.report(
                diagnostics.PROPERTY_NOT_GIVEN,
                target.span,
                owner=changed.owner.text,
                name=changed.name,
            )

    def _note(self, name: Name) -> Meaning | None:
        """Record what a name refers to, and what the names within it do."""
        meaning = self._lexicon.meaning(name)
        inner = meaning.selection if isinstance(meaning, CountOf) else meaning
        match inner:
            case Element():
                self._context.refer(_part_naming(name, inner.key), inner)
            case PropertyOf():
                self.require(inner.owner)
            case Towards():
                self.require(inner.direction)
            case Selection(of=of):
                if isinstance(of, Element):
                    self._context.refer(_part_naming(name, of.key), of)
                else:
                    self._note_words(name, inner)
                if inner.holder:
                    self.require(inner.holder)
        return meaning

    def _note_words(self, name: Name, selection: Selection) -> None:
        """The kind and the states in `nombre de lampes allumées ici`."""
        end = selection.holder.span.start if selection.holder else name.span.end
        for word in (each.bare_name() for each in words_of(name) if each.span.end <= end):
            if self._lexicon.kind(word.text) is selection.of:
                self._context.refer(word.span, selection.of)
            elif self._lexicon.state(word) in selection.states:
                self._state(word)

    def _comparison(self, node: Comparison, complement: Name) -> None:
        report = self._context.report
        if node.verb in _NEED_A_THING:
            self.require(complement)
        elif node.verb is not Verb.IS:
            self._note(complement)
        elif node.relation or complement.key == "ici":
            report(diagnostics.POSITION_WITH_ETRE, node.span, fix=_se_trouve(node))
        elif complement.article and complement.article not in DEFINITE:
            self._kind(complement)
        elif not complement.article and self._lexicon.state(complement):
            self._state(complement)
        elif isinstance(meaning := self._note(complement), Variable):
            if meaning in (Variable.THIS, Variable.THAT):
                report(diagnostics.OFFICIAL_COMPARES_WORDS, complement.span, word=complement.text)
        elif meaning is None and not complement.article and self._has_states(node.subject):
            self._state(complement)

    def _has_states(self, subject: Name) -> bool:
        meaning = self._lexicon.meaning(subject)
        if isinstance(meaning, Element):
            return meaning.kind.is_a(kinds.CONCEPT)
        return meaning in (Variable.HERE, Variable.THIS, Variable.THAT)

    def _state(self, name: Name) -> None:
        if state := self._lexicon.state(name):
            self._context.refer(name.span, self._story.states[state])
        elif not name.key.startswith("defini"):
            among = (rules.name for rules in self._story.states)
            self._context.report(
                diagnostics.STATE_NEVER_SET, name.span, among=among, name=name.text
            )

    def _kind(self, name: Name) -> None:
        word = words_of(name)[:1]
        if kind := self._lexicon.kind(word.text):
            self._context.refer(word.span, kind)
        else:
            among = (kind.name for kind in self._story.kinds.values())
            self._context.report(diagnostics.UNKNOWN_KIND, word.span, among=among, name=word.text)

    def _routine(self, name: Name, arguments: int | None) -> None:
        routines = self._story.routines
        found = routines.get(name.text.lower())
        if not found:
            among = (each[0].name.text for each in routines.values())
            self._context.report(
                diagnostics.UNKNOWN_ROUTINE, name.span, among=among, name=name.text
            )
            return
        self._context.refer(name.span, found[0])
        if arguments is not None and all(len(each.parameters) != arguments for each in found):
            self._context.report(diagnostics.ROUTINE_ARGUMENTS, name.span, name=name.text)

    def _action(self, verb: Name, objects: int) -> None:
        known = self._story.verbs.get(plain(verb.text), ())
        action = next((each for each in known if len(each.declaration.slots) == objects), None)
        if action:
            self._context.refer(verb.span, action)
        else:
            among = None if known else (action.verb for action in self._story.actions)
            self._context.report(diagnostics.UNKNOWN_ACTION, verb.span, among=among, verb=verb.text)


def _names_in(node: Node, table: dict[type[Node], tuple[str, ...]]) -> Iterable[Name]:
    for field in table.get(type(node), ()):
        value = getattr(node, field)
        yield from (
            n for n in (value if isinstance(value, tuple) else (value,)) if isinstance(n, Name)
        )


def _part_naming(name: Name, key: str) -> Span:
    """The element's own name within `liste des suspects` or `pièces d’or`."""
    if name.key == key:
        return name.span
    words = words_of(name)
    parts = (part for cut in range(1, len(words)) for part in (words[cut:], words[:cut]))
    return next((part.span for part in parts if part.key == key), name.span)


def _se_trouve(node: Comparison) -> Fix | None:
    start = node.subject.span.end
    for token in tokenize(node.span.source.text, max(start, node.span.start), node.span.end):
        if token.word in ("est", "sont") and not node.negated:
            verb = "se trouve" if token.word == "est" else "se trouvent"
            return replacing(Span(node.span.source, token.start, token.end), verb)
    return None
