"""Finds, without playing it, where the official game departs from a `<script>`."""

from collections.abc import Iterator

from studio.core.messages import QT_TRANSLATE_NOOP, Message
from studio.engines.sigame.model import Question
from studio.engines.sigame.official.rules import (
    is_ask,
    names_several,
    official_steps,
    takes_hidden_stakes,
)
from studio.engines.sigame.runtime.state import Action
from studio.engines.sigame.steps.declarations import steps_of, with_defaults
from studio.engines.sigame.steps.prices import SetPrice
from studio.engines.sigame.steps.registry import plan_of, unofficial_parts

BY_HAND = QT_TRANSLATE_NOOP(
    "sigame", "It first tells the showman to play it by hand, and waits 15 s."
)

_HALTS = QT_TRANSLATE_NOOP(
    "sigame", "The game stops with an error at step {number}, which needs a single answerer."
)
_MAY_HALT = QT_TRANSLATE_NOOP(
    "sigame", "If nobody presses, the game stops with an error at step {number}."
)
_IGNORED = QT_TRANSLATE_NOOP("sigame", "It ignores “{title}”.")
_NO_DEFAULTS = QT_TRANSLATE_NOOP("sigame", "It ignores the defaults of the scenario's parameters.")
_REOPENS = QT_TRANSLATE_NOOP(
    "sigame", "At step {number}, a wrong answer opens the buttons and a right one takes the turn."
)
_TO_THE_LAST = QT_TRANSLATE_NOOP(
    "sigame", "If nobody was right, step {number} goes to the last player who answered."
)
_ONE_PRESS = QT_TRANSLATE_NOOP("sigame", "Whoever has pressed cannot press again at step {number}.")
_ONE_OF_SEVERAL = QT_TRANSLATE_NOOP("sigame", "Step {number} goes to only one of the answerers.")
_STAKES_STAND = QT_TRANSLATE_NOOP("sigame", "Step {number} does not change hidden stakes.")
_ONE_ANSWER = QT_TRANSLATE_NOOP("sigame", "Every ask is judged by the question's one right answer.")
_SHOWN_AS_ANSWER = QT_TRANSLATE_NOOP(
    "sigame", "Content after the first ask is shown as the answer, and may give it away."
)


def halts_of(question: Question) -> Iterator[Message]:
    """Where the game sends an error and stops, because a step has no single answerer."""
    has_several = has_pressed = False
    for step, action in plan_of(question, official_steps(question.script)):
        if _needs_one_answerer(action):
            yield Message(_MAY_HALT if has_pressed else _HALTS, number=step + 1)
        if is_ask(action, "button"):
            has_pressed = True
        elif names_several(action):
            has_several = True
        elif action.names_answerer or action.ends_question or (has_several and action.takes_answer):
            return


def differences_of(question: Question) -> Iterator[Message]:
    yield Message(BY_HAND)
    for written in steps_of(question.script):
        yield from (Message(_IGNORED, title=title) for title in unofficial_parts(written))
    if with_defaults(question, question.script) is not question:
        yield Message(_NO_DEFAULTS)
    plan = plan_of(question, official_steps(question.script))
    has_buttons = any(is_ask(action, "button") for _, action in plan)
    earlier: list[Action] = []
    for step, action in plan:
        naming = next((each for each in reversed(earlier) if each.names_answerer), None)
        is_after_button = naming is not None and is_ask(naming, "button")
        is_for_several = naming is not None and names_several(naming)
        asks = [index for index, each in enumerate(earlier) if each.takes_answer]
        is_second_ask = action.takes_answer and bool(asks)
        faults = {
            _REOPENS: is_ask(action, "direct") and has_buttons and not is_for_several,
            _TO_THE_LAST: is_after_button
            and (action.needs_answerer or _needs_one_answerer(action)),
            _ONE_PRESS: is_ask(action, "button") and any(is_ask(a, "button") for a in earlier),
            _ONE_OF_SEVERAL: is_for_several and _needs_one_answerer(action),
            _STAKES_STAND: isinstance(action, SetPrice) and any(map(takes_hidden_stakes, earlier)),
            _ONE_ANSWER: is_second_ask,
            _SHOWN_AS_ANSWER: is_second_ask and any(a.takes_screen for a in earlier[asks[0] :]),
        }
        for text in (text for text, is_found in faults.items() if is_found):
            yield Message(text, number=step + 1) if "{number}" in text.source else Message(text)
        earlier.append(action)


def _needs_one_answerer(action: Action) -> bool:
    numbers = action.numbers if isinstance(action, SetPrice) else None
    has_choice = numbers is not None and not 0 < numbers.minimum == numbers.maximum
    return has_choice or action.ends_question
