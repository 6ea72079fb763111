"""What a showman chooses before a game. The defaults are the official game's."""

from enum import StrEnum
from typing import NamedTuple


class Mode(StrEnum):
    CLASSIC = "classic"
    SEQUENTIAL = "sequential"
    QUIZ = "quiz"
    TURN_TAKING = "turnTaking"

    @property
    def is_in_order(self) -> bool:
        """Whether questions come theme by theme, and not from the board."""
        return self in (Mode.SEQUENTIAL, Mode.QUIZ)


class Settings(NamedTuple):
    """Times are in seconds."""

    mode: Mode = Mode.CLASSIC
    has_false_starts: bool = True
    has_appeals: bool = True
    is_advanced_by_hand: bool = False
    """Content stays until the showman goes on."""
    choice: int = 30
    """For a question, a theme, a receiver, a bid, a stake or a vote."""
    press: int = 5
    answer: int = 25
    written_answer: int = 45
    round: int = 3600
    seed: int = 0
