"""The instructions that the official player does not carry out as Triptych does, and why."""

import re

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.donjon.compiler.binding.binder import Binding, BlockKind
from studio.engines.donjon.compiler.official.conditions import ANSWER, DRAWN_NUMBER
from studio.engines.donjon.compiler.official.differences import (
    FAILS,
    MISREADS,
    SKIPS,
    Difference,
    respelt,
)
from studio.engines.donjon.compiler.official.names import find_word, label_of, tokens_of
from studio.engines.donjon.french.phrases import parse_phrase
from studio.engines.donjon.french.words import fold
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree import instructions as tree
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import instructions as bound
from studio.engines.donjon.world.bound import operands
from studio.engines.donjon.world.bound.base import Operand, ValueType
from studio.engines.donjon.world.bound.blocks import Parameter
from studio.engines.donjon.world.bound.operands import Argument, ElementRef, Text
from studio.engines.donjon.world.story import Story

_LONGEST_WAIT = 10
_TAG = re.compile(r"\[[^]]*\]")
_THE_PLAYER = (ValueType.PLAYER, ValueType.INVENTORY)

_ONE_STATE = QT_TRANSLATE_NOOP("donjon", "It removes one state at a time. Use a sentence for each.")
_NO_DIRECTION = QT_TRANSLATE_NOOP("donjon", "Name the place instead of a direction.")
_COUNT_ADDED = QT_TRANSLATE_NOOP(
    "donjon", "Give the count to a counter with “vaut”, and then add that counter."
)
_TITLE = QT_TRANSLATE_NOOP("donjon", "It changes only the title of a counter.")
_ERASED_NAME = QT_TRANSLATE_NOOP(
    "donjon",
    "Here it finds no name that has both a complement and an accent or an apostrophe. Give the "
    "object a synonym, and use that.",
)
_NOT_A_LIST = QT_TRANSLATE_NOOP(
    "donjon", "Only a list can be told this. Use “déplacer” for objects."
)
_RAW_ITEM = QT_TRANSLATE_NOOP(
    "donjon",
    "“ajouter” and “retirer” cut a text at “et”, garble its commas and ignore its tags. Use "
    "“changer … contient”.",
)
_ONE_ITEM = QT_TRANSLATE_NOOP("donjon", "“changer … contient” takes one item at a time.")
_FROM_ONE = QT_TRANSLATE_NOOP("donjon", "The lowest number that it can draw is 1.")
_WAIT = QT_TRANSLATE_NOOP("donjon", "It waits for ten seconds at most.")
_NOT_IN_REACTION = QT_TRANSLATE_NOOP("donjon", "A reaction cannot run a command or an action.")
_ROUTINE_ARGUMENTS = QT_TRANSLATE_NOOP(
    "donjon",
    "A routine can be given a whole number, a quoted text or a full name, of the kind that it "
    "takes. It cannot be given “ceci”, “ici” or a property.",
)
_STATUS_BAR = QT_TRANSLATE_NOOP(
    "donjon", "The place is shown “dans le cartouche”, and a number in a corner such as “en haut”."
)
_REACTION = QT_TRANSLATE_NOOP("donjon", "It runs only the reaction of “ceci” or “cela”.")
_NEW_NAME = QT_TRANSLATE_NOOP(
    "donjon", "A name holds a noun, one complement and adjectives joined by “et”."
)
_UNITS = QT_TRANSLATE_NOOP("donjon", "Write a number before the resource.")


def instruction_difference(binding: Binding, story: Story) -> Difference | None:
    return _change(binding, story) or _control(binding, story)


def _change(binding: Binding, story: Story) -> Difference | None:
    written, node, _ = binding
    match node:
        case bound.SetStates(negated=True) if len(node.states) > 1:
            return Difference(SKIPS, node.span, _ONE_STATE)
        case bound.Assignment():
            return _assignment(node)
        case bound.Move() | bound.Copy() | bound.Create():
            assert isinstance(written, tree.Move | tree.Copy), "nothing else is bound to these"
            return _transfer(node, written)
        case bound.Consume(quantity=None):
            return Difference(SKIPS, node.span, _UNITS) if node.subject.article == "du" else None
        case bound.Wear(subject=subject) if subject.article.isdecimal():
            return Difference(SKIPS, node.span)
        case bound.Erase(subject=ElementRef() as name):
            return _erasure(name, story)
        case bound.EditList():
            return _list_edit(node)
        case bound.Empty(target=target) if target.type is not ValueType.LIST:
            return Difference(FAILS, node.span, _NOT_A_LIST)
        case bound.SetSynonyms(replace=False) if link := _last_word_before(node.subject.span):
            is_contracted = link.text.lower() in ("du", "des", "d'", "d’")
            return respelt(FAILS, _up_to(link, node.subject.span), "de ") if is_contracted else None
    return None


def _control(binding: Binding, story: Story) -> Difference | None:
    written, node, scope = binding
    match node:
        case bound.ShowGauge():
            is_in_bar = find_word(node.span, "cartouche") is not None
            is_bare = tokens_of(node.span)[-1].word.startswith("affich")
            fits = is_bare or is_in_bar == (node.subject is None)
            return None if fits else Difference(FAILS, node.span, _STATUS_BAR)
        case bound.Pick(low=low) if low < 1:
            return Difference(FAILS, node.span, _FROM_ONE)
        case bound.Wait(seconds=float() | int() as seconds) if seconds > _LONGEST_WAIT:
            return Difference(FAILS, node.span, _WAIT)
        case bound.PauseTimers(paused=False):
            return Difference(FAILS, node.span)
        case bound.RunCommand() | bound.RunAction() if scope.block is BlockKind.REACTION:
            return Difference(FAILS, node.span, _NOT_IN_REACTION)
        case bound.RunAction():
            return _action_call(node)
        case bound.RunReaction():
            return _reaction_call(node)
        case bound.RunRoutine():
            assert isinstance(written, tree.RunRoutine), "nothing else is bound to it"
            return _routine_call(node, written.name.span, story)
        case bound.CancelRoutine() if find_word(node.span, "exécution"):
            return respelt(FAILS, node.span, f"annuler la routine {node.name}")
    return None


def _last_word_before(span: Span) -> Span | None:
    line = span.source.text.rfind("\n", 0, span.start) + 1
    tokens = tokens_of(Span(span.source, line, span.start))
    return Span(span.source, tokens[-1].start, tokens[-1].end) if tokens else None


def _up_to(first: Span, following: Span) -> Span:
    return Span(first.source, first.start, following.start)


def _assignment(node: bound.Assignment) -> Difference | None:
    target, value = node.target, node.value
    between = Span(node.span.source, target.span.end, value.span.start)
    if not isinstance(value, Text) and (copula := find_word(between, "est", "sont")):
        return respelt(FAILS, copula, "vaut" if copula.text == "est" else "valent")
    if find_word(between, "pas", "plus"):
        return Difference(FAILS, node.span)
    if isinstance(target, operands.PropertyOf) and target.name == "titre":
        is_counter = target.owner.type in (ValueType.COUNTER, ValueType.ANY)
        return None if is_counter else Difference(FAILS, node.span, _TITLE)
    match value:
        case Text(raw=raw) if target.key.startswith("intitule") and not parse_phrase(
            _TAG.sub("x", raw)
        ):
            return Difference(FAILS, value.span, _NEW_NAME)
        case operands.DrawnNumber():
            return Difference(SKIPS, value.span, DRAWN_NUMBER)
        case operands.Answer():
            return Difference(SKIPS, value.span, ANSWER)
        case Argument(type=ValueType.NUMBER | ValueType.COUNTER):
            return respelt(SKIPS, value.span, f"valeur {value.key}")
        case operands.CountOf() if node.sign:
            return Difference(SKIPS, value.span, _COUNT_ADDED)
        case operands.PropertyOf() if node.sign and value.key.startswith("nombre d"):
            return Difference(SKIPS, value.span, _COUNT_ADDED)
        case operands.Number() if isinstance(target, operands.PropertyOf):
            elided = find_word(between, "d'")
            return respelt(FAILS, elided, "de ") if elided else None
    return None


def _transfer(
    node: bound.Move | bound.Copy | bound.Create, written: tree.Move | tree.Copy
) -> Difference | None:
    destination, is_change = written.destination, tokens_of(node.span)[0].word == "changer"
    holder = node.destination.holder
    has_source = isinstance(node, bound.Move) and node.source is not None
    is_bare = destination.span.text.lower() == "ici" and destination.relation != "vers"
    if is_bare and not is_change and not has_source:
        return respelt(FAILS, destination.span, "vers ici")
    if isinstance(holder, operands.DirectionRef):
        return Difference(SKIPS, holder.span, _NO_DIRECTION)
    if destination.relation not in ("dans", "sur", "sous", "vers"):
        return None if has_source else Difference(MISREADS, destination.span, _NO_DIRECTION)
    is_counted = node.subject.article.isdecimal() or isinstance(node.subject, operands.Selection)
    if is_change and is_counted and holder.type is ValueType.PLAYER:
        is_in_argument = isinstance(getattr(node.subject, "holder", None), Argument)
        return None if is_in_argument else Difference(FAILS, node.span)
    if node.subject.type is ValueType.PLAYER and holder.type in _THE_PLAYER:
        return Difference(FAILS, node.span)
    return None


def _erasure(name: ElementRef, story: Story) -> Difference | None:
    label = label_of(name, story)
    if name.key != story.elements[name.id].key:
        return None
    if label.before:
        return respelt(FAILS, name.span, label._replace(before="").bare)
    if label.complement and (name.text.lower() != fold(name.text) or "'" in name.key):
        return Difference(FAILS, name.span, _ERASED_NAME)
    return None


def _list_edit(node: bound.EditList) -> Difference | None:
    if node.target.type not in (ValueType.LIST, ValueType.ANY):
        return Difference(FAILS, node.span, _NOT_A_LIST)
    if verb := find_word(node.span, "inclut", "incluent"):
        return respelt(SKIPS, verb, "contient" if verb.text == "inclut" else "contiennent")
    is_change = tokens_of(node.span)[0].word == "changer"
    for item in node.items:
        match item:
            case operands.Phrase() if '"' in item.text:
                return Difference(MISREADS, item.span, _ONE_ITEM)
            case Text(raw=raw) if not is_change and any(s in raw for s in (" et ", ",", "[")):
                return Difference(MISREADS, item.span, _RAW_ITEM)
            case operands.Number(value=float()):
                return Difference(MISREADS, item.span)
            case operands.DrawnNumber():
                return Difference(MISREADS, item.span, DRAWN_NUMBER)
            case operands.Answer():
                return Difference(MISREADS, item.span, ANSWER)
    return None


def _action_call(node: bound.RunAction) -> Difference | None:
    tokens = tokens_of(node.span)
    if tokens[1].word == "action":
        return respelt(FAILS, Span(node.span.source, tokens[1].start, tokens[1].end), "l’action")
    if len(node.arguments) == 2 and tokens[-2].word in ("ceci", "cela", "ici"):
        return Difference(FAILS, node.span)
    return None


def _reaction_call(node: bound.RunReaction) -> Difference | None:
    if not isinstance(node.speaker, Argument):
        return Difference(SKIPS, node.span, _REACTION)
    _, second, third, *_ = tokens_of(node.span)
    if second.word == "la":
        return respelt(FAILS, Span(node.span.source, second.start, third.end), third.text)
    return None


def _routine_call(node: bound.RunRoutine, name: Span, story: Story) -> Difference | None:
    forms = story.routines.get(node.name.lower(), ())
    if forms and all(form.name != node.name for form in forms):
        return respelt(FAILS, name, forms[0].name)
    fitting = [each.parameters for each in forms if len(each.parameters) == len(node.arguments)]
    if fitting and not any(all(map(_can_pass, node.arguments, each)) for each in fitting):
        span = node.arguments[0].span.to(node.arguments[-1].span)
        return Difference(FAILS, span, _ROUTINE_ARGUMENTS)
    return None


def _can_pass(argument: Operand, parameter: Parameter) -> bool:
    if parameter.type is ValueType.NUMBER:
        if isinstance(argument, operands.Number):
            return isinstance(argument.value, int)
        return isinstance(argument, ElementRef) and argument.kind.is_a(kinds.COUNTER)
    if parameter.type is ValueType.TEXT:
        return isinstance(argument, Text | ElementRef)
    kind = parameter.kind
    return isinstance(argument, ElementRef) and kind is not None and argument.kind.is_a(kind)
