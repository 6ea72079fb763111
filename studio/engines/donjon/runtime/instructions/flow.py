"""Instructions that decide what runs next."""

from string import ascii_lowercase

from studio.engines.donjon.french.words import fold
from studio.engines.donjon.runtime import diagnostics, quirks
from studio.engines.donjon.runtime.conditions import holds
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.events import Asked, Ended, TimersPaused
from studio.engines.donjon.runtime.frames import Frame
from studio.engines.donjon.runtime.instructions.registry import executes
from studio.engines.donjon.runtime.state import Choice, TurnStage
from studio.engines.donjon.runtime.texts import render_plain, show
from studio.engines.donjon.runtime.trace import Refused
from studio.engines.donjon.world.bound import instructions as bound
from studio.engines.donjon.world.bound.base import Instruction

_LETTERS = ascii_lowercase + "123456789"


class RewindError(Exception):
    """Asks the engine, which keeps the past, to take back some turns or, with none, to restart."""

    def __init__(self, instruction: Instruction, turns: int | None) -> None:
        super().__init__(turns)
        self.span = instruction.span
        self.turns = turns


@executes(bound.If)
def _if(context: StepContext, instruction: bound.If) -> None:
    for branch in instruction.branches:
        if branch.condition is None or holds(context, branch.condition):
            context.frame.todo += branch.instructions[::-1]
            return


@executes(bound.Choose)
def _choose(context: StepContext, choose: bound.Choose) -> None:
    time = context.count(choose)
    options = []
    for option in choose.options:
        labels = tuple(
            label if isinstance(label, str) else render_plain(context, label, time)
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
        choose.free, tuple(options), listed, context.frozen_frames(), context.state.pending
    )
    context.state = context.state._replace(pending=choice)
    context.set_frames(())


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
    context.set_frames(choice.frames)
    context.scope = context.scope._replace(answer=answer)
    context.frame.todo += option.instructions[::-1]
    return True


@executes(bound.Refuse)
def _refuse(context: StepContext, refuse: bound.Refuse) -> None:
    if refuse.text:
        show(context, refuse.text)
    _note_refusal(context, refuse)
    owner = _owner(context)
    while context.frame is not owner:
        context.pop()
    owner.todo, owner.stopped = [], True


@executes(bound.StopAction)
def _stop_action(context: StepContext, stop: bound.StopAction) -> None:
    owner = _owner(context)
    if owner.stage is TurnStage.BEFORE:
        _note_refusal(context, stop)
        owner.stopped = True


@executes(bound.KeepEpilogue)
def _keep_epilogue(context: StepContext, _: bound.KeepEpilogue) -> None:
    owner = _owner(context)
    if owner.stage is TurnStage.AFTER and quirks.decides_epilogue(owner):
        owner.keeps_epilogue = True


@executes(bound.EndGame)
def _end_game(context: StepContext, end: bound.EndGame) -> None:
    context.state = context.state._replace(finished=True)
    context.events.append(Ended(end.span))


@executes(bound.NewGame)
def _new_game(_: StepContext, restart: bound.NewGame) -> None:
    raise RewindError(restart, None)


@executes(bound.PauseTimers)
def _pause_timers(context: StepContext, pause: bound.PauseTimers) -> None:
    context.events.append(TimersPaused(pause.span, pause.paused))


@executes(bound.Undo)
def _undo(_: StepContext, undo: bound.Undo) -> None:
    raise RewindError(undo, undo.turns)


@executes(bound.EpilogueFirst)
def _epilogue_first(_context: StepContext, _instruction: bound.EpilogueFirst) -> None:
    """It has had its effect before the rule began."""


@executes(bound.NoEffect)
def _nothing(_context: StepContext, _instruction: bound.NoEffect) -> None:
    pass


@executes(bound.Invalid)
def _invalid(_: StepContext, instruction: bound.Invalid) -> None:
    raise RunError(diagnostics.RUN_NOT_UNDERSTOOD, instruction.span)


def _owner(context: StepContext) -> Frame:
    """The frame whose action a routine or a reaction is working for."""
    owners = (frame for frame in reversed(context.frames) if frame.stage is not TurnStage.CALL)
    return next(owners, context.frames[0])


def _note_refusal(context: StepContext, instruction: Instruction) -> None:
    if context.trace is not None:
        context.trace.append(Refused(instruction.span, context.depth, context.frame.freeze().title))
