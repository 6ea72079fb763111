"""Tests conditions."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from studio.engines.donjon.french.phrases import phrase_of
from studio.engines.donjon.french.words import keywords
from studio.engines.donjon.runtime import diagnostics, quirks
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.trace import Drew, Tested
from studio.engines.donjon.runtime.values import (
    as_number,
    key_of,
    kind_of,
    number_of,
    same_item,
    value_of,
    value_or_words,
)
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import conditions as bound
from studio.engines.donjon.world.bound.base import Condition, Operand
from studio.engines.donjon.world.bound.operands import (
    Argument,
    DrawnNumber,
    Phrase,
    Reference,
    Text,
)
from studio.engines.donjon.world.kinds import Direction
from studio.engines.donjon.world.things import INVENTORY, PLAYER, Thing, Value

_Predicate = TypeVar("_Predicate", bound=bound.Predicate)
_Tester: TypeAlias = Callable[[StepContext, _Predicate, Value], bool]

_TESTERS: dict[type[Condition], _Tester[Any]] = {}


def holds(context: StepContext, condition: Condition) -> bool:
    """A test that fails is reported, and is false."""
    if not isinstance(condition, bound.Test):
        return _junction(context, condition)
    try:
        if not isinstance(condition, bound.Predicate):
            result = _without_subject(context, condition)
        elif (subject := value_of(context, condition.subject)) is None:
            _require_meaning(condition.subject)
            result = False
        else:
            result = _TESTERS[type(condition)](context, condition, subject)
        result = result != condition.negated
    except RunError as error:
        context.fail(error)
        result = False
    if context.trace is not None:
        words = condition.lead + " ".join(condition.span.text.split())
        context.trace.append(Tested(condition.span, context.depth, words, result))
    return result


def _junction(context: StepContext, junction: Any) -> bool:
    if type(junction) is bound.ExactlyOne:
        return sum(holds(context, each) for each in junction.conditions) == 1
    decisive = type(junction) is bound.AnyOf
    for each in junction.conditions:
        if holds(context, each) is decisive:
            return decisive
    return not decisive


def _without_subject(context: StepContext, test: bound.Test) -> bool:
    match test:
        case bound.Firing():
            return context.scope.firing == test.time
        case bound.GameIs():
            return context.state.finished if test.finished else context.state.started
        case bound.HasPreposition():
            arguments = context.scope.command.arguments if context.scope.command else ()
            return bool(arguments[test.index :] and arguments[test.index].preposition)
        case bound.Chance():
            draw = context.draw()
            won = draw >= 1 - test.chances / test.out_of
            if context.trace is not None:
                context.trace.append(Drew(test.span, context.depth, draw, won))
            return won
    raise RunError(diagnostics.RUN_NOT_UNDERSTOOD, test.span)


def _require_meaning(operand: Operand) -> None:
    """A name may have no value just now, but one that can never have any is an error."""
    name = operand.otherwise if isinstance(operand, DrawnNumber) else operand
    if isinstance(name, Phrase):
        raise RunError(diagnostics.RUN_UNKNOWN_NAME, name.span, name=name.text)


def _tests(*classes: type[_Predicate]) -> Callable[[_Tester[_Predicate]], _Tester[_Predicate]]:
    def register(tester: _Tester[_Predicate]) -> _Tester[_Predicate]:
        _TESTERS.update(dict.fromkeys(classes, tester))
        return tester

    return register


@_tests(bound.NeverHolds)
def _never(_context: StepContext, _test: bound.NeverHolds, _subject: Value) -> bool:
    return False


@_tests(bound.IsDefined)
def _is_defined(_context: StepContext, _test: bound.IsDefined, _subject: Value) -> bool:
    return True


@_tests(bound.IsKind)
def _is_kind(_: StepContext, test: bound.IsKind, subject: Value) -> bool:
    return test.kind in kind_of(subject).lineage


@_tests(bound.HasState)
def _has_state(context: StepContext, test: bound.HasState, subject: Value) -> bool:
    if type(subject) is not Thing:
        return _bare_key(subject) == test.word
    if context.world.has_state(subject, test.state):
        return True
    return test.or_named and subject.names.label.key == test.word


@_tests(bound.IsNamed)
def _is_named(_: StepContext, test: bound.IsNamed, subject: Value) -> bool:
    key = test.name.key
    if type(subject) is not Thing:
        return _bare_key(subject) == key
    if subject.names.label.key == key:
        return True
    return bool(test.name.article) and keywords(key) in subject.names.synonyms


def _bare_key(value: Value) -> str:
    return key_of(phrase_of(value) if isinstance(value, str) else value)


@_tests(bound.IsDate)
def _is_date(_: StepContext, test: bound.IsDate, subject: Value) -> bool:
    return 0 != test.number == subject


@_tests(bound.Reacts)
def _reacts(_context: StepContext, _test: bound.Reacts, subject: Value) -> bool:
    return isinstance(subject, Thing) and bool(subject.element.reactions)


@_tests(bound.Equals)
def _equals(context: StepContext, test: bound.Equals, subject: Value) -> bool:
    number, other = as_number(subject), test.other
    if number is not None:
        return number == number_of(context, other)
    if isinstance(other, Reference) and key_of(subject) == other.key:
        return True
    return key_of(subject) == key_of(value_or_words(context, other))


@_tests(bound.Exceeds, bound.Reaches)
def _is_above(context: StepContext, test: bound.Comparison, subject: Value) -> bool:
    number, limit = as_number(subject), number_of(context, test.other)
    if number is None:
        raise RunError(diagnostics.RUN_NOT_A_NUMBER, test.subject.span, name=test.subject.text)
    return number > limit if type(test) is bound.Exceeds else number >= limit


@_tests(bound.StartsWith)
def _starts_with(context: StepContext, test: bound.StartsWith, subject: Value) -> bool:
    return key_of(subject).startswith(key_of(value_or_words(context, test.other)))


@_tests(bound.EndsWith)
def _ends_with(context: StepContext, test: bound.EndsWith, subject: Value) -> bool:
    return key_of(subject).endswith(key_of(value_or_words(context, test.other)))


@_tests(bound.ListContains)
def _in_list(context: StepContext, test: bound.ListContains, subject: Value) -> bool:
    return _lists(context, subject, test.other)


def _lists(context: StepContext, subject: Value, item: Operand) -> bool:
    items = subject.items if isinstance(subject, Thing) else ()
    return quirks.index_in(items, value_or_words(context, item)) is not None


@_tests(bound.IsIn)
def _is_in(context: StepContext, test: bound.IsIn, subject: Value) -> bool:
    holder = value_of(context, test.holder)
    if not isinstance(subject, Thing) or not isinstance(holder, Thing):
        return False
    return subject.holder == (PLAYER if holder.id == INVENTORY else holder.id)


@_tests(bound.Holds)
def _holds(context: StepContext, test: bound.Holds, subject: Value) -> bool:
    if not isinstance(subject, Thing):
        return False
    if subject.is_a(kinds.LIST):  # an argument whose type nothing declares
        return _lists(context, subject, test.other)
    wanted, held = value_of(context, test.other), _held(context, test, subject)
    if not isinstance(wanted, Thing):
        _require_meaning(test.other)
        return False
    if isinstance(test.other, Argument):  # that very pile, and not another of its name
        return any(thing.id == wanted.id for thing in held)
    return any(same_item(thing, wanted) for thing in held)


@_tests(bound.HoldsKind)
def _holds_kind(context: StepContext, test: bound.HoldsKind, subject: Value) -> bool:
    held = _held(context, test, subject) if isinstance(subject, Thing) else ()
    return any(thing.is_a(test.kind) for thing in held)


@_tests(bound.HoldsNothing)
def _holds_nothing(context: StepContext, test: bound.HoldsNothing, subject: Value) -> bool:
    return isinstance(subject, Thing) and not _held(context, test, subject)


def _held(context: StepContext, test: bound.Holding, holder: Thing) -> list[Thing]:
    world = context.world
    held = world.held_by(world[PLAYER] if holder.id == INVENTORY else holder)
    return [thing for thing in held if "porté" in thing.states] if test.worn else held


@_tests(bound.ExitExists)
def _exit_exists(context: StepContext, test: bound.ExitExists, subject: Value) -> bool:
    world = context.world
    direction = world.direction_of(subject)
    place = world.towards(direction, kinds.PLACE)
    if direction is None or place is None or not world.can_see_exit(direction, place):
        return False
    return not test.unblocked or world.blocker(direction) is None


@_tests(bound.BarrierExists)
def _barrier_exists(context: StepContext, test: bound.BarrierExists, subject: Value) -> bool:
    way = subject if isinstance(subject, Direction) else context.world.direction_of(subject)
    barrier = context.world.towards(way, test.kind)
    return barrier is not None and "invisible" not in barrier.states


@_tests(bound.HasProperty)
def _has_property(context: StepContext, test: bound.HasProperty, subject: Value) -> bool:
    world = context.world
    owner = world.towards(subject, kinds.PLACE) if isinstance(subject, Direction) else subject
    value = owner.get(test.name) if isinstance(owner, Thing) else None
    return bool(value.raw) if isinstance(value, Text) else value is not None
