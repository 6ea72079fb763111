"""The checks that wait until the whole story is bound."""

from collections.abc import Iterable, Mapping, Sequence

from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.binding.binder import Binding
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.compiler.official import is_beyond_official
from studio.engines.donjon.french.phrases import plain
from studio.engines.donjon.syntax.tree.base import Name
from studio.engines.donjon.syntax.tree.declarations import RoutineDeclaration
from studio.engines.donjon.syntax.tree.instructions import CancelRoutine, RunAction, RunRoutine
from studio.engines.donjon.world.story import Story


def check_bindings(
    context: CompileContext,
    story: Story,
    routines: Mapping[str, Sequence[RoutineDeclaration]],
    bindings: Iterable[Binding],
) -> None:
    """Check that each call has something to call, and that the official player does the same."""
    for binding in bindings:
        match written := binding.written:
            case RunRoutine():
                _check_routine(context, routines, written.name, len(written.arguments))
            case CancelRoutine():
                _check_routine(context, routines, written.name, None)
            case RunAction():
                _check_action(context, story, written.verb, len(written.arguments))
        if is_beyond_official(binding, story):
            context.report(diagnostics.OFFICIAL_LACKS, written.span)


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
