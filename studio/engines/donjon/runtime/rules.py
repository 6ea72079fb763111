"""Picks the rules that a command fires."""

from collections.abc import Sequence

from studio.engines.donjon.commands.meaning import Command
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.trace import RuleTried, RuleVerdict
from studio.engines.donjon.runtime.values import key_of, kind_of
from studio.engines.donjon.world.bound.blocks import Pattern, Rule, Trigger
from studio.engines.donjon.world.kinds import Direction
from studio.engines.donjon.world.things import Value

# A name beats any kind, a kind beats `ceci`, and naming the verb settles what is left.
_NAME, _KIND, _ANYTHING, _VERB = 4000, 1000, 250, 200


def rules_for(context: StepContext, command: Command, *, before: bool) -> tuple[Rule, ...]:
    """The rules that fit best, in source order. One on any action comes first, or else last."""
    index = context.story.triggers.get((command.action.verb, before))
    if index is None:
        return ()
    subjects = _subjects(context, command)
    tried: Sequence[Trigger] = index.triggers
    if context.trace is None:  # A trace also tells of the rules that are about other objects.
        numbers = {*index.unnamed}
        for values in subjects:
            for value in values:
                numbers.update(index.by_name.get(key_of(value), ()))
        if not numbers:
            return ()
        tried = [tried[number] for number in sorted(numbers)]
    scores: dict[Rule, int] = {}
    for rule, verb, patterns in tried:
        if patterns is not None:
            scores[rule] = max(_score(verb, patterns, subjects), scores.get(rule, 0))
    best = max(scores.values(), default=0)
    chosen = [rule for rule, score in scores.items() if score == best > 0]
    # Officially each rule on `une action quelconque` replaces the one before it.
    general = [trigger.rule for trigger in tried if trigger.patterns is None][-1:]
    if context.trace is not None:
        for rule, score in (scores | dict.fromkeys(general, best or 1)).items():
            fits = RuleVerdict.RUNS if score >= best else RuleVerdict.OUTRANKED
            verdict, body = fits if score else RuleVerdict.OTHER_OBJECTS, rule.body
            context.trace.append(RuleTried(body.span, context.depth, body.title, verdict))
    return (*general, *chosen) if before else (*chosen, *general)


def _subjects(context: StepContext, command: Command) -> list[tuple[Value, ...]]:
    """What each object goes by. A move north is also a move to the place that lies there."""
    scope, index = context.scope, command.action.moves_to
    subjects: list[tuple[Value, ...]] = [(argument.value,) for argument in command.arguments]
    if index is not None and scope.destination and context.story.settings.rules_see_destination:
        by_direction = scope.orientation and isinstance(subjects[index][0], Direction)
        subjects[index] = (scope.destination, *filter(None, [by_direction and scope.orientation]))
    return subjects


def _score(
    verb: str | None, patterns: Sequence[Pattern], subjects: Sequence[tuple[Value, ...]]
) -> int:
    if len(patterns) != len(subjects):
        return 0
    best = 0
    for order in (subjects,) if verb else (subjects, subjects[::-1]):
        fits = list(map(_fit, patterns, order))
        if all(fits):
            best = max(best, sum(fits) + _VERB * bool(verb))
    return best


def _fit(pattern: Pattern, values: tuple[Value, ...]) -> int:
    if pattern.kind:
        return (_KIND + len(pattern.kind.lineage)) * kind_of(values[0]).is_a(pattern.kind)
    if pattern.key:
        return _NAME * any(key_of(value) == pattern.key for value in values)
    return _ANYTHING
