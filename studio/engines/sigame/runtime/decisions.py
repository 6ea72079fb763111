"""What players and the showman may decide, and what follows from it."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Do(StrEnum):
    """The kinds of decision."""

    NEXT = "next"
    """Go on from what is on the screen. Any other decision does so by itself."""
    PRESS = "press"
    PASS = "pass"
    TIMEOUT = "timeout"
    STAKE = "stake"
    ALL_IN = "allIn"
    NEXT_STAKER = "nextStaker"
    GIVE = "give"
    PRICE = "price"
    HIDDEN_STAKE = "hiddenStake"
    RIGHT = "right"
    WRONG = "wrong"
    ANSWER = "answer"
    FIRST_CHOOSER = "firstChooser"
    PICK = "pick"
    NEXT_DELETER = "nextDeleter"
    DELETE_THEME = "deleteTheme"
    CHOOSE = "choose"
    PLAY_ON = "playOn"
    WALK_AWAY = "walkAway"


@dataclass(frozen=True, slots=True)
class Decision:
    """One input of a play. Players count from 0."""

    do: Do
    player: int | None = None
    amount: int | None = None
    target: int | None = None
    """The player who is given the question, or the `uid` of a question or theme."""
    text: str | None = None


class Amounts(NamedTuple):
    """The minimum plus any number of steps, and the maximum."""

    minimum: int
    maximum: int
    step: int = 1

    def admits(self, amount: int | None) -> bool:
        if amount is None or not self.minimum <= amount <= self.maximum:
            return False
        return amount == self.maximum or (amount - self.minimum) % self.step == 0

    def nearest(self, amount: int) -> int:
        steps = round((max(amount, self.minimum) - self.minimum) / self.step)
        on_grid = min(self.minimum + steps * self.step, self.maximum)
        return min((on_grid, self.maximum), key=lambda legal: abs(legal - amount))


@dataclass(frozen=True, slots=True)
class Offer:
    """A kind of decision that is legal now, with the values that it may take."""

    do: Do
    player: int | None = None
    amounts: Amounts | None = None
    targets: tuple[int, ...] = ()
    labels: tuple[str, ...] = ()
    """What may be answered or chosen. An `ANSWER` without them takes any text."""

    def admits(self, decision: Decision) -> bool:
        return (
            decision.do is self.do
            and self.player in (None, decision.player)
            and (self.amounts is None or self.amounts.admits(decision.amount))
            and (not self.targets or decision.target in self.targets)
            and (not self.labels or decision.text in self.labels)
            and (self.do is not Do.ANSWER or decision.text is not None)
        )


class Kind(Enum):
    """The kinds of event. A decision itself is not repeated as one."""

    REFUSED = auto()
    OBLIGED = auto()
    GAINED = auto()
    LOST = auto()
    TURN_TAKEN = auto()
    OPENED_AT_NOMINAL = auto()
    OUTBID = auto()
    AUCTION_WON = auto()
    RECEIVED = auto()
    NOBODY_TO_ANSWER = auto()
    QUESTION_ENDED = auto()
    ROUND_STARTED = auto()
    ROUND_SKIPPED = auto()
    GAME_ENDED = auto()
    WALKED_AWAY = auto()
    OPTIONS_REMOVED = auto()
    OUT_OF_QUESTION = auto()
    OUT_OF_GAME = auto()
    LOOP_BROKEN = auto()


class Obligation(NamedTuple):
    """P, A, and S+ and S− for each of A, at the moment when A must answer."""

    allowed: tuple[int, ...]
    answerers: tuple[int, ...]
    rewards: tuple[int, ...]
    penalties: tuple[int, ...]


class Event(NamedTuple):
    kind: Kind
    player: int | None = None
    amount: int = 0
    text: str = ""
    obligation: Obligation | None = None
