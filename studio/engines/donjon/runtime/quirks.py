"""What the official engine does against expectation during play, and stories may rely on.

The quirks that are settled before play are `Never`'s cases, and comments in `compiler.binding`.
"""

from collections.abc import Iterable, Sequence

from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.frames import Frame
from studio.engines.donjon.runtime.values import same_item
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound.blocks import Rule
from studio.engines.donjon.world.things import Thing, Value


def index_in(items: Sequence[Value], wanted: Value) -> int | None:
    """Nothing is found in a list that mixes texts, numbers and things."""
    if len({(isinstance(item, str), isinstance(item, int | float)) for item in items}) > 1:
        return None
    return next((index for index, item in enumerate(items) if same_item(item, wanted)), None)


def require_some_left(resource: Thing, span: Span) -> None:
    """`créer` copies a pile, so it fails once the last one is used up."""
    if resource.erased:
        raise RunError(diagnostics.RUN_USED_UP, span, name=resource.names.label.bare)


def count_firings_twice(context: StepContext, rules: Iterable[Rule]) -> None:
    """When a rule asks for the epilogue first, all the rules that fire with it count one more."""
    for rule in rules:
        context.count(rule)


def decides_epilogue(frame: Frame) -> bool:
    """A rule on any action has no say in whether a more precise one replaces the epilogue."""
    *others, last = frame.after_rules
    return not (others and frame.block is last.body and last.general)
