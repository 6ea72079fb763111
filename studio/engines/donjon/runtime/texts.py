"""Turns a text into what is printed: picks its cases, then fills in its tags."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, TypeAlias, TypeVar

from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.conditions import holds
from studio.engines.donjon.runtime.context import RunError, StepContext, TurnLimitError
from studio.engines.donjon.runtime.events import Event, Printed
from studio.engines.donjon.runtime.formatting import without_codes
from studio.engines.donjon.runtime.trace import Drew, Shown
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.texts import Case, Literal, Part, Selector, Switch, Tag, Text
from studio.engines.donjon.world.naming import name_of
from studio.engines.donjon.world.things import Thing

DEEPEST_TEXTS = 20

_ENDS_SENTENCE = re.compile(r"[.…:?!](\)|\s»)?$")
_ENDS_WITH_CODE = re.compile(r"\{[a-zA-DF-Z]\}$")

Output: TypeAlias = str | list[Event]
"""What a tag gives: some words, or whole pieces with sources of their own."""

_Part = TypeVar("_Part", bound=Part)
_Filler: TypeAlias = Callable[["RenderContext", _Part], Output]

FILLERS: dict[type[Part] | str, _Filler[Any]] = {}
"""What fills in each tag, by the class of its node or, for a plain `Tag`, by its head."""


def fills(*keys: type[_Part] | str) -> Callable[[_Filler[_Part]], _Filler[_Part]]:
    def register(filler: _Filler[_Part]) -> _Filler[_Part]:
        FILLERS.update(dict.fromkeys(keys, filler))
        return filler

    return register


@dataclass(slots=True)
class RenderContext:
    """One rendering of a text: how many times it has been shown, and its owner's state."""

    context: StepContext
    time: int
    intact: bool
    _now: datetime | None = None

    def now(self, span: Span) -> datetime:
        """All the tags of a text share one reading of the clock."""
        self._now = self._now or self.context.read_clock(span)
        return self._now


def render(context: StepContext, text: Text, time: int, *, intact: bool = False) -> list[Event]:
    """The pieces of a text. One that ends a sentence also ends its line, if more follows."""
    context.spend(text.span)
    if context.text_depth >= DEEPEST_TEXTS:
        raise TurnLimitError(diagnostics.ENDLESS_TEXT, text.span, limit=DEEPEST_TEXTS)
    if context.trace is not None:
        context.trace.append(Shown(text.span, context.depth))
    showing = RenderContext(context, time, intact)
    context.text_depth += 1
    pieces: list[Event] = []
    for part in _chosen(showing, text.parts, shown=True, inside=False):
        output = [part] if isinstance(part, Printed) else _fill(showing, part)
        if not isinstance(output, str):
            pieces += output
        elif output:
            pieces.append(Printed(part.span, output, authored=False))
    context.text_depth -= 1
    last = pieces[-1] if pieces else None
    if isinstance(last, Printed) and _ends_sentence(markup_of(pieces[-4:])):
        pieces[-1] = Printed(last.span, last.markup + "{N}", last.authored)
    return pieces


def render_property(context: StepContext, thing: Thing, name: str) -> list[Event] | None:
    """Show a thing's text, or give None if it has no such property."""
    value = thing.get(name)
    if not isinstance(value, Text):
        return None if value is None else [Printed(thing.element.span, name_of(value), False)]
    time = context.count((thing.id, name))
    return render(context, value, time, intact="intact" in thing.states)


def render_plain(context: StepContext, text: Text, time: int = 0) -> str:
    """A text that is used rather than printed: a command, a name, the label of an option."""
    return without_codes(markup_of(render(context, text, time))).strip()


def markup_of(pieces: Iterable[Event]) -> str:
    return "".join(piece.markup for piece in pieces if isinstance(piece, Printed))


def _ends_sentence(markup: str) -> bool:
    is_ended = _ENDS_SENTENCE.search(without_codes(markup)[-3:])
    return bool(is_ended) and not _ENDS_WITH_CODE.search(markup[-3:])


def _fill(showing: RenderContext, part: Part) -> Output:
    try:
        return FILLERS[part.head if isinstance(part, Tag) else type(part)](showing, part)
    except RunError as error:
        showing.context.fail(error)
        return ""


def _chosen(
    showing: RenderContext, parts: Iterable[Part], *, shown: bool, inside: bool
) -> list[Printed | Part]:
    """The prose and tags to print. Passages that are not shown still draw their numbers."""
    found: list[Printed | Part] = []
    for part in parts:
        if isinstance(part, Switch):
            found += _switch(showing, part, shown)
        elif shown and isinstance(part, Literal):
            markup = f"{{E}}{part.text}{{E}}" if inside else part.text
            found.append(Printed(part.span, markup, not part.span.source.stock))
        elif shown:
            found.append(part)
    return found


def _switch(showing: RenderContext, switch: Switch, shown: bool) -> list[Printed | Part]:
    context, found, taken = showing.context, [], False
    drawn = _draw(context, switch) if switch.selector is Selector.RANDOM else 0
    for index, case in enumerate(switch.cases):
        is_drawn = switch.selector is Selector.RANDOM and index == drawn
        applies = not taken and (is_drawn or _applies(showing, switch, index, case))
        taken = taken or applies
        if applies and shown and context.trace is not None:
            context.trace.append(Shown(case.span, context.depth))
        found += _chosen(showing, case.parts, shown=shown and applies, inside=True)
    return found


def _draw(context: StepContext, switch: Switch) -> int:
    draw = context.draw()
    index = int(draw * len(switch.cases))
    if context.trace is not None:
        context.trace.append(Drew(switch.span, context.depth, draw, index + 1))
    return index


def _applies(showing: RenderContext, switch: Switch, index: int, case: Case) -> bool:
    match switch.selector:
        case Selector.CONDITION:
            return case.condition is None or holds(showing.context, case.condition)
        case Selector.LOOP:
            return (showing.time - 1) % len(switch.cases) == index
        case Selector.INITIALLY:
            return showing.intact == (index == 0)
        case Selector.TIMES if case.keyword == "puis":
            return showing.time > max(each.time for each in switch.cases)
        case Selector.TIMES:
            return case.keyword == "sinon" or showing.time == case.time
    return False
