"""The step in which the nearest number wins."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Step
from studio.engines.sigame.runtime import outcomes
from studio.engines.sigame.runtime.decisions import Decision, Do, Kind, Offer
from studio.engines.sigame.runtime.state import Phase, Play
from studio.engines.sigame.steps.asking import DURATION, RIGHT_ANSWER, Ask, duration_of
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec, StepType

_NUMBER = re.compile(r"[+-]?[0-9]{1,18}(\.[0-9]{1,18})?")
_SPELLINGS = str.maketrans(",−–", ".--")


def parse_number(text: str) -> Fraction | None:
    """A number as people type it: `1 500`, `3,14` or `−40`."""
    plain = "".join(text.split()).translate(_SPELLINGS)
    return Fraction(plain) if _NUMBER.fullmatch(plain) else None


@dataclass(frozen=True, slots=True)
class AskNearest(Ask):
    forbids_excess: bool
    charges_others: bool
    duration: int
    answers: tuple[str, ...] = ()

    @property
    def names_answerer(self) -> bool:
        return True

    def ask(self, play: Play) -> Play:
        if not (answerers := play.answerers or play.active):
            return play.telling(Kind.NOBODY_TO_ANSWER)
        obliged = play._replace(allowed=answerers).obliging(answerers)
        return obliged.waiting(Guesses(self, answerers))

    def settled(self, play: Play, guesses: dict[int, Fraction]) -> Play:
        target = parse_number(play.answer)
        distances = {
            player: abs(guess - target)
            for player, guess in guesses.items()
            if target is not None and not (self.forbids_excess and guess > target)
        }
        least = min(distances.values(), default=None)
        winners = tuple(sorted(player for player, far in distances.items() if far == least))
        for player in sorted(guesses):
            is_right = player in winners
            play = play.judged(player, is_right=is_right, scores=is_right or self.charges_others)
        play = play._replace(answerers=winners)
        return play.with_turn(winners[0]) if len(winners) == 1 else play

    def to_json(self) -> Json:
        rules = {"notOver": self.forbids_excess, "othersLose": self.charges_others}
        return {"step": "askNearest", **rules, "duration": self.duration, **self.answers_to_json()}


@dataclass(frozen=True, slots=True)
class Guesses(Phase):
    """Nobody is judged until all have answered. What is not a number is no answer."""

    action: AskNearest
    pending: tuple[int, ...]
    guesses: tuple[tuple[int, Fraction], ...] = ()

    def offers(self, play: Play) -> Iterator[Offer]:
        return (Offer(Do.ANSWER, player) for player in self.pending)

    def decide(self, play: Play, decision: Decision) -> Play:
        player, number = decision.player or 0, parse_number(decision.text or "")
        guesses = self.guesses if number is None else (*self.guesses, (player, number))
        if pending := tuple(other for other in self.pending if other != player):
            return play.waiting(replace(self, pending=pending, guesses=guesses))
        return self.action.settled(play, dict(guesses))


def _ask_nearest(arguments: Arguments) -> Iterator[AskNearest]:
    yield AskNearest(
        arguments.literal("nearest") == "notOver",
        arguments.literal("others") == "lose",
        duration_of(arguments),
        arguments.answers(RIGHT_ANSWER.name),
    )


ASK_NEAREST = StepType(
    "askNearest",
    QT_TRANSLATE_NOOP("sigame", "Ask for the nearest number"),
    QT_TRANSLATE_NOOP(
        "sigame",
        "All of A, or everybody if A is empty, name a number. The nearest gain S+ and become A.",
    ),
    (
        ParamSpec(
            "nearest",
            "choice",
            ("notOver",),
            QT_TRANSLATE_NOOP("sigame", "Who wins"),
            may_refer=False,
        ),
        ParamSpec(
            "others",
            "choice",
            ("lose",),
            QT_TRANSLATE_NOOP("sigame", "The others"),
            may_refer=False,
        ),
        RIGHT_ANSWER,
        DURATION,
    ),
    _ask_nearest,
    Step("askNearest"),
    outcomes=outcomes.OF_AN_ASK,
    is_official=False,
)
