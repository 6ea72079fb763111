"""What the game decides for whoever lets the time run out."""

from collections.abc import Sequence
from random import Random

from studio.engines.sigame.runtime.decisions import Decision, Do, Offer
from studio.engines.sigame.runtime.state import Play

_IDLE = (Do.NEXT, Do.TIMEOUT, Do.PASS, Do.WRONG, Do.WALK_AWAY)
_BY_LOT = (Do.FIRST_CHOOSER, Do.NEXT_STAKER, Do.NEXT_DELETER)


def default_decision(offers: Sequence[Offer], play: Play | None, random: Random) -> Decision:
    """A pass, a wrong answer, the least amount, or else a draw by lot."""
    idle = (offer for do in _IDLE for offer in offers if offer.do is do)
    offer = next(idle, random.choice(offers) if offers[0].do in _BY_LOT else offers[0])
    if offer.amounts is not None:
        return Decision(offer.do, offer.player, offer.amounts.minimum)
    if offer.targets:
        others = [each for each in offer.targets if offer.do is not Do.GIVE or each != offer.player]
        return Decision(offer.do, offer.player, target=random.choice(others or offer.targets))
    if offer.labels:
        wrong = [each for each in offer.labels if play is None or each != play.answer]
        return Decision(offer.do, offer.player, text=(wrong or offer.labels)[0])
    return Decision(offer.do, offer.player, text="" if offer.do is Do.ANSWER else None)
