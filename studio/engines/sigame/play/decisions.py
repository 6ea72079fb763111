"""The first release's name for `runtime.decisions`."""

from studio.engines.sigame.runtime.decisions import (
    Amounts,
    Decision,
    Do,
    Event,
    Kind,
    Obligation,
    Offer,
)

__all__ = ["Amounts", "Decision", "Do", "Event", "Kind", "Obligation", "Offer"]
