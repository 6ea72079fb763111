"""Instructions that run a command, an action, a reaction or a routine."""

from collections.abc import Sequence

from studio.engines.donjon.commands.abbreviations import tidy
from studio.engines.donjon.french.phrases import phrase_of
from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.events import RoutineCancelled, RoutineScheduled
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.state import Scope, TurnStage
from studio.engines.donjon.runtime.texts import render_plain
from studio.engines.donjon.runtime.turns import call, run_command
from studio.engines.donjon.runtime.values import as_number, required, thing_of, value_or_words
from studio.engines.donjon.world.bound import instructions as bound
from studio.engines.donjon.world.bound.base import ValueType
from studio.engines.donjon.world.bound.blocks import Parameter, Routine, topic_key
from studio.engines.donjon.world.naming import name_of
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Thing, Value

RoutineCall = tuple[Routine, tuple[Value, ...]]


@executes(bound.RunCommand)
def _run_command(context: StepContext, run: bound.RunCommand) -> None:
    run_command(context, tidy(render_plain(context, run.command)), typed=False)


@executes(bound.RepeatCommand)
def _repeat_command(context: StepContext, _: bound.RepeatCommand) -> None:
    if previous := context.previous_command:
        context.last_command = previous
        run_command(context, previous[0], typed=False, answer=previous[1])
    else:
        context.tell("Il n’y a encore aucune commande à répéter.")


@executes(bound.RunAction)
def _run_action(context: StepContext, run: bound.RunAction) -> None:
    """Only the execution and the epilogue run: no rules and no prerequisites."""
    known = context.story.verbs.get(run.verb, ())
    found = [action for action in known if len(action.slots) == len(run.arguments)]
    if len(found) != 1:
        raise RunError(diagnostics.RUN_NO_ACTION, run.span, verb=run.verb)
    scope = _scope(context, [required(context, argument) for argument in run.arguments])
    call(context, scope, TurnStage.BARE_ACTION, found[0].execution, found[0].epilogue)


@executes(bound.RunReaction)
def _run_reaction(context: StepContext, run: bound.RunReaction) -> None:
    reactions = thing_of(context, run.speaker).element.reactions
    wanted = [""]
    if run.topic:
        topic = value_or_words(context, run.topic)
        label = topic.names.label if isinstance(topic, Thing) else phrase_of(name_of(topic))
        wanted = [topic_key(label), "sujet inconnu", ""]
    for key in wanted:
        for reaction in reactions:
            if key in reaction.topics:
                call(context, Scope(), TurnStage.CALL, reaction.body)
                return


@executes(bound.RunRoutine)
def _run_routine(context: StepContext, run: bound.RunRoutine) -> None:
    name, values = run.name.lower(), tuple(required(context, each) for each in run.arguments)
    found = best_routines(context.story, name, values)
    if len(found) != 1:
        kind = diagnostics.RUN_AMBIGUOUS_ROUTINE if found else diagnostics.RUN_NO_ROUTINE
        raise RunError(kind, run.span, name=run.name)
    if run.delay is None:
        start_routine(context, found[0])
    else:
        context.events.append(RoutineScheduled(run.span, name, run.delay * 1000, values))


@executes(bound.CancelRoutine)
def _cancel_routine(context: StepContext, cancel: bound.CancelRoutine) -> None:
    context.events.append(RoutineCancelled(cancel.span, cancel.name.lower()))


def best_routines(story: Story, name: str, values: Sequence[Value]) -> list[RoutineCall]:
    """The routines of this name whose parameters suit these values best."""
    ranked = []
    for routine in story.routines.get(name, ()):
        if len(routine.parameters) == len(values):
            fits = [_fit(*pair) for pair in zip(routine.parameters, values, strict=True)]
            ranks = [rank for rank, _ in fits]
            if all(ranks):
                ranked.append((ranks, (routine, tuple(value for _, value in fits))))
    best = max((ranks for ranks, _ in ranked), default=None)
    return [routine_call for ranks, routine_call in ranked if ranks == best]


def start_routine(context: StepContext, routine_call: RoutineCall) -> None:
    routine, values = routine_call
    call(context, _scope(context, values), TurnStage.CALL, routine.body)


def _fit(parameter: Parameter, value: Value) -> tuple[int, Value]:
    """How well a value suits a parameter, where 0 is not at all, and what is then passed."""
    if parameter.type is ValueType.NUMBER:
        number = as_number(value)
        return (0, value) if number is None else (2, number)
    if parameter.type is ValueType.TEXT:
        text = str(value.names.label) if isinstance(value, Thing) else value
        return int(isinstance(text, str)), text
    kind = parameter.kind
    suits = kind is not None and isinstance(value, Thing) and value.is_a(kind)
    return (2 + len(kind.lineage) if kind and suits else 0), value


def _scope(context: StepContext, values: Sequence[Value]) -> Scope:
    this, that, *_ = *values, None, None
    return Scope(this, that, context.scope.command, context.scope.firing)
