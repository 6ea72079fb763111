"""Applies one step of a save: a seed, a typed line, or a routine whose time has come."""

import re
from itertools import groupby

from studio.engines.donjon.commands.abbreviations import expand
from studio.engines.donjon.commands.meaning import Question
from studio.engines.donjon.french.phrases import (
    article_length,
    join_words,
    phrase_of,
    plain,
    split_words,
)
from studio.engines.donjon.french.words import enumeration, fold
from studio.engines.donjon.runtime import diagnostics, rng
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.events import Rejected, RoutineScheduled
from studio.engines.donjon.runtime.instructions.calls import best_routines, start_routine
from studio.engines.donjon.runtime.instructions.flow import answer_choice
from studio.engines.donjon.runtime.interventions import Intervention
from studio.engines.donjon.runtime.state import Choice, State
from studio.engines.donjon.runtime.turns import run_command, take_answer
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.world.naming import name_of
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Thing, Value

_ALLOWED_AFTER_THE_END = re.compile(
    r"(?i)(annuler|recommencer|effacer|générer|afficher l.aide|commencer (une )?nouvelle partie)\b"
)
_NUMBER = re.compile(r"\s*([1-9]\d{0,8})")
_PIECE = re.compile(r'"[^"]*"|\S+')
_DECIMAL = re.compile(r"-?\d{1,30}([.,]\d{1,30})?")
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
    if (intervention := Intervention.of(step)) is not None:
        if intervention.apply(context.world):
            return StepKind.COMMAND
        context.events.append(Rejected(None, diagnostics.STEP_IMPOSSIBLE_CHANGE.at()))
        return None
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
    for _, passed in best_routines(story, timer.routine, values)[:1]:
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
    context.state = context.state._replace(pending=None)
    context.last_command = context.last_command and (context.last_command[0], index)
    take_answer(context, question.answers[index])
    return StepKind.ANSWER


def _ask_again(context: StepContext) -> None:
    keys = [key for key, _ in context.state.options]
    context.tell(
        f"Répondez par {enumeration(keys, 'ou')}." if keys else "Ce n’est pas la réponse attendue."
    )
    context.events.append(Rejected(None, diagnostics.STEP_NOT_AN_ANSWER.at()))


def _command(context: StepContext, typed: str) -> StepKind | None:
    line = expand(typed, context.story.abbreviations, context.story.verbs)
    if not line:
        context.events.append(Rejected(None, diagnostics.STEP_EMPTY.at()))
        return None
    if context.state.pending:
        context.state = context.state._replace(pending=None)
    if context.state.finished and not _ALLOWED_AFTER_THE_END.match(line):
        context.tell(_OVER)
        context.events.append(Rejected(None, diagnostics.STEP_AFTER_END.at()))
        return None
    # A line that opens with one of these is a tester's note.
    if not line.startswith(("*", "@")):
        context.last_command = line, None
        run_command(context, line, typed=True)
    return StepKind.COMMAND


def _routine(context: StepContext, call: str) -> StepKind | None:
    name, _, arguments = call.partition(" avec ")
    pieces = groupby(_PIECE.findall(arguments), lambda piece: piece.lower() == "et")
    values = [_argument(context, " ".join(words)) for is_et, words in pieces if not is_et]
    found = best_routines(context.story, name.strip().lower(), values)
    if len(found) != 1:
        context.events.append(Rejected(None, diagnostics.STEP_UNKNOWN_ROUTINE.at(call=call)))
        return None
    start_routine(context, found[0])
    return StepKind.ROUTINE


def _argument(context: StepContext, written: str) -> Value:
    if written[0] == written[-1] == '"':
        return written.strip('"')
    if number := _DECIMAL.fullmatch(written):
        return float(written.replace(",", ".")) if number[1] else int(written)
    words = split_words(written)
    name = join_words(words[article_length([plain(word) for word in words]) :])
    element = context.story.lexicon.element(fold(name))
    return context.world.first_named(element.id) if element else phrase_of(written)
