"""Runs the frames of a step until none is left, or one stops at a choice."""

from studio.core.limits import NESTING_DEPTH
from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.context import MAX_WORK, RunError, StepContext, TurnLimitError
from studio.engines.donjon.runtime.instructions import EXECUTORS
from studio.engines.donjon.runtime.trace import Executing
from studio.engines.donjon.runtime.turns import advance
from studio.engines.donjon.world.bound.base import Instruction
from studio.engines.donjon.world.bound.instructions import If


def run(context: StepContext) -> None:
    trace = context.trace
    try:
        while context.frames:
            frame = context.frame
            if not frame.todo:
                advance(context)
                continue
            instruction = frame.current = frame.todo.pop()
            context.work += 1
            if context.work > MAX_WORK or len(context.frames) > NESTING_DEPTH:
                raise _limit_error(context, instruction)
            if trace is not None:
                trace.append(_executing(context, instruction))
            try:
                EXECUTORS[type(instruction)](context, instruction)
            except RunError as error:
                context.fail(error)
    except TurnLimitError as error:
        context.events.append(error.failure)
        context.set_frames(())
        context.text_depth = 0


def _executing(context: StepContext, instruction: Instruction) -> Executing:
    span = instruction.branches[0].span if isinstance(instruction, If) else instruction.span
    return Executing(span, context.depth, context.freeze(), len(context.events), instruction)


def _limit_error(context: StepContext, instruction: Instruction) -> TurnLimitError:
    if context.work > MAX_WORK:
        return TurnLimitError(diagnostics.ENDLESS_TURN, instruction.span, limit=MAX_WORK)
    frames = context.frozen_frames()[::-1]
    culprit = next((each for each in frames if each.span and not each.span.source.stock), frames[0])
    span = culprit.span or instruction.span
    return TurnLimitError(
        diagnostics.ENDLESS_RECURSION, span, title=culprit.title, limit=NESTING_DEPTH
    )
