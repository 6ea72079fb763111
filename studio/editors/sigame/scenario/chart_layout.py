"""Which arrows a scenario's flow chart has, and in which lane each jump runs."""

from collections.abc import Iterable
from typing import NamedTuple

from studio.engines.sigame import Script
from studio.engines.sigame.scripts import Outcome, transitions_of


class Arrow(NamedTuple):
    """All the outcomes of a step that lead to one place. The end is one past the last step."""

    source: int
    target: int
    outcomes: tuple[Outcome, ...]
    """Empty if the step leads nowhere else."""

    @property
    def is_jump(self) -> bool:
        return self.target != self.source + 1


def arrows_of(script: Script) -> list[list[Arrow]]:
    """The arrows that leave each step."""
    steps: dict[int, dict[int, list[Outcome]]] = {}
    for source, outcome, target in transitions_of(script):
        steps.setdefault(source, {}).setdefault(target, []).extend([outcome] if outcome else [])
    return [
        [Arrow(source, t, tuple(each) if len(targets) > 1 else ()) for t, each in targets.items()]
        for source, targets in steps.items()
    ]


def lanes_of(jumps: Iterable[Arrow]) -> dict[int, int]:
    """A lane for each target, counted outward. Short jumps run inside, so that few cross."""
    spans: dict[int, set[int]] = {}
    for source, target, _ in jumps:
        # Half steps: an arrow leaves below its step, and arrives level with its target.
        ends = 2 * source + 1, 2 * target
        spans.setdefault(target, set()).update(range(min(ends), max(ends) + 1))
    lanes: dict[int, int] = {}
    for target in sorted(spans, key=lambda each: len(spans[each])):
        taken = {lane for other, lane in lanes.items() if spans[other] & spans[target]}
        lanes[target] = min(set(range(len(taken) + 1)) - taken)
    return lanes
