"""Evaluates the conditions and values of breakpoints and watches."""

from studio.engines.donjon.runtime.conditions import holds
from studio.engines.donjon.runtime.context import RunError, StepContext
from studio.engines.donjon.runtime.values import as_number, current, value_of
from studio.engines.donjon.runtime.views import describe
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound.base import Condition, Operand
from studio.engines.donjon.world.naming import name_of
from studio.engines.donjon.world.things import Thing


def evaluate(context: StepContext, node: Condition | Operand) -> bool | int | float | str | None:
    """A counter gives its number, a list its items, and an object its name and whereabouts."""
    if isinstance(node, Condition):
        return holds(context, node)
    try:
        value = value_of(context, node)
    except RunError:
        return None
    if value is None or as_number(value) is not None:
        return as_number(value)
    if not isinstance(value, Thing):
        return name_of(value)
    if value.is_a(kinds.LIST):
        return ", ".join(describe(current(context, item)) for item in value.items)
    if value.holder is None:
        return describe(value)
    return f"{describe(value)} ({value.relation} {describe(context.world[value.holder])})"
