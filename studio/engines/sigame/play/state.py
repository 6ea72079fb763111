"""The first release's name for `runtime.state`."""

from studio.engines.sigame.runtime.state import (
    Action,
    Phase,
    Planned,
    Play,
    Player,
    RoundPrices,
    in_game,
    poorest,
)

__all__ = ["Action", "Phase", "Planned", "Play", "Player", "RoundPrices", "in_game", "poorest"]
