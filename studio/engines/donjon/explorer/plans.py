"""Cuts a play down to the moves that it needs, and finds which of them depend on which."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from studio.engines.donjon.explorer.facts import Fact
from studio.engines.donjon.explorer.moves import Move, Play
from studio.engines.donjon.explorer.positions import PositionFinder

_SIGHT = ("vu", "mentionné", "secret", "caché")


class PlanStep(NamedTuple):
    """A move that is more than a walk, with the facts that it changed."""

    move: Move
    facts: frozenset[Fact]


class Planner:
    """A plan leaves out the walking, which is worked out again each time that it is played."""

    def __init__(self, finder: PositionFinder) -> None:
        self._finder = finder

    def plan_of(self, play: Play) -> list[PlanStep]:
        plan = []
        for each in play.history()[1:]:
            assert each.earlier is not None, "only the first play has none"
            facts = frozenset(self._finder.observer.changes(each.earlier, each))
            command = each.move.command
            is_walk = (
                command and self._finder.free_walks.get((each.move.place, each.place)) is command
            )
            if not is_walk or each is play or any(fact.aspect not in _SIGHT for fact in facts):
                plan.append(PlanStep(each.move, facts))
        return plan

    def perform(self, play: Play | None, plan: Sequence[PlanStep]) -> Play | None:
        for step in plan:
            if play is None or play.ending:
                return None
            there = self._finder.walk_to(play, step.move.place)
            play = there and self._finder.player.replayed(there, step.move)
        return play

    def shortened(self, play: Play, is_goal: Callable[[Play], bool]) -> Play:
        """Leave out each move in turn, from the last but one, wherever the goal is still met."""
        start, plan = play.history()[0], self.plan_of(play)
        prefixes: list[Play | None] = [start]
        for step in plan:
            prefixes.append(self.perform(prefixes[-1], [step]))
        if (best := prefixes[-1]) is None or not is_goal(best):
            return play
        kept = plan[-1:]
        for index in reversed(range(len(plan) - 1)):
            without = self.perform(prefixes[index], kept)
            if without is not None and is_goal(without):
                best = without
            else:
                kept.insert(0, plan[index])
        return best

    def dependencies(self, play: Play) -> tuple[list[PlanStep], list[tuple[int, int]]]:
        """The plan, and each pair of a step and a later one that directly needs it."""
        start, plan = play.history()[0], self.plan_of(play)
        failing = [self._failing_without(start, plan, index, play) for index in range(len(plan))]
        pairs = [
            (first, second)
            for first, later in enumerate(failing)
            for second in sorted(later)
            if not any(second in failing[between] for between in later)
        ]
        return plan, pairs

    def _failing_without(
        self, play: Play, plan: Sequence[PlanStep], left_out: int, whole: Play
    ) -> set[int]:
        failing = set()
        for index, step in enumerate(plan):
            after = None if index == left_out else self.perform(play, [step])
            changed = self._finder.observer.changes(play, after).keys() if after else set()
            needed = {fact for fact in step.facts if fact.aspect not in _SIGHT} or step.facts
            is_end_missed = (
                index == len(plan) - 1 and after is not None and after.ending != whole.ending
            )
            if index > left_out and (after is None or not needed <= changed or is_end_missed):
                failing.add(index)
            play = after if after is not None and not after.ending else play
        return failing
