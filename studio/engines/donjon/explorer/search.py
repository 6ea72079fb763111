"""Searches the graph of positions, the most novel first."""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import count

from studio.engines.donjon.explorer.facts import PLAYER_POSITION, Aspect, Fact
from studio.engines.donjon.explorer.moves import Play
from studio.engines.donjon.explorer.positions import Event, PositionFinder
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world.things import PLAYER

MAX_EVENTS = 150_000
"""The search gives up at this many waiting events, which take about a gigabyte."""


class Search:
    """What can follow from one game. Run `expand` to its end, or for as long as there is time."""

    def __init__(self, finder: PositionFinder, start: Play) -> None:
        self.finder = finder
        self.endings: dict[Span, Play] = {}
        self.first_events: dict[Hashable, Event] = {}
        """The first time that each command was seen to spoil each set of facts."""
        self.departures: list[Play] = []
        """The events that take the player where they cannot simply walk back from."""
        self.places: set[int | None] = set()
        self.seen: set[tuple[Fact, Hashable]] = set()
        """Every value that a fact has had."""
        self.is_finished = False
        self._arrivals: dict[Hashable, Play] = {}
        self._parents: dict[Hashable, set[Hashable]] = defaultdict(set)
        self._winning: set[Hashable] = set()
        self._known: dict[Hashable, Hashable] = {}
        self._queue: list[tuple[tuple[int, int, int], Hashable, int, Play]] = []
        self._order, self._promised = count(), set[Hashable]()
        for play in finder.player.answered(start):
            self._push(None, 0, Event(play, frozenset()), frozenset())

    @property
    def is_exhaustive(self) -> bool:
        """Whether no ending can have been missed."""
        finder = self.finder
        return self.is_finished and finder.relevance.is_exact and not finder.player.has_left_out

    def expand(self) -> Iterator[None]:
        """Yield after each position."""
        while 0 < len(self._queue) < MAX_EVENTS:
            _, parent, depth, play = self._queue[0]
            arrival = self.finder.observer.key(play), play.place
            # If the time runs out here, the event is still in the queue.
            position = None if arrival in self._known else self.finder.position(play)
            heapq.heappop(self._queue)
            key = self._known[arrival] if position is None else self.finder.key(position)
            self._known[arrival] = key
            self._parents[key].add(parent)
            if position is not None and key not in self._arrivals:
                self._arrivals[key] = play
                self.places |= position.places
                facts = list(self.finder.observer.facts(position.play))
                self.seen.update(facts)
                flags = frozenset(fact for fact, value in facts if value is True)
                for event in position.events:
                    self._push(key, depth + 1, event, flags)
                yield None
        self.is_finished = not self._queue

    def dead_ends(self) -> list[Play]:
        """The moves from a position with an ending ahead to one with none. It must be finished."""
        alive, pending = set(self._winning), list(self._winning)
        while pending:
            parents = self._parents[pending.pop()] - alive
            alive |= parents
            pending += parents
        dead = (key for key in self._arrivals if key not in alive)
        return [self._arrivals[key] for key in dead if self._parents[key] & alive]

    def _push(self, parent: Hashable, depth: int, event: Event, flags: frozenset[Fact]) -> None:
        """`flags` are the facts that are true before the event."""
        play = event.play
        if play.ending is not None:
            self.endings.setdefault(play.ending, play)
            self._winning.add(parent)
            return
        if PLAYER_POSITION in event.losses:
            self.departures.append(play)
        if event.losses:
            self.first_events.setdefault((play.move.command, event.losses), event)
        priority = self._staleness(event, flags), depth, next(self._order)
        heapq.heappush(self._queue, (priority, parent, depth, play))

    def _staleness(self, event: Event, flags: frozenset[Fact]) -> int:
        """An event that brings about something never seen comes first, and a mere count later."""
        play, observer = event.play, self.finder.observer
        changes = observer.changes(play.earlier, play) if play.earlier else {}
        values: list[tuple[Hashable, Hashable]] = [
            (fact, new) for fact, (_, new) in changes.items()
        ]
        fresh = [each for each in (*values, ("place", play.place)) if each not in self._promised]
        self._promised.update(fresh)
        is_count = [isinstance(fact, Fact) and fact.aspect is Aspect.VALUE for fact, _ in fresh]
        if not all(is_count):
            return 0
        # Failing that, a known thing in a new place, or with something else in hand.
        held = play.state.contents.get(PLAYER, ())
        flags ^= {fact for fact, (_, new) in changes.items() if isinstance(new, bool)}
        situation = play.place, held, flags
        is_new = situation not in self._promised
        self._promised.add(situation)
        return 1 if is_new else 2 if fresh else 3
