"""Steps that take answers and score them."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Param, Ref, Step
from studio.engines.sigame.runtime import outcomes
from studio.engines.sigame.runtime.decisions import Decision, Do, Kind, Offer
from studio.engines.sigame.runtime.state import Action, Phase, Play
from studio.engines.sigame.scalars import parse_integer
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec, StepType

RIGHT_ANSWER = ParamSpec(
    "right", "answer", (), QT_TRANSLATE_NOOP("sigame", "Right answer"), is_official=False
)
DURATION = ParamSpec("duration", "integer", (), QT_TRANSLATE_NOOP("sigame", "Seconds to answer"))


class Ask(Action):
    """An action that takes answers, and judges them by its own right ones or the question's."""

    __slots__ = ()

    takes_answer = True
    answers: tuple[str, ...]

    def run(self, play: Play) -> Play:
        return self.ask(
            play._replace(
                outcome=outcomes.NO_ANSWER,
                own_answers=self.answers,
                missed=(),
                is_answer_shown=play.is_answer_shown and not self.answers,
            )
        )

    @abstractmethod
    def ask(self, play: Play) -> Play: ...

    def answers_to_json(self) -> Json:
        return {"right": list(self.answers)} if self.answers else {}


@dataclass(frozen=True, slots=True)
class AskAnswer(Ask):
    mode: str
    duration: int
    answers: tuple[str, ...] = ()
    admit: str = ""
    """Who may press: `all`, `notWrong`, or else P as it stands."""
    allows_silence: bool = False
    """Whether a player who is asked directly may give no answer, at no cost."""

    @property
    def names_answerer(self) -> bool:
        return self.mode == "button"

    @property
    def needs_answerer(self) -> bool:
        return self.mode == "direct"

    def ask(self, play: Play) -> Play:
        if self.mode == "button":
            return _open_button(play._replace(allowed=self._admitted(play)))
        if self.mode != "direct":
            return play
        if not play.answerers:
            return play.telling(Kind.NOBODY_TO_ANSWER)
        obliged = play._replace(allowed=play.answerers).obliging(play.answerers)
        return obliged.waiting(DirectAnswers(play.answerers, self.allows_silence))

    def to_json(self) -> Json:
        event = {"step": "askAnswer", "mode": self.mode, "duration": self.duration}
        return event | self.answers_to_json() | ({"admit": self.admit} if self.admit else {})

    def _admitted(self, play: Play) -> tuple[int, ...]:
        if self.admit == "notWrong":
            return tuple(player for player in play.active if player not in play.ever_missed)
        return play.active if self.admit == "all" else play.allowed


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
        return play.answer_type.accepts(decision.text or "", play.answer)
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
        play = play.judged(player, is_right=is_right)
        if is_right:
            return play.with_turn(player)
        if play.answer_type.options:
            play = play._replace(tried=(*play.tried, decision.text or ""))
        return _open_button(_without(play, player))


@dataclass(frozen=True, slots=True)
class DirectAnswers(Phase):
    pending: tuple[int, ...]
    allows_silence: bool = False

    def offers(self, play: Play) -> Iterator[Offer]:
        for player in self.pending:
            yield from _answer_offers(play, player)
            if self.allows_silence:
                yield Offer(Do.PASS, player)

    def decide(self, play: Play, decision: Decision) -> Play:
        if decision.do is not Do.PASS:
            play = play.judged(decision.player or 0, is_right=_is_right(play, decision))
        pending = tuple(player for player in self.pending if player != decision.player)
        return play.waiting(replace(self, pending=pending)) if pending else play


def duration_of(arguments: Arguments) -> int:
    return max(0, parse_integer(arguments.text(DURATION.name)) or 0)


def _ask_answer(arguments: Arguments) -> Iterator[Action]:
    if mode := arguments.literal("mode"):
        yield AskAnswer(
            mode,
            duration_of(arguments),
            arguments.answers(RIGHT_ANSWER.name),
            arguments.literal("admit"),
            allows_silence=bool(arguments.literal(outcomes.NO_ANSWER.name)),
        )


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
        ParamSpec(
            "admit",
            "choice",
            ("notWrong", "all"),
            QT_TRANSLATE_NOOP("sigame", "Who may press"),
            may_refer=False,
            is_official=False,
            only_if=("mode", ("button",)),
        ),
        RIGHT_ANSWER,
        DURATION,
    ),
    _ask_answer,
    Step("askAnswer", (Param("mode", "button"), Param("duration", Ref("answerDuration")))),
    outcomes=outcomes.OF_AN_ASK,
)
ACCEPT = StepType(
    "accept",
    QT_TRANSLATE_NOOP("sigame", "Award without asking"),
    QT_TRANSLATE_NOOP("sigame", "Gives the answerer S+ and the turn, and ends the question."),
    (),
    lambda arguments: [Accept()],
    Step("accept"),
    outcomes=(),
)
