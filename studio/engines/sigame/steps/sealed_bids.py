"""Secret bids for a question, of which only the highest plays."""

from collections.abc import Iterator
from dataclasses import dataclass

from studio.core.messages import QT_TRANSLATE_NOOP
from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Step
from studio.engines.sigame.runtime.decisions import Amounts, Decision, Do, Kind, Offer
from studio.engines.sigame.runtime.state import Action, Phase, Play, poorest
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec, StepType


@dataclass(frozen=True, slots=True)
class TakeSealedBids(Action):
    minimum: str = ""
    """A formula; without one, the lowest bid is 1."""

    @property
    def names_answerer(self) -> bool:
        return True

    def run(self, play: Play) -> Play:
        ranges = {
            player: Amounts(
                max(1, play.amount(self.minimum, player) if self.minimum else 1),
                play.players[player].sum,
            )
            for player in play.active
        }
        offers = (Offer(Do.HIDDEN_STAKE, p, a) for p, a in ranges.items() if a.minimum <= a.maximum)
        bidding = SealedBids(tuple(offers))
        play = play._replace(answerers=())
        return play.waiting(bidding) if bidding.pending else play

    def to_json(self) -> Json:
        return {"step": "sealedBid"} | ({"minimum": self.minimum} if self.minimum else {})


@dataclass(frozen=True, slots=True)
class SealedBids(Phase):
    """Of equal bids, the poorer player's wins. Players who are equal in both all play."""

    pending: tuple[Offer, ...]
    bids: tuple[tuple[int, int], ...] = ()

    def offers(self, play: Play) -> tuple[Offer, ...]:
        return self.pending

    def decide(self, play: Play, decision: Decision) -> Play:
        bids = (*self.bids, (decision.player or 0, decision.amount or 0))
        if pending := tuple(offer for offer in self.pending if offer.player != decision.player):
            return play.waiting(SealedBids(pending, bids))
        highest = max(bid for _, bid in bids)
        winners = poorest(play.players, sorted(player for player, bid in bids if bid == highest))
        play = play._replace(answerers=winners).priced(highest)
        for winner in winners:
            play = play.telling(Kind.AUCTION_WON, winner, highest)
        return play.with_turn(winners[0]) if len(winners) == 1 else play


def _sealed_bid(arguments: Arguments) -> Iterator[Action]:
    yield TakeSealedBids(arguments.formula("minimum"))


SEALED_BID = StepType(
    "sealedBid",
    QT_TRANSLATE_NOOP("sigame", "Take sealed bids"),
    QT_TRANSLATE_NOOP(
        "sigame", "Everybody bids in secret. The highest bidder becomes A, and plays for the bid."
    ),
    (ParamSpec("minimum", "formula", (), QT_TRANSLATE_NOOP("sigame", "Lowest bid")),),
    _sealed_bid,
    Step("sealedBid"),
    is_official=False,
)
