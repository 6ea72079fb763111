"""The table from each class of instruction to the function that runs it."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.world.bound.instructions import Extension

_Instruction = TypeVar("_Instruction")
_Executor: TypeAlias = Callable[[StepContext, _Instruction], None]

EXECUTORS: dict[type, _Executor[Any]] = {}


def executes(
    kind: type[_Instruction],
) -> Callable[[_Executor[_Instruction]], _Executor[_Instruction]]:
    """Register a function. It may raise `RunError`, and it calls a block by pushing a frame.

    `kind` is a bound class, or the syntax class of an instruction that has none.
    """

    def register(executor: _Executor[_Instruction]) -> _Executor[_Instruction]:
        EXECUTORS[kind] = executor
        return executor

    return register


@executes(Extension)
def _extension(context: StepContext, instruction: Extension) -> None:
    EXECUTORS[type(instruction.node)](context, instruction.node)
