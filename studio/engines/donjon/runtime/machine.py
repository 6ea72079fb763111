"""Runs the frames of a session until none is left, or one stops at a choice."""

from studio.core.limits import NESTING_DEPTH
from studio.engines.donjon.runtime import mistakes
from studio.engines.donjon.runtime.instructions import EXECUTORS
from studio.engines.donjon.runtime.session import RunawayError, RunError, Session
from studio.engines.donjon.runtime.trace import Executing
from studio.engines.donjon.runtime.turns import advance
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.instructions import If, Instruction


def run(session: Session) -> None:
    try:
        while session.frames:
            frame = session.frames[-1]
            if frame.rest:
                session.frames[-1] = frame.stepped()
                _execute(session, frame.rest[0])
            else:
                advance(session)
    except RunawayError as error:
        session.events.append(error.failure)
        session.frames, session.text_depth = [], 0


def _execute(session: Session, instruction: Instruction) -> None:
    session.spend(instruction.span)
    if len(session.frames) > NESTING_DEPTH:
        culprit = next((f for f in session.frames[::-1] if _is_authors(f.span)), session.frames[-1])
        span = culprit.span or instruction.span
        raise RunawayError(
            mistakes.ENDLESS_RECURSION, span, title=culprit.title, limit=NESTING_DEPTH
        )
    if session.trace is not None:
        span = instruction.branches[0].span if isinstance(instruction, If) else instruction.span
        session.trace.append(Executing(span, session.depth, session.freeze(), len(session.events)))
    try:
        EXECUTORS[type(instruction)](session, instruction)
    except RunError as error:
        session.fail(error)


def _is_authors(span: Span | None) -> bool:
    return span is not None and not span.source.stock
