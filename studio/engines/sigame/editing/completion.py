"""How far a question is written."""

from collections.abc import Iterable
from enum import Enum, auto

from studio.engines.sigame.model import NO_INFO, NOTHING_UNKNOWN, Question, is_blank
from studio.engines.sigame.scripts.library import asks_nothing


class Completion(Enum):
    EMPTY_CELL = auto()
    BLANK = auto()
    STARTED = auto()
    FILLED = auto()


def completion_of(question: Question) -> Completion:
    if question.is_empty_cell:
        return Completion.EMPTY_CELL
    if asks_nothing(question):
        return Completion.FILLED
    items = question.all_items() if question.script else question.items()
    asks = any(item.value.strip() for item in items)
    is_judged_by_page = question.text_param("answerType") == "client"
    answers = bool(question.answer.strip() or question.items("answer")) or (
        asks and is_judged_by_page
    )
    if asks and answers:
        return Completion.FILLED
    return Completion.STARTED if asks or answers else Completion.BLANK


def is_placeholder(question: Question) -> bool:
    """Whether it holds nothing but a price, so that replacing it loses no work."""
    return (
        not (question.type or question.script or any(question.right) or question.wrong)
        and all(is_blank(param.value) for param in question.params)
        and (question.info, question.unknown) == (NO_INFO, NOTHING_UNKNOWN)
    )


def count_filled(questions: Iterable[Question]) -> tuple[int, int]:
    """How many questions are filled, and how many there are; empty cells are not questions."""
    completions = [completion_of(question) for question in questions]
    return completions.count(Completion.FILLED), len(completions) - completions.count(
        Completion.EMPTY_CELL
    )
