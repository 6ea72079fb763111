"""Sees only the facts that matter in a game, so that games which differ in others are one."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Hashable, Iterator
from math import inf
from typing import TypeAlias

from studio.engines.donjon.explorer.commands import GroundCommand
from studio.engines.donjon.explorer.facts import (
    PLAYER_KEY,
    Aspect,
    EffectKind,
    Fact,
    piles,
    value_of,
)
from studio.engines.donjon.explorer.moves import Play
from studio.engines.donjon.explorer.relevance import Relevance
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.bound import conditions, instructions, operands, texts
from studio.engines.donjon.world.bound.base import Node, children
from studio.engines.donjon.world.bound.blocks import Rule
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import PLAYER

Changes: TypeAlias = dict[Fact, tuple[Hashable, Hashable]]
"""The old and the new value of each fact that changed."""

_SEAT = Fact(PLAYER_KEY, Aspect.EXISTENCE)


class Observer:
    """Reads the facts that one `Relevance` wants."""

    def __init__(self, relevance: Relevance) -> None:
        self._relevance = relevance
        story = relevance.story
        self._aspects: dict[str, list[Aspect | str]] = defaultdict(list)
        self._others: list[Fact] = [_SEAT]
        for fact in relevance.wanted:
            if fact.aspect in (Aspect.FIRINGS, Aspect.TIMER):
                self._others.append(fact)
            else:
                self._aspects[str(fact.subject)].append(fact.aspect)
        self._ids = {
            key: [each.id for each in story.lexicon.namesakes(key)] for key in self._aspects
        }
        self._inputs: dict[GroundCommand, tuple[list[int], list[Fact]]] = {}
        self._ceilings = _ceilings(story)

    def facts(self, play: Play) -> Iterator[tuple[Fact, Hashable]]:
        for key in self._aspects:
            yield from self._facts_of(play.state, key)
        yield from ((fact, self._other(play, fact)) for fact in self._others)

    def key(self, play: Play) -> Hashable:
        return tuple(value for _, value in self.facts(play))

    def changes(self, before: Play, after: Play) -> Changes:
        old, new, found = before.state, after.state, {}
        if old.things is not new.things:
            keys = {new.things[index].element.key for index in new.things.differing(old.things)}
            for key in keys & self._aspects.keys():
                for (fact, was), (_, now) in zip(
                    self._facts_of(old, key), self._facts_of(new, key), strict=True
                ):
                    if was != now:
                        found[fact] = was, now
        for fact in self._others:
            if (was := self._other(before, fact)) != (now := self._other(after, fact)):
                found[fact] = was, now
        return found

    def inputs(self, play: Play, command: GroundCommand) -> list[object]:
        """All that decides what a command does. If these are the same objects, it does the same."""
        if command not in self._inputs:
            self._inputs[command] = self._inputs_of(command)
        ids, others = self._inputs[command]
        things = play.state.things
        found: list[object] = [things[index] for index in (*ids, *play.state.unlisted)]
        for element in command.near:
            holder = things[element.id].holder
            while holder is not None and holder != PLAYER:
                thing = things[holder]
                found.append(thing.element if thing.holder is None else thing)
                holder = thing.holder
        return [*found, *(sys.intern(repr(self._other(play, each))) for each in others)]

    def _inputs_of(self, command: GroundCommand) -> tuple[list[int], list[Fact]]:
        relevance = self._relevance
        facts = {need.fact for need in relevance.needs[command]}
        facts.update(f for e in relevance.effects[command] for f in relevance.facts_of(e.fact))
        keys = {str(each.subject) for each in facts} - {PLAYER_KEY}
        ids = {each.id for each in command.elements}.union(*(self._ids.get(k, ()) for k in keys))
        return sorted(ids), [each for each in self._others if each in facts or each is _SEAT]

    def losses(self, changes: Changes) -> frozenset[Fact]:
        return frozenset(
            fact for fact, values in changes.items() if not self._is_gain(fact, *values)
        )

    def is_done(self, state: State, command: GroundCommand) -> bool:
        """Whether all that a command could do is already so."""
        for effect in self._relevance.effects[command]:
            subject, aspect = effect.fact
            if effect.kind is not EffectKind.WRITE or not isinstance(subject, str):
                return False
            if subject not in self._ids:
                return False
            things = piles(state, self._ids[subject], subject)
            if (
                aspect is Aspect.POSITION
                and effect.value
                and self._relevance.is_wanted(effect.fact, True)
            ):
                if all(each.holder != PLAYER for each in things):
                    return False
            elif not isinstance(aspect, str) or value_of(things, aspect) is not effect.value:
                return False
        return True

    def _is_gain(self, fact: Fact, old: Hashable, new: Hashable) -> bool:
        if isinstance(new, bool):
            return self._relevance.is_wanted(fact, new)
        if not (isinstance(old, frozenset) and isinstance(new, frozenset)):
            return False
        was_held, is_held = (any(pile[0] == PLAYER for pile in each) for each in (old, new))
        return self._relevance.is_wanted(fact, True) and (not old or (is_held and not was_held))

    def _facts_of(self, state: State, key: str) -> Iterator[tuple[Fact, Hashable]]:
        things = piles(state, self._ids[key], key)
        for aspect in self._aspects[key]:
            if aspect is Aspect.VALUE and key in self._ceilings:
                yield Fact(key, aspect), min(things[0].value, self._ceilings[key])
            else:
                yield Fact(key, aspect), value_of(things, aspect)

    def _other(self, play: Play, fact: Fact) -> Hashable:
        subject, state = fact.subject, play.state
        if isinstance(subject, Rule):
            return min(state.counts.get(subject, 0), self._relevance.table.guards.firings[subject])
        if fact is _SEAT:  # the player may be in or on something
            holder = state.things[PLAYER].holder
            return None if holder is None or state.things[holder].is_a(kinds.PLACE) else holder
        timers = (each for each in play.timers.running if each.scheduled.routine.lower() == subject)
        return tuple((each.due - play.now, repr(each.scheduled.arguments)) for each in timers)


def _ceilings(story: Story) -> dict[str, float]:
    """For a counter that only rises and meets only numbers, a value past which all are alike."""
    ceilings = {each.key: -inf for each in story.elements if each.kind.is_a(kinds.COUNTER)}
    for node in story.own_code():
        for operand in children(node):
            if (
                isinstance(operand, operands.ElementRef)
                and story.elements[operand.id].key in ceilings
            ):
                key = story.elements[operand.id].key
                ceilings[key] = max(ceilings[key], _highest_told_apart(node))
    return ceilings


def _highest_told_apart(node: Node) -> float:
    match node:
        case conditions.Comparison(other=operands.Number(value=value)):
            return value + 1
        case instructions.SetCounter(sign=sign, value=operands.Number(value=value)):
            return -inf if sign * value >= 0 else inf
        case instructions.ShowGauge() | instructions.HideGauge() | texts.Tag():
            return -inf
    return inf
