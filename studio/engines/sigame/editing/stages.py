"""How far a question is written."""

from collections.abc import Iterable
from enum import Enum, auto

from studio.engines.sigame.model import NO_INFO, NOTHING_UNKNOWN, Question, is_blank

GIFT_TYPE = "secretNoQuestion"


class Stage(Enum):
    EMPTY_CELL = auto()
    BLANK = auto()
    STARTED = auto()
    FILLED = auto()


def stage_of(question: Question) -> Stage:
    if question.is_empty_cell:
        return Stage.EMPTY_CELL
    if question.type == GIFT_TYPE:  # it has nothing to ask
        return Stage.FILLED
    items = question.all_items() if question.script else question.items()
    asks = any(item.value.strip() for item in items)
    answers = bool(question.answer.strip() or question.items("answer"))
    if asks and answers:
        return Stage.FILLED
    return Stage.STARTED if asks or answers else Stage.BLANK


def is_placeholder(question: Question) -> bool:
    """Whether it holds nothing but a price, so that replacing it loses no work."""
    return (
        not (question.type or question.script or any(question.right) or question.wrong)
        and all(is_blank(param.value) for param in question.params)
        and (question.info, question.unknown) == (NO_INFO, NOTHING_UNKNOWN)
    )


def count_filled(questions: Iterable[Question]) -> tuple[int, int]:
    """How many questions are filled, and how many there are; empty cells are not questions."""
    stages = [stage_of(question) for question in questions]
    return stages.count(Stage.FILLED), len(stages) - stages.count(Stage.EMPTY_CELL)
