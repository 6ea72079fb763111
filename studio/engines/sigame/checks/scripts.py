"""Checks for scenarios that cannot work."""

from collections.abc import Iterator
from functools import partial

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemKind, Severity
from studio.engines.sigame import limits
from studio.engines.sigame.checks.findings import Finding, check_count
from studio.engines.sigame.model import Content, Group, NumberSet, Question, Ref, Step, Value
from studio.engines.sigame.runtime.state import Planned
from studio.engines.sigame.scripts.named import ANSWER_PARAMS
from studio.engines.sigame.siq.scalars import parse_integer
from studio.engines.sigame.steps.answerers import SetAnswerer
from studio.engines.sigame.steps.registry import STEP_TYPES, specs_of
from studio.engines.sigame.steps.showing import SHOW_CONTENT
from studio.engines.sigame.steps.step_type import ParamSpec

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
    QT_TRANSLATE_NOOP("sigame", "This step refers to “{name}”, which the question does not have."),
)
NEVER_REACHED = ProblemKind(
    Severity.WARNING,
    "script-unreachable",
    QT_TRANSLATE_NOOP("sigame", "This step is never reached: step {number} ends the question."),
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
    QT_TRANSLATE_NOOP(
        "sigame", "Stakes are either open, and the highest plays, or hidden, and everybody plays."
    ),
)
NOT_OFFICIAL = ProblemKind(
    Severity.WARNING,
    "script-not-official",
    QT_TRANSLATE_NOOP(
        "sigame", "The official game ignores “{title}” in a custom scenario, and scores otherwise."
    ),
)

_STEPS = QT_TRANSLATE_NOOP("sigame", "steps")
_VALUE_TYPES = {"content": Content, "group": Group, "numberSet": NumberSet}


def check_script(question: Question, plan: tuple[Planned, ...]) -> Iterator[Finding]:
    """Checks a question's own steps."""
    yield from check_count(question.script, limits.MEMBERS, _STEPS, "script")
    for index, step in enumerate(question.script):
        finding = partial(Finding, field="script", step=index)
        if step.type not in STEP_TYPES:
            yield finding(UNKNOWN_STEP.at(name=step.type))
        for spec in specs_of(step):
            if kind := _fault_of(spec, step, question):
                value = step.param(spec.name)
                name = value.name if isinstance(value, Ref) else ""
                yield finding(kind.at(title=spec.title or spec.name, name=name))
    yield from _check_order(question, plan)


def _fault_of(spec: ParamSpec, step: Step, question: Question) -> ProblemKind | None:
    value = step.param(spec.name)
    if value is None:
        return PARAMETER_MISSING if spec.is_required else None
    if isinstance(value, Ref):
        name = value.name
        value = question.param(name) if spec.may_refer else name
        if value is None:
            has_fallback = step.param("fallbackRefId") is not None
            is_optional = has_fallback or (name in ANSWER_PARAMS and not spec.is_required)
            # An unwritten question is reported as such, whatever its type.
            return None if is_optional or name == "question" else REFERS_TO_NOTHING
    if not _fits(spec, value):
        return BAD_VALUE
    return None if spec.is_official else NOT_OFFICIAL


def _fits(spec: ParamSpec, value: Value) -> bool:
    if not isinstance(value, str):
        return type(value) is _VALUE_TYPES.get(spec.kind)
    if spec.kind == "integer":
        return parse_integer(value) is not None
    return spec.kind == "text" or value in spec.choices


def _check_order(question: Question, plan: tuple[Planned, ...]) -> Iterator[Finding]:
    has_answerer = False
    showing = (i for i, step in enumerate(question.script) if step.type == SHOW_CONTENT.name)
    first_shown = next(showing, -1)
    for index, action in plan:
        if isinstance(action, SetAnswerer) and action.has_mismatched_stakes:
            yield Finding(BAD_STAKES.at(), "script", index)
        if action.needs_answerer and not has_answerer:
            yield Finding(ASKED_OF_NOBODY.at(), "script", index)
        if action.takes_answer and index < first_shown:
            yield Finding(ASKS_UNSEEN.at(), "script", index)
        has_answerer |= action.names_answerer
        if action.ends_question:
            if index + 1 < len(question.script):
                yield Finding(NEVER_REACHED.at(number=index + 1), "script", index + 1)
            return
    if not any(action.takes_answer for _, action in plan):
        yield Finding(NEVER_ASKS.at(), "script")
