"""Takes in one step of a save: a seed, a typed line, or a routine whose time has come."""

import re

from studio.engines.donjon.commands.abbreviations import expand
from studio.engines.donjon.commands.meaning import Question
from studio.engines.donjon.french.phrases import phrase_of
from studio.engines.donjon.french.words import enumeration
from studio.engines.donjon.runtime import chance, mistakes
from studio.engines.donjon.runtime.events import Rejected, RoutineScheduled
from studio.engines.donjon.runtime.instructions.calls import bind, start_routine
from studio.engines.donjon.runtime.instructions.flow import answer_choice
from studio.engines.donjon.runtime.naming import name_of
from studio.engines.donjon.runtime.session import Session
from studio.engines.donjon.runtime.state import Choice, State
from studio.engines.donjon.runtime.turns import obey, take_answer
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.syntax.phrases import number
from studio.engines.donjon.syntax.reporter import Reporter
from studio.engines.donjon.syntax.source import Source
from studio.engines.donjon.syntax.tokens import tokenize
from studio.engines.donjon.syntax.words import Words
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import Thing, Value

_ALLOWED_AFTER_THE_END = re.compile(
    r"(?i)(annuler|recommencer|effacer|générer|afficher l.aide|commencer (une )?nouvelle partie)\b"
)
_NUMBER = re.compile(r"\s*([1-9]\d{0,8})")
_OVER = "L’histoire est finie. Tapez {-recommencer-} pour rejouer, ou {-annuler-} pour revenir."


def take(session: Session, step: Step) -> StepKind | None:
    """Set a step going. Says what it turned out to be, or None if it does not fit here."""
    state = session.state
    if step.kind is StepKind.SEED:
        # The first seed has already served the opening, whose draws it must not repeat.
        if state.past is not None:
            session.state = state._replace(random=chance.seeded(step.value))
        return StepKind.SEED
    if step.kind is StepKind.ROUTINE:
        return _routine(session, step.value)
    if isinstance(state.pending, Choice):
        if answer_choice(session, state.pending, step.value):
            return StepKind.ANSWER
        _ask_again(session)
        return None
    if isinstance(state.pending, Question) and (found := _NUMBER.match(step.value.strip() or "1")):
        return _answer(session, state.pending, int(found[1]) - 1)
    return _command(session, step.value)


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


def _answer(session: Session, question: Question, index: int) -> StepKind | None:
    if index >= len(question.answers):
        _ask_again(session)
        return None
    line = session.state.last_command
    session.state = session.state._replace(pending=None, last_command=line and (line[0], index))
    take_answer(session, question.answers[index])
    return StepKind.ANSWER


def _ask_again(session: Session) -> None:
    keys = [key for key, _ in session.state.options]
    session.tell(
        f"Répondez par {enumeration(keys, 'ou')}." if keys else "Ce n’est pas la réponse attendue."
    )
    session.events.append(Rejected(None, mistakes.STEP_NOT_AN_ANSWER.at()))


def _command(session: Session, typed: str) -> StepKind | None:
    story = session.story
    line = expand(typed, story.abbreviations, story.verbs)
    if not line:
        session.events.append(Rejected(None, mistakes.STEP_EMPTY.at()))
        return None
    session.state = session.state._replace(pending=None)
    if session.state.finished and not _ALLOWED_AFTER_THE_END.match(line):
        session.tell(_OVER)
        session.events.append(Rejected(None, mistakes.STEP_AFTER_END.at()))
        return None
    # A line that opens with one of these is a tester's note.
    if not line.startswith(("*", "@")):
        session.state = session.state._replace(last_command=(line, None))
        obey(session, line, typed=True)
    return StepKind.COMMAND


def _routine(session: Session, call: str) -> StepKind | None:
    name, _, arguments = call.partition(" avec ")
    source = Source(None, arguments)
    words = Words(source, tuple(tokenize(arguments)), Reporter())
    values = [_argument(session, each) for each in words.split(("et",))]
    bindings = bind(session.story, name.strip().lower(), values)
    if len(bindings) != 1:
        session.events.append(Rejected(None, mistakes.STEP_UNKNOWN_ROUTINE.at(call=call)))
        return None
    start_routine(session, bindings[0])
    return StepKind.ROUTINE


def _argument(session: Session, words: Words) -> Value:
    if words.lower == ['"']:
        return words.text.strip('"')
    if found := number(words):
        return found.value
    element = session.story.lexicon.element(words.name().key)
    return session.world.named(element)[0] if element else phrase_of(words.text)
