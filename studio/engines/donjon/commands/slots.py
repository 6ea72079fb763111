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
    kind = slot.kind
    scored = [
        (_score(world, slot, thing), thing)
        for thing in candidates.things
        if kind and thing.is_a(kind) and thing.is_a(kinds.CONCEPT) and not unmet(world, slot, thing)
    ]
    if scored:
        top = max(score for score, _ in scored)
        return top, [thing for score, thing in scored if score == top]
    if candidates.direction and kind in (kinds.DIRECTION, kinds.LABEL):
        return _DIRECTION, [candidates.direction]
    return (_WORDS, [candidates.phrase]) if kind is kinds.LABEL else (0, [])


def unmet(world: World, slot: Slot, thing: Thing) -> list[str]:
    """The states that a slot asks for, and that a thing lacks."""
    return _lacking(world, thing, slot.states, any_will_do=slot.any_state)


def _lacking(world: World, thing: Thing, states: Sequence[str], *, any_will_do: bool) -> list[str]:
    lacking = [state for state in states if not world.has_state(thing, state)]
    return [] if any_will_do and len(lacking) < len(states) else lacking


def _score(world: World, slot: Slot, thing: Thing) -> int:
    score = _ELEMENT if thing.is_a(kinds.ELEMENT) else _CONCEPT
    if slot.preferred:
        is_preferred = not _lacking(world, thing, slot.preferred, any_will_do=slot.any_preferred)
        score += _PREFERRED * is_preferred - (not world.is_visible(thing))
    return score


def _fit_name(key: str, candidates: Candidates) -> tuple[int, Sequence[Value]]:
    if not candidates.things:
        return _NAMED_WORDS, [candidates.phrase] * (candidates.phrase.key == key)
    named = [thing for thing in candidates.things if thing.names.label.key == key]
    return _NAMED_ELEMENT if named and named[0].is_a(kinds.ELEMENT) else _NAMED_OTHER, named
