"""The tags that the official player prints wrongly, and why."""

import re

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.donjon.compiler.binding.binder import Binding, BlockKind
from studio.engines.donjon.compiler.official.conditions import DRAWN_NUMBER
from studio.engines.donjon.compiler.official.differences import (
    FAILS,
    MISPRINTS,
    Difference,
    respelt,
)
from studio.engines.donjon.compiler.official.names import label_of, tokens_of, with_article
from studio.engines.donjon.french.conjugation import agrees_with_subject, has_constant_stem
from studio.engines.donjon.french.phrases import DEFINITE, join_words
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound import texts as bound
from studio.engines.donjon.world.bound.base import ValueType
from studio.engines.donjon.world.bound.operands import Argument, ElementRef, Reference
from studio.engines.donjon.world.story import Story

_IN_PREVIEW = QT_TRANSLATE_NOOP(
    "donjon", "In an object’s “aperçu”, it cannot name, mention or list anything."
)
_NAMED_SUBJECT = QT_TRANSLATE_NOOP(
    "donjon", "This tag works only with “ceci” or “cela”. Write the words out."
)
_CONJUGATION = QT_TRANSLATE_NOOP(
    "donjon", "It conjugates this verb wrongly. Use “[si …]” and write the forms out."
)
_PARTICIPLE = QT_TRANSLATE_NOOP(
    "donjon",
    "It does not make the participle agree. Write “[v être …]”, the participle and “[es …]”.",
)
_UNDECLARED = QT_TRANSLATE_NOOP("donjon", "This element is declared with no such text.")
_LOWER_CASE = QT_TRANSLATE_NOOP("donjon", "This tag has no form with a capital.")
_ONE_PASSAGE = QT_TRANSLATE_NOOP("donjon", "“[en boucle]” needs a “[puis]”.")

_CAPITALISED = ("intitule", "singulier", "pluriel", "cest", "pronom", "il", "lister", "decrire")
_MENTIONING = ("intitule", "@", "#")
_VARIABLES = (Argument, operands.Here)
# The irregular verbs that it has tables for.
_TABULATED = ("être", "avoir", "aller", "pouvoir", "ouvrir", "vivre", "contenir")
_SPLIT_SINONSI = re.compile(r"\[(sinon\s+si)\b", re.IGNORECASE)


def tag_difference(binding: Binding, story: Story) -> Difference | None:
    node, block = binding.bound, binding.scope.block
    if block is BlockKind.PREVIEW and _needs_turn(node):
        return Difference(FAILS, node.span, _IN_PREVIEW)
    match node:
        case bound.Tag(head="infinitif") if block not in (BlockKind.ACTION, BlockKind.RULE):
            return Difference(MISPRINTS, node.span)
        case bound.Tag(argument=Reference() as argument):
            return _tag(node, argument, story)
        case bound.ValueTag(value=Argument(type=ValueType.NUMBER | ValueType.COUNTER) as number):
            return respelt(MISPRINTS, node.span, f"[c {number.key}]")
        case bound.PropertyTag():
            return _property(node, story)
        case bound.VerbTag():
            return _verb(node)
        case bound.ContentsTag(holder=ElementRef() as holder):
            return _contents(node, holder, story)
        case bound.InTurn(cases=(_,)):
            return Difference(MISPRINTS, node.span, _ONE_PASSAGE)
        case bound.ByCondition():
            for case in node.cases:
                if found := _SPLIT_SINONSI.match(case.span.source.text, case.span.start):
                    return respelt(MISPRINTS, Span(case.span.source, *found.span(1)), "sinonsi")
    return None


def _needs_turn(node: object) -> bool:
    if isinstance(node, bound.Tag):
        return node.head in _MENTIONING or isinstance(node.argument, Argument)
    return isinstance(node, bound.ContentsTag | bound.VerbTag)


def _words(tag: Span) -> list[str]:
    return [each.text for each in tokens_of(Span(tag.source, tag.start + 1, tag.end - 1))]


def _tag(node: bound.Tag, argument: Reference, story: Story) -> Difference | None:
    head, words = node.head, _words(node.span)
    is_number = argument.type in (ValueType.NUMBER, ValueType.COUNTER)
    if head == "c" or (head == "s" and is_number):
        return _number(node, argument, words)
    if (
        is_number
        and head in ("le", "l'", "intitule")
        and not isinstance(argument, operands.AskedQuantity)
    ):
        if isinstance(argument, operands.DrawnNumber):
            return respelt(MISPRINTS, node.span, f"[mémoire {argument.text}]")
        if head != "intitule" or argument.type is ValueType.NUMBER:
            return respelt(MISPRINTS, node.span, f"[c {argument.text}]")
    if node.capital and head not in _CAPITALISED:
        return Difference(MISPRINTS, node.span, _LOWER_CASE)
    if head == "nom" and words[0] != "p":
        if not any("nom" in each.properties for each in story.elements):
            return respelt(MISPRINTS, node.span, f"[intitulé {with_article(argument).text}]")
        return None
    if words[0] == "p" and (len(words) != 3 or not isinstance(argument, _VARIABLES)):
        return respelt(MISPRINTS, node.span, f"[intitulé {argument.text}]")
    if head == "apercu" and isinstance(argument, ElementRef) and _lacks(argument, "aperçu", story):
        return Difference(MISPRINTS, node.span, _UNDECLARED)
    if head == "statut" and not isinstance(argument, Argument):
        return Difference(MISPRINTS, node.span, _NAMED_SUBJECT)
    if head == "preposition" and argument.key not in ("ceci", "cela", "ceci?", "cela?"):
        return Difference(MISPRINTS, node.span, _NAMED_SUBJECT)
    has_de = head not in "@#&" and len(words) > 2 and fold(words[1]) in ("de", "du", "des", "d'")
    has_de &= not argument.article or argument.type is ValueType.LIST
    is_property = head in ("intitule", "apercu") and not node.capital
    is_variable = isinstance(argument, operands.Movement) and argument.article
    if (has_de and not is_property) or (is_variable and not is_property):
        return respelt(FAILS, node.span, f"[{words[0]} {argument.text}]")
    if node.capital and argument.type is ValueType.CONCEPT and isinstance(argument, ElementRef):
        return Difference(FAILS, node.span, _LOWER_CASE)
    return None


def _number(node: bound.Tag, argument: Reference, words: list[str]) -> Difference | None:
    head = words[0]
    match argument:
        case operands.DrawnNumber():
            if head == "c":
                return respelt(MISPRINTS, node.span, f"[mémoire {argument.text}]")
            return Difference(MISPRINTS, node.span, DRAWN_NUMBER)
        case operands.PropertyOf(name="taille", owner=owner):
            if words[1] != "taille" or not fold(words[2]).startswith("d"):
                return respelt(MISPRINTS, node.span, f"[{head} taille du {owner.text}]")
        case operands.PropertyOf() | operands.CountOf():
            if head == "c":
                return respelt(MISPRINTS, node.span, f"[{argument.text}]")
            return Difference(MISPRINTS, node.span)
        case ElementRef() if join_words(words[1:]) != argument.text:
            return respelt(MISPRINTS, node.span, f"[{head} {argument.text}]")
    return None


def _property(node: bound.PropertyTag, story: Story) -> Difference | None:
    words, owner = _words(node.span), node.owner
    plain = f"[{node.name} {owner.text}]"
    if words[0] == "p":
        is_known = len(words) == 3 and isinstance(owner, _VARIABLES)
        return None if is_known else respelt(MISPRINTS, node.span, plain)
    if isinstance(owner, ElementRef) and _lacks(owner, node.name, story):
        return Difference(MISPRINTS, node.span, _UNDECLARED)
    written = next((word for word in words if fold(word) == fold(node.name)), node.name)
    if written != node.name:
        return respelt(FAILS, node.span, node.span.text.replace(written, node.name, 1))
    if (
        isinstance(owner, ElementRef)
        and words[1] in DEFINITE
        and " " in label_of(owner, story).bare
    ):
        return respelt(MISPRINTS, node.span, plain)
    return None


def _lacks(owner: ElementRef, name: str, story: Story) -> bool:
    """Whether Triptych makes up a text where the official player has none."""
    is_made_up = name in ("description", "aperçu") or (
        name == "titre" and owner.type is not ValueType.PLACE
    )
    return is_made_up and name not in story.elements[owner.id].properties


def _verb(node: bound.VerbTag) -> Difference | None:
    subject = node.subject
    if isinstance(subject, ElementRef | operands.OrNothing):
        return Difference(MISPRINTS, node.span, _NAMED_SUBJECT)
    if node.negation in ("jamais", "ni"):
        return Difference(MISPRINTS, node.span, _CONJUGATION)
    if agrees_with_subject(node.verb, node.tense):
        return Difference(MISPRINTS, node.span, _PARTICIPLE)
    infinitive = node.verb.removeprefix("se ").removeprefix("s'")
    if infinitive not in _TABULATED and not has_constant_stem(infinitive, node.tense):
        return Difference(MISPRINTS, node.span, _CONJUGATION)
    return None


def _contents(node: bound.ContentsTag, holder: ElementRef, story: Story) -> Difference | None:
    """It needs a preposition and an article before a name."""
    words = _words(node.span)
    is_complete = words[2] in ("dans", "sur", "sous") and holder.article in DEFINITE
    if is_complete or holder.type is ValueType.INVENTORY:
        return None
    label = label_of(holder, story)
    if label.determiner not in DEFINITE:
        return Difference(MISPRINTS, node.span)
    start = tokens_of(Span(node.span.source, node.span.start + 1, node.span.end))[2].start
    name = join_words([label.article.lower(), label.bare])
    return respelt(
        MISPRINTS, Span(node.span.source, start, holder.span.end), f"{node.relation} {name}"
    )
