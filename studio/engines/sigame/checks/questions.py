"""Checks that need nothing but one question and the kind of its round."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.core.problems import ProblemKind, Severity
from studio.engines.sigame import limits
from studio.engines.sigame.checks.duplicates import Signature, normalised
from studio.engines.sigame.checks.findings import (
    Finding,
    check_info,
    check_text,
    question_fix,
)
from studio.engines.sigame.checks.official import check_in_sigame
from studio.engines.sigame.checks.prose import check_prose
from studio.engines.sigame.checks.scripts import check_script
from studio.engines.sigame.model import (
    MEDIA_FOLDERS,
    NO_INFO,
    Item,
    NumberSet,
    Param,
    Question,
    Round,
    Script,
    items_in,
)
from studio.engines.sigame.runtime.answers import TEXT_ANSWER, AnswerType
from studio.engines.sigame.runtime.state import Planned
from studio.engines.sigame.scalars import INTEGER_RANGE
from studio.engines.sigame.scripts.library import script_of
from studio.engines.sigame.scripts.parameters import referred_names
from studio.engines.sigame.steps.answer_types import SetAnswerType
from studio.engines.sigame.steps.asking import Ask
from studio.engines.sigame.steps.registry import plan_of
from studio.engines.sigame.steps.showing import Show

NOT_WRITTEN = ProblemKind(
    Severity.WARNING,
    "question-blank",
    QT_TRANSLATE_NOOP("sigame", "The question is not written yet."),
)
NO_CONTENT = ProblemKind(
    Severity.WARNING,
    "question-no-text",
    QT_TRANSLATE_NOOP("sigame", "The question has no text or media."),
)
NO_ANSWER = ProblemKind(
    Severity.WARNING,
    "question-no-answer",
    QT_TRANSLATE_NOOP("sigame", "The question has no right answer."),
)
GIVEN_AWAY = ProblemKind(
    Severity.WARNING,
    "answer-given-away",
    QT_TRANSLATE_NOOP("sigame", "The question's own text gives away the answer “{answer}”."),
)
UNKNOWN_TYPE = ProblemKind(
    Severity.ERROR,
    "question-unknown-type",
    QT_TRANSLATE_NOOP(
        "sigame", "The type “{name}” has no scenario, so the game skips the question."
    ),
)
BAD_PRICE = ProblemKind(
    Severity.WARNING,
    "bad-price",
    QT_TRANSLATE_NOOP("sigame", "The game cannot play for the price {price}."),
)
BAD_RANGE = ProblemKind(
    Severity.WARNING,
    "bad-price-range",
    QT_TRANSLATE_NOOP("sigame", "The game plays the prices {written} as {played}."),
)
UNEVEN_RANGE = ProblemKind(
    Severity.WARNING,
    "uneven-price-range",
    QT_TRANSLATE_NOOP("sigame", "Steps of {step} from {minimum} do not arrive at {maximum}."),
)
TOO_FEW_OPTIONS = ProblemKind(
    Severity.WARNING,
    "too-few-options",
    QT_TRANSLATE_NOOP("sigame", "With fewer than two options, the answer is taken as a text."),
)
BLANK_OPTION = ProblemKind(
    Severity.WARNING, "blank-option", QT_TRANSLATE_NOOP("sigame", "Option {label} is blank.")
)
UNREACHABLE_ANSWER = ProblemKind(
    Severity.ERROR,
    "answer-unreachable",
    QT_TRANSLATE_NOOP("sigame", "Nobody can answer rightly: “{answer}” is not {form}."),
)
NOT_SHOWN = ProblemKind(
    Severity.WARNING,
    "item-not-shown",
    QT_TRANSLATE_NOOP("sigame", "The game skips an item of type “{kind}” placed as “{placement}”."),
)

_FORMS = {
    "select": QT_TRANSLATE_NOOP("sigame", "one of the options"),
    "number": QT_TRANSLATE_NOOP("sigame", "a whole number"),
    "point": QT_TRANSLATE_NOOP("sigame", "a point on the picture"),
}
_USE_RANGE = QT_TRANSLATE_NOOP("sigame", "Write the prices as they are played")
_OFFERS_A_CHOICE = re.compile(r" (or|или|либо|ou) ")
_SHORTEST_GIVEAWAY = 3


class MediaUse(NamedTuple):
    """An image, a sound, a video or a page that a question shows: packed, or a link."""

    item: Item
    field: str
    step: int | None


class QuestionFacts(NamedTuple):
    findings: tuple[Finding, ...] = ()
    media: tuple[MediaUse, ...] = ()
    signature: Signature | None = None


def examine(question: Question, round_: Round) -> QuestionFacts:
    holders = [(param, param.name, None) for param in question.params] + [
        (param, "script", index)
        for index, step in enumerate(question.script)
        for param in step.params
    ]
    media = tuple(
        MediaUse(item, field, step)
        for param, field, step in holders
        for item in items_in((param,))
        if item.type in MEDIA_FOLDERS
    )
    if question.is_empty_cell:
        return QuestionFacts(media=media)
    script = script_of(question, round_)
    plan = plan_of(question, script)
    answer_type = _answer_type(plan)
    asked = _asked_items(plan)
    text = normalised(" ".join(item.value for item in asked if item.type == "text"))
    findings = [*_check_whole(question, script, plan, answer_type), *_check_limits(question)]
    findings += check_prose(question)
    findings += check_in_sigame(question, round_, plan)
    if not answer_type.options:
        findings += _check_giveaway(question, text)
    for param, field, step in holders:
        findings += [
            f._replace(field=field, step=step) for f in _check_param(param, question, step)
        ]
    return QuestionFacts(tuple(findings), media, Signature.of(question, asked, text, answer_type))


def _answer_type(plan: tuple[Planned, ...]) -> AnswerType:
    """The form in which the question's own answer is given."""
    answer_type = TEXT_ANSWER
    for _, action in plan:
        if isinstance(action, Ask) and not action.answers:
            break
        if isinstance(action, SetAnswerType):
            answer_type = action.answer_type
    return answer_type


def _asked_items(plan: tuple[Planned, ...]) -> list[Item]:
    """What the players have seen when they are first asked."""
    items: list[Item] = []
    for _, action in plan:
        if action.takes_answer:
            break
        if isinstance(action, Show):
            items += action.items
    return items


def _check_whole(
    question: Question, script: Script, plan: tuple[Planned, ...], answer_type: AnswerType
) -> Iterator[Finding]:
    if not script:
        yield Finding(UNKNOWN_TYPE.at(name=question.type), "type")
    if question.script:
        yield from check_script(question, plan)
    names = referred_names(script)
    lacks_content = "question" in names and not any(i.value.strip() for i in question.items())
    lacks_answer = (
        any(isinstance(action, Ask) and not action.answers for _, action in plan)
        and answer_type.name != "client"
        and not question.answer.strip()
        and (answer_type.is_automatic or not question.items("answer"))
    )
    if lacks_content:
        yield Finding((NOT_WRITTEN if lacks_answer else NO_CONTENT).at(), "question")
    elif lacks_answer:
        yield Finding(NO_ANSWER.at(), "right")
    answer = question.answer
    if answer.strip() and answer_type.is_automatic and not answer_type.accepts(answer, answer):
        yield Finding(UNREACHABLE_ANSWER.at(answer=answer, form=_FORMS[answer_type.name]), "right")
    wants_options = "answerType" in names and question.param("answerType") == "select"
    if wants_options and not answer_type.options:
        yield Finding(TOO_FEW_OPTIONS.at(), "answerOptions")
    for label, item in answer_type.options:
        if not item.value.strip():
            yield Finding(BLANK_OPTION.at(label=label), "answerOptions")


def _check_limits(question: Question) -> Iterator[Finding]:
    if question.price < 0 or question.price not in INTEGER_RANGE:
        yield Finding(BAD_PRICE.at(price=question.price), "price")
    for field, answers in (("right", question.right), ("wrong", question.wrong)):
        for answer in answers:
            yield from check_text(answer, field)
    if question.info is not NO_INFO:
        yield from check_info(question.info)


def _check_giveaway(question: Question, text: str) -> Iterator[Finding]:
    for answer in question.right:
        words = normalised(answer)
        is_there = len(words) >= _SHORTEST_GIVEAWAY and f" {words} " in f" {text} "
        if is_there and not _OFFERS_A_CHOICE.search(text):
            yield Finding(GIVEN_AWAY.at(answer=answer), "question")
            return


def _check_param(param: Param, question: Question, step: int | None) -> Iterator[Finding]:
    value = param.value
    if isinstance(value, str):
        yield from check_text(value, "")
    elif isinstance(value, NumberSet):
        yield from _check_range(param.name, value, question, step)
    for item in items_in((param,)):
        yield from check_text(item.value, "")
        if (item.type, item.placement) not in limits.SHOWN_PAIRINGS:
            yield Finding(NOT_SHOWN.at(kind=item.type, placement=item.placement))


def _check_range(
    name: str, numbers: NumberSet, question: Question, step: int | None
) -> Iterator[Finding]:
    played = numbers.corrected()
    is_single_price = numbers.minimum == numbers.maximum >= 0
    if played != numbers and not is_single_price:
        fix = question_fix(question.uid, lambda q: q.with_param(name, played), _USE_RANGE)
        fixes = [fix] if step is None else []
        yield Finding(BAD_RANGE.at(fixes=fixes, written=str(numbers), played=str(played)))
    elif played.step and (played.maximum - played.minimum) % played.step:
        yield Finding(
            UNEVEN_RANGE.at(step=played.step, minimum=played.minimum, maximum=played.maximum)
        )
