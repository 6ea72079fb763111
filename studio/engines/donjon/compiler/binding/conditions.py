"""Decides what each condition asks. This is the one place that knows what `X est Y` means."""

from typing import TypeAlias

from studio.core.problems import Fix
from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.binding.binder import Binder, binds
from studio.engines.donjon.french.phrases import DEFINITE, phrase_of
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.reporter import replacing
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tokens import tokenize
from studio.engines.donjon.syntax.tree import conditions as tree
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.conditions import Link, Verb
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import conditions as bound
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound.base import Condition, ValueType
from studio.engines.donjon.world.bound.conditions import Never, NeverHolds
from studio.engines.donjon.world.bound.operands import CLOCK_NAMES, Reference

_Head: TypeAlias = tuple[Span, bool, str, Reference]
"""The fields that every `Predicate` starts with."""

_JUNCTIONS = {Link.ALL: bound.AllOf, Link.ANY: bound.AnyOf, Link.EXACTLY_ONE: bound.ExactlyOne}
_OF_NUMBERS = {Verb.EXCEEDS: bound.Exceeds, Verb.REACHES: bound.Reaches}
_OF_WORDS = {
    Verb.EQUALS: bound.Equals,
    Verb.STARTS_WITH: bound.StartsWith,
    Verb.ENDS_WITH: bound.EndsWith,
}
_BARRIERS = {"porte": kinds.DOOR, "obstacle": kinds.OBSTACLE}
_DEFINED = ("defini", "definie", "definis", "definies")
_NONE = ("aucun", "aucune", "aucuns", "aucunes")
# Such a value may equal any word, so an unknown one is no misspelt state.
_WITHOUT_STATES = frozenset(
    {ValueType.NUMBER, ValueType.TEXT, ValueType.WORDS, ValueType.DIRECTION}
    | {ValueType.COUNTER, ValueType.LIST}
)


@binds(tree.Junction)
def _junction(binder: Binder, written: tree.Junction) -> Condition:
    return _JUNCTIONS[written.link](written.span, tuple(map(binder.condition, written.conditions)))


@binds(tree.Unreadable)
def _unreadable(_: Binder, written: tree.Unreadable) -> Condition:
    return bound.Unreadable(written.span, False, "")


@binds(tree.Chance)
def _chance(_: Binder, written: tree.Chance) -> Condition:
    return bound.Chance(written.span, written.negated, "", written.chances, written.out_of)


@binds(tree.Firing)
def _firing(_: Binder, written: tree.Firing) -> Condition:
    return bound.Firing(written.span, written.negated, "", written.time)


@binds(tree.Existence)
def _existence(binder: Binder, written: tree.Existence) -> Condition:
    subject, what = binder.name(written.subject), written.what.key
    head = written.span, written.negated, "", subject
    if what in ("sortie", "sortie accessible"):
        return bound.ExitExists(*head, unblocked=what != "sortie")
    if what in _BARRIERS:
        return bound.BarrierExists(*head, _BARRIERS[what])
    if what == "preposition":
        index = subject.index if isinstance(subject, operands.Argument) else 0
        return bound.HasPreposition(*head[:3], index)
    return bound.HasProperty(*head, binder.names.property_named(what))


@binds(tree.Comparison)
def _comparison(binder: Binder, written: tree.Comparison) -> Condition:
    subject, verb, complement = binder.name(written.subject), written.verb, written.complement
    head = written.span, written.negated, _lead(written), subject
    if complement is None:
        return bound.Reacts(*head)
    if subject.type is ValueType.GAME:
        if isinstance(complement, Name) and complement.key in ("commence", "termine"):
            return bound.GameIs(*head[:3], finished=complement.key == "termine")
        return NeverHolds(*head, Never.UNKNOWN_GAME_STATE)
    if verb is Verb.IS:
        return _is(binder, head, written, complement)
    if verb in _OF_NUMBERS:
        return _OF_NUMBERS[verb](*head, binder.operand(complement))
    if verb in _OF_WORDS:
        return _OF_WORDS[verb](*head, binder.operand(complement, words_will_do=True))
    if subject.type is ValueType.LIST and verb is Verb.CONTAINS:
        return bound.ListContains(*head, binder.operand(complement, words_will_do=True))
    if verb is not Verb.IS_LOCATED:
        return _holding(binder, head, verb, complement)
    if isinstance(complement, Name):
        return bound.IsIn(*head, binder.name(complement))
    return NeverHolds(*head, Never.LITERAL_AS_THING)


def _is(
    binder: Binder, head: _Head, written: tree.Comparison, complement: tree.Operand
) -> Condition:
    if written.relation or (isinstance(complement, Name) and complement.key == "ici"):
        binder.report(diagnostics.POSITION_WITH_ETRE, written.span, fix=_se_trouve(written))
        binder.operand(complement, words_will_do=True)  # so that a rename reaches it
        return NeverHolds(*head, Never.POSITION_WITH_ETRE)
    if not isinstance(complement, Name):
        return bound.Equals(*head, binder.operand(complement))
    if _is_indefinite(complement):
        kind = binder.kind(complement)
        return bound.IsKind(*head, kind) if kind else NeverHolds(*head, Never.UNKNOWN_KIND)
    if isinstance(subject := head[-1], operands.ClockReading):
        names = [fold(name) for name in CLOCK_NAMES.get(subject.part, ())]
        return bound.IsDate(
            *head, names.index(complement.key) + 1 if complement.key in names else 0
        )
    if not complement.article:
        if complement.key in _DEFINED:
            return bound.IsDefined(*head)
        if state := binder.lexicon.state(complement.text):
            binder.state(complement)
            or_named = binder.lexicon.element(complement.key) is not None
            return bound.HasState(*head, state, complement.key, or_named)
    return _is_named(binder, head, complement)


def _is_named(binder: Binder, head: _Head, complement: Name) -> Condition:
    name = binder.name_or_words(complement)
    if isinstance(name, operands.Argument):
        binder.report(diagnostics.OFFICIAL_COMPARES_WORDS, name.span, word=name.text)
        return NeverHolds(*head, Never.ARGUMENT_AS_WORD)
    is_adjective = isinstance(name, operands.Phrase) and not name.article
    if is_adjective and head[-1].type not in _WITHOUT_STATES:
        binder.state(complement)  # reports that nothing is ever so
    return bound.IsNamed(*head, name)


def _holding(binder: Binder, head: _Head, verb: Verb, complement: tree.Operand) -> Condition:
    worn = verb is Verb.WEARS
    if isinstance(complement, Name):
        if complement.tokens[0].word in _NONE:
            return bound.HoldsNothing(*head, worn)
        if _is_indefinite(complement) and (kind := binder.lexicon.kind(complement.text)):
            binder.context.refer(complement.span, kind)
            return bound.HoldsKind(*head, worn, kind)
    may_be_list = verb is Verb.CONTAINS and head[-1].type is ValueType.ANY
    return bound.Holds(*head, worn, binder.operand(complement, words_will_do=may_be_list))


def _is_indefinite(name: Name) -> bool:
    return bool(name.article) and name.article not in DEFINITE


def _lead(written: tree.Comparison) -> str:
    subject = written.subject
    if subject.span.start >= written.span.start:
        return ""
    verb = written.verb.value
    if written.negated:
        verb = ("n’" if verb[0] in "ea" else "ne ") + verb.removesuffix(" par") + " pas"
    return f"{phrase_of(f'{subject.article} {subject.text}'.strip())} {verb} "


def _se_trouve(written: tree.Comparison) -> Fix | None:
    source, start, end = written.span
    for token in tokenize(source.text, max(written.subject.span.end, start), end):
        if token.word in ("est", "sont") and not written.negated:
            verb = "se trouve" if token.word == "est" else "se trouvent"
            return replacing(Span(source, token.start, token.end), verb)
    return None
