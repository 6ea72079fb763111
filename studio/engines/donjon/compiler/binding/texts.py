"""Binds the prose, tags and passages of texts."""

import sys

from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.binding.binder import Binder, binds
from studio.engines.donjon.syntax.reporter import replacing
from studio.engines.donjon.syntax.tree import texts as tree
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.texts import Selector
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound import texts as bound
from studio.engines.donjon.world.bound.base import Part, ValueType
from studio.engines.donjon.world.bound.operands import Reference

_PRINTING_HEADS = {ValueType.COUNTER: "c", ValueType.LIST: "énumérer", ValueType.NUMBER: "mémoire"}
_SWITCHES = {
    Selector.CONDITION: bound.ByCondition,
    Selector.RANDOM: bound.AtRandom,
    Selector.LOOP: bound.InTurn,
    Selector.TIMES: bound.ByShowing,
    Selector.INITIALLY: bound.Initially,
}


@binds(tree.Literal)
def _prose(_: Binder, written: tree.Literal) -> Part:
    return bound.Prose(written.span, written.text, not written.span.source.stock)


@binds(tree.Switch)
def _switch(binder: Binder, written: tree.Switch) -> Part:
    last = max(case.time for case in written.cases)
    cases = tuple(
        bound.Case(
            case.span,
            tuple(map(_set_apart, binder.parts(case.parts))),
            binder.condition(case.condition) if case.condition else None,
            _times(case, last),
        )
        for case in written.cases
    )
    return _SWITCHES[written.selector](written.span, cases)


def _times(case: tree.Case, last: int) -> range:
    if case.time:
        return range(case.time, case.time + 1)
    return range(last + 1 if case.keyword == "puis" else 0, sys.maxsize)


def _set_apart(part: Part) -> Part:
    """A passage may need a space between it and the sentences on either side."""
    if isinstance(part, bound.Prose):
        return bound.Prose(part.span, f"{{E}}{part.markup}{{E}}", part.authored)
    return part


@binds(tree.Tag)
def _tag(binder: Binder, written: tree.Tag) -> Part:
    name = written.argument
    if name and written.head == "preposition":
        named = binder.name(name)
        index = named.index if isinstance(named, operands.Argument) else 0
        argument = operands.Preposition(name.span, ValueType.TEXT, name.article, name.text, index)
        return bound.Tag(written.span, written.head, argument, written.capital)
    subject = _subject(binder, name) if name else None
    return bound.Tag(written.span, written.head, subject, written.capital)


def _subject(binder: Binder, name: Name) -> Reference:
    named = binder.name(name)
    if name.key.endswith("?"):
        return operands.OrNothing(name.span, named.type, name.article, name.text, named)
    return named


@binds(tree.ValueTag)
def _value(binder: Binder, written: tree.ValueTag) -> Part:
    value = binder.name(written.value)
    if isinstance(value, operands.PropertyOf):
        return bound.PropertyTag(written.span, value.name, value.owner)
    return bound.ValueTag(written.span, value)


@binds(tree.PropertyTag)
def _property(binder: Binder, written: tree.PropertyTag) -> Part:
    name, known = written.name, binder.names.properties
    if name.key not in known:
        binder.report(diagnostics.UNKNOWN_PROPERTY, name.span, among=known.values(), name=name.text)
    owner = binder.name(written.owner)
    return bound.PropertyTag(written.span, binder.names.property_named(name.text), owner)


@binds(tree.VerbTag)
def _verb(binder: Binder, written: tree.VerbTag) -> Part:
    subject = _subject(binder, written.subject)
    return bound.VerbTag(written.span, written.verb, written.tense, written.negation, subject)


@binds(tree.ContentsTag)
def _contents(binder: Binder, written: tree.ContentsTag) -> Part:
    holder, skipped = binder.name(written.holder), (written.skip_hidden, written.skip_mentioned)
    return bound.ContentsTag(written.span, written.style, written.relation, holder, *skipped)


@binds(tree.ImageTag)
def _image(_: Binder, written: tree.ImageTag) -> Part:
    return bound.ImageTag(written.span, written.file.text)


@binds(tree.UnknownTag)
def _unknown(binder: Binder, written: tree.UnknownTag) -> Part:
    """A bare name in brackets was meant to be printed."""
    words, fix = written.words, None
    if words and not isinstance(named := binder.names.resolve(words), operands.Phrase):
        head = _PRINTING_HEADS.get(named.type, "intitulé")
        fix = replacing(written.span, f"[{head} {words.text}]")
    tag = " ".join(written.span.text[1:-1].split())
    binder.report(diagnostics.UNKNOWN_TAG, written.span, fix=fix, tag=tag)
    return bound.UnknownTag(written.span)
