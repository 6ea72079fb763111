"""The names that the official player does not find: it wants them short, and spelt as declared."""

from collections.abc import Iterator

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemKind
from studio.engines.donjon.compiler.official.differences import FAILS, REFUSES, Difference, respelt
from studio.engines.donjon.french.phrases import NounPhrase, plain, split_words
from studio.engines.donjon.french.words import fold, keywords
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tokens import Token, scan
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import conditions, instructions, operands, texts
from studio.engines.donjon.world.bound.base import Node, Operand, ValueType
from studio.engines.donjon.world.bound.operands import ElementRef, PropertyOf, Reference, Selection
from studio.engines.donjon.world.bound.signatures import operands_of
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Element

_TOO_LONG = QT_TRANSLATE_NOOP(
    "donjon",
    "Here it reads a noun, a complement and one adjective at most. Shorten the name, and keep the "
    "long one as its “intitulé”.",
)
_TAKEN_FOR_PROPERTY = QT_TRANSLATE_NOOP(
    "donjon", "It takes a counter’s name with “de” for a property. Join its words with hyphens."
)
_LIST_NAME = QT_TRANSLATE_NOOP("donjon", "Give the list a name of one word.")
_CLOCK_NAME = QT_TRANSLATE_NOOP("donjon", "It takes this name for the clock’s. Choose another.")
_COUNT = QT_TRANSLATE_NOOP(
    "donjon", "It counts by kind, by states that a story can set, and in a named place or object."
)
_SELECTION = QT_TRANSLATE_NOOP(
    "donjon",
    "It knows “les objets dans ceci”, and “les objets qui se trouvent dans …” with a named place "
    "or object.",
)
_WAY = QT_TRANSLATE_NOOP("donjon", "After “vers”, it needs a direction.")

_CLOCK_NAMES = {part.value for part in operands.ClockPart}
_LEADING_ZEROS = {f"0{digit}" for digit in range(10)}
_LOCATING = ("qui", "situé", "située", "situés", "situées")
_UNCOUNTED = ("visible", "accessible", "vide", "adjacent", "obstrué")
# These look a name up as a player's command would, by its synonyms too.
_LENIENT_COMPLEMENT = (conditions.Holds, conditions.IsNamed)
_LENIENT_SUBJECT = (instructions.Erase, instructions.Wear)
_ANY_LENGTH = (conditions.Holds, conditions.IsNamed, texts.Tag, texts.ContentsTag)


def name_differences(node: Node, story: Story, effect: ProblemKind) -> Iterator[Difference]:
    """`effect` is what a name that is not found does to this kind of node."""
    for operand in operands_of(node):
        yield from _check(operand, node, story, effect)


def tokens_of(span: Span) -> list[Token]:
    return list(scan(span.source.text, span.start, span.end))


def find_word(span: Span, *words: str) -> Span | None:
    """The first of these lower-case words within a span."""
    found = (each for each in tokens_of(span) if each.word in words)
    return next((Span(span.source, each.start, each.end) for each in found), None)


def with_article(name: Reference) -> Span:
    """A name's span, with the article that is written before it."""
    source, start, end = name.span
    before = plain(source.text[max(start - 12, 0) : start]).rstrip()
    if not name.article or not before.endswith(name.article):
        return name.span
    return Span(source, max(start - 12, 0) + len(before) - len(name.article), end)


def label_of(name: ElementRef, story: Story) -> NounPhrase:
    return story.elements[name.id].declared_name


def has_de(label: NounPhrase) -> bool:
    return plain(label.complement).startswith(("de ", "du ", "des ", "d'"))


def _check(operand: Operand, node: Node, story: Story, effect: ProblemKind) -> Iterator[Difference]:
    match operand:
        case ElementRef():
            yield from _element(operand, node, story, effect)
        case PropertyOf():
            first = tokens_of(operand.span)[2 * operand.key.startswith("nombre d")]
            if first.text != operand.name and fold(first.text) == fold(operand.name):
                yield respelt(
                    effect, Span(operand.span.source, first.start, first.end), operand.name
                )
            yield from _check(operand.owner, node, story, effect)
        case operands.CountOf(selection=Selection(holder=holder, states=states)):
            is_here = isinstance(holder, operands.Here)
            if is_here or any(state in _UNCOUNTED for state in states):
                yield Difference(FAILS, operand.span, _COUNT)
            elif holder:
                yield from _check(holder, node, story, effect)
        case Selection() if not _is_known_selection(operand, node):
            yield Difference(effect, operand.span, _SELECTION)
        case operands.Towards(direction=ElementRef()):
            yield Difference(FAILS, operand.span, _WAY)
        case operands.Argument() if operand.text != operand.key and isinstance(
            node, instructions.Transfer
        ):
            yield respelt(effect, operand.span, operand.key)
        case operands.Preposition() | operands.Infinitive() if isinstance(node, conditions.Test):
            if " de " not in operand.key:
                words = operand.text.split()
                link = "de l’" if isinstance(operand, operands.Infinitive) else "de "
                yield respelt(FAILS, operand.span, f"{words[0]} {link}{words[-1]}")
        case operands.Number() if operand.span.text.lstrip("-")[:2] in _LEADING_ZEROS:
            yield respelt(effect, operand.span, str(operand.value))


def _element(
    name: ElementRef, node: Node, story: Story, effect: ProblemKind
) -> Iterator[Difference]:
    element, label = story.elements[name.id], label_of(name, story)
    if not _is_found(name, element, node):
        yield respelt(effect, name.span, label.bare)
    elif name.type is ValueType.LIST:
        if label.before or (label.complement and isinstance(node, instructions.Empty)):
            yield Difference(FAILS, name.span, _LIST_NAME)
    elif name.type is ValueType.COUNTER:
        is_subject = isinstance(node, conditions.Predicate) and node.subject is name
        if is_subject and name.key in _CLOCK_NAMES:
            yield Difference(effect, name.span, _CLOCK_NAME)
        elif has_de(label) and not is_subject and not isinstance(node, texts.Tag):
            yield Difference(effect, name.span, _TAKEN_FOR_PROPERTY)
    elif _is_too_long(label) and name.key == element.key and not isinstance(node, _ANY_LENGTH):
        is_refused = (
            isinstance(node, conditions.IsIn)
            and name is node.subject
            and not label.after.count(" ")
        )
        yield Difference(REFUSES if is_refused else effect, name.span, _TOO_LONG)


def _is_found(name: ElementRef, element: Element, node: Node) -> bool:
    label = element.declared_name
    is_complement = isinstance(node, _LENIENT_COMPLEMENT) and name is not node.subject
    if is_complement or isinstance(node, _LENIENT_SUBJECT):
        written = name.text if isinstance(node, conditions.IsNamed) else name.text.lower()
        spellings = [label.bare, label._replace(before="").bare]
        spellings += [label.in_plural().bare] * is_complement
        if any(written.replace("’", "'") in (plain(s), s.replace("’", "'")) for s in spellings):
            return True
        return name.key != element.key and keywords(name.text) in element.synonyms
    if name.key == element.key:
        return True
    if isinstance(node, instructions.Empty) and name.key.startswith("liste "):
        return True
    # These take a resource by its unit: `3 pièces d’or`.
    return isinstance(node, instructions.Create | instructions.Consume) or (
        isinstance(node, instructions.Move) and node.source is not None
    )


def _is_too_long(label: NounPhrase) -> bool:
    has_more = label.complement or label.after
    if label.complement.startswith(("dans ", "sur ", "sous ", "vers ")):
        return True
    return bool(label.before and has_more) or len(split_words(f"{label.before} {label.after}")) > 1


def _is_known_selection(selection: Selection, node: Node) -> bool:
    holder, is_located = selection.holder, find_word(selection.span, *_LOCATING) is not None
    if not isinstance(selection.of, ElementRef) and selection.of is not kinds.OBJECT:
        return False
    if not is_located:
        return isinstance(holder, operands.Argument) and isinstance(node, instructions.Transfer)
    if isinstance(holder, operands.Here):
        return not isinstance(node, instructions.Transfer) or "qui" in selection.key.split()
    return isinstance(holder, ElementRef) and holder.type is not ValueType.INVENTORY
