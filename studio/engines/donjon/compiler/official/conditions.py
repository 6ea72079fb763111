"""The conditions that the official player misreads, and why."""

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.donjon.compiler.binding.binder import Binding, BlockKind
from studio.engines.donjon.compiler.official.differences import (
    FAILS,
    MISJUDGES,
    REFUSES,
    Difference,
    respelt,
)
from studio.engines.donjon.compiler.official.names import find_word, tokens_of, with_article
from studio.engines.donjon.french.words import fold, keywords
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.conditions import Comparison, Verb
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import conditions as bound
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound.base import ValueType, walk
from studio.engines.donjon.world.bound.operands import Argument, ElementRef, PropertyOf, Text
from studio.engines.donjon.world.story import Story

DRAWN_NUMBER = QT_TRANSLATE_NOOP(
    "donjon",
    "A drawn number can only be tested, as in “si le nombre vaut 3”, or printed with “[mémoire "
    "nombre]”. Give each result its own “si”.",
)
ANSWER = QT_TRANSLATE_NOOP(
    "donjon",
    "It fails on any answer that is not a short name, such as a number. Give each expected answer "
    "its own “choix”.",
)
_TEXT_PROPERTY = QT_TRANSLATE_NOOP(
    "donjon", "It cannot compare a property that holds a text. Use a state instead."
)
_QUOTES_IN_TAG = QT_TRANSLATE_NOOP(
    "donjon", "It cannot read a quoted text inside a tag. Put the “si” outside the text."
)
_OFF_STAGE = QT_TRANSLATE_NOOP(
    "donjon", "It fails while this object is nowhere. Test a state such as “présent” instead."
)
_ARGUMENT_AS_HOLDER = QT_TRANSLATE_NOOP(
    "donjon", "After “se trouve”, “ceci” and “cela” can only be places."
)
_KIND_HELD = QT_TRANSLATE_NOOP(
    "donjon", "Compare a count instead, as in “le nombre d’armes dans le coffre dépasse 0”."
)
_RESOURCE_HELD = QT_TRANSLATE_NOOP(
    "donjon", "It finds no resource that lies in several piles. Test a quantity or a count instead."
)
_EMPTY_PLACE = QT_TRANSLATE_NOOP("donjon", "To it, a place is always “vide”.")
_ALWAYS_DESCRIBED = QT_TRANSLATE_NOOP("donjon", "To it, everything has a description.")
_ONLY_IN_RULES = QT_TRANSLATE_NOOP("donjon", "Only a rule can ask this.")
_NO_YEAR = QT_TRANSLATE_NOOP("donjon", "It cannot test the year.")
_MAIS = QT_TRANSLATE_NOOP(
    "donjon", "It knows “mais pas”, “mais bien”, “mais ni”, “mais soit”, and “n’est ni … ni …”."
)
_AFTER_MAIS = ("pas", "bien", "ni", "soit")
_NEVER_OFF_STAGE = (ValueType.PLAYER, ValueType.PLACE, ValueType.DOOR, ValueType.OBSTACLE)
_TYPED = (ValueType.WORDS, ValueType.TEXT)


def condition_difference(binding: Binding, story: Story) -> Difference | None:
    written, node, scope = binding
    if scope.in_text and (difference := _quoted_in_tag(binding)):
        return difference
    if isinstance(node, bound.Junction):
        return _junction(node)
    if isinstance(node, bound.Firing) and scope.block is not BlockKind.RULE:
        return Difference(FAILS, node.span, _ONLY_IN_RULES)
    if isinstance(node, bound.GameIs) and (word := find_word(node.span, "commence", "termine")):
        return respelt(MISJUDGES, word, f"{word.text[:-1]}é")
    if not isinstance(node, bound.Predicate):
        return None
    verb = written.verb if isinstance(written, Comparison) else None
    return (
        _subject(node, scope.block)
        or _comparison(node, verb, story)
        or _predicate(node, verb, story)
    )


def _quoted_in_tag(binding: Binding) -> Difference | None:
    node = binding.bound
    texts = [each for each in walk(node) if isinstance(each, Text)]
    if len(texts) > 1:
        return Difference(REFUSES, node.span, _QUOTES_IN_TAG)
    if texts and isinstance(node, bound.Test) and binding.scope.block.has_instructions:
        return Difference(MISJUDGES, node.span, _QUOTES_IN_TAG)
    return None


def _junction(node: bound.Junction) -> Difference | None:
    source = node.span.source
    if (ni := find_word(node.span, "ni")) and len(node.conditions) == 1:
        return Difference(MISJUDGES, ni, _MAIS)
    for first, second in zip(node.conditions, node.conditions[1:], strict=False):
        between = Span(source, first.span.end, second.span.start)
        words = [each.word for each in tokens_of(Span(source, first.span.end, second.span.end))]
        words = [word for word in words if word not in "()"]
        if words[0] == "mais" and words[1] not in _AFTER_MAIS:
            return Difference(MISJUDGES, find_word(between, "mais") or between, _MAIS)
    return None


def _subject(node: bound.Predicate, block: BlockKind) -> Difference | None:
    match node.subject:
        case operands.Answer() if not isinstance(node, bound.IsDefined):
            return Difference(FAILS, node.subject.span, ANSWER)
        case PropertyOf(type=ValueType.TEXT) if not isinstance(node, bound.IsDefined):
            return Difference(FAILS, node.subject.span, _TEXT_PROPERTY)
        case operands.ClockReading(part=operands.ClockPart.YEAR):
            return Difference(FAILS, node.subject.span, _NO_YEAR)
        case operands.Infinitive() if block is BlockKind.REACTION:
            return Difference(FAILS, node.subject.span)
    return None


def _comparison(node: bound.Predicate, verb: Verb | None, story: Story) -> Difference | None:
    subject = node.subject
    match node:
        case bound.Equals(other=operands.Number()) if verb is Verb.IS:
            return _with_verb(node, "vaut", "valent")
        case bound.Equals(other=Text() as text):
            return _equals_text(node, text, verb, story)
        case bound.Equals(other=ElementRef(kind=kind)) if kind.is_a(kinds.CONCEPT):
            return None if subject.type is ValueType.TEXT else _with_verb(node, "est", "sont")
        case bound.Equals(other=operands.DirectionRef()) if subject.type not in _TYPED:
            return _with_verb(node, "est", "sont")
        case bound.Comparison(other=operands.DrawnNumber() as drawn):
            return Difference(MISJUDGES, drawn.span, DRAWN_NUMBER)
        case bound.Comparison(other=Argument(type=ValueType.NUMBER | ValueType.COUNTER) as number):
            return respelt(MISJUDGES, number.span, f"valeur {number.key}")
        case bound.StartsWith() | bound.EndsWith():
            return _part_of_name(node)
    return None


def _predicate(node: bound.Predicate, verb: Verb | None, story: Story) -> Difference | None:
    subject = node.subject
    match node:
        case bound.IsKind() if many := find_word(node.span, "des"):
            return respelt(MISJUDGES, many.to(node.span), f"un {node.kind.name}")
        case bound.IsNamed(name=operands.Phrase() as name) if name.article:
            return _short_name(name, story)
        case bound.HasState(state="vide") if subject.type is ValueType.PLACE:
            return Difference(MISJUDGES, node.span, _EMPTY_PLACE)
        case bound.HasProperty(name="description"):
            return Difference(MISJUDGES, node.span, _ALWAYS_DESCRIBED)
        case bound.HasProperty(name=name) if name != fold(name) and (
            word := find_word(node.span, fold(name))
        ):
            return respelt(MISJUDGES, word, name) if name != "aperçu" else None
        case bound.IsIn():
            return _position(node, story)
        case bound.Holding():
            return _holding(node, verb)
    return None


def _with_verb(node: bound.Predicate, singular: str, plural: str) -> Difference:
    """The same comparison with another verb, where the verb is written in this one."""
    rest = Span(node.span.source, max(node.subject.span.end, node.span.start), node.span.end)
    verb = find_word(rest, "est", "sont", "vaut", "valent")
    if verb is None:
        return Difference(MISJUDGES, node.span)
    word = plural if verb.text in ("sont", "valent") else singular
    if node.negated and (negation := find_word(rest, "ne", "n'")):
        return respelt(MISJUDGES, negation.to(verb), ("n’" if word == "est" else "ne ") + word)
    return respelt(MISJUDGES, verb, word)


def _equals_text(
    node: bound.Equals, text: Text, verb: Verb | None, story: Story
) -> Difference | None:
    """A thing is compared with a quoted name in its folded form, and mere words with bare words."""
    may_be_thing = node.subject.type is ValueType.WORDS and story.lexicon.element(fold(text.raw))
    if node.subject.type in _TYPED and not may_be_thing:
        return respelt(MISJUDGES, text.span, text.raw.lower())
    if verb is Verb.IS:
        return _with_verb(node, "vaut", "valent")
    if text.raw != fold(text.raw):
        return respelt(MISJUDGES, text.span, f'"{fold(text.raw)}"')
    return None


def _part_of_name(node: bound.Comparison) -> Difference | None:
    verb = find_word(node.span, "termine")
    if verb and (reflexive := find_word(Span(verb.source, node.span.start, verb.start), "se")):
        return respelt(FAILS, reflexive.to(verb), verb.text)
    text = node.other
    if isinstance(text, Text) and node.subject.type not in _TYPED and text.raw != fold(text.raw):
        return respelt(MISJUDGES, text.span, f'"{fold(text.raw)}"')
    return None


def _short_name(name: operands.Phrase, story: Story) -> Difference | None:
    """The synonyms that it makes of a name's words have lost their accents."""
    if name.text == fold(name.text):
        return None
    words = keywords(name.text)
    meant = [each for each in story.elements if words in each.names.synonyms]
    return respelt(MISJUDGES, name.span, meant[0].declared_name.bare) if len(meant) == 1 else None


def _position(node: bound.IsIn, story: Story) -> Difference | None:
    subject, holder = node.subject, node.holder
    if isinstance(holder, Argument) and holder.type not in (ValueType.PLACE, ValueType.ANY):
        return Difference(MISJUDGES, holder.span, _ARGUMENT_AS_HOLDER)
    is_off_stage = isinstance(subject, ElementRef) and story.things[subject.id].holder is None
    if is_off_stage and subject.type not in _NEVER_OFF_STAGE:
        return Difference(FAILS, subject.span, _OFF_STAGE)
    return None


def _holding(node: bound.Holding, verb: Verb | None) -> Difference | None:
    subject, is_contains = node.subject, verb is Verb.CONTAINS
    effect = FAILS if is_contains else MISJUDGES
    match node:
        case bound.HoldsKind(kind=kinds.OBJECT) | bound.HoldsNothing():
            is_counted = any(each.word.isdecimal() for each in tokens_of(node.span))
            return (
                None
                if is_contains and not is_counted
                else Difference(effect, node.span, _KIND_HELD)
            )
        case bound.HoldsKind():
            return Difference(effect, node.span, _KIND_HELD)
        case bound.Holds(other=ElementRef(type=ValueType.RESOURCE)) if not is_contains:
            return Difference(effect, node.span, _RESOURCE_HELD)
        case bound.Holds(other=operands.Reference() as held):
            if subject.type is ValueType.PLAYER and not is_contains:
                return None
            if node.lead or node.worn or isinstance(subject, Argument):
                return Difference(effect, node.span)
            is_plural = held.article in ("les", "des")
            verb_words = f"se trouve{'nt' * is_plural}"
            verb_words = f"ne {verb_words} pas" if node.negated else verb_words
            relation = "sur" if subject.type is ValueType.SUPPORT else "dans"
            where = "ici" if subject.key == "ici" else f"{relation} {with_article(subject).text}"
            return respelt(effect, node.span, f"{with_article(held).text} {verb_words} {where}")
    return None
