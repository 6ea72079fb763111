"""The stages of a turn: *avant* rules, prerequisites, execution, *après* rules, epilogue."""

from studio.engines.donjon.commands.interpreter import parse_command
from studio.engines.donjon.commands.meaning import Command, Question, Reading, Refusal
from studio.engines.donjon.runtime import quirks
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.events import Asked, NotParsed
from studio.engines.donjon.runtime.frames import Frame
from studio.engines.donjon.runtime.rules import rules_for
from studio.engines.donjon.runtime.state import Scope, TurnStage
from studio.engines.donjon.runtime.trace import Entered, NotUnderstood, Understood
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound.blocks import Block, Rule
from studio.engines.donjon.world.naming import name_of
from studio.engines.donjon.world.things import PLAYER, Thing, Value

# Looked up once: a member of an enumeration is slow to reach, and this is the hot path.
_, _, _BEFORE, _PREREQUISITES, _EXECUTION, _EARLY_EPILOGUE, _AFTER, _EPILOGUE = TurnStage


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
        if typed and isinstance(line, str):
            context.events.append(NotParsed(None, line))


def take_answer(context: StepContext, answer: Command | Reading) -> None:
    if isinstance(answer, Command):
        begin(context, answer)
    else:
        run_command(context, answer, typed=True)


def begin(context: StepContext, command: Command) -> None:
    arguments = command.arguments
    this = arguments[0].value if arguments else None
    that = arguments[1].value if arguments[1:] else None
    for value in (that, this):
        if type(value) is Thing and value.id != PLAYER:
            context.last_thing = value.id
    if context.trace is not None:
        action, names = command.action, tuple(name_of(each.value) for each in arguments)
        context.trace.append(Understood(action.heading, context.depth, action.verb, names))
    context.push(Frame(Scope(this, that, command), _BEFORE))
    if command.action.moves_to is not None:
        _find_destination(context, arguments[command.action.moves_to].value)
    if rules := rules_for(context, command, before=True):
        _queue_rules(context, _BEFORE, rules)


def call(context: StepContext, scope: Scope, stage: TurnStage, *blocks: Block | None) -> None:
    """Run blocks in a frame of their own."""
    context.push(Frame(scope, stage))
    context.frame.queue = tuple((block, scope.firing) for block in blocks if block)


def advance(context: StepContext) -> None:
    """The innermost block is done: start the next, go on to the next stage, or end the frame."""
    frame = context.frame
    stage, command = frame.stage, frame.scope.command
    if frame.stopped and stage in (_BEFORE, _PREREQUISITES):
        context.pop()
    elif frame.queue:
        (block, firing), frame.queue = frame.queue[0], frame.queue[1:]
        if firing != frame.scope.firing:
            frame.scope = frame.scope._replace(firing=firing)
        _enter(context, stage, block)
    elif command is None or stage < _BEFORE:
        context.pop()
    elif stage is _BEFORE:
        _enter(context, _PREREQUISITES, command.action.prerequisites)
    elif stage is _PREREQUISITES:
        if command.action.moves_to is not None:
            _find_destination(context, command.arguments[command.action.moves_to].value)
        _enter(context, _EXECUTION, command.action.execution)
    elif stage is _EXECUTION:
        _after_execution(context, command)
    elif stage is _EARLY_EPILOGUE:
        _queue_rules(context, _AFTER, frame.after_rules)
    elif stage is _AFTER and frame.spoke and not frame.keeps_epilogue:
        context.pop()
    elif stage is _AFTER and not frame.had_epilogue:
        _enter(context, _EPILOGUE, command.action.epilogue)
    else:
        _complete(context, command)
        context.pop()


def _after_execution(context: StepContext, command: Command) -> None:
    rules = rules_for(context, command, before=False)
    if not rules:
        _enter(context, _EPILOGUE, command.action.epilogue)
    elif any(rule.epilogue_first for rule in rules):
        quirks.count_firings_twice(context, rules)
        context.frame.after_rules, context.frame.had_epilogue = rules, True
        _enter(context, _EARLY_EPILOGUE, command.action.epilogue)
    else:
        _queue_rules(context, _AFTER, rules)


def _enter(context: StepContext, stage: TurnStage, block: Block | None) -> None:
    frame = context.frame
    frame.stage = stage
    if block is not None:
        frame.block, frame.current, frame.todo = block, None, [*block.instructions[::-1]]
        if context.trace is not None:
            context.trace.append(Entered(block.span, context.depth, block.title))


def _queue_rules(context: StepContext, stage: TurnStage, rules: tuple[Rule, ...]) -> None:
    frame = context.frame
    frame.queue = tuple([(rule.body, context.count(rule)) for rule in rules])
    frame.stage, frame.after_rules, frame.keeps_epilogue = stage, rules, False


def _find_destination(context: StepContext, target: Value) -> None:
    world = context.world
    orientation = world.direction_of(target)
    is_place = isinstance(target, Thing) and target.is_a(kinds.PLACE)
    context.scope = context.scope._replace(
        origin=world.here,
        destination=target if is_place else world.towards(orientation, kinds.PLACE),
        orientation=orientation,
    )


def _complete(context: StepContext, command: Command) -> None:
    """What had to be seen for an action to be carried out is familiar afterwards."""
    for index, slot in enumerate(command.action.slots):
        if slot.needs_seen and type(value := command.arguments[index].value) is Thing:
            context.world.add_states(value.id, "familier")
            context.world.remove_states(value.id, "discret")
