"""Checks for scenarios that cannot work."""

from collections.abc import Iterator
from functools import partial

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import Problem, ProblemKind, Severity
from studio.engines.sigame.checks.findings import Finding
from studio.engines.sigame.model import (
    Content,
    Group,
    NumberSet,
    Question,
    Ref,
    Script,
    Step,
    Value,
)
from studio.engines.sigame.runtime.answers import TEXT_ANSWER
from studio.engines.sigame.runtime.formulas import formula_fault
from studio.engines.sigame.runtime.state import Planned
from studio.engines.sigame.scalars import parse_integer
from studio.engines.sigame.scripts.flow import leading_to, reachable
from studio.engines.sigame.scripts.parameters import ANSWER_PARAMS, parameter_label
from studio.engines.sigame.steps.answer_types import RemoveOptions, SetAnswerType
from studio.engines.sigame.steps.answerers import SetAnswerer
from studio.engines.sigame.steps.asking import Ask
from studio.engines.sigame.steps.declarations import steps_of, with_defaults
from studio.engines.sigame.steps.nearest import AskNearest, parse_number
from studio.engines.sigame.steps.registry import (
    STEP_TYPES,
    outcomes_of,
    specs_of,
    transitions_of,
)
from studio.engines.sigame.steps.showing import SHOW_CONTENT
from studio.engines.sigame.steps.step_type import ParamSpec
from studio.engines.sigame.steps.transitions import targets_of

ASKED_OF_NOBODY = ProblemKind(
    Severity.ERROR,
    "script-nobody-answers",
    QT_TRANSLATE_NOOP("sigame", "This step needs an answerer, but no step before it names one."),
)
NEVER_ASKS = ProblemKind(
    Severity.WARNING,
    "script-never-asks",
    QT_TRANSLATE_NOOP("sigame", "The scenario never asks for an answer, so nobody can score."),
)
ASKS_UNSEEN = ProblemKind(
    Severity.WARNING,
    "script-asks-first",
    QT_TRANSLATE_NOOP("sigame", "This step asks for an answer before any content is shown."),
)
REFERS_TO_NOTHING = ProblemKind(
    Severity.ERROR,
    "script-empty-reference",
    QT_TRANSLATE_NOOP("sigame", "This step needs “{name}”, which the question leaves empty."),
)
NEVER_REACHED = ProblemKind(
    Severity.WARNING,
    "script-unreachable",
    QT_TRANSLATE_NOOP("sigame", "This step is never reached: nothing leads to it."),
)
ENDLESS_LOOP = ProblemKind(
    Severity.ERROR,
    "script-endless-loop",
    QT_TRANSLATE_NOOP(
        "sigame", "This step leads back to step {number}, and nothing leads out of that loop."
    ),
)
LEADS_NOWHERE = ProblemKind(
    Severity.ERROR,
    "script-unknown-target",
    QT_TRANSLATE_NOOP(
        "sigame", "“{title}” leads to a step that is not there, so the play goes on."
    ),
)
BAD_FORMULA = ProblemKind(
    Severity.ERROR,
    "script-bad-formula",
    QT_TRANSLATE_NOOP("sigame", "The formula of “{title}” cannot be read: {cause}."),
)
BAD_ANSWER = ProblemKind(
    Severity.ERROR,
    "script-bad-answer",
    QT_TRANSLATE_NOOP("sigame", "Nobody can give “{answer}” as the answer to this step."),
)
NO_OPTIONS = ProblemKind(
    Severity.WARNING,
    "script-no-options",
    QT_TRANSLATE_NOOP("sigame", "This step removes options, but the answer has none here."),
)
UNKNOWN_STEP = ProblemKind(
    Severity.WARNING,
    "script-unknown-step",
    QT_TRANSLATE_NOOP("sigame", "The game does not know the step “{name}”, and skips it."),
)
PARAMETER_MISSING = ProblemKind(
    Severity.ERROR,
    "script-parameter-missing",
    QT_TRANSLATE_NOOP("sigame", "This step does nothing until “{title}” is filled in."),
)
BAD_VALUE = ProblemKind(
    Severity.ERROR,
    "script-bad-value",
    QT_TRANSLATE_NOOP("sigame", "This step cannot use the value that “{title}” is given."),
)
BAD_STAKES = ProblemKind(
    Severity.ERROR,
    "script-bad-stakes",
    QT_TRANSLATE_NOOP("sigame", "With open stakes, only the highest bidder can play."),
)

_VALUE_TYPES = {"content": Content, "answer": Content, "group": Group, "numberSet": NumberSet}


def check_script(question: Question, plan: tuple[Planned, ...]) -> Iterator[Finding]:
    """Checks a question's own steps."""
    steps, filled = steps_of(question.script), with_defaults(question, question.script)
    targets = targets_of(steps)
    for index, step in enumerate(steps):
        finding = partial(Finding, field="script", step=index)
        if step.type not in STEP_TYPES:
            yield finding(UNKNOWN_STEP.at(name=step.type))
        for spec in specs_of(step):
            if problem := _fault_of(spec, step, filled):
                yield finding(problem)
        for outcome in outcomes_of(step):
            if (target := step.param(outcome.name)) and target not in targets:
                yield finding(LEADS_NOWHERE.at(title=outcome.title))
    yield from _check_flow(steps)
    yield from _check_order(steps, plan)
    yield from _check_answers(question, plan)


def _fault_of(spec: ParamSpec, step: Step, question: Question) -> Problem | None:
    value, title = step.param(spec.name), spec.title or spec.name
    if value is None:
        return PARAMETER_MISSING.at(title=title) if spec.is_required else None
    if isinstance(value, Ref):
        name = value.name
        value = question.param(name) if spec.may_refer else name
        if value is None:
            has_fallback = step.param("fallbackRefId") is not None
            is_optional = has_fallback or (name in ANSWER_PARAMS and not spec.is_required)
            # An unwritten question is reported as such, whatever its type.
            if is_optional or name == "question":
                return None
            return REFERS_TO_NOTHING.at(name=parameter_label(name, question.script))
    if not _fits(spec, value):
        return BAD_VALUE.at(title=title)
    cause = formula_fault(str(value)) if spec.kind == "formula" else None
    return BAD_FORMULA.at(title=title, cause=cause) if cause else None


def _fits(spec: ParamSpec, value: Value) -> bool:
    if not isinstance(value, str):
        return type(value) is _VALUE_TYPES.get(spec.kind)
    if spec.kind == "integer":
        return parse_integer(value) is not None
    return spec.kind in ("text", "answer", "formula") or value in spec.choices


def _check_flow(steps: Script) -> Iterator[Finding]:
    transitions = transitions_of(steps)
    reached = reachable(transitions, [0])
    for index in range(len(steps)):
        if index not in reached and index - 1 in reached:
            yield Finding(NEVER_REACHED.at(), "script", index)
    trapped = reached - leading_to(transitions, [len(steps)])
    loops = {source: target for source, _, target in transitions if target <= source in trapped}
    for source, target in loops.items():
        if source in reachable(transitions, [target]):
            yield Finding(ENDLESS_LOOP.at(number=target + 1), "script", source)


def _check_order(steps: Script, plan: tuple[Planned, ...]) -> Iterator[Finding]:
    """Finds what is wrong on every way to a step. Bots find what is wrong on only some."""
    transitions = transitions_of(steps)

    def after(sources: set[int]) -> set[int]:
        return reachable(transitions, {t.target for t in transitions if t.source in sources})

    reached = reachable(transitions, [0])
    played = [planned for planned in plan if planned.step in reached]
    showing = {index for index in reached - {len(steps)} if steps[index].type == SHOW_CONTENT.name}
    after_content = after(showing)
    after_naming = after({index for index, action in played if action.names_answerer})
    for index, action in played:
        if isinstance(action, SetAnswerer) and action.has_mismatched_stakes:
            yield Finding(BAD_STAKES.at(), "script", index)
        if action.needs_answerer and index not in after_naming:
            yield Finding(ASKED_OF_NOBODY.at(), "script", index)
        if action.takes_answer and showing and index not in after_content:
            yield Finding(ASKS_UNSEEN.at(), "script", index)
    if not any(action.takes_answer or action.ends_question for _, action in played):
        yield Finding(NEVER_ASKS.at(), "script")


def _check_answers(question: Question, plan: tuple[Planned, ...]) -> Iterator[Finding]:
    answer_type = TEXT_ANSWER
    for index, action in plan:
        if isinstance(action, SetAnswerType):
            answer_type = action.answer_type
        elif isinstance(action, RemoveOptions) and not answer_type.options:
            yield Finding(NO_OPTIONS.at(), "script", index)
        elif isinstance(action, AskNearest):
            answer = (action.answers or (question.answer,))[0]
            if answer.strip() and parse_number(answer) is None:
                yield Finding(BAD_ANSWER.at(answer=answer), "script", index)
        elif isinstance(action, Ask) and action.answers and answer_type.is_automatic:
            answer = action.answers[0]
            if answer and not answer_type.accepts(answer, answer):
                yield Finding(BAD_ANSWER.at(answer=answer), "script", index)
