"""What a type of step declares: its parameters, and the actions that they resolve to."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from studio.core.messages import Text
from studio.engines.sigame.model import Content, Question, Ref, Step, Value
from studio.engines.sigame.runtime.formulas import formula_fault
from studio.engines.sigame.runtime.outcomes import DONE, Outcome
from studio.engines.sigame.runtime.state import Action, Planned

ParamKind: TypeAlias = Literal[
    "content", "answer", "text", "integer", "formula", "numberSet", "group", "choice"
]
ID = "id"
"""The parameter that names a step, for transitions to lead to."""
END = "end"
"""Where a transition leads that ends the question."""


class ParamSpec(NamedTuple):
    """One parameter of a step, or of a question that a step refers to."""

    name: str
    kind: ParamKind
    choices: tuple[str, ...] = ()
    title: Text | None = None
    may_refer: bool = True
    is_required: bool = False
    """Without it the step is skipped."""
    is_official: bool = True
    """Whether the official game knows it."""
    only_if: tuple[str, tuple[str, ...]] | None = None
    """The parameter, and its values, with which alone this one has a meaning."""
    unofficial_choices: tuple[str, ...] = ()

    def applies_to(self, step: Step) -> bool:
        if self.only_if is None:
            return True
        value = step.param(self.only_if[0])
        return isinstance(value, Ref) or value in self.only_if[1]


class Arguments(NamedTuple):
    """A step's parameters as one question fills them in."""

    step: Step
    question: Question
    earlier: Sequence[Planned]

    def value(self, name: str) -> Value | None:
        """The parameter, with a reference followed."""
        value = self.step.param(name)
        return self.question.param(value.name) if isinstance(value, Ref) else value

    def text(self, name: str) -> str:
        return _as_text(self.value(name))

    def formula(self, name: str) -> str:
        """Empty if the parameter is absent, or is not a sound formula."""
        text = self.text(name)
        return text if text and formula_fault(text) is None else ""

    def answers(self, name: str) -> tuple[str, ...]:
        """None if the step has no such parameter, and an empty one if it is not filled in."""
        return () if self.step.param(name) is None else answers_in(self.value(name)) or ("",)

    def literal(self, name: str) -> str:
        """A parameter that cannot refer: the game takes a reference's name for its value."""
        return _as_text(self.step.param(name))


@dataclass(frozen=True, slots=True)
class StepType:
    name: str
    title: Text
    summary: Text
    params: tuple[ParamSpec, ...]
    resolve: Callable[[Arguments], Iterable[Action]]
    """Gives no action if the step is skipped."""
    template: Step
    """What the editor adds."""
    follow: Callable[[Step, str], Step] | None = None
    """After an edit of the named parameter, repairs the others that depend on it."""
    outcomes: tuple[Outcome, ...] = (DONE,)
    """The ways in which it can turn out. A step without any ends the question."""
    is_official: bool = True


def answers_in(value: Value | None, *, as_typed: bool = False) -> tuple[str, ...]:
    """The accepted answers in a parameter: its lines, or its text items."""
    lines = value.split("\n") if isinstance(value, str) else []
    if isinstance(value, Content):
        lines = [item.value for item in value.items if item.type == "text"]
    return tuple(filter(None, lines if as_typed else map(str.strip, lines)))


def _as_text(value: Value | None) -> str:
    if isinstance(value, Ref):
        return value.name
    return value if isinstance(value, str) else ""
