"""How long the official game keeps content on the screen, and so how long a round takes."""

from collections import defaultdict
from collections.abc import Sequence

from studio.engines.sigame.limits import WAIT_SECONDS
from studio.engines.sigame.model import Item, Question, Round
from studio.engines.sigame.play.deletion import final_question
from studio.engines.sigame.scripts.library import script_of
from studio.engines.sigame.steps.registry import plan_of
from studio.engines.sigame.steps.showing import Show, ShowRightAnswer

ANNOUNCEMENT_SECONDS = 2.2

_LETTERS_PER_SECOND = 20
_REFLECTION_SECONDS = 2
_IMAGE_SECONDS = 5
# These are guesses at what people take, where the game sets only a limit.
_USUAL_CLIP_SECONDS = 20
_USUAL_CHOICE_SECONDS = 6
_USUAL_ANSWER_SECONDS = 12


def screen_seconds(
    items: Sequence[Item], *, leads_to_ask: bool = False, clip_seconds: float = WAIT_SECONDS
) -> float:
    """Durations add up within a placement, and the longest placement decides."""
    totals: dict[str, float] = defaultdict(float)
    for item in items:
        if item.duration:
            seconds = item.duration
        elif item.type == "text":
            has_extra = not leads_to_ask and item.placement != "replic"
            seconds = len(item.value) / _LETTERS_PER_SECOND + _REFLECTION_SECONDS * has_extra
        else:
            seconds = _IMAGE_SECONDS if item.type == "image" else clip_seconds
        totals[item.placement] += seconds
    return min(max(totals.values(), default=ANNOUNCEMENT_SECONDS), WAIT_SECONDS)


def estimated_seconds(round_: Round) -> float:
    """A final plays one of its themes, after a choice for each of the others."""
    if not round_.is_final:
        cells = (q for theme in round_.themes for q in theme.questions if not q.is_empty_cell)
        return sum(_question_seconds(question, round_) for question in cells)
    times = [_question_seconds(q, round_) for q in map(final_question, round_.themes) if q]
    return sum(times) / len(times) + _USUAL_CHOICE_SECONDS * len(times) if times else 0


def _question_seconds(question: Question, round_: Round) -> float:
    total: float = _USUAL_CHOICE_SECONDS
    for _, action in plan_of(question, script_of(question, round_)):
        if isinstance(action, Show):
            total += screen_seconds(action.items, clip_seconds=_USUAL_CLIP_SECONDS)
        elif isinstance(action, ShowRightAnswer):
            total += screen_seconds([Item(action.value)])
        elif action.takes_answer:
            total += _USUAL_ANSWER_SECONDS
        elif action.names_answerer:
            total += ANNOUNCEMENT_SECONDS + _USUAL_CHOICE_SECONDS
    return total
