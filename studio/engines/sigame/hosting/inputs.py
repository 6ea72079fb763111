"""What happens in the room, each thing with its time, and what the game says to it."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from studio.engines.sigame.runtime.decisions import Decision


class InputKind(StrEnum):
    DECIDE = "decide"
    """A decision of the rules. `NEXT` also opens the buttons early."""
    EXPIRE = "expire"
    """The current wait has run out."""
    APPEAL = "appeal"
    """A player who was judged wrong says that they were right."""
    OBJECT = "object"
    """A player says that an accepted answer was wrong."""
    VOTE_RIGHT = "voteRight"
    VOTE_WRONG = "voteWrong"
    END_ROUND = "endRound"


class Input(NamedTuple):
    """`at` is the game's own clock in milliseconds, which stands still during a pause."""

    at: int
    kind: InputKind
    decision: Decision | None = None
    player: int = 0
    factor: float = 1
    """The share of the price that a verdict is worth."""


class HostEventKind(Enum):
    FALSE_START = auto()
    TIME_UP = auto()
    APPEAL_OPENED = auto()
    APPEAL_UPHELD = auto()
    APPEAL_REJECTED = auto()


class HostEvent(NamedTuple):
    kind: HostEventKind
    player: int = 0
