"""The players' vote on a verdict, and what follows if they overturn it."""

from collections.abc import Sequence
from typing import NamedTuple

from studio.engines.sigame.runtime.state import Player

FEWEST_FOR_OBJECTION = 4


class Verdict(NamedTuple):
    """`change` is what it did to the sum, and `reward` and `penalty` were the full S+ and S−."""

    player: int
    is_right: bool
    change: int
    reward: int
    penalty: int
    is_one_of_several: bool


class Appeal(NamedTuple):
    """The verdict is an index among those of the question. Votes count the showman's too."""

    verdict: int
    voters: tuple[int, ...]
    """Who has yet to vote."""
    for_right: int
    for_wrong: int

    @classmethod
    def opened(
        cls, index: int, verdict: Verdict, players: Sequence[int], objector: int | None
    ) -> "Appeal":
        """The showman votes as he judged, the answerer for the answer, an objector against."""
        voters = tuple(each for each in players if each not in (verdict.player, objector))
        return cls(index, voters, 1 + verdict.is_right, 1)

    @property
    def is_decided(self) -> bool:
        total = self.for_right + self.for_wrong + len(self.voters)
        return not self.voters or 2 * max(self.for_right, self.for_wrong) > total

    def with_vote(self, player: int, *, is_right: bool) -> "Appeal":
        voters = tuple(each for each in self.voters if each != player)
        return Appeal(
            self.verdict, voters, self.for_right + is_right, self.for_wrong + (not is_right)
        )

    def overturns(self, verdict: Verdict) -> bool:
        """A tie keeps the verdict."""
        lead = self.for_right - self.for_wrong
        return lead < 0 if verdict.is_right else lead > 0


def overturned(
    players: tuple[Player, ...], verdicts: tuple[Verdict, ...], index: int
) -> tuple[tuple[Player, ...], tuple[Verdict, ...]]:
    """The sums and verdicts afterwards. A lone answer that was right undoes those after it."""
    old = verdicts[index]
    new = old._replace(
        is_right=not old.is_right, change=-old.penalty if old.is_right else old.reward
    )
    later = verdicts[index + 1 :]
    undone = later if new.is_right and not old.is_one_of_several else ()
    sums = [each.sum for each in players]
    for each in (old, *undone):
        sums[each.player] -= each.change
    sums[new.player] += new.change
    changed = tuple(each._replace(sum=amount) for each, amount in zip(players, sums, strict=True))
    return changed, (*verdicts[:index], new, *later[len(undone) :])
