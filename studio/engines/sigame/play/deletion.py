"""The order in which players delete the themes of a final round."""

from __future__ import annotations

from dataclasses import dataclass, replace

from studio.engines.sigame.model import Question, Round, Theme
from studio.engines.sigame.runtime.state import Player, in_game


def final_question(theme: Theme) -> Question | None:
    """What a theme of a final round plays. One without a name or a question is not offered."""
    playable = (question for question in theme.questions if not question.is_empty_cell)
    return next(playable, None) if theme.name else None


def final_themes(round_: Round) -> tuple[Theme, ...]:
    return tuple(theme for theme in round_.themes if final_question(theme))


@dataclass(frozen=True, slots=True)
class Deleters:
    """A cycle from poorer to richer, entered so that the richest deletes last."""

    sums: tuple[tuple[int, int], ...]
    """The sum and index of each player with a positive sum, from the poorest."""
    seats: tuple[int | None, ...]
    """Who has each place in the cycle. Equal sums are seated when their turn first comes."""

    @classmethod
    def of(cls, players: tuple[Player, ...]) -> Deleters:
        sums = sorted((players[p].sum, p) for p in in_game(players) if players[p].sum > 0)
        return cls(tuple(sums), (None,) * len(sums))

    def candidates(self, themes_left: int) -> tuple[int, ...]:
        """Who may delete now; the showman names one if there are several."""
        seat = self._seat(themes_left)
        if (seated := self.seats[seat]) is not None:
            return (seated,)
        due = self.sums[seat][0]
        return tuple(p for amount, p in self.sums if amount == due and p not in self.seats)

    def seating(self, themes_left: int, player: int | None) -> Deleters:
        seat = self._seat(themes_left)
        return replace(self, seats=(*self.seats[:seat], player, *self.seats[seat + 1 :]))

    def _seat(self, themes_left: int) -> int:
        return (1 - themes_left) % len(self.seats)
