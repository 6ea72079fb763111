"""The steps of a save, which are also the engine's only inputs."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


class StepKind(StrEnum):
    """What a step does. The value is its letter in a save."""

    SEED = "g"
    COMMAND = "c"
    ANSWER = "r"
    ROUTINE = "d"


@dataclass(frozen=True, slots=True)
class Step:
    """One input of a game.

    `value` is the seed's text, what the player typed, or `name` / `name avec A et B` for a
    routine. `clock` holds the step's readings of the time, in epoch milliseconds and in order.
    """

    kind: StepKind
    value: str
    clock: tuple[int, ...] = ()

    @classmethod
    def parse(cls, text: str) -> Step:
        """Read `c:prendre la clé`. Raises ValueError when the text has no known prefix."""
        letter, colon, value = text.partition(":")
        if not colon:
            raise ValueError(text)
        return cls(StepKind(letter), value)

    @property
    def is_typed(self) -> bool:
        """Commands and answers are both typed input: what is pending decides their meaning."""
        return self.kind in (StepKind.COMMAND, StepKind.ANSWER)

    def __str__(self) -> str:
        return f"{self.kind}:{self.value}"
