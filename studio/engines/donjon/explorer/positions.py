"""Treats all that a player can do at no cost as one position.

Walking there and back, taking, opening and any other change towards what is wanted are made at
once. What is left are the *events*: the moves that lose something, and so must be branched on.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from operator import is_
from typing import NamedTuple, TypeAlias

from studio.engines.donjon.explorer.commands import GroundCommand, typed_name
from studio.engines.donjon.explorer.facts import PLAYER_POSITION, Aspect, Fact
from studio.engines.donjon.explorer.moves import Play, Player
from studio.engines.donjon.explorer.observer import Changes, Observer
from studio.engines.donjon.explorer.relevance import Relevance
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.saves.steps import Step, StepKind
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.things import PLAYER, Element, Thing

Edge: TypeAlias = tuple[int | None, int | None]


class Event(NamedTuple):
    """A move that ends the game or loses something. `losses` are the facts that it spoils."""

    play: Play
    losses: frozenset[Fact]


@dataclass(slots=True)
class Position:
    """A game in which nothing more can be gained for free, and the events that can follow."""

    play: Play
    places: set[int | None] = field(default_factory=set)
    events: list[Event] = field(default_factory=list)
    has_gained: bool = False


class PositionFinder:
    """If `cautious`, a gain that another command could forestall counts as an event too."""

    def __init__(self, relevance: Relevance, player: Player, *, cautious: bool = False) -> None:
        self.relevance, self.player, self.observer = relevance, player, Observer(relevance)
        self.free_walks: dict[Edge, GroundCommand] = {}
        self.has_unsure_way = False
        """Some way back is open only to a player who has done more than they had to."""
        self.unsure_walks: list[Play] = []
        self._idle: dict[tuple[GroundCommand, int | None], list[object]] = {}
        self._cautious = cautious
        self._walks: dict[int | None, list[GroundCommand]] = defaultdict(list)
        self._by_thing: dict[str, list[GroundCommand]] = defaultdict(list)
        self._anywhere: list[GroundCommand] = []
        self._dropped: set[int] = set()
        for command in sorted(relevance.effects, key=self._order):
            if command.origin is not None:
                self._walks[command.origin].append(command)
            elif command.near:
                self._by_thing[command.near[-1].key].append(command)
            elif command.action is not None:
                self._anywhere.append(command)
        needs = relevance.needs
        self._plain_walks = {
            walk
            for walk, effects in relevance.effects.items()
            if walk.origin is not None
            and all(each.span.source.stock and not each.guard for each in effects)
        }
        self._local = {c for c in needs if any(each.fact == PLAYER_POSITION for each in needs[c])}
        self._by_chance = {c for c in needs if relevance.reads(c, Aspect.CHANCE)}
        self._by_clock = {c for c in needs if relevance.reads(c, Aspect.CLOCK)}
        self._withheld = {
            c
            for c in needs
            if cautious and not relevance.is_routine(c) and relevance.is_threatened(c)
        }

    def position(self, play: Play) -> Position:
        """Tour the places that can be walked to, until a whole tour gains nothing."""
        while (position := self._tour(play)).has_gained:
            play = position.play
        self._add_timer(position)
        return position

    def key(self, position: Position) -> Hashable:
        return self.observer.key(position.play), frozenset(position.places)

    def _order(self, command: GroundCommand) -> tuple[bool, int, str]:
        names = " ".join(str(getattr(each, "key", each)) for each in command.arguments)
        return (
            not self.relevance.is_routine(command),
            len(command.arguments),
            f"{command.verb} {names}",
        )

    def _tour(self, play: Play) -> Position:
        position = Position(play, {play.place})
        tried: set[GroundCommand] = set()
        self._act(position, tried)
        path = [(iter(self._walks[play.place]), play.place)]
        while path:
            walk = next(path[-1][0], None)
            if walk is None:
                path.pop()
                if path and not self._go_back(position, path[-1][1]):
                    position.has_gained = True  # the way has closed, so this tour is void
                    break
            elif self._go(position, walk):
                self._act(position, tried)
                path.append((iter(self._walks[walk.destination]), walk.destination))
        return position

    def _go(self, position: Position, walk: GroundCommand) -> bool:
        """Try a way, and take it if it is free both ways and leads somewhere new."""
        play, is_plain = position.play, walk in self._plain_walks
        if is_plain and (walk.destination in position.places or _is_barred(play.state, walk)):
            if walk.destination in position.places and not _is_barred(play.state, walk):
                self.free_walks[walk.origin, walk.destination] = walk
            return False
        outcomes = self._outcomes(play, walk)
        for after in outcomes:
            changes = self.observer.changes(play, after)
            losses = self.observer.losses(changes)
            if after.place == play.place:
                self._consider(position, walk, after, len(outcomes))
            elif after.ending or losses or after.place != walk.destination:
                position.events.append(Event(after, losses | {PLAYER_POSITION}))
            elif self._way_back(after, play.place) is None:
                position.events.append(Event(after, frozenset({PLAYER_POSITION})))
            else:
                self.free_walks[walk.origin, walk.destination] = walk
                if after.place not in position.places:
                    self._check_way_back(walk, play, after)
                    position.places.add(after.place)
                    position.play = after
                    position.has_gained |= bool(changes) and not is_plain
                    return True
                if changes and (back := self._way_back(after, play.place)):
                    position.play, position.has_gained = back, True
                    return False
        return False

    def _check_way_back(self, walk: GroundCommand, play: Play, after: Play) -> None:
        """On a first visit, the way back must ask for no more than the way there did."""
        if after.place is None or "visité" in play.state.things[after.place].states:
            return
        back, conditions = (
            self.free_walks[walk.destination, walk.origin],
            self.relevance.conditions_of,
        )
        is_alike = _barriers(after.state, back) <= _barriers(after.state, walk)
        is_sure = is_alike and conditions(back) <= conditions(walk)
        if not is_sure and all(each.move.command is not walk for each in self.unsure_walks):
            self.has_unsure_way = True
            self.unsure_walks.append(after)

    def _way_back(self, play: Play, place: int | None) -> Play | None:
        for walk in self._walks[play.place]:
            for after in self._outcomes(play, walk) if walk.destination == place else ():
                is_free = not after.ending and not self.observer.losses(
                    self.observer.changes(play, after)
                )
                if is_free and after.place == place:
                    self.free_walks[walk.origin, walk.destination] = walk
                    return after
        return None

    def _go_back(self, position: Position, place: int | None) -> bool:
        back = self._way_back(position.play, place)
        if back is not None:
            position.has_gained |= bool(self.observer.changes(position.play, back))
            position.play = back
        self.has_unsure_way |= back is None
        return back is not None

    def _act(self, position: Position, tried: set[GroundCommand]) -> None:
        """Do all that is free in this place. A command on things in hand is tried only once."""
        while True:
            before, count = position.play, len(position.events)
            self._look(position)
            for command in self._commands(position.play.state):
                if command in tried or self.observer.is_done(position.play.state, command):
                    continue
                self._try(position, command)
                if command not in self._local and _is_in_hand(position.play.state, command):
                    tried.add(command)
            if position.play is before:
                break
            del position.events[count:]
            position.has_gained = True
        if self._cautious:
            self._try_dropping(position)

    def _try(self, position: Position, command: GroundCommand) -> None:
        """A command that did nothing is tried again only once something that it reads changes."""
        play, count = position.play, len(position.events)
        key = command, play.place if command in self._local else None
        inputs, idle = self.observer.inputs(play, command), self._idle.get(key)
        if idle is not None and len(idle) == len(inputs) and all(map(is_, idle, inputs)):
            return
        outcomes = self._outcomes(play, command)
        any(self._consider(position, command, each, len(outcomes)) for each in outcomes)
        if position.play is play and len(position.events) == count:
            self._idle[key] = inputs

    def _commands(self, state: State) -> Iterator[GroundCommand]:
        present = dict.fromkeys(state.things[index].element.key for index in sorted(state.present))
        for key in present:
            for command in self._by_thing.get(key, ()):
                if command.near[0].key in present:
                    yield command
        yield from self._anywhere

    def _outcomes(self, play: Play, command: GroundCommand) -> list[Play]:
        if command in self._plain_walks:
            if _is_barred(play.state, command):
                return []
            if walked := self.player.walked(play, command):
                return [walked]
        chance, clock = command in self._by_chance, command in self._by_clock
        return self.player.outcomes(play, command, chance=chance, clock=clock)

    def _consider(
        self, position: Position, command: GroundCommand, after: Play, outcomes: int
    ) -> bool:
        """Adopt an outcome if it is a free gain, and say so. Note it if it is an event."""
        play, observer = position.play, self.observer
        changes = observer.changes(play, after)
        losses = observer.losses(changes)
        if after.place != play.place:
            losses |= {PLAYER_POSITION}
        elif losses and not after.ending and (tidied := self._tidied(after, losses)) is not after:
            after, changes = tidied, observer.changes(play, tidied)
            losses = observer.losses(changes)
        if after.ending is None and not changes and not losses:
            return False
        is_free = not losses or (
            outcomes == 1
            and len(losses) < len(changes)
            and self.relevance.may_use_up(command, losses)
        )
        if is_free and after.ending is None and command not in self._withheld:
            position.play = after
            return True
        position.events.append(Event(after, losses))
        return False

    def _tidied(self, play: Play, losses: frozenset[Fact]) -> Play:
        """Pick up again what a command has merely put down."""
        for fact in losses:
            element = self.relevance.story.lexicon.element(str(fact.subject))
            if element and fact.aspect is Aspect.POSITION and self.relevance.is_wanted(fact, True):
                play = self._freely(play, "prendre", element) or play
        return play

    def _freely(self, play: Play, verb: str, element: Element) -> Play | None:
        command = self.relevance.table.command(verb, element)
        if command is not None and element.id in play.state.present:
            return self._gain(play, self._outcomes(play, command))
        return None

    def _gain(self, play: Play, outcomes: list[Play]) -> Play | None:
        for after in outcomes:
            changes: Changes = self.observer.changes(play, after)
            is_free = not after.ending and after.place == play.place
            if changes and is_free and not self.observer.losses(changes):
                return after
        return None

    def _look(self, position: Position) -> None:
        """Look wherever something that matters lies unseen."""
        state = position.play.state
        for index in sorted(state.present):
            thing = position.play.state.things[index]
            if "vu" in thing.states or Fact(thing.element.key, "vu") not in self.relevance.wanted:
                continue
            for line in _ways_of_seeing(thing, state):
                outcomes = self.player.typed(position.play, None, Step(StepKind.COMMAND, line))
                if gain := self._gain(position.play, outcomes):
                    position.play = gain
                    break
                for after in outcomes:
                    if losses := self.observer.losses(self.observer.changes(position.play, after)):
                        position.events.append(Event(after, losses))

    def _try_dropping(self, position: Position) -> None:
        """Putting a thing down is no loss only if it can be picked up again."""
        state = position.play.state
        for index in set(state.contents.get(PLAYER, ())) - self._dropped:
            element = state.things[index].element
            fact = Fact(element.key, Aspect.POSITION)
            drop = self.relevance.table.command("lâcher", element)
            if drop is None or not self.relevance.is_wanted(fact, True):
                continue
            dropped = [
                e
                for e in self._outcomes(position.play, drop)
                if fact in self.observer.changes(position.play, e)
            ]
            if (
                dropped
                and not dropped[0].ending
                and not self._freely(dropped[0], "prendre", element)
            ):
                position.events.append(Event(dropped[0], frozenset({fact})))
            else:
                self._dropped.add(index)

    def _add_timer(self, position: Position) -> None:
        """A timer may run out in any of the places, and those that do not matter pass unnoticed."""
        play = position.play
        running = [each.scheduled.routine.lower() for each in play.timers.running]
        timers = [
            each
            for each in map(self.relevance.table.timers.get, running)
            if each in self.relevance.effects
        ]
        if not timers:
            return
        starts = [play]
        if any(each in self._local for each in timers):
            starts += filter(
                None, (self.walk_to(play, each) for each in position.places - {play.place})
            )
        chance = any(each in self._by_chance for each in timers)
        for start in starts:
            for after in self._until_relevant_timer(start, chance):
                losses = self.observer.losses(self.observer.changes(start, after))
                position.events.append(Event(after, losses | {Fact("", Aspect.TIMER)}))

    def _until_relevant_timer(self, play: Play, chance: bool) -> list[Play]:
        for _ in range(100):
            outcomes = self.player.waited(play, chance=chance)
            if not outcomes or outcomes[0].move.command in self.relevance.effects:
                return outcomes
            play = outcomes[0]
        self.player.has_left_out = True
        return []

    def walk_to(self, play: Play, place: int | None) -> Play | None:
        """Take the shortest of the free walks seen so far, through the doors that are open now."""
        routes: dict[int | None, tuple[GroundCommand, ...]] = {play.place: ()}
        reached = [play.place]
        for here in reached:
            if here == place:
                break
            for walk in self._walks[here]:
                is_free = self.free_walks.get((here, walk.destination)) is walk
                if is_free and walk.destination not in routes and not _is_barred(play.state, walk):
                    routes[walk.destination] = (*routes[here], walk)
                    reached.append(walk.destination)
        for walk in routes.get(place, ()):
            arrived = (
                each for each in self._outcomes(play, walk) if each.place == walk.destination
            )
            if (after := next(arrived, None)) is None or after.ending:
                return None
            play = after
        return play if play.place == place else None


def _barriers(state: State, walk: GroundCommand) -> set[int]:
    assert walk.origin is not None, "only a walk can be barred"
    ways = state.things[walk.origin].element.barriers
    return {way.target for way in ways if way.direction is walk.arguments[0]}


def _is_barred(state: State, walk: GroundCommand) -> bool:
    barriers = (state.things[index] for index in _barriers(state, walk))
    return not all(e.erased or (e.is_a(kinds.DOOR) and "ouvert" in e.states) for e in barriers)


def _is_in_hand(state: State, command: GroundCommand) -> bool:
    return all(state.things[each.id].holder == PLAYER for each in command.elements)


def _ways_of_seeing(thing: Thing, state: State) -> Iterator[str]:
    holder = state.things[thing.holder] if thing.holder is not None else None
    if holder is None or holder.is_a(kinds.PLACE):
        yield "regarder"
        yield "examiner ici"
    elif holder.id == PLAYER:
        yield "inventaire"
    elif "fermé" not in holder.states or "transparent" in holder.states:
        name = typed_name(holder.element, state)
        yield f"examiner sous {name}" if thing.relation == "sous" else f"examiner {name}"
        yield "regarder"
