"""The stages of a turn: *avant* rules, prerequisites, execution, *après* rules, epilogue."""

from studio.engines.donjon.commands.interpreter import parse_command
from studio.engines.donjon.commands.meaning import Command, Question, Reading, Refusal
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.events import Asked
from studio.engines.donjon.runtime.rules import rules_for
from studio.engines.donjon.runtime.state import CallFrame, Scope, TurnStage
from studio.engines.donjon.runtime.trace import Entered, NotUnderstood, Understood
from studio.engines.donjon.syntax.tree.declarations import RuleDeclaration
from studio.engines.donjon.syntax.tree.instructions import Block, Control, Flow
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.naming import name_of
from studio.engines.donjon.world.things import PLAYER, Thing


def run_command(
    context: StepContext, line: str | Reading, *, typed: bool, answer: int | None = None
) -> None:
    """Start the turn for a line. Only a line that the player `typed` can raise a question."""
    meaning = parse_command(context.world, line, context.last_thing)
    if isinstance(meaning, Question) and answer is not None and answer < len(meaning.answers):
        take_answer(context, meaning.answers[answer])
    elif isinstance(meaning, Command):
        begin(context, meaning)
    elif isinstance(meaning, Question) and typed:
        context.tell(meaning.prompt)
        context.show(Asked(None, meaning.listed))
        context.state = context.state._replace(pending=meaning)
    else:
        reason = (
            meaning.reason if isinstance(meaning, Refusal) else "Plusieurs choses portent ce nom."
        )
        if context.trace is not None:
            text = line if isinstance(line, str) else line.verb
            context.trace.append(NotUnderstood(None, context.depth, text, reason))
        context.tell(reason)


def take_answer(context: StepContext, answer: Command | Reading) -> None:
    if isinstance(answer, Command):
        begin(context, answer)
    else:
        run_command(context, answer, typed=True)


def begin(context: StepContext, command: Command) -> None:
    values = [argument.value for argument in command.arguments]
    things = [value.id for value in values if isinstance(value, Thing) and value.id != PLAYER]
    context.last_thing = things[0] if things else context.last_thing
    if context.trace is not None:
        action, names = command.action, tuple(map(name_of, values))
        heading = action.declaration.heading.span
        context.trace.append(Understood(heading, context.depth, action.verb, names))
    this, that, *_ = *values, None, None
    context.frames.append(CallFrame(Scope(this, that, command), TurnStage.BEFORE))
    _find_destination(context, command)
    _queue_rules(context, TurnStage.BEFORE, rules_for(context, command, before=True))


def call(context: StepContext, scope: Scope, stage: TurnStage, *blocks: Block | None) -> None:
    """Run blocks in a frame of their own."""
    context.frames.append(
        CallFrame(scope, stage, queue=tuple((b, scope.firing) for b in blocks if b))
    )


def advance(context: StepContext) -> None:
    """The innermost block is done: start the next, go on to the next stage, or end the frame."""
    frame = context.frames[-1]
    command = frame.scope.command
    if frame.stopped and frame.stage in (TurnStage.BEFORE, TurnStage.PREREQUISITES):
        context.frames.pop()
    elif frame.queue:
        block, firing = frame.queue[0]
        if firing != frame.scope.firing:
            frame = frame._replace(scope=frame.scope._replace(firing=firing))
        _enter(context, frame, block, frame.stage, frame.queue[1:])
    elif command is None or frame.stage in (TurnStage.CALL, TurnStage.BARE_ACTION):
        context.frames.pop()
    else:
        _next_stage(context, frame, command)


def _next_stage(context: StepContext, frame: CallFrame, command: Command) -> None:
    action = command.action.declaration
    match frame.stage:
        case TurnStage.BEFORE:
            _queue_phase(context, TurnStage.PREREQUISITES, action.prerequisites)
        case TurnStage.PREREQUISITES:
            _find_destination(context, command)
            _queue_phase(context, TurnStage.EXECUTION, action.execution)
        case TurnStage.EXECUTION:
            rules = rules_for(context, command, before=False)
            if any(map(_wants_epilogue_first, rules)):
                # The official engine counts such a rule's firing twice.
                for rule in rules:
                    context.count(rule)
                context.frames[-1] = frame._replace(after_rules=rules, had_epilogue=True)
                _queue_phase(context, TurnStage.EARLY_EPILOGUE, action.epilogue)
            elif rules:
                _queue_rules(context, TurnStage.AFTER, rules)
            else:
                _queue_phase(context, TurnStage.EPILOGUE, action.epilogue)
        case TurnStage.EARLY_EPILOGUE:
            _queue_rules(context, TurnStage.AFTER, frame.after_rules)
        case TurnStage.AFTER if frame.spoke and not frame.keeps_epilogue:
            context.frames.pop()
        case TurnStage.AFTER if not frame.had_epilogue:
            _queue_phase(context, TurnStage.EPILOGUE, action.epilogue)
        case _:
            _complete(context, command)
            context.frames.pop()


def _queue_phase(context: StepContext, stage: TurnStage, block: Block | None) -> None:
    frame = context.frames[-1]
    if block is None:
        context.frames[-1] = frame._replace(stage=stage)
    else:
        _enter(context, frame, block, stage, ())


def _enter(
    context: StepContext,
    frame: CallFrame,
    block: Block,
    stage: TurnStage,
    queue: tuple[tuple[Block, int], ...],
) -> None:
    context.frames[-1] = frame._replace(
        stage=stage, block=block, rest=block.instructions, current=None, queue=queue
    )
    if context.trace is not None:
        context.trace.append(Entered(block.span, context.depth, block.title))


def _queue_rules(
    context: StepContext, stage: TurnStage, rules: tuple[RuleDeclaration, ...]
) -> None:
    if rules:
        queue = tuple((rule.body, context.count(rule)) for rule in rules)
        context.frames[-1] = context.frames[-1]._replace(
            stage=stage, queue=queue, after_rules=rules, keeps_epilogue=False
        )


def _wants_epilogue_first(rule: RuleDeclaration) -> bool:
    first = rule.body.instructions[:1]
    return any(isinstance(each, Control) and each.flow is Flow.EPILOGUE_FIRST for each in first)


def _find_destination(context: StepContext, command: Command) -> None:
    moves_to = command.action.declaration.moves_to
    if not moves_to:
        return
    world, target = context.world, command.arguments[moves_to == "cela"].value
    orientation = world.direction_of(target)
    is_place = isinstance(target, Thing) and target.is_a(kinds.PLACE)
    context.scope = context.scope._replace(
        origin=world.here,
        destination=target if is_place else world.towards(orientation, kinds.PLACE),
        orientation=orientation,
    )


def _complete(context: StepContext, command: Command) -> None:
    """What had to be seen for an action to be carried out is familiar afterwards."""
    for slot, (value, *_) in zip(command.action.declaration.slots, command.arguments, strict=True):
        is_default = slot.kind is None and slot.name is None
        if isinstance(value, Thing) and (is_default or any("vu" in s.key for s in slot.states)):
            context.world.add_states(value.id, "familier")
            context.world.remove_states(value.id, "discret")
