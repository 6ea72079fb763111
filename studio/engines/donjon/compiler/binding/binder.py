"""Walks the syntax tree, and notes what the author's names refer to and which refer to nothing."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias, TypeVar

from studio.core.problems import Fix, ProblemKind
from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.binding.names import NameResolver
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree import base as tree
from studio.engines.donjon.syntax.tree import conditions as written_conditions
from studio.engines.donjon.syntax.tree import instructions as written_instructions
from studio.engines.donjon.syntax.tree import texts as written_texts
from studio.engines.donjon.syntax.words import words_in
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound.base import (
    Condition,
    Instruction,
    Node,
    Operand,
    Part,
    ValueType,
)
from studio.engines.donjon.world.bound.operands import ElementRef, Reference, Selection, Text
from studio.engines.donjon.world.bound.texts import ByShowing, InTurn, Switch
from studio.engines.donjon.world.kinds import Kind
from studio.engines.donjon.world.lexicon import Lexicon

_Written = TypeVar("_Written", bound=tree.Node)
_Bind: TypeAlias = Callable[["Binder", _Written], Node]

_BINDERS: dict[type, _Bind[Any]] = {}


def binds(kind: type[_Written]) -> Callable[[_Bind[_Written]], _Bind[_Written]]:
    """Register the function that binds a class of syntax node, and any subclass that has none."""

    def register(bind: _Bind[_Written]) -> _Bind[_Written]:
        _BINDERS[kind] = bind
        return bind

    return register


class BlockKind(Enum):
    """What some code stands in. A `PREVIEW` is an object's `aperçu`, and a `TEXT` any other."""

    ACTION = auto()
    RULE = auto()
    ROUTINE = auto()
    REACTION = auto()
    PREVIEW = auto()
    TEXT = auto()

    @property
    def has_instructions(self) -> bool:
        return self not in (BlockKind.PREVIEW, BlockKind.TEXT)


class CodeScope(NamedTuple):
    """Where some code stands, and the types of its ceci and cela if they are known."""

    block: BlockKind = BlockKind.TEXT
    arguments: tuple[ValueType, ...] | None = None
    in_text: bool = False


class Binding(NamedTuple):
    """One of the author's conditions, instructions or tags, as written and as understood."""

    written: tree.Node
    bound: Node
    scope: CodeScope


class Binder:
    """Binds the code of one story. Nothing is reported of the standard actions."""

    def __init__(
        self, context: CompileContext, lexicon: Lexicon, drawn: Container[str] = ()
    ) -> None:
        self.context = context
        self.lexicon = lexicon
        self.names = NameResolver(lexicon, drawn)
        self.bindings: list[Binding] = []
        self._texts: dict[written_texts.Text, Text] = {}
        self._scope = CodeScope()

    @contextmanager
    def within(self, scope: CodeScope) -> Iterator[None]:
        outer, self._scope = self._scope, scope
        self.names.argument_types = scope.arguments or ()
        yield
        self._scope = outer
        self.names.argument_types = outer.arguments or ()

    def instructions(
        self, written: Iterable[written_instructions.Instruction]
    ) -> tuple[Instruction, ...]:
        return tuple(map(self._bind, written))

    def condition(self, written: tree.Condition) -> Condition:
        condition: Condition = self._bind(written)
        return condition

    def parts(self, written: Iterable[written_texts.Part]) -> tuple[Part, ...]:
        return tuple(map(self._bind, written))

    def text(self, written: written_texts.Text) -> Text:
        """A text is bound once, however many elements share it."""
        if written not in self._texts:
            with self.within(self._scope._replace(in_text=True)):
                parts = self.parts(written.parts)
            self._texts[written] = Text(
                written.span, ValueType.TEXT, written.raw, parts, _is_counted(parts)
            )
        return self._texts[written]

    def operand(
        self, written: written_conditions.Operand, *, words_will_do: bool = False
    ) -> Operand:
        if isinstance(written, tree.Name):
            return self.name_or_words(written) if words_will_do else self.name(written)
        if isinstance(written, tree.Number):
            return operands.Number(written.span, ValueType.NUMBER, written.value)
        return self.text(written)

    def name(self, written: tree.Name) -> Reference:
        """A name that must stand for something."""
        reference = self.names.resolve(written)
        if not written.span.source.stock:
            self._require(reference)
        return reference

    def name_or_words(self, written: tree.Name) -> Reference:
        reference = self.names.resolve(written)
        if not written.span.source.stock:
            self._note(reference)
        return reference

    def state(self, written: tree.Name) -> str | None:
        if state := self.lexicon.state(written.text):
            self.context.refer(written.span, self.lexicon.states[state])
        else:
            among = (rules.name for rules in self.lexicon.states)
            self.report(diagnostics.STATE_NEVER_SET, written.span, among=among, name=written.text)
        return state

    def kind(self, written: tree.Name) -> Kind | None:
        """The kind that a name's first word is."""
        word = written.tokens[0]
        span = Span(written.span.source, word.start, word.end)
        if kind := self.lexicon.kind(word.text):
            self.context.refer(span, kind)
        else:
            among = (kind.name for kind in self.lexicon.kinds.values())
            self.report(diagnostics.UNKNOWN_KIND, span, among=among, name=word.text)
        return kind

    def report(
        self,
        kind: ProblemKind,
        span: Span,
        /,
        *,
        fix: Fix | None = None,
        among: Iterable[str] | None = None,
        **parameters: object,
    ) -> None:
        if not span.source.stock:
            self.context.report(kind, span, fix=fix, among=among, **parameters)

    def _bind(self, written: tree.Node) -> Any:
        bind = _BINDERS.get(type(written)) or next(
            _BINDERS[base] for base in type(written).__mro__ if base in _BINDERS
        )
        node = bind(self, written)
        if not written.span.source.stock:
            self.bindings.append(Binding(written, node, self._scope))
        return node

    def _require(self, reference: Reference) -> None:
        self._note(reference)
        if isinstance(reference, operands.Phrase):
            among = self.lexicon.names()
            self.report(diagnostics.UNKNOWN_NAME, reference.span, among=among, name=reference.text)

    def _note(self, reference: Reference) -> None:
        """Record what a name refers to, and what the names within it do."""
        match reference:
            case ElementRef():
                element = self.lexicon.elements[reference.id]
                self.context.refer(self._part_naming(reference, element.key), element)
            case operands.PropertyOf(owner=inner) | operands.Towards(direction=inner):
                self._require(inner)
            case operands.CountOf(selection=inner) | operands.DrawnNumber(otherwise=inner):
                self._note(inner)
            case Selection(of=of, holder=holder):
                if isinstance(of, ElementRef):
                    self._note(of)
                else:
                    self._note_words(reference, of)
                if holder:
                    self._require(holder)

    def _note_words(self, selection: Selection, kind: Kind) -> None:
        """The kind and the states in `nombre de lampes allumées ici`."""
        end = selection.holder.span.start if selection.holder else selection.span.end
        for word in (each for each in words_in(selection.span) if each.span.end <= end):
            if self.lexicon.kind(word.text) is kind:
                self.context.refer(word.span, kind)
            elif self.lexicon.state(word.text) in selection.states:
                self.state(word.bare_name())

    def _part_naming(self, reference: Reference, key: str) -> Span:
        """The element's own name within `liste des suspects` or `pièces d’or`."""
        if reference.key == key:
            return reference.span
        words = words_in(reference.span)
        parts = (part for cut in range(1, len(words)) for part in (words[cut:], words[:cut]))
        return next((part.span for part in parts if part.key == key), reference.span)


def _is_counted(parts: Iterable[Part]) -> bool:
    return any(
        isinstance(part, InTurn | ByShowing) or any(_is_counted(case.parts) for case in part.cases)
        for part in parts
        if isinstance(part, Switch)
    )
