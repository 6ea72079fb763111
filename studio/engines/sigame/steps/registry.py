"""All types of step, and the plan of actions that a script comes to."""

from types import MappingProxyType

from studio.engines.sigame.model import Question, Script, Step, Value
from studio.engines.sigame.runtime.state import Planned
from studio.engines.sigame.steps import answer_types, answerers, asking, prices, showing
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec

STEP_TYPES = MappingProxyType(
    {
        step_type.name: step_type
        for step_type in (
            showing.SHOW_CONTENT,
            asking.ASK_ANSWER,
            answerers.SET_ANSWERER,
            prices.SET_PRICE,
            prices.ANNOUNCE_PRICE,
            showing.SET_THEME,
            answer_types.SET_ANSWER_TYPE,
            asking.ACCEPT,
        )
    }
)


def plan_of(question: Question, script: Script) -> tuple[Planned, ...]:
    """The actions of all steps in order. An unknown step has none."""
    plan: list[Planned] = []
    for index, step in enumerate(script):
        if step_type := STEP_TYPES.get(step.type):
            actions = step_type.resolve(Arguments(step, question, plan))
            plan += [Planned(index, action) for action in actions]
    return tuple(plan)


def specs_of(step: Step) -> list[ParamSpec]:
    """The parameters that have a meaning in this step, as its other parameters stand."""
    step_type = STEP_TYPES.get(step.type)
    specs = step_type.params if step_type else ()
    return list({spec.name: spec for spec in specs if spec.applies_to(step)}.values())


def with_argument(step: Step, name: str, value: Value | None) -> Step:
    """Sets a parameter, drops those that lose their meaning, and fills in required choices."""
    before = specs_of(step)
    step = step.with_param(name, value)
    after = specs_of(step)
    for spec in before:
        if spec not in after:
            step = step.with_param(spec.name, None)
    for spec in after:
        if spec not in before and spec.is_required and spec.choices:
            step = step.with_param(spec.name, spec.choices[0])
    step_type = STEP_TYPES.get(step.type)
    return step_type.follow(step, name) if step_type and step_type.follow else step
