"""Runs the frames of a step until none is left, or one stops at a choice."""

from studio.core.limits import NESTING_DEPTH
from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.context import RunError, StepContext, TurnLimitError
from studio.engines.donjon.runtime.instructions import EXECUTORS
from studio.engines.donjon.runtime.trace import Executing
from studio.engines.donjon.runtime.turns import advance
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.instructions import If, Instruction


def run(context: StepContext) -> None:
    try:
        while context.frames:
            frame = context.frames[-1]
            if frame.rest:
                context.frames[-1] = frame.stepped()
                _execute(context, frame.rest[0])
            else:
                advance(context)
    except TurnLimitError as error:
        context.events.append(error.failure)
        context.frames, context.text_depth = [], 0


def _execute(context: StepContext, instruction: Instruction) -> None:
    context.spend(instruction.span)
    if len(context.frames) > NESTING_DEPTH:
        culprit = next((f for f in context.frames[::-1] if _is_authors(f.span)), context.frames[-1])
        span = culprit.span or instruction.span
        raise TurnLimitError(
            diagnostics.ENDLESS_RECURSION, span, title=culprit.title, limit=NESTING_DEPTH
        )
    if context.trace is not None:
        span = instruction.branches[0].span if isinstance(instruction, If) else instruction.span
        context.trace.append(Executing(span, context.depth, context.freeze(), len(context.events)))
    try:
        EXECUTORS[type(instruction)](context, instruction)
    except RunError as error:
        context.fail(error)


def _is_authors(span: Span | None) -> bool:
    return span is not None and not span.source.stock
