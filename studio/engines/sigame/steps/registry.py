"""All types of step, the transitions between steps, and the plan that a script comes to."""

from types import MappingProxyType

from studio.core.messages import QT_TRANSLATE_NOOP, Text
from studio.engines.sigame.model import Question, Script, Step, Value
from studio.engines.sigame.runtime.outcomes import Outcome
from studio.engines.sigame.runtime.state import Planned
from studio.engines.sigame.steps import (
    answer_types,
    answerers,
    asking,
    choices,
    elimination,
    nearest,
    prices,
    sealed_bids,
    showing,
)
from studio.engines.sigame.steps.declarations import steps_of, with_defaults
from studio.engines.sigame.steps.step_type import Arguments, ParamSpec
from studio.engines.sigame.steps.transitions import Transition, jump_from, targets_of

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
            showing.SHOW_ANSWER,
            nearest.ASK_NEAREST,
            sealed_bids.SEALED_BID,
            choices.OFFER_CHOICE,
            choices.WALK_AWAY,
            answer_types.REMOVE_OPTIONS,
            elimination.PUT_OUT,
        )
    }
)
_TRANSITIONS = QT_TRANSLATE_NOOP("sigame", "Transitions")


def plan_of(question: Question, script: Script) -> tuple[Planned, ...]:
    """The actions of all steps in order, each step's jump last. An unknown step has none."""
    question, steps = with_defaults(question, script), steps_of(script)
    targets, plan = targets_of(steps), list[Planned]()
    for index, step in enumerate(steps):
        if step_type := STEP_TYPES.get(step.type):
            actions = step_type.resolve(Arguments(step, question, plan))
            plan += [Planned(index, action) for action in actions]
            if jump := jump_from(step, step_type.outcomes, targets):
                plan.append(Planned(index, jump))
    return tuple(plan)


def outcomes_of(step: Step) -> tuple[Outcome, ...]:
    """Those that may have a transition. An unknown step has none."""
    return STEP_TYPES[step.type].outcomes if step.type in STEP_TYPES else ()


def transitions_of(script: Script) -> list[Transition]:
    """Where every outcome of every step leads, be it just to the next step."""
    steps = steps_of(script)
    targets, transitions = targets_of(steps), []
    for index, step in enumerate(steps):
        if outcomes := outcomes_of(step):
            transitions += [
                Transition(index, outcome, targets.get(step.param(outcome.name), index + 1))
                for outcome in outcomes
            ]
        else:
            target = len(steps) if step.type in STEP_TYPES else index + 1
            transitions.append(Transition(index, None, target))
    return transitions


def unofficial_parts(step: Step) -> list[Text]:
    """The titles of whatever the official game would not understand in a step."""
    step_type = STEP_TYPES.get(step.type)
    if step_type is None or not step_type.is_official:
        return [step_type.title] if step_type else []
    parts = [
        spec.title or step_type.title
        for spec in specs_of(step)
        if (value := step.param(spec.name)) is not None
        and (not spec.is_official or value in spec.unofficial_choices)
    ]
    if answerers.takes_sealed_bids(step):
        parts.append(sealed_bids.SEALED_BID.title)
    return parts + [_TRANSITIONS] * any(step.param(each.name) for each in step_type.outcomes)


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
