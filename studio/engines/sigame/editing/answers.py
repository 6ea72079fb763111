"""The kinds of answer (text, options, number, point), and shortcuts for writing answers."""

import re
from dataclasses import replace
from enum import StrEnum
from itertools import count
from pathlib import PurePosixPath
from string import ascii_uppercase

from studio.engines.sigame.model import Content, Group, Item, Param, Question
from studio.engines.sigame.runtime.answers import Point
from studio.engines.sigame.scalars import parse_fraction

TYPE, OPTIONS, DEVIATION, DURATION = (
    "answerType",
    "answerOptions",
    "answerDeviation",
    "answerDuration",
)
_USUAL_OPTION_COUNT = 4
_BRACKETS = re.compile(r"\s*\(([^()]*)\)")
_CONJUNCTION = re.compile(r"\s+(and|и|et|&)\s+", re.IGNORECASE)


class AnswerKind(StrEnum):
    """The values of a question's `answerType`."""

    TEXT = ""
    OPTIONS = "select"
    NUMBER = "number"
    POINT = "point"
    CLIENT = "client"


_KINDS = {kind.value: kind for kind in AnswerKind}


def kind_of(question: Question) -> AnswerKind:
    """The game takes an unknown kind for text, and so do we."""
    return _KINDS.get(question.text_param(TYPE), AnswerKind.TEXT)


def has_written_answers(question: Question) -> bool:
    """Whether the right answers are words, rather than a label or coordinates."""
    return kind_of(question) in (AnswerKind.TEXT, AnswerKind.CLIENT)


def shown_answer(question: Question) -> str:
    """The right answer as a person would say it."""
    if kind_of(question) is AnswerKind.OPTIONS:
        chosen = [option for option in options_of(question) if option.name == question.answer]
        if chosen and option_item(chosen[0]).value:
            return f"{question.answer}. {option_item(chosen[0]).value}"
    return question.answer


def with_kind(question: Question, kind: AnswerKind) -> Question:
    """Changes the kind of answer, carrying written answers into options and back."""
    before = kind_of(question)
    if kind is before:
        return question
    if before is AnswerKind.OPTIONS:
        question = _options_as_answers(question)
    elif before is AnswerKind.POINT and Point.parse(question.answer):
        question = replace(question, right=question.right[1:] or ("",))
    question = question.with_param(TYPE, kind.value or None).with_param(DEVIATION, None)
    return _answers_as_options(question) if kind is AnswerKind.OPTIONS else question


def with_point(question: Question, point: Point) -> Question:
    """Sets the right point. A written answer that was there stays, after it."""
    is_replaced = not question.answer or Point.parse(question.answer) is not None
    text = ",".join(f"{round(number, 3):g}" for number in point)
    return replace(question, right=(text, *question.right[is_replaced:]))


def number_param(question: Question, name: str) -> float:
    """A parameter that holds a number; 0 if it is absent or is not one, as the game reads it."""
    return parse_fraction(question.text_param(name)) or 0


def with_number_param(question: Question, name: str, number: float) -> Question:
    return question.with_param(name, f"{number:.10g}" if number else None)


def options_of(question: Question, name: str = OPTIONS) -> tuple[Param, ...]:
    options = question.param(name)
    return options.params if isinstance(options, Group) else ()


def option_item(option: Param) -> Item:
    """The item that the game shows for an option: its first."""
    if isinstance(option.value, Content) and option.value.items:
        return option.value.items[0]
    return Item(option.value if isinstance(option.value, str) else "")


def with_option_item(question: Question, index: int, item: Item, name: str = OPTIONS) -> Question:
    options = list(options_of(question, name))
    value = options[index].value
    rest = value.items[1:] if isinstance(value, Content) else ()
    options[index] = replace(options[index], value=Content((item, *rest)))
    return question.with_param(name, Group(tuple(options)))


def with_new_option(question: Question, item: Item, name: str = OPTIONS) -> Question:
    options = options_of(question, name)
    taken = {option.name for option in options}
    label = next(label for label in map(_label, count()) if label not in taken)
    return question.with_param(name, Group((*options, Param(label, Content((item,))))))


def with_options_ordered(question: Question, order: list[int], name: str = OPTIONS) -> Question:
    """Keeps the options at these indexes, in this order. Labels stay put; the mark follows."""
    options = options_of(question, name)
    placed = tuple(replace(options[old], name=options[new].name) for new, old in enumerate(order))
    labels = {options[old].name: option.name for old, option in zip(order, placed, strict=True)}
    right = (labels.get(question.answer, ""), *question.right[1:])
    return replace(question, right=right).with_param(name, Group(placed) if placed else None)


def _label(index: int) -> str:
    lap, letter = divmod(index, len(ascii_uppercase))
    return ascii_uppercase[letter] + (str(lap + 1) if lap else "")


def _answers_as_options(question: Question) -> Question:
    if options_of(question):
        return question
    texts = [question.answer, *question.wrong]
    for text in texts + [""] * (_USUAL_OPTION_COUNT - len(texts)):
        question = with_new_option(question, Item(text))
    return replace(question, right=(_label(0), *question.right[1:]), wrong=())


def _options_as_answers(question: Question) -> Question:
    items = {option.name: option_item(option) for option in options_of(question)}
    if any(item.type != "text" for item in items.values()):
        return question  # pictures cannot become answers, so the options wait in the file
    right = items.pop(question.answer, Item()).value
    wrong = (*question.wrong, *(item.value for item in items.values() if item.value))
    return replace(question, right=(right, *question.right[1:]), wrong=wrong).with_param(
        OPTIONS, None
    )


def brackets_to_comment(question: Question) -> Question:
    """`Paris (since 987)` becomes the answer `Paris` and a comment."""
    remarks = [remark for answer in question.right for remark in _BRACKETS.findall(answer)]
    if not remarks:
        return question
    right = tuple(_BRACKETS.sub("", answer).strip() for answer in question.right)
    comments = "\n".join(filter(None, (question.info.comments, *remarks)))
    return replace(question, right=right, info=replace(question.info, comments=comments))


def with_both_orders(question: Question) -> Question:
    """For `Tom and Jerry`, accepts `Jerry and Tom` too."""
    splits = (_CONJUNCTION.split(answer) for answer in question.right)
    return _with_more_answers(
        question, [" ".join(parts[::-1]) for parts in splits if len(parts) == 3]
    )


def with_answer_from_file(question: Question) -> Question:
    """Accepts the name of the question's first file as an answer."""
    names = [PurePosixPath(item.value).stem for item in question.items() if item.media_key]
    return _with_more_answers(question, [name.replace("_", " ").strip() for name in names[:1]])


def _with_more_answers(question: Question, answers: list[str]) -> Question:
    new = [answer for answer in dict.fromkeys(answers) if answer and answer not in question.right]
    return replace(question, right=(*filter(None, question.right), *new)) if new else question
