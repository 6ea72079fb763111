"""Tells how well what a player named suits what an action takes."""

from collections.abc import Sequence
from typing import NamedTuple

from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound.blocks import Slot
from studio.engines.donjon.world.kinds import Direction
from studio.engines.donjon.world.things import Thing, Value
from studio.engines.donjon.world.working_copy import World

# From the most to the least precise thing that an action can ask for.
_NAMED_ELEMENT, _NAMED_OTHER, _NAMED_WORDS = 1000, 500, 250
_ELEMENT, _CONCEPT, _DIRECTION, _WORDS = 225, 100, 75, 50
_PREFERRED = 75


class Candidates(NamedTuple):
    """All that one phrase could mean."""

    phrase: NounPhrase
    direction: Direction | None
    things: list[Thing]


def fit(world: World, slot: Slot, candidates: Candidates) -> tuple[int, Sequence[Value]]:
    """The candidates that suit a slot best, and how well."""
    if slot.name:
        return _fit_name(slot.name, candidates)
    kind, top, best = slot.kind, 0, []
    for thing in candidates.things:
        lineage = thing.element.kind.lineage
        if kind not in lineage or kinds.CONCEPT not in lineage:
            continue
        if _is_in(world, thing, slot.states, slot.any_state):
            score = _score(world, slot, thing)
            if score > top:
                top, best = score, [thing]
            elif score == top:
                best.append(thing)
    if best:
        return top, best
    if candidates.direction and kind in (kinds.DIRECTION, kinds.LABEL):
        return _DIRECTION, [candidates.direction]
    return (_WORDS, [candidates.phrase]) if kind is kinds.LABEL else (0, [])


def unmet(world: World, slot: Slot, thing: Thing) -> list[str]:
    """The states that a slot asks for, and that a thing lacks."""
    if _is_in(world, thing, slot.states, slot.any_state):
        return []
    return [state for state in slot.states if not world.has_state(thing, state)]


def _is_in(world: World, thing: Thing, states: Sequence[str], any_will_do: bool) -> bool:
    for state in states:
        if world.has_state(thing, state) is any_will_do:
            return any_will_do
    return not (any_will_do and states)


def _score(world: World, slot: Slot, thing: Thing) -> int:
    score = _ELEMENT if thing.is_a(kinds.ELEMENT) else _CONCEPT
    if slot.preferred:
        is_preferred = _is_in(world, thing, slot.preferred, slot.any_preferred)
        score += _PREFERRED * is_preferred - (not world.is_visible(thing))
    return score


def _fit_name(key: str, candidates: Candidates) -> tuple[int, Sequence[Value]]:
    if not candidates.things:
        return _NAMED_WORDS, [candidates.phrase] * (candidates.phrase.key == key)
    named = [thing for thing in candidates.things if thing.names.label.key == key]
    return _NAMED_ELEMENT if named and named[0].is_a(kinds.ELEMENT) else _NAMED_OTHER, named
