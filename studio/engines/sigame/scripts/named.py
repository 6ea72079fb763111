"""Named scenarios. Each question of one carries the name as its type, and the script inline."""

from collections.abc import Callable
from dataclasses import replace

from studio.engines.sigame.model import NumberSet, Package, Question, Script, Storage, Value
from studio.engines.sigame.scripts.library import builtin_aliases, builtin_script
from studio.engines.sigame.scripts.parameters import (
    ANSWER_PARAMS,
    wanted_params,
)
from studio.engines.sigame.steps.declarations import declarations_of
from studio.engines.sigame.steps.step_type import ParamSpec
from studio.engines.sigame.tree import map_questions


def scenario_name(question: Question) -> str:
    """The named scenario that a question plays, if it plays one."""
    return question.type if question.script and question.type not in builtin_aliases() else ""


def named_scenarios(package: Package) -> dict[str, Script]:
    """Each name with the script of its first question."""
    scenarios: dict[str, Script] = {}
    for question in package.questions():
        if question.script and (name := scenario_name(question)):
            scenarios.setdefault(name, question.script)
    return scenarios


def with_type(package: Package, question: Question, name: str) -> Question:
    """The question as a built-in type, a named scenario, or ("") its round's default."""
    is_builtin = not name or name in builtin_aliases()
    script = () if is_builtin else named_scenarios(package).get(name, ())
    wanted = wanted_params(script or builtin_script(name))
    storage = question.storage if script == question.script else Storage.NEAREST_TYPE
    return _refitted(replace(question, type=name, script=script, storage=storage), [], wanted)


def with_script(question: Question, script: Script) -> Question:
    """Gives a question its own steps."""
    before, after = wanted_params(question.script), wanted_params(script)
    return _refitted(replace(question, script=script), before, after)


def _refitted(question: Question, before: list[ParamSpec], after: list[ParamSpec]) -> Question:
    """Starts off the prices and choices now referred to, and drops untouched ones that are not.

    Otherwise typing a reference would leave a parameter behind for each of its letters.
    """
    names = {*ANSWER_PARAMS, *(spec.name for spec in after)}
    for spec in before:
        if spec.name not in names and question.param(spec.name) == first_value(spec, question):
            question = question.with_param(spec.name, None)
    optional = {*ANSWER_PARAMS, *(d.name for d in declarations_of(question.script) if d.default)}
    for spec in after:
        is_lacking = spec.name not in optional and question.param(spec.name) is None
        if is_lacking and (value := first_value(spec, question)) is not None:
            question = question.with_param(spec.name, value)
    return question


def first_value(spec: ParamSpec, question: Question) -> Value | None:
    """A value that plays as it is. Texts and content have none: the author must write them."""
    if spec.kind == "numberSet":
        return NumberSet(max(0, question.price), max(0, question.price))
    return spec.choices[0] if spec.choices else None


def with_scenario(package: Package, name: str, script: Script) -> Package:
    """Gives new steps to every question of a named scenario."""
    before, after = wanted_params(named_scenarios(package).get(name, ())), wanted_params(script)
    return _change_scenario(
        package, name, lambda q: _refitted(replace(q, script=script), before, after)
    )


def renamed_scenario(package: Package, name: str, new_name: str) -> Package:
    return _change_scenario(package, name, lambda question: replace(question, type=new_name))


def _change_scenario(
    package: Package, name: str, change: Callable[[Question], Question]
) -> Package:
    return map_questions(package, lambda q: change(q) if name and q.type == name else q)
