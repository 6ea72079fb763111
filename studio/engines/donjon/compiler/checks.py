"""The checks that wait until the whole story is bound."""

from collections.abc import Iterable, Mapping, Sequence

from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.binding.binder import Binding, BlockKind, CodeScope
from studio.engines.donjon.compiler.binding.names import BUILT_IN_PROPERTIES
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.french.phrases import plain
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.declarations import RoutineDeclaration
from studio.engines.donjon.syntax.tree.instructions import CancelRoutine, RunAction, RunRoutine
from studio.engines.donjon.world.bound.conditions import IsDefined
from studio.engines.donjon.world.bound.instructions import SetProperty
from studio.engines.donjon.world.bound.operands import (
    Argument,
    ArgumentValue,
    ElementRef,
    Movement,
    PropertyOf,
    Reference,
)
from studio.engines.donjon.world.bound.signatures import operands_of
from studio.engines.donjon.world.bound.texts import PropertyTag
from studio.engines.donjon.world.story import Story


def check_bindings(
    context: CompileContext,
    story: Story,
    routines: Mapping[str, Sequence[RoutineDeclaration]],
    bindings: Iterable[Binding],
) -> None:
    """Check that each call has something to call, and that each operand can have a value."""
    for binding in bindings:
        match written := binding.written:
            case RunRoutine():
                _check_routine(context, routines, written.name, len(written.arguments))
            case CancelRoutine():
                _check_routine(context, routines, written.name, None)
            case RunAction():
                _check_action(context, story, written.verb, len(written.arguments))
        _check_operands(context, story, binding)


def _check_routine(
    context: CompileContext,
    routines: Mapping[str, Sequence[RoutineDeclaration]],
    name: Name,
    arguments: int | None,
) -> None:
    found = routines.get(name.text.lower())
    if not found:
        among = (each[0].name.text for each in routines.values())
        context.report(diagnostics.UNKNOWN_ROUTINE, name.span, among=among, name=name.text)
        return
    context.refer(name.span, found[0])
    if arguments is not None and all(len(each.parameters) != arguments for each in found):
        context.report(diagnostics.ROUTINE_ARGUMENTS, name.span, name=name.text)


def _check_action(context: CompileContext, story: Story, verb: Name, objects: int) -> None:
    known = story.verbs.get(plain(verb.text), ())
    action = next((each for each in known if len(each.slots) == objects), None)
    if action:
        context.refer(verb.span, action)
    else:
        among = None if known else (action.verb for action in story.actions)
        context.report(diagnostics.UNKNOWN_ACTION, verb.span, among=among, verb=verb.text)


def _check_operands(context: CompileContext, story: Story, binding: Binding) -> None:
    node, scope = binding.bound, binding.scope
    if isinstance(node, PropertyTag):
        _check_property(context, story, node.owner, node.name)
    for operand in operands_of(node):
        if isinstance(operand, PropertyOf) and not isinstance(node, IsDefined | SetProperty):
            _check_property(context, story, operand.owner, operand.name)
        name = operand.owner if isinstance(operand, PropertyOf) else operand
        is_needed = not isinstance(node, IsDefined)
        if is_needed and isinstance(name, Reference) and _has_no_value(name, scope):
            context.report(diagnostics.NO_VALUE_HERE, name.span, name=name.text)


def _check_property(context: CompileContext, story: Story, owner: Reference, name: str) -> None:
    """A property that nothing has is reported when it is bound."""
    if not isinstance(owner, ElementRef) or name in BUILT_IN_PROPERTIES:
        return
    is_lacking = name not in story.elements[owner.id].properties
    if is_lacking and any(name in each.properties for each in story.elements):
        context.report(diagnostics.PROPERTY_LACKING, owner.span, owner=owner.text, name=name)


def _has_no_value(name: Reference, scope: CodeScope) -> bool:
    if isinstance(name, Argument | ArgumentValue):
        return scope.arguments is not None and name.index >= len(scope.arguments)
    return isinstance(name, Movement) and scope.block in (BlockKind.ROUTINE, BlockKind.REACTION)
