"""The parameters that a scenario declares, and that each of its questions fills in.

They travel as the script's last step, so whatever carries a script carries them too.
"""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from studio.engines.sigame.model import Group, Param, Question, Script, Step, Value, find_param
from studio.engines.sigame.steps.step_type import ParamKind

DECLARATIONS = "parameters"
_KINDS: tuple[ParamKind, ...] = get_args(ParamKind)


class Declaration(NamedTuple):
    name: str
    """What steps refer to, and what a question keeps its value under."""
    label: str = ""
    """What people see; the name stands in for an empty one."""
    kind: ParamKind = "content"
    default: Value | None = None
    """What is played for a question that has no value."""


def steps_of(script: Script) -> Script:
    """The steps that are played."""
    return script[:-1] if script and script[-1].type == DECLARATIONS else script


def declarations_of(script: Script) -> tuple[Declaration, ...]:
    if not script or script[-1].type != DECLARATIONS:
        return ()
    return tuple(
        _declaration(param.name, param.value.params)
        for param in script[-1].params
        if isinstance(param.value, Group)
    )


def script_with(steps: Iterable[Step], declarations: Iterable[Declaration]) -> Script:
    params = tuple(Param(each.name, _group(each)) for each in declarations)
    return (*steps, Step(DECLARATIONS, params)) if params else tuple(steps)


def with_defaults(question: Question, script: Script) -> Question:
    """The question as it is played: with the default of each value that it lacks."""
    for name, _, _, default in declarations_of(script):
        if default is not None and question.param(name) is None:
            question = question.with_param(name, default)
    return question


def _declaration(name: str, members: tuple[Param, ...]) -> Declaration:
    label, written = find_param(members, "label"), find_param(members, "kind")
    kind: ParamKind = next((kind for kind in _KINDS if kind == written), "text")
    return Declaration(
        name, label if isinstance(label, str) else "", kind, find_param(members, "default")
    )


def _group(declaration: Declaration) -> Group:
    _, label, kind, default = declaration
    members = {"label": label, "kind": kind, "default": default}
    return Group(tuple(Param(name, value) for name, value in members.items() if value))
