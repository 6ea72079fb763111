"""What a scenario asks of its questions, and what each of those parameters is called."""

from collections.abc import Collection
from dataclasses import replace
from itertools import count

from studio.core.messages import TranslatedText
from studio.engines.sigame.model import Question, Ref, Script, Step
from studio.engines.sigame.scripts.type_names import parameter_name, shipped_text
from studio.engines.sigame.steps.declarations import (
    Declaration,
    declarations_of,
    script_with,
    steps_of,
)
from studio.engines.sigame.steps.registry import specs_of
from studio.engines.sigame.steps.step_type import ParamSpec

ANSWER_PARAMS = ("answer", "answerType", "answerOptions", "answerDeviation", "answerDuration")
"""Parameters that any question may have or lack."""
OWN_PARAMS = frozenset({"question", *ANSWER_PARAMS})
"""Parameters that belong to every question, and that no scenario declares."""
OFFICIAL_PARAMS = OWN_PARAMS | {"theme", "price", "selectionMode"}
"""Names that the official game looks up."""


def referred_names(script: Script) -> set[str]:
    return {p.value.name for step in script for p in step.params if isinstance(p.value, Ref)}


def wanted_params(script: Script) -> list[ParamSpec]:
    """The question's parameters that a script refers to, in the order of their first use."""
    kinds = {each.name: each.kind for each in declarations_of(script)}
    wanted: dict[str, ParamSpec] = {}
    for step in script:
        for spec in specs_of(step):
            if spec.may_refer and isinstance(value := step.param(spec.name), Ref):
                kind = kinds.get(value.name, spec.kind)
                wanted.setdefault(
                    value.name, spec._replace(name=value.name, kind=kind, only_if=None)
                )
    return list(wanted.values())


def parameters_of(script: Script) -> list[Declaration]:
    """The scenario's own parameters, in the order of their use. A mere reference declares one."""
    declared = {each.name: each for each in declarations_of(script)}
    used = {
        spec.name: declared.get(spec.name, Declaration(spec.name, kind=spec.kind))
        for spec in wanted_params(script)
        if spec.name and spec.name not in OWN_PARAMS
    }
    return list((used | declared).values())


def parameter_label(name: str, script: Script) -> TranslatedText:
    """What people call a parameter. An author's own label is the same in every language."""
    label = next((each.label for each in declarations_of(script) if each.name == name), "")
    return shipped_text(label) if label else parameter_name(name)


def fresh_name(label: str, taken: Collection[str]) -> str:
    """A name for a parameter with this label."""
    names = (f"{label} {number}" if number > 1 else label for number in count(1))
    return next(name for name in names if name not in taken and name not in OFFICIAL_PARAMS)


def with_declaration(script: Script, declaration: Declaration) -> Script:
    """Declares a parameter, in place of any of the same name."""
    declared = {each.name: each for each in (*declarations_of(script), declaration)}
    return script_with(steps_of(script), declared.values())


def without_declaration(script: Script, name: str) -> Script:
    return script_with(steps_of(script), (d for d in declarations_of(script) if d.name != name))


def with_parameter_renamed(question: Question, name: str, new_name: str) -> Question:
    """Renames a parameter in the question's own script, and carries its value along."""

    def renamed(step: Step) -> Step:
        old, new = Ref(name), Ref(new_name)
        params = (replace(p, value=new) if p.value == old else p for p in step.params)
        return replace(step, params=tuple(params))

    script = script_with(
        map(renamed, steps_of(question.script)),
        (
            each._replace(name=new_name) if each.name == name else each
            for each in declarations_of(question.script)
        ),
    )
    params = (replace(p, name=new_name) if p.name == name else p for p in question.params)
    return replace(question, params=tuple(params), script=script)
