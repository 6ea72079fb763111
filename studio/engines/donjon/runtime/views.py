"""Presents a state to code outside the engine."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from studio.engines.donjon.commands.meaning import Question
from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.french.words import capitalise, plural_unit
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound.operands import Text
from studio.engines.donjon.world.naming import name_of, title_of
from studio.engines.donjon.world.states import BUILT_IN_STATES
from studio.engines.donjon.world.story import Gauge
from studio.engines.donjon.world.things import (
    INVENTORY,
    PLAYER,
    PropertyValue,
    Thing,
    Value,
)

# The built-in states that a snapshot leaves out: the engine's own bookkeeping, and the defaults.
_UNREPORTED = BUILT_IN_STATES - {
    *("ouvert", "fermé", "verrouillé", "ouvrable", "allumé", "actionné", "porté", "portable", "lu"),
    *("visité", "déplacé", "caché", "secret", "discret", "invisible", "inaccessible", "couvert"),
    *("obscur", "éclairé", "fixé", "décoratif", "transparent", "mangeable", "buvable", "liquide"),
    "gazeux",
}

SECTIONS = ("elements", "counters", "lists")


class EntryName(NamedTuple):
    """Where a thing stands in a snapshot. Piles and copies of one name share an entry."""

    section: str
    key: str


class StatusItem(NamedTuple):
    """An entry of the status bar, and its corner."""

    text: str
    top: bool
    left: bool


def snapshot(state: State) -> dict[str, Any]:
    """The state as JSON, in the form that `triptych donjon replay --json` prints."""
    piles = defaultdict(list)
    for thing in _things(state):
        piles[entry_name(thing)].append(thing)
    sections: dict[str, dict[str, Any]] = {section: {} for section in SECTIONS}
    for name, things in piles.items():
        if (value := entry(state, name, things)) is not None:
            sections[name.section][name.key] = value
    return summary(state) | sections


def summary(state: State) -> dict[str, Any]:
    """The part of a snapshot that is not in its `SECTIONS`."""
    location = state.location
    return {
        "location": location.element.key if location else "",
        "finished": state.finished,
        "pending": pending_kind(state),
        "options": len(state.options),
    }


def entry_name(thing: Thing) -> EntryName:
    is_counter, is_list = thing.is_a(kinds.COUNTER), thing.is_a(kinds.LIST)
    section = "counters" if is_counter else "lists" if is_list else "elements"
    return EntryName(section, thing.element.key)


def entry(state: State, name: EntryName, things: Sequence[Thing]) -> Any:
    """What a snapshot says of the things of one name, or None if it leaves them out."""
    if not things:
        return None
    if name.section == "counters":
        return things[-1].value
    if name.section == "lists":
        return [_item(item) for item in things[-1].items]
    fields: dict[str, Any] = {}
    for thing in things:
        if thing.id != INVENTORY:
            _merge(fields, state, thing)
    return fields or None


def pending_kind(state: State) -> str:
    pending = state.pending
    if pending is None or isinstance(pending, Question):
        return "question" if pending else ""
    return "free" if pending.free else "choice"


def status_bar(state: State) -> tuple[StatusItem, ...]:
    items = (StatusItem(_gauge(state, gauge), gauge.top, gauge.left) for gauge in state.gauges)
    return tuple(item for item in items if item.text)


def describe(value: Value | None) -> str:
    """A value in words, such as what ceci stands for."""
    if isinstance(value, Thing):
        return str(value.names.label)
    return "" if value is None else name_of(value)


def _things(state: State) -> Iterator[Thing]:
    things = (state.things[index] for index in range(state.next_id))
    return (thing for thing in things if not thing.erased)


def _merge(fields: dict[str, Any], state: State, thing: Thing) -> None:
    """Add one pile to what is known of its name."""
    holder = None if thing.holder is None else state.things[thing.holder]
    if holder and thing.quantity and not holder.erased:
        at, where = fields.setdefault("at", {}), f"{thing.relation} {holder.element.key}"
        at[where] = at.get(where, 0) + thing.quantity
    if states := thing.states - _UNREPORTED - ({"déplacé"} if thing.id == PLAYER else set()):
        fields["states"] = sorted(states.union(fields.get("states", ())))
    element = thing.element
    for name, value in thing.changes.items():
        if _plain(value) != _plain(element.properties.get(name)):
            fields.setdefault("properties", {})[name] = _plain(value)
    if thing.names.label != element.names.label:
        fields.setdefault("properties", {})["intitulé"] = str(thing.names.label)


def _plain(value: PropertyValue | None) -> str | int | float | None:
    return value.raw if isinstance(value, Text) else value


def _item(item: Value) -> str | int | float:
    if isinstance(item, Thing):
        return item.element.key
    if isinstance(item, NounPhrase):
        return item.key
    return item if isinstance(item, str | int | float) else item.value


def _gauge(state: State, gauge: Gauge) -> str:
    if gauge.element is None:
        return title_of(place) if (place := state.location) else ""
    thing = state.things[gauge.element]
    amount = thing.value
    if not thing.is_a(kinds.COUNTER):
        piles = (each for each in _things(state) if each.element.family == thing.element.family)
        counts = [pile.quantity for pile in piles if (pile.holder == PLAYER) == gauge.owned]
        amount = math.inf if any(count < 0 for count in counts) else sum(counts)
    text = "∞" if amount == math.inf else name_of(amount)
    if gauge.with_unit and (unit := thing.element.unit):
        text += " " + (plural_unit(unit.word) if abs(amount) > 1 else unit.word)
    title = _plain(thing.get("titre")) or capitalise(thing.names.label.bare)
    return f"{title} : {text}" if gauge.with_title else text
