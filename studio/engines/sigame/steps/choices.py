"""Steps in which a player chooses how the question goes on."""

from collections.abc import Iterator
from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Param, Step
from studio.engines.sigame.runtime.decisions import Decision, Do, Kind, Offer
from studio.engines.sigame.runtime.outcomes import Outcome
from studio.engines.sigame.runtime.state import Action, Phase, Play
from studio.engines.sigame.steps.step_type import END, Arguments, ParamSpec, StepType

PLAYED_ON = Outcome("onPlayOn", QT_TRANSLATE_NOOP("sigame", "Plays on"))
WALKED_AWAY = Outcome("onWalkAway", QT_TRANSLATE_NOOP("sigame", "Walks away"))
FIRST = Outcome("onFirst", QT_TRANSLATE_NOOP("sigame", "First choice"))
SECOND = Outcome("onSecond", QT_TRANSLATE_NOOP("sigame", "Second choice"))


@dataclass(frozen=True, slots=True)
class OfferToWalkAway(Action):
    @property
    def needs_answerer(self) -> bool:
        return True

    def run(self, play: Play) -> Play:
        return _poll(play, play.answerers)

    def to_json(self) -> Json:
        return {"step": "walkAway"}


def _poll(play: Play, pending: tuple[int, ...]) -> Play:
    if pending:
        return play.waiting(WalkingAway(pending))
    return play._replace(outcome=PLAYED_ON if play.answerers else WALKED_AWAY)


@dataclass(frozen=True, slots=True)
class WalkingAway(Phase):
    pending: tuple[int, ...]

    def offers(self, play: Play) -> Iterator[Offer]:
        for player in self.pending:
            yield Offer(Do.PLAY_ON, player)
            yield Offer(Do.WALK_AWAY, player)

    def decide(self, play: Play, decision: Decision) -> Play:
        player = decision.player or 0
        if decision.do is Do.WALK_AWAY:
            play = play.without(player).telling(Kind.WALKED_AWAY, player, play.won(player))
        return _poll(play, tuple(other for other in self.pending if other != player))


@dataclass(frozen=True, slots=True)
class OfferChoice(Action):
    labels: tuple[str, str]

    def run(self, play: Play) -> Play:
        player = play.answerers[0] if len(play.answerers) == 1 else play.acting_chooser
        if player is None:
            return play._replace(outcome=FIRST)
        return play.waiting(Choice(player, self.labels))

    def to_json(self) -> Json:
        return {"step": "offerChoice", "choices": list(self.labels)}


@dataclass(frozen=True, slots=True)
class Choice(Phase):
    player: int
    labels: tuple[str, str]

    def offers(self, play: Play) -> Iterator[Offer]:
        yield Offer(Do.CHOOSE, self.player, labels=self.labels)

    def decide(self, play: Play, decision: Decision) -> Play:
        return play._replace(outcome=FIRST if decision.text == self.labels[0] else SECOND)


def _offer_choice(arguments: Arguments) -> Iterator[Action]:
    first, second = arguments.text("first") or "1", arguments.text("second") or "2"
    yield OfferChoice((first, second if second != first else f"{second} (2)"))


WALK_AWAY = StepType(
    "walkAway",
    QT_TRANSLATE_NOOP("sigame", "Offer to walk away"),
    QT_TRANSLATE_NOOP(
        "sigame", "Each of A plays on, or leaves the question with what they have won."
    ),
    (),
    lambda arguments: [OfferToWalkAway()],
    Step("walkAway", (Param(WALKED_AWAY.name, END),)),
    outcomes=(PLAYED_ON, WALKED_AWAY),
    is_official=False,
)
OFFER_CHOICE = StepType(
    "offerChoice",
    QT_TRANSLATE_NOOP("sigame", "Offer a choice"),
    QT_TRANSLATE_NOOP(
        "sigame", "The answerer, or else the chooser, picks one of two ways to go on."
    ),
    (
        ParamSpec("first", "text", (), FIRST.title, is_required=True),
        ParamSpec("second", "text", (), SECOND.title, is_required=True),
    ),
    _offer_choice,
    Step("offerChoice"),
    outcomes=(FIRST, SECOND),
    is_official=False,
)
