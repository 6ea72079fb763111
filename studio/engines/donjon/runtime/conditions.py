"""Tests conditions."""

from collections.abc import Sequence

from studio.engines.donjon.french.phrases import DEFINITE, NounPhrase, phrase_of
from studio.engines.donjon.french.words import fold, keywords
from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.trace import Drew, Tested
from studio.engines.donjon.runtime.values import (
    MONTHS,
    WEEKDAYS,
    as_number,
    holder_of,
    number_of,
    value_of,
    value_or_words,
)
from studio.engines.donjon.syntax.tree.base import Condition, Name
from studio.engines.donjon.syntax.tree.conditions import (
    Chance,
    Comparison,
    Existence,
    Firing,
    Junction,
    Link,
    Operand,
    Verb,
)
from studio.engines.donjon.syntax.tree.texts import Text
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Direction, Kind
from studio.engines.donjon.world.meanings import ClockPart, Variable
from studio.engines.donjon.world.things import Thing, Value

_VERB_WORDS = {
    Verb.IS: "est",
    Verb.EQUALS: "vaut",
    Verb.EXCEEDS: "dépasse",
    Verb.REACHES: "atteint",
    Verb.OWNS: "possède",
    Verb.WEARS: "porte",
    Verb.CONTAINS: "contient",
    Verb.IS_LOCATED: "se trouve",
    Verb.STARTS_WITH: "commence par",
    Verb.ENDS_WITH: "termine par",
    Verb.REACTS: "réagit",
}


def holds(context: StepContext, condition: Condition) -> bool:
    """`et` and `ou` stop as soon as they know. A test that fails is reported, and is false."""
    if isinstance(condition, Junction):
        results = (holds(context, each) for each in condition.conditions)
        if condition.link is Link.EXACTLY_ONE:
            return sum(results) == 1
        return all(results) if condition.link is Link.ALL else any(results)
    try:
        result = _simple(context, condition)
    except RunError as error:
        context.fail(error)
        result = False
    if context.trace is not None:
        context.trace.append(Tested(condition.span, context.depth, _in_words(condition), result))
    return result


def key_of(value: Value | None) -> str:
    """The folded name by which rules and comparisons know a value."""
    if isinstance(value, Thing):
        return value.element.key
    if isinstance(value, Direction):
        return fold(value.value)
    return value.key if isinstance(value, NounPhrase) else fold(str(value))


def kind_of(value: Value | None) -> Kind:
    if isinstance(value, Thing):
        return value.element.kind
    return kinds.DIRECTION if isinstance(value, Direction) else kinds.LABEL


def same_item(first: Value, second: Value) -> bool:
    """Whether two items of a list are the same. A text is never the thing that it names."""
    if isinstance(first, Thing) and isinstance(second, Thing):
        return first.element.key == second.element.key
    if isinstance(first, NounPhrase) and isinstance(second, NounPhrase):
        return first.key == second.key
    return first == second


def index_in(items: Sequence[Value], wanted: Value) -> int | None:
    """The official engine finds nothing in a list that mixes texts, numbers and things."""
    if len({(isinstance(item, str), isinstance(item, int | float)) for item in items}) > 1:
        return None
    return next((index for index, item in enumerate(items) if same_item(item, wanted)), None)


def _simple(context: StepContext, condition: Condition) -> bool:
    match condition:
        case Comparison():
            return _compare(context, condition) != condition.negated
        case Existence():
            return _exists(context, condition) != condition.negated
        case Firing():
            return (context.scope.firing == condition.time) != condition.negated
        case Chance():
            draw = context.draw()
            won = draw >= 1 - condition.chances / condition.out_of
            if context.trace is not None:
                context.trace.append(Drew(condition.span, context.depth, draw, won))
            return won != condition.negated
    raise RunError(diagnostics.RUN_NOT_UNDERSTOOD, condition.span)


def _compare(context: StepContext, condition: Comparison) -> bool:
    name, verb, complement = condition.subject, condition.verb, condition.complement
    subject = value_of(context, name)
    if complement is None:
        return isinstance(subject, Thing) and bool(subject.element.reactions)
    if subject is None:
        return _of_nothing(context, name, complement)
    match verb:
        case Verb.IS:
            return not condition.relation and _is(context, name, subject, complement)
        case Verb.EQUALS:
            return _equals(context, subject, complement)
        case Verb.EXCEEDS | Verb.REACHES:
            number, limit = as_number(subject), number_of(context, complement)
            if number is None:
                raise RunError(diagnostics.RUN_NOT_A_NUMBER, name.span, name=name.text)
            return number > limit if verb is Verb.EXCEEDS else number >= limit
        case Verb.STARTS_WITH:
            return key_of(subject).startswith(key_of(value_or_words(context, complement)))
        case Verb.ENDS_WITH:
            return key_of(subject).endswith(key_of(value_or_words(context, complement)))
    if not isinstance(subject, Thing):
        return False
    if subject.is_a(kinds.LIST):
        return index_in(subject.items, value_or_words(context, complement)) is not None
    return isinstance(complement, Name) and _holding(context, condition, subject, complement)


def _of_nothing(context: StepContext, name: Name, complement: Operand) -> bool:
    meaning = context.story.lexicon.meaning(name)
    if meaning is None:
        raise RunError(diagnostics.RUN_UNKNOWN_NAME, name.span, name=name.text)
    if meaning is Variable.GAME and isinstance(complement, Name):
        state = context.state
        return {"commence": state.started, "termine": state.finished}.get(complement.key, False)
    return False


def _is(context: StepContext, name: Name, subject: Value, complement: Operand) -> bool:
    if not isinstance(complement, Name):
        return _equals(context, subject, complement)
    lexicon = context.story.lexicon
    if complement.article and complement.article not in DEFINITE:
        kind = lexicon.kind(complement.tokens[0].word)
        return kind is not None and kind_of(subject).is_a(kind)
    if isinstance(subject, Thing) and not complement.article:
        state = lexicon.state(complement)
        if state and context.world.has_state(subject, state):
            return True
    if isinstance(subject, Thing):
        if subject.names.label.key == complement.key:
            return True
        if complement.article:
            return keywords(complement.key) in subject.names.synonyms
    elif isinstance(subject, int) and isinstance(part := lexicon.meaning(name), ClockPart):
        words = {ClockPart.WEEKDAY: WEEKDAYS, ClockPart.MONTH: MONTHS}.get(part)
        return words is not None and fold(words[subject - 1]) == complement.key
    elif key_of(phrase_of(subject) if isinstance(subject, str) else subject) == complement.key:
        return True
    return complement.key in ("defini", "definie", "definis", "definies")


def _equals(context: StepContext, subject: Value, complement: Operand) -> bool:
    number = as_number(subject)
    if number is not None:
        return number == number_of(context, complement)
    if isinstance(complement, Text):
        return key_of(subject) == fold(complement.raw)
    if isinstance(complement, Name) and key_of(subject) == complement.key:
        return True
    return key_of(subject) == key_of(value_or_words(context, complement))


def _holding(context: StepContext, condition: Comparison, subject: Thing, complement: Name) -> bool:
    world = context.world
    if condition.verb is Verb.IS_LOCATED:
        is_thing = isinstance(value_of(context, complement), Thing)
        return is_thing and subject.holder == holder_of(context, complement).id
    holder = holder_of(context, condition.subject)
    held = world.held_by(holder)
    if condition.verb is Verb.WEARS:
        held = [thing for thing in held if "porté" in thing.states]
    if complement.key.startswith("aucun"):
        return not held
    kind = context.story.lexicon.kind(complement.text)
    if kind and complement.article and complement.article not in DEFINITE:
        return any(thing.is_a(kind) for thing in held)
    wanted = value_of(context, complement)
    if wanted is None and context.story.lexicon.meaning(complement) is None:
        raise RunError(diagnostics.RUN_UNKNOWN_NAME, complement.span, name=complement.text)
    if complement.key in ("ceci", "cela"):
        return isinstance(wanted, Thing) and any(thing.id == wanted.id for thing in held)
    return wanted is not None and any(same_item(thing, wanted) for thing in held)


def _exists(context: StepContext, condition: Existence) -> bool:
    world, what = context.world, condition.what.key
    subject = value_of(context, condition.subject)
    if what in ("sortie", "sortie accessible"):
        direction = world.direction_of(subject)
        place = world.towards(direction, kinds.PLACE)
        if direction is None or place is None or not world.can_see_exit(direction, place):
            return False
        return what == "sortie" or world.blocker(direction) is None
    if what in ("porte", "obstacle"):
        way = subject if isinstance(subject, Direction) else world.direction_of(subject)
        barrier = world.towards(way, kinds.DOOR if what == "porte" else kinds.OBSTACLE)
        return barrier is not None and "invisible" not in barrier.states
    if what == "preposition":
        command, index = context.scope.command, int(condition.subject.key == "cela")
        return bool(command and command.arguments[index:] and command.arguments[index].preposition)
    if isinstance(subject, Direction):
        subject = world.towards(subject, kinds.PLACE)
    name = context.story.lexicon.property_named(what)
    value = subject.get(name) if isinstance(subject, Thing) else None
    return bool(value.raw) if isinstance(value, Text) else value is not None


def _in_words(condition: Condition) -> str:
    """A later complement, such as the `fermé` of `ni ouvert ni fermé`, gets its subject back."""
    text = " ".join(condition.span.text.split())
    if (
        not isinstance(condition, Comparison)
        or condition.subject.span.start >= condition.span.start
    ):
        return text
    verb, subject = _VERB_WORDS[condition.verb], condition.subject
    if condition.negated:
        verb = ("n’" if verb[0] in "ea" else "ne ") + verb.removesuffix(" par") + " pas"
    return f"{phrase_of(f'{subject.article} {subject.text}'.strip())} {verb} {text}"
