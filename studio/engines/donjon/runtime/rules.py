"""Picks the rules that a command fires."""

from collections.abc import Sequence

from studio.engines.donjon.commands.meaning import Command
from studio.engines.donjon.runtime.conditions import key_of, kind_of
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.trace import RuleTried, RuleVerdict
from studio.engines.donjon.syntax.tree.declarations import RuleDeclaration
from studio.engines.donjon.world.kinds import Direction
from studio.engines.donjon.world.story import Pattern, Rule
from studio.engines.donjon.world.things import Value

# A name beats any kind, a kind beats `ceci`, and naming the verb settles what is left.
_NAME, _KIND, _ANYTHING, _VERB = 4000, 1000, 250, 200


def rules_for(
    context: StepContext, command: Command, *, before: bool
) -> tuple[RuleDeclaration, ...]:
    """The rules that fit best, in source order. One on any action comes first, or else last."""
    rules = context.story.rules
    tried = [
        rule
        for rule in (*rules.get(command.action.verb, ()), *rules.get(None, ()))
        if rule.declaration.before is before
    ]
    if not tried:
        return ()
    subjects = _subjects(context, command)
    scores: dict[RuleDeclaration, int] = {}
    for rule in tried:
        if rule.patterns is not None:
            score = _score(rule, rule.patterns, subjects)
            scores[rule.declaration] = max(score, scores.get(rule.declaration, 0))
    best = max(scores.values(), default=0)
    chosen = [rule for rule, score in scores.items() if score == best > 0]
    general = [rule.declaration for rule in tried if rule.patterns is None][-1:]
    if context.trace is not None:
        for declaration, score in (scores | dict.fromkeys(general, best or 1)).items():
            fits = RuleVerdict.RUNS if score >= best else RuleVerdict.OUTRANKED
            verdict, body = fits if score else RuleVerdict.OTHER_OBJECTS, declaration.body
            context.trace.append(RuleTried(body.span, context.depth, body.title, verdict))
    return (*general, *chosen) if before else (*chosen, *general)


def is_general(rule: RuleDeclaration) -> bool:
    return any(trigger.verb is None and not trigger.words for trigger in rule.triggers)


def _subjects(context: StepContext, command: Command) -> list[tuple[Value, ...]]:
    """What each object goes by. A move north is also a move to the place that lies there."""
    scope, moves_to = context.scope, command.action.declaration.moves_to
    subjects: list[tuple[Value, ...]] = [(argument.value,) for argument in command.arguments]
    if moves_to and scope.destination and context.story.settings.rules_see_destination:
        index = int(moves_to == "cela")
        by_direction = scope.orientation and isinstance(subjects[index][0], Direction)
        subjects[index] = (scope.destination, *filter(None, [by_direction and scope.orientation]))
    return subjects


def _score(rule: Rule, patterns: Sequence[Pattern], subjects: Sequence[tuple[Value, ...]]) -> int:
    if len(patterns) != len(subjects):
        return 0
    best = 0
    for order in (subjects,) if rule.verb else (subjects, subjects[::-1]):
        fits = list(map(_fit, patterns, order))
        if all(fits):
            best = max(best, sum(fits) + _VERB * bool(rule.verb))
    return best


def _fit(pattern: Pattern, values: tuple[Value, ...]) -> int:
    if pattern.kind:
        return (_KIND + len(pattern.kind.lineage)) * kind_of(values[0]).is_a(pattern.kind)
    if pattern.key:
        return _NAME * any(key_of(value) == pattern.key for value in values)
    return _ANYTHING
