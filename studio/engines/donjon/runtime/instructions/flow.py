"""Instructions that decide what runs next."""

from string import ascii_lowercase

from studio.engines.donjon.french.words import fold
from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.conditions import holds
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.events import Asked, Ended, TimersPaused
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.rules import is_general
from studio.engines.donjon.runtime.state import Choice, TurnStage
from studio.engines.donjon.runtime.texts import render, render_plain
from studio.engines.donjon.runtime.trace import Refused
from studio.engines.donjon.syntax.tree import instructions as tree
from studio.engines.donjon.syntax.tree.instructions import Flow
from studio.engines.donjon.syntax.tree.texts import Text

_LETTERS = ascii_lowercase + "123456789"


class RewindError(Exception):
    """Asks the engine, which keeps the past, to take back some turns or, with none, to restart."""

    def __init__(self, instruction: tree.Instruction, turns: int | None) -> None:
        super().__init__(turns)
        self.span = instruction.span
        self.turns = turns


def run_next(context: StepContext, instructions: tuple[tree.Instruction, ...]) -> None:
    frame = context.frames[-1]
    context.frames[-1] = frame._replace(rest=instructions + frame.rest)


@executes(tree.If)
def _if(context: StepContext, instruction: tree.If) -> None:
    for branch in instruction.branches:
        if branch.condition is None or holds(context, branch.condition):
            run_next(context, branch.instructions)
            return


@executes(tree.Choose)
def _choose(context: StepContext, choose: tree.Choose) -> None:
    time = context.count(choose)
    options = []
    for option in choose.options:
        labels = tuple(
            render_plain(context, label, time) if isinstance(label, Text) else label.span.text
            for label in option.labels
        )
        if not labels or labels[0]:
            options.append((labels, option))
    if not options:
        raise RunError(diagnostics.RUN_NO_OPTION, choose.span)
    keys = [str(number + 1) for number in range(len(options))]
    if not context.story.settings.numbered_choices:
        keys[: len(_LETTERS)] = _LETTERS[: len(keys)]
    titles = (labels[0] if labels else "autre choix" for labels, _ in options)
    listed = () if choose.free else tuple(zip(keys, titles, strict=True))
    context.show(Asked(choose.span, listed))
    choice = Choice(
        choose.free, tuple(options), listed, tuple(context.frames), context.state.pending
    )
    context.state = context.state._replace(pending=choice)
    context.frames = []


def answer_choice(context: StepContext, choice: Choice, typed: str) -> bool:
    """Resume the turn with the option that `typed` selects, if any."""
    typed = typed.strip()
    if choice.free:
        named = [(a, o) for labels, o in choice.options for a in labels if fold(a) == fold(typed)]
        found = named or [(typed, option) for labels, option in choice.options if not labels]
    else:
        pairs = zip(choice.listed, choice.options, strict=True)
        found = [(label, option) for (key, label), (_, option) in pairs if key == typed]
    if not found:
        return False
    answer, option = found[0]
    context.state = context.state._replace(pending=choice.interrupted)
    context.frames = list(choice.frames)
    context.scope = context.scope._replace(answer=answer)
    run_next(context, option.instructions)
    return True


@executes(tree.Refuse)
def _refuse(context: StepContext, refuse: tree.Refuse) -> None:
    if refuse.text:
        context.show(*render(context, refuse.text, context.count(refuse)))
    _note_refusal(context, refuse)
    del context.frames[_owner(context) + 1 :]
    frame = context.frames[-1]
    context.frames[-1] = frame._replace(rest=(), stopped=True)


@executes(tree.Control)
def _control(context: StepContext, control: tree.Control) -> None:
    index = _owner(context)
    frame = context.frames[index]
    match control.flow:
        case Flow.STOP_ACTION if frame.stage is TurnStage.BEFORE:
            _note_refusal(context, control)
            context.frames[index] = frame._replace(stopped=True)
        case Flow.EPILOGUE_AFTER if frame.stage is TurnStage.AFTER:
            # A rule on any action has no say in whether a more precise one replaces the epilogue.
            *others, last = frame.after_rules
            if not (others and frame.block is last.body and is_general(last)):
                context.frames[index] = frame._replace(keeps_epilogue=True)
        case Flow.END_GAME:
            context.state = context.state._replace(finished=True)
            context.events.append(Ended(control.span))
        case Flow.NEW_GAME:
            raise RewindError(control, None)
        case Flow.PAUSE | Flow.RESUME:
            context.events.append(TimersPaused(control.span, control.flow is Flow.PAUSE))


@executes(tree.Undo)
def _undo(_: StepContext, undo: tree.Undo) -> None:
    raise RewindError(undo, undo.turns)


@executes(tree.NoEffect)
def _nothing(_context: StepContext, _instruction: tree.NoEffect) -> None:
    pass


@executes(tree.Invalid)
def _invalid(_: StepContext, instruction: tree.Invalid) -> None:
    raise RunError(diagnostics.RUN_NOT_UNDERSTOOD, instruction.span)


def _owner(context: StepContext) -> int:
    """The frame whose action a routine or a reaction is working for."""
    stages = [frame.stage for frame in context.frames]
    return max(
        (index for index, stage in enumerate(stages) if stage is not TurnStage.CALL), default=0
    )


def _note_refusal(context: StepContext, instruction: tree.Instruction) -> None:
    if context.trace is not None:
        context.trace.append(Refused(instruction.span, context.depth, context.frames[-1].title))
