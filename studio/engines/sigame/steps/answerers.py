"""The step that decides who answers."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Param, Step
from studio.engines.sigame.runtime.decisions import Amounts, Decision, Do, Kind, Offer
from studio.engines.sigame.runtime.state import Action, Phase, Play
from studio.engines.sigame.steps.auction import open_auction
from studio.engines.sigame.steps.sealed_bids import TakeSealedBids
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec, StepType

STAKE_VISIBILITY = {"highest": "visible", "allPossible": "hidden"}
"""The two kinds of stakes that the official game has."""
_SEALED = ("stake", "highest", "hidden")


@dataclass(frozen=True, slots=True)
class SetAnswerer(Action):
    mode: str
    select: str
    visibility: str

    @property
    def names_answerer(self) -> bool:
        return self._rule() is not None

    @property
    def has_mismatched_stakes(self) -> bool:
        is_known = self.select in STAKE_VISIBILITY and self.visibility in STAKE_VISIBILITY.values()
        return self.mode == "stake" and is_known and not self.names_answerer

    def run(self, play: Play) -> Play:
        rule, chooser = self._rule(), play.acting_chooser
        return play if rule is None or chooser is None else rule(play, chooser)

    def to_json(self) -> Json:
        details = {"select": self.select, "stakeVisibility": self.visibility}
        return {"step": "setAnswerer", "mode": self.mode} | {k: v for k, v in details.items() if v}

    def _rule(self) -> Callable[[Play, int], Play] | None:
        if self.mode == "stake" and STAKE_VISIBILITY.get(self.select) == self.visibility:
            return open_auction if self.select == "highest" else _open_hidden_stakes
        if (self.mode, self.select, self.visibility) == _SEALED:
            return lambda play, chooser: TakeSealedBids().run(play)
        rules = {"current": _chooser, "all": _everybody, "next": _next_in_turn}
        return self._give if self.mode == "byCurrent" else rules.get(self.mode)

    def _give(self, play: Play, chooser: int) -> Play:
        others = tuple(p for p in play.active if p != chooser or self.select == "any")
        if len(others) > 1:
            return play.waiting(Giving(chooser, others))
        return _receive(play, others[0] if others else chooser)


def _chooser(play: Play, chooser: int) -> Play:
    return play._replace(answerers=(chooser,))


def _everybody(play: Play, chooser: int) -> Play:
    return play._replace(answerers=play.active)


def _next_in_turn(play: Play, chooser: int) -> Play:
    """The chooser at first, and then each of the others in the order of their seats."""
    first = chooser if play.last_in_turn is None else play.last_in_turn + 1
    player = next((player for player in play.active if player >= first), play.active[0])
    return play._replace(answerers=(player,), last_in_turn=player)


def _receive(play: Play, receiver: int) -> Play:
    return play._replace(answerers=(receiver,)).telling(Kind.RECEIVED, receiver).with_turn(receiver)


@dataclass(frozen=True, slots=True)
class Giving(Phase):
    giver: int
    candidates: tuple[int, ...]

    def offers(self, play: Play) -> Iterator[Offer]:
        yield Offer(Do.GIVE, self.giver, targets=self.candidates)

    def decide(self, play: Play, decision: Decision) -> Play:
        return _receive(play, decision.target or 0)


def _open_hidden_stakes(play: Play, chooser: int) -> Play:
    stakers = tuple(p for p in play.active if play.players[p].sum > 0)
    play = play._replace(answerers=stakers)
    for player in stakers:
        if play.players[player].sum == 1:
            play = play.priced(1, player)
    pending = tuple(player for player in stakers if play.players[player].sum > 1)
    return play.waiting(HiddenStakes(pending)) if pending else play


@dataclass(frozen=True, slots=True)
class HiddenStakes(Phase):
    pending: tuple[int, ...]

    def offers(self, play: Play) -> Iterator[Offer]:
        for player in self.pending:
            yield Offer(Do.HIDDEN_STAKE, player, Amounts(1, play.players[player].sum))

    def decide(self, play: Play, decision: Decision) -> Play:
        play = play.priced(decision.amount or 0, decision.player)
        pending = tuple(player for player in self.pending if player != decision.player)
        return play.waiting(HiddenStakes(pending)) if pending else play


def _set_answerer(arguments: Arguments) -> Iterator[Action]:
    if mode := arguments.literal("mode"):
        yield SetAnswerer(mode, arguments.text("select"), arguments.literal("stakeVisibility"))


def takes_sealed_bids(step: Step) -> bool:
    return tuple(map(step.param, ("mode", "select", "stakeVisibility"))) == _SEALED


def _pair_stakes(step: Step, edited: str) -> Step:
    for select, visibility in STAKE_VISIBILITY.items():
        if edited == "select" and step.param(edited) == select:
            return step.with_param("stakeVisibility", visibility)
        if edited == "stakeVisibility" and step.param(edited) == visibility:
            return step.with_param("select", select)
    return step


SET_ANSWERER = StepType(
    "setAnswerer",
    QT_TRANSLATE_NOOP("sigame", "Decide who answers"),
    QT_TRANSLATE_NOOP(
        "sigame",
        "Sets A: the chooser, the chooser's pick, everybody, the next in turn, or by stakes.",
    ),
    (
        ParamSpec(
            "mode",
            "choice",
            ("current", "byCurrent", "all", "stake", "next"),
            QT_TRANSLATE_NOOP("sigame", "Who answers"),
            may_refer=False,
            is_required=True,
            unofficial_choices=("next",),
        ),
        ParamSpec(
            "select",
            "choice",
            ("exceptCurrent", "any"),
            QT_TRANSLATE_NOOP("sigame", "Can be given to"),
            only_if=("mode", ("byCurrent",)),
        ),
        ParamSpec(
            "select",
            "choice",
            tuple(STAKE_VISIBILITY),
            QT_TRANSLATE_NOOP("sigame", "Who plays"),
            is_required=True,
            only_if=("mode", ("stake",)),
        ),
        ParamSpec(
            "stakeVisibility",
            "choice",
            tuple(STAKE_VISIBILITY.values()),
            QT_TRANSLATE_NOOP("sigame", "Stakes are"),
            may_refer=False,
            is_required=True,
            only_if=("mode", ("stake",)),
        ),
    ),
    _set_answerer,
    Step("setAnswerer", (Param("mode", "current"),)),
    _pair_stakes,
)
