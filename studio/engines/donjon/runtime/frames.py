"""A level of the call stack, while a step is changing it."""

from __future__ import annotations

from dataclasses import dataclass, field

from studio.engines.donjon.runtime.state import CallFrame, Scope, TurnStage
from studio.engines.donjon.world.bound.base import Instruction
from studio.engines.donjon.world.bound.blocks import Block, Rule


@dataclass(slots=True, eq=False)
class Frame:
    """The working copy of a `CallFrame`. `todo` is its `rest`, with the next instruction last."""

    scope: Scope
    stage: TurnStage
    block: Block | None = None
    todo: list[Instruction] = field(default_factory=list)
    current: Instruction | None = None
    queue: tuple[tuple[Block, int], ...] = ()
    after_rules: tuple[Rule, ...] = ()
    stopped: bool = False
    spoke: bool = False
    keeps_epilogue: bool = False
    had_epilogue: bool = False
    mentioned: frozenset[int] = frozenset()

    @classmethod
    def thaw(cls, frame: CallFrame) -> Frame:
        fields = frame._asdict()
        return cls(todo=list(reversed(fields.pop("rest"))), **fields)

    def freeze(self) -> CallFrame:
        return CallFrame(
            self.scope,
            self.stage,
            self.block,
            tuple(reversed(self.todo)),
            self.current,
            self.queue,
            self.after_rules,
            self.stopped,
            self.spoke,
            self.keeps_epilogue,
            self.had_epilogue,
            self.mentioned,
        )
