"""Applies one step of a save: a seed, a typed line, or a routine whose time has come."""

import re

from studio.engines.donjon.commands.abbreviations import expand
from studio.engines.donjon.commands.meaning import Question
from studio.engines.donjon.french.phrases import phrase_of
from studio.engines.donjon.french.words import enumeration
from studio.engines.donjon.runtime import diagnostics, rng
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.events import Rejected, RoutineScheduled
from studio.engines.donjon.runtime.instructions.calls import bind, start_routine
from studio.engines.donjon.runtime.instructions.flow import answer_choice
from studio.engines.donjon.runtime.state import Choice, State
from studio.engines.donjon.runtime.turns import run_command, take_answer
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.syntax.phrases import number
from studio.engines.donjon.syntax.reporter import Reporter
from studio.engines.donjon.syntax.source import Source
from studio.engines.donjon.syntax.tokens import tokenize
from studio.engines.donjon.syntax.words import Words
from studio.engines.donjon.world.naming import name_of
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Thing, Value

_ALLOWED_AFTER_THE_END = re.compile(
    r"(?i)(annuler|recommencer|effacer|générer|afficher l.aide|commencer (une )?nouvelle partie)\b"
)
_NUMBER = re.compile(r"\s*([1-9]\d{0,8})")
_OVER = "L’histoire est finie. Tapez {-recommencer-} pour rejouer, ou {-annuler-} pour revenir."


def apply_step(context: StepContext, step: Step) -> StepKind | None:
    """Start a step. Return the kind that it was taken for, or None if it is rejected."""
    state = context.state
    if step.kind is StepKind.SEED:
        # The first seed has already served the opening, whose draws it must not repeat.
        if state.past is not None:
            context.state = state._replace(random=rng.seeded(step.value))
        return StepKind.SEED
    if step.kind is StepKind.ROUTINE:
        return _routine(context, step.value)
    if isinstance(state.pending, Choice):
        if answer_choice(context, state.pending, step.value):
            return StepKind.ANSWER
        _ask_again(context)
        return None
    if isinstance(state.pending, Question) and (found := _NUMBER.match(step.value.strip() or "1")):
        return _answer(context, state.pending, int(found[1]) - 1)
    return _command(context, step.value)


def firing(story: Story, state: State, timer: RoutineScheduled) -> Step:
    """The step for a timer that has run out. Its arguments are read now, not when it was set."""
    values = [state.things[v.id] if isinstance(v, Thing) else v for v in timer.arguments]
    for _, passed in bind(story, timer.routine, values)[:1]:
        values = list(passed)
    arguments = " et ".join(map(_written, values))
    return Step(StepKind.ROUTINE, f"{timer.routine} avec {arguments}" if values else timer.routine)


def _written(value: Value) -> str:
    if isinstance(value, Thing):
        return value.element.names.label.bare
    return f'"{value}"' if isinstance(value, str) else name_of(value)


def _answer(context: StepContext, question: Question, index: int) -> StepKind | None:
    if index >= len(question.answers):
        _ask_again(context)
        return None
    line = context.state.last_command
    context.state = context.state._replace(pending=None, last_command=line and (line[0], index))
    take_answer(context, question.answers[index])
    return StepKind.ANSWER


def _ask_again(context: StepContext) -> None:
    keys = [key for key, _ in context.state.options]
    context.tell(
        f"Répondez par {enumeration(keys, 'ou')}." if keys else "Ce n’est pas la réponse attendue."
    )
    context.events.append(Rejected(None, diagnostics.STEP_NOT_AN_ANSWER.at()))


def _command(context: StepContext, typed: str) -> StepKind | None:
    story = context.story
    line = expand(typed, story.abbreviations, story.verbs)
    if not line:
        context.events.append(Rejected(None, diagnostics.STEP_EMPTY.at()))
        return None
    context.state = context.state._replace(pending=None)
    if context.state.finished and not _ALLOWED_AFTER_THE_END.match(line):
        context.tell(_OVER)
        context.events.append(Rejected(None, diagnostics.STEP_AFTER_END.at()))
        return None
    # A line that opens with one of these is a tester's note.
    if not line.startswith(("*", "@")):
        context.state = context.state._replace(last_command=(line, None))
        run_command(context, line, typed=True)
    return StepKind.COMMAND


def _routine(context: StepContext, call: str) -> StepKind | None:
    name, _, arguments = call.partition(" avec ")
    source = Source(None, arguments)
    words = Words(source, tuple(tokenize(arguments)), Reporter())
    values = [_argument(context, each) for each in words.split(("et",))]
    bindings = bind(context.story, name.strip().lower(), values)
    if len(bindings) != 1:
        context.events.append(Rejected(None, diagnostics.STEP_UNKNOWN_ROUTINE.at(call=call)))
        return None
    start_routine(context, bindings[0])
    return StepKind.ROUTINE


def _argument(context: StepContext, words: Words) -> Value:
    if words.lower == ['"']:
        return words.text.strip('"')
    if found := number(words):
        return found.value
    element = context.story.lexicon.element(words.name().key)
    return context.world.named(element)[0] if element else phrase_of(words.text)
