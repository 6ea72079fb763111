"""The stages of a turn: *avant* rules, prerequisites, execution, *après* rules, epilogue."""

from studio.engines.donjon.commands.interpreter import understand
from studio.engines.donjon.commands.meaning import Command, Question, Reading, Refusal
from studio.engines.donjon.runtime.events import Asked
from studio.engines.donjon.runtime.naming import name_of
from studio.engines.donjon.runtime.rules import rules_for
from studio.engines.donjon.runtime.session import Session
from studio.engines.donjon.runtime.state import Frame, Scope, Stage
from studio.engines.donjon.runtime.trace import Entered, NotUnderstood, Understood
from studio.engines.donjon.syntax.tree.declarations import RuleDeclaration
from studio.engines.donjon.syntax.tree.instructions import Block, Control, Flow
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.things import PLAYER, Thing


def obey(session: Session, line: str | Reading, *, typed: bool, answer: int | None = None) -> None:
    """Start the turn that a line asks for. Only what the player `typed` can be asked about."""
    meaning = understand(session.world, line, session.last_thing)
    if isinstance(meaning, Question) and answer is not None and answer < len(meaning.answers):
        take_answer(session, meaning.answers[answer])
    elif isinstance(meaning, Command):
        begin(session, meaning)
    elif isinstance(meaning, Question) and typed:
        session.tell(meaning.prompt)
        session.show(Asked(None, meaning.listed))
        session.state = session.state._replace(pending=meaning)
    else:
        reason = (
            meaning.reason if isinstance(meaning, Refusal) else "Plusieurs choses portent ce nom."
        )
        if session.trace is not None:
            text = line if isinstance(line, str) else line.verb
            session.trace.append(NotUnderstood(None, session.depth, text, reason))
        session.tell(reason)


def take_answer(session: Session, answer: Command | Reading) -> None:
    if isinstance(answer, Command):
        begin(session, answer)
    else:
        obey(session, answer, typed=True)


def begin(session: Session, command: Command) -> None:
    values = [argument.value for argument in command.arguments]
    things = [value.id for value in values if isinstance(value, Thing) and value.id != PLAYER]
    session.last_thing = things[0] if things else session.last_thing
    if session.trace is not None:
        action, names = command.action, tuple(map(name_of, values))
        heading = action.declaration.heading.span
        session.trace.append(Understood(heading, session.depth, action.verb, names))
    this, that, *_ = *values, None, None
    session.frames.append(Frame(Scope(this, that, command), Stage.BEFORE))
    _find_destination(session, command)
    _queue_rules(session, Stage.BEFORE, rules_for(session, command, before=True))


def call(session: Session, scope: Scope, stage: Stage, *blocks: Block | None) -> None:
    """Run blocks in a frame of their own."""
    session.frames.append(Frame(scope, stage, queue=tuple((b, scope.firing) for b in blocks if b)))


def advance(session: Session) -> None:
    """The innermost block is done: start the next, go on to the next stage, or end the frame."""
    frame = session.frames[-1]
    command = frame.scope.command
    if frame.stopped and frame.stage in (Stage.BEFORE, Stage.PREREQUISITES):
        session.frames.pop()
    elif frame.queue:
        block, firing = frame.queue[0]
        if firing != frame.scope.firing:
            frame = frame._replace(scope=frame.scope._replace(firing=firing))
        _enter(session, frame, block, frame.stage, frame.queue[1:])
    elif command is None or frame.stage in (Stage.CALL, Stage.BARE_ACTION):
        session.frames.pop()
    else:
        _next_stage(session, frame, command)


def _next_stage(session: Session, frame: Frame, command: Command) -> None:
    action = command.action.declaration
    match frame.stage:
        case Stage.BEFORE:
            _queue_phase(session, Stage.PREREQUISITES, action.prerequisites)
        case Stage.PREREQUISITES:
            _find_destination(session, command)
            _queue_phase(session, Stage.EXECUTION, action.execution)
        case Stage.EXECUTION:
            rules = rules_for(session, command, before=False)
            if any(map(_wants_epilogue_first, rules)):
                # The official engine counts such a rule's firing twice.
                for rule in rules:
                    session.count(rule)
                session.frames[-1] = frame._replace(after_rules=rules, had_epilogue=True)
                _queue_phase(session, Stage.EARLY_EPILOGUE, action.epilogue)
            elif rules:
                _queue_rules(session, Stage.AFTER, rules)
            else:
                _queue_phase(session, Stage.EPILOGUE, action.epilogue)
        case Stage.EARLY_EPILOGUE:
            _queue_rules(session, Stage.AFTER, frame.after_rules)
        case Stage.AFTER if frame.spoke and not frame.keeps_epilogue:
            session.frames.pop()
        case Stage.AFTER if not frame.had_epilogue:
            _queue_phase(session, Stage.EPILOGUE, action.epilogue)
        case _:
            _complete(session, command)
            session.frames.pop()


def _queue_phase(session: Session, stage: Stage, block: Block | None) -> None:
    frame = session.frames[-1]
    if block is None:
        session.frames[-1] = frame._replace(stage=stage)
    else:
        _enter(session, frame, block, stage, ())


def _enter(
    session: Session, frame: Frame, block: Block, stage: Stage, queue: tuple[tuple[Block, int], ...]
) -> None:
    session.frames[-1] = frame._replace(
        stage=stage, block=block, rest=block.instructions, current=None, queue=queue
    )
    if session.trace is not None:
        session.trace.append(Entered(block.span, session.depth, block.title))


def _queue_rules(session: Session, stage: Stage, rules: tuple[RuleDeclaration, ...]) -> None:
    if rules:
        queue = tuple((rule.body, session.count(rule)) for rule in rules)
        session.frames[-1] = session.frames[-1]._replace(
            stage=stage, queue=queue, after_rules=rules, keeps_epilogue=False
        )


def _wants_epilogue_first(rule: RuleDeclaration) -> bool:
    first = rule.body.instructions[:1]
    return any(isinstance(each, Control) and each.flow is Flow.EPILOGUE_FIRST for each in first)


def _find_destination(session: Session, command: Command) -> None:
    moves_to = command.action.declaration.moves_to
    if not moves_to:
        return
    world, target = session.world, command.arguments[moves_to == "cela"].value
    orientation = world.direction_of(target)
    is_place = isinstance(target, Thing) and target.is_a(kinds.PLACE)
    session.scope = session.scope._replace(
        origin=world.here,
        destination=target if is_place else world.towards(orientation, kinds.PLACE),
        orientation=orientation,
    )


def _complete(session: Session, command: Command) -> None:
    """What had to be seen for an action to be carried out is familiar afterwards."""
    for slot, (value, *_) in zip(command.action.declaration.slots, command.arguments, strict=True):
        is_default = slot.kind is None and slot.name is None
        if isinstance(value, Thing) and (is_default or any("vu" in s.key for s in slot.states)):
            session.world.add_states(value.id, "familier")
            session.world.remove_states(value.id, "discret")
