"""How a step may turn out. Each outcome can lead to another step."""

from typing import NamedTuple

from studio.core.messages import QT_TRANSLATE_NOOP, Text


class Outcome(NamedTuple):
    name: str
    """The step's parameter that says where the outcome leads."""
    title: Text


DONE = Outcome("next", QT_TRANSLATE_NOOP("sigame", "Afterwards"))
RIGHT = Outcome("onRight", QT_TRANSLATE_NOOP("sigame", "Right answer"))
"""Somebody was right."""
WRONG = Outcome("onWrong", QT_TRANSLATE_NOOP("sigame", "Wrong answer"))
"""Somebody was wrong, and nobody was right."""
NO_ANSWER = Outcome("onNoAnswer", QT_TRANSLATE_NOOP("sigame", "No answer"))
OF_AN_ASK = (RIGHT, WRONG, NO_ANSWER)
