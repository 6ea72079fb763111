"""A scenario as a graph of steps: what can be reached, and edits that keep the arrows right."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import count

from studio.engines.sigame.model import Script, Step, Value
from studio.engines.sigame.runtime.outcomes import Outcome
from studio.engines.sigame.steps.declarations import declarations_of, script_with, steps_of
from studio.engines.sigame.steps.registry import outcomes_of, transitions_of
from studio.engines.sigame.steps.step_type import END, ID
from studio.engines.sigame.steps.transitions import Transition


def reachable(transitions: Iterable[Transition], starts: Collection[int]) -> set[int]:
    """The starts, and every step that they can lead to."""
    targets: dict[int, list[int]] = {}
    for source, _, target in transitions:
        targets.setdefault(source, []).append(target)
    found, waiting = set(starts), list(starts)
    while waiting:
        fresh = set(targets.get(waiting.pop(), ())) - found
        found |= fresh
        waiting += fresh
    return found


def leading_to(transitions: Iterable[Transition], goals: Collection[int]) -> set[int]:
    """The goals, and every step that can lead to one."""
    return reachable((Transition(t.target, t.outcome, t.source) for t in transitions), goals)


def with_transition(script: Script, source: int, outcome: Outcome, target: int | None) -> Script:
    """Leads an outcome to a step, to the end (one past the last step) or, with None, just on."""
    steps = list(steps_of(script))
    name = None if target is None else _named(steps, target)
    steps[source] = steps[source].with_param(outcome.name, name)
    return _tidied(steps, script)


def with_step(script: Script, index: int, step: Step) -> Script:
    return (*script[:index], step, *script[index + 1 :])


def with_step_added(script: Script, index: int, step: Step) -> Script:
    """A copy of another step leads where that one does, but nothing leads to it."""
    return (*script[:index], step.with_param(ID, None), *script[index:])


def with_step_moved(script: Script, source: int, target: int) -> Script:
    steps = list(script)
    steps.insert(target, steps.pop(source))
    return tuple(steps)


def without_step(script: Script, index: int) -> Script:
    """Whatever jumped to the step now jumps to the one after it."""
    for source, outcome, target in transitions_of(script):
        if target == index != source and outcome and script[source].param(outcome.name):
            script = with_transition(script, source, outcome, index + 1)
    return _tidied(steps_of(script[:index] + script[index + 1 :]), script)


def _named(steps: list[Step], index: int) -> Value:
    """The step's `id`, which it is given if it has none of its own."""
    if index == len(steps):
        return END
    name = steps[index].param(ID)
    if isinstance(name, str) and name not in (END, *(step.param(ID) for step in steps[:index])):
        return name
    taken = {step.param(ID) for step in steps} | _targets(steps)
    fresh = next(name for number in count(1) if (name := f"s{number}") not in taken)
    steps[index] = steps[index].with_param(ID, fresh)
    return fresh


def _targets(steps: Iterable[Step]) -> set[Value | None]:
    return {step.param(outcome.name) for step in steps for outcome in outcomes_of(step)}


def _tidied(steps: Collection[Step], script: Script) -> Script:
    """Without the names that nothing leads to, so that an undone jump leaves no trace."""
    used = _targets(steps)
    kept = (
        replace(step, params=tuple(p for p in step.params if p.name != ID or p.value in used))
        for step in steps
    )
    return script_with(kept, declarations_of(script))
