"""Open bidding for a question."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from studio.engines.sigame.runtime.decisions import Amounts, Decision, Do, Kind, Offer
from studio.engines.sigame.runtime.state import Phase, Play, poorest


def open_auction(play: Play, opener: int) -> Play:
    nominal, own = play.question.price, play.players[opener].sum
    rivals = [p for p in play.active if p != opener and play.players[p].sum > nominal]
    auction = Auction(frozenset([opener, *rivals]), (opener,), opener)
    if own > nominal or (own == nominal and rivals):
        return play.waiting(auction)
    return auction.raised(play.telling(Kind.OPENED_AT_NOMINAL, opener, nominal), nominal)


@dataclass(frozen=True, slots=True)
class Auction(Phase):
    bidders: frozenset[int]
    order: tuple[int, ...]
    """Who has spoken, in the order of the first lap."""
    speaker: int | None
    """None while the showman breaks a tie."""
    bid: int | None = None
    is_all_in: bool = False

    def offers(self, play: Play) -> Iterator[Offer]:
        if self.speaker is None:
            yield from (Offer(Do.NEXT_STAKER, player) for player in self._newcomers(play))
            return
        unit = 10 ** (len(str(play.round_prices.lowest)) - 1)
        least = play.question.price if self.bid is None else self.bid + unit
        minimum, own = -(-least // unit) * unit, play.players[self.speaker].sum
        if minimum <= own and not self.is_all_in:
            yield Offer(Do.STAKE, self.speaker, Amounts(minimum, own, unit))
        yield Offer(Do.ALL_IN, self.speaker)
        if self.bid is not None:
            yield Offer(Do.PASS, self.speaker)

    def decide(self, play: Play, decision: Decision) -> Play:
        player = decision.player or 0
        if decision.do is Do.NEXT_STAKER:
            return play.waiting(replace(self, order=(*self.order, player), speaker=player))
        if decision.do is Do.PASS:
            return replace(self, bidders=self.bidders - {player})._go_on(play)
        if decision.do is Do.ALL_IN:
            return replace(self, is_all_in=True).raised(play, play.players[player].sum)
        return self.raised(play, decision.amount or 0)

    def raised(self, play: Play, bid: int) -> Play:
        """The speaker leads with `bid`, and whoever cannot beat it drops out."""
        outbid = {p for p in self.bidders if p != self.speaker and play.players[p].sum <= bid}
        for player in sorted(outbid):
            play = play.telling(Kind.OUTBID, player)
        return replace(self, bidders=self.bidders - outbid, bid=bid)._go_on(play)

    def _go_on(self, play: Play) -> Play:
        if len(self.bidders) == 1:
            (winner,), bid = self.bidders, self.bid or 0
            won = play._replace(answerers=(winner,)).telling(Kind.AUCTION_WON, winner, bid)
            return won.priced(bid).with_turn(winner)
        newcomers = self._newcomers(play)
        if len(newcomers) > 1:
            return play.waiting(replace(self, speaker=None))
        if newcomers:
            return play.waiting(replace(self, order=self.order + newcomers, speaker=newcomers[0]))
        after = self.order.index(self.speaker) + 1
        lap = self.order[after:] + self.order[:after]
        return play.waiting(replace(self, speaker=next(p for p in lap if p in self.bidders)))

    def _newcomers(self, play: Play) -> tuple[int, ...]:
        return poorest(play.players, sorted(self.bidders.difference(self.order)))
