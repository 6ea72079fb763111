"""Turns a text into what is printed: picks its cases, then fills in its tags."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Any, TypeAlias, TypeVar

from studio.engines.donjon.runtime import diagnostics
from studio.engines.donjon.runtime.conditions import holds
from studio.engines.donjon.runtime.context import RunError, StepContext, TurnLimitError
from studio.engines.donjon.runtime.events import Event, Printed
from studio.engines.donjon.runtime.formatting import without_codes
from studio.engines.donjon.runtime.trace import Drew, Shown
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.bound import texts as bound
from studio.engines.donjon.world.bound.base import Part
from studio.engines.donjon.world.bound.operands import Text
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
    if len(text.parts) == 1 and type(prose := text.parts[0]) is bound.Prose:  # as most texts are
        return [
            Printed(prose.span, prose.markup + "{N}" * _ends_sentence(prose.markup), prose.authored)
        ]
    showing = RenderContext(context, time, intact)
    context.text_depth += 1
    pieces: list[Event] = []
    for part in _chosen(showing, text.parts, shown=True):
        if type(part) is bound.Prose:
            pieces.append(Printed(part.span, part.markup, part.authored))
            continue
        try:
            output = FILLERS[part.head if type(part) is bound.Tag else type(part)](showing, part)
        except RunError as error:
            context.fail(error)
            continue
        if not isinstance(output, str):
            pieces += output
        elif output:
            pieces.append(Printed(part.span, output, authored=False))
    context.text_depth -= 1
    last = pieces[-1] if pieces else None
    if type(last) is Printed and _ends_sentence(markup_of(pieces[-4:])):
        pieces[-1] = Printed(last.span, last.markup + "{N}", last.authored)
    return pieces


def show(context: StepContext, text: Text) -> None:
    """Print an instruction's text. Only one that is `counted` leaves a trace in the state."""
    context.show(*render(context, text, context.count(text) if text.counted else 1))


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
    markup = ""
    for piece in pieces:
        if type(piece) is Printed:
            markup += piece.markup
    return markup


@lru_cache(maxsize=4096)
def _ends_sentence(markup: str) -> bool:
    is_ended = _ENDS_SENTENCE.search(without_codes(markup)[-3:])
    return bool(is_ended) and not _ENDS_WITH_CODE.search(markup[-3:])


def _chosen(showing: RenderContext, parts: Iterable[Part], *, shown: bool) -> list[Part]:
    """The prose and tags to print. Officially a passage that is not shown still draws numbers."""
    found: list[Part] = []
    for part in parts:
        if isinstance(part, bound.Switch):
            found += _switch(showing, part, shown)
        elif shown:
            found.append(part)
    return found


def _switch(showing: RenderContext, switch: bound.Switch, shown: bool) -> list[Part]:
    context, found, taken = showing.context, [], False
    drawn = _draw(context, switch) if type(switch) is bound.AtRandom else None
    for index, case in enumerate(switch.cases):
        applies = not taken and (index == drawn or _applies(showing, switch, index, case))
        taken = taken or applies
        if applies and shown and context.trace is not None:
            context.trace.append(Shown(case.span, context.depth))
        found += _chosen(showing, case.parts, shown=shown and applies)
    return found


def _draw(context: StepContext, switch: bound.Switch) -> int:
    draw = context.draw()
    index = int(draw * len(switch.cases))
    if context.trace is not None:
        context.trace.append(Drew(switch.span, context.depth, draw, index + 1))
    return index


def _applies(showing: RenderContext, switch: bound.Switch, index: int, case: bound.Case) -> bool:
    if type(switch) is bound.ByCondition:
        return case.condition is None or holds(showing.context, case.condition)
    if type(switch) is bound.InTurn:
        return (showing.time - 1) % len(switch.cases) == index
    if type(switch) is bound.Initially:
        return showing.intact == (index == 0)
    return type(switch) is bound.ByShowing and showing.time in case.times
