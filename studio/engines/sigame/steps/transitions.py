"""Jumps from one step to another, on the outcome of the first."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from studio.engines.sigame.json_form import Json
from studio.engines.sigame.model import Script, Step, Value
from studio.engines.sigame.runtime.decisions import Kind
from studio.engines.sigame.runtime.outcomes import Outcome
from studio.engines.sigame.runtime.state import Action, Play
from studio.engines.sigame.steps.step_type import END, ID

MOST_LAPS = 50
"""How often a scenario may jump back with no player deciding anything, before it is ended."""


class Transition(NamedTuple):
    """Steps are counted from 0, and the end is one past the last."""

    source: int
    outcome: Outcome | None
    """None if the step can lead nowhere else."""
    target: int


@dataclass(frozen=True, slots=True)
class Jump(Action):
    targets: tuple[tuple[Outcome, int], ...]

    def run(self, play: Play) -> Play:
        target = dict(self.targets).get(play.outcome)
        if target is None:
            return play
        begun = bisect_left(play.plan, target, key=lambda planned: planned.step)
        laps = play.laps + (begun < play.begun)
        if laps > MOST_LAPS:
            return play._replace(begun=len(play.plan)).telling(Kind.LOOP_BROKEN)
        return play._replace(begun=begun, laps=laps)

    def to_json(self) -> Json:
        return {"step": "jump", **{outcome.name: target for outcome, target in self.targets}}


def targets_of(steps: Script) -> dict[Value | None, int]:
    """The step that each name stands for. Of two with one name, the first has it."""
    targets: dict[Value | None, int] = {END: len(steps)}
    for index, step in enumerate(steps):
        if name := step.param(ID):
            targets.setdefault(name, index)
    return targets


def jump_from(
    step: Step, outcomes: Iterable[Outcome], targets: Mapping[Value | None, int]
) -> Jump | None:
    """None if the step always just goes on. So does a transition to an unknown name."""
    named = ((outcome, step.param(outcome.name)) for outcome in outcomes)
    found = tuple((outcome, targets[name]) for outcome, name in named if name in targets)
    return Jump(found) if found else None
