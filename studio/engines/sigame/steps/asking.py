"""Steps that take answers and score them."""

from collections.abc import Iterator
from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Param, Ref, Step
from studio.engines.sigame.runtime.decisions import Decision, Do, Kind, Offer
from studio.engines.sigame.runtime.state import Action, Phase, Play
from studio.engines.sigame.siq.scalars import parse_integer
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec, StepType


@dataclass(frozen=True, slots=True)
class AskAnswer(Action):
    mode: str
    duration: int
    takes_answer = True

    @property
    def names_answerer(self) -> bool:
        return self.mode == "button"

    @property
    def needs_answerer(self) -> bool:
        return self.mode == "direct"

    def run(self, play: Play) -> Play:
        if self.mode == "button":
            return _open_button(play)
        if self.mode != "direct":
            return play
        if not play.answerers:
            return play.telling(Kind.NOBODY_TO_ANSWER)
        obliged = play._replace(allowed=play.answerers).obliging(play.answerers)
        return obliged.waiting(DirectAnswers(play.answerers))

    def to_json(self) -> Json:
        return {"step": "askAnswer", "mode": self.mode, "duration": self.duration}


@dataclass(frozen=True, slots=True)
class Accept(Action):
    ends_question = True

    @property
    def needs_answerer(self) -> bool:
        return True

    def run(self, play: Play) -> Play:
        if not play.answerers:
            return play.telling(Kind.NOBODY_TO_ANSWER)
        for player in play.answerers:
            play = play.scoring(player, is_right=True)
        return play.with_turn(play.answerers[0]) if len(play.answerers) == 1 else play

    def to_json(self) -> Json:
        return {"step": "accept"}


def _open_button(play: Play) -> Play:
    play = play._replace(answerers=())
    is_one_option_left = len(play.answer_type.options) - len(play.tried) == 1
    return play.waiting(Button()) if play.allowed and not is_one_option_left else play


def _without(play: Play, player: int | None) -> Play:
    return play._replace(allowed=tuple(p for p in play.allowed if p != player))


def _answer_offers(play: Play, player: int) -> Iterator[Offer]:
    if play.answer_type.is_automatic:
        labels = tuple(label for label in play.answer_type.labels if label not in play.tried)
        yield Offer(Do.ANSWER, player, labels=labels)
    else:
        yield Offer(Do.RIGHT, player)
        yield Offer(Do.WRONG, player)


def _is_right(play: Play, decision: Decision) -> bool:
    if decision.do is Do.ANSWER:
        return play.answer_type.accepts(decision.text or "", play.question.answer)
    return decision.do is Do.RIGHT


class Button(Phase):
    """Waits for one of P to press."""

    __slots__ = ()

    def offers(self, play: Play) -> Iterator[Offer]:
        for player in play.allowed:
            yield Offer(Do.PRESS, player)
            yield Offer(Do.PASS, player)
        yield Offer(Do.TIMEOUT)

    def decide(self, play: Play, decision: Decision) -> Play:
        if decision.do is Do.PRESS:
            return play.obliging((decision.player or 0,)).waiting(ButtonAnswer())
        return _open_button(_without(play, decision.player)) if decision.do is Do.PASS else play


class ButtonAnswer(Phase):
    """Waits for the answer of the player who pressed."""

    __slots__ = ()

    def offers(self, play: Play) -> Iterator[Offer]:
        return _answer_offers(play, play.answerers[0])

    def decide(self, play: Play, decision: Decision) -> Play:
        player, is_right = play.answerers[0], _is_right(play, decision)
        play = play.scoring(player, is_right=is_right)
        if is_right:
            return play.with_turn(player)
        if play.answer_type.options:
            play = play._replace(tried=(*play.tried, decision.text or ""))
        return _open_button(_without(play, player))


@dataclass(frozen=True, slots=True)
class DirectAnswers(Phase):
    pending: tuple[int, ...]

    def offers(self, play: Play) -> Iterator[Offer]:
        for player in self.pending:
            yield from _answer_offers(play, player)

    def decide(self, play: Play, decision: Decision) -> Play:
        play = play.scoring(decision.player or 0, is_right=_is_right(play, decision))
        pending = tuple(player for player in self.pending if player != decision.player)
        return play.waiting(DirectAnswers(pending)) if pending else play


def _ask_answer(arguments: Arguments) -> Iterator[Action]:
    if mode := arguments.literal("mode"):
        yield AskAnswer(mode, max(0, parse_integer(arguments.text("duration")) or 0))


ASK_ANSWER = StepType(
    "askAnswer",
    QT_TRANSLATE_NOOP("sigame", "Ask for the answer"),
    QT_TRANSLATE_NOOP("sigame", "Takes answers and scores them: on the button, or from all of A."),
    (
        ParamSpec(
            "mode",
            "choice",
            ("button", "direct"),
            QT_TRANSLATE_NOOP("sigame", "Ask"),
            may_refer=False,
            is_required=True,
        ),
        ParamSpec("duration", "integer", (), QT_TRANSLATE_NOOP("sigame", "Seconds to answer")),
    ),
    _ask_answer,
    Step("askAnswer", (Param("mode", "button"), Param("duration", Ref("answerDuration")))),
)
ACCEPT = StepType(
    "accept",
    QT_TRANSLATE_NOOP("sigame", "Award without asking"),
    QT_TRANSLATE_NOOP("sigame", "Gives the answerer S+ and the turn, and ends the question."),
    (),
    lambda arguments: [Accept()],
    Step("accept"),
)
