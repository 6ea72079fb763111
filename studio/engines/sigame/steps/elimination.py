"""The step that puts players out."""

from collections.abc import Iterator
from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Param, Step
from studio.engines.sigame.runtime.decisions import Kind
from studio.engines.sigame.runtime.outcomes import Outcome
from studio.engines.sigame.runtime.state import Action, Play, poorest
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec, StepType

SEVERAL_LEFT = Outcome("onSeveralLeft", QT_TRANSLATE_NOOP("sigame", "Several are left"))
ONE_LEFT = Outcome("onOneLeft", QT_TRANSLATE_NOOP("sigame", "One is left"))


@dataclass(frozen=True, slots=True)
class PutOut(Action):
    who: str
    is_for_good: bool
    """Out of the whole game, and not only of this question."""

    @property
    def needs_answerer(self) -> bool:
        return self.who in ("wrong", "answerers")

    def run(self, play: Play) -> Play:
        named = {
            "wrong": play.missed,
            "answerers": play.answerers,
            "poorest": poorest(play.players, play.active),
        }.get(self.who, ())
        leaving = [player for player in play.active if player in named]
        if len(leaving) < len(play.active):
            for player in leaving:
                play = self._put_out(play, player)
        if play.players[play.chooser].out and (heir := play.acting_chooser) is not None:
            play = play.with_turn(heir)
        return play._replace(outcome=SEVERAL_LEFT if len(play.active) > 1 else ONE_LEFT)

    def _put_out(self, play: Play, player: int) -> Play:
        if not self.is_for_good:
            return play.without(player).telling(Kind.OUT_OF_QUESTION, player)
        players = tuple(p._replace(out=p.out or i == player) for i, p in enumerate(play.players))
        return play.without(player)._replace(players=players).telling(Kind.OUT_OF_GAME, player)

    def to_json(self) -> Json:
        return {"step": "putOut", "who": self.who, "of": "game" if self.is_for_good else "question"}


def _put_out(arguments: Arguments) -> Iterator[Action]:
    yield PutOut(arguments.literal("who"), arguments.literal("of") == "game")


PUT_OUT = StepType(
    "putOut",
    QT_TRANSLATE_NOOP("sigame", "Put players out"),
    QT_TRANSLATE_NOOP(
        "sigame", "They take no further part. If that would leave nobody, all of them stay."
    ),
    (
        ParamSpec(
            "who",
            "choice",
            ("wrong", "answerers", "poorest"),
            QT_TRANSLATE_NOOP("sigame", "Who is out"),
            may_refer=False,
            is_required=True,
        ),
        ParamSpec(
            "of",
            "choice",
            ("question", "game"),
            QT_TRANSLATE_NOOP("sigame", "For how long"),
            may_refer=False,
            is_required=True,
        ),
    ),
    _put_out,
    Step("putOut", (Param("who", "wrong"), Param("of", "question"))),
    outcomes=(SEVERAL_LEFT, ONE_LEFT),
    is_official=False,
)
