"""Proposes plays that may be dead ends: each loss suffered as early, and as badly, as it can be."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from studio.engines.donjon.explorer.facts import PLAYER_POSITION, Aspect, Fact
from studio.engines.donjon.explorer.moves import Move, Play
from studio.engines.donjon.explorer.plans import Planner, PlanStep
from studio.engines.donjon.explorer.positions import Event, PositionFinder
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.things import PLAYER, Element


class TrapFinder:
    """What it proposes is only a suspicion, until a search from there has proved it."""

    def __init__(self, finder: PositionFinder) -> None:
        self._finder, self._planner = finder, Planner(finder)
        self._table = finder.relevance.table

    def earliest(self, play: Play, losses: frozenset[Fact]) -> Play:
        """The shortest play found that ends with the same loss."""

        def loses_as_much(after: Play) -> bool:
            before = after.earlier
            changed = {*self._finder.observer.changes(before, after)} if before else set()
            spoilt = {each for each in losses if each.subject and each != PLAYER_POSITION}
            has_moved = PLAYER_POSITION not in losses or after.place == play.place
            return after.ending is None and has_moved and spoilt <= changed

        return self._planner.shortened(play, loses_as_much)

    def suspects(self, events: Iterable[Event], winning: Play) -> Iterator[Play]:
        events = list(events)
        yield from (self.earliest(*event) for event in events)
        moved = frozenset({PLAYER_POSITION})
        yield from (self.earliest(play, moved) for play in self._finder.unsure_walks)
        yield from (play for event in events for play in self._with_something_left(event))
        yield from self._left_behind_gates(winning)

    def _with_something_left(self, event: Event) -> Iterator[Play]:
        """Put each thing down, or into whatever is about to be shut, just before the event."""
        before = event.play.earlier
        if before is None:
            return
        lexicon, state = self._finder.relevance.story.lexicon, before.state
        spoilt = filter(None, {lexicon.element(str(each.subject)) for each in event.losses})
        holders = [
            each
            for each in spoilt
            if each.kind.is_a(kinds.CONTAINER) or each.kind.is_a(kinds.SUPPORT)
        ]
        doors = {each.subject for each in event.losses}
        places = {before.place} if PLAYER_POSITION in event.losses else set()
        for room in lexicon.elements:
            shut = {w.direction for w in room.barriers if lexicon.elements[w.target].key in doors}
            sides = [way.target for way in room.exits if way.direction in shut]
            places.update([room.id, *sides] if shut else ())
        for item in (state.things[each].element for each in state.contents.get(PLAYER, ())):
            stashes = [[self._step(before, place, "lâcher", item)] for place in places]
            for holder in holders:
                place = _place_of(before, holder)
                put = self._step(before, place, "mettre", item, holder)
                stashes.append([put, self._step(before, place, "fermer", holder)])
            for stash in stashes:
                plan = [*filter(None, stash), PlanStep(event.play.move, event.losses)]
                after = self._planner.perform(before, plan)
                if after is not None and after.ending is None:
                    yield after

    def _left_behind_gates(self, winning: Play) -> Iterator[Play]:
        """Go through a way that needs a thing in hand, leave it there, and come back."""
        relevance = self._finder.relevance
        for play in winning.history()[1:]:
            walk = play.move.command
            if walk is None or walk.origin is None or play.ending:
                continue
            for need in relevance.needs[walk]:
                item = relevance.story.lexicon.element(str(need.fact.subject))
                if item and item.id != PLAYER and need.fact.aspect is Aspect.POSITION:
                    drop = self._step(play, play.place, "lâcher", item)
                    dropped = self._planner.perform(play, [drop] if drop else [])
                    if dropped and (back := self._finder.walk_to(dropped, walk.origin)):
                        yield back

    def _step(self, play: Play, place: int | None, verb: str, *things: Element) -> PlanStep | None:
        command = self._table.command(verb, *things)
        if command is None:
            return None
        step = Step(StepKind.COMMAND, command.typed(play.state))
        return PlanStep(Move(command, place, (step,)), frozenset())


def _place_of(play: Play, element: Element) -> int | None:
    thing = play.state.things[element.id]
    while thing.holder is not None:
        thing = play.state.things[thing.holder]
    return thing.id
