"""The table from each class of instruction to the function that runs it."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.syntax.tree.instructions import Instruction

_Instruction = TypeVar("_Instruction", bound=Instruction)
_Executor: TypeAlias = Callable[[StepContext, _Instruction], None]

EXECUTORS: dict[type[Instruction], _Executor[Any]] = {}


def executes(
    kind: type[_Instruction],
) -> Callable[[_Executor[_Instruction]], _Executor[_Instruction]]:
    """Register a function. It may raise `RunError`, and it calls a block by pushing a frame."""

    def register(executor: _Executor[_Instruction]) -> _Executor[_Instruction]:
        EXECUTORS[kind] = executor
        return executor

    return register
