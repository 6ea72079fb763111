"""The things of a game during one step: where they are, and what the player can see of them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Protocol

from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Direction, Kind
from studio.engines.donjon.world.shared_map import Draft, SharedMap
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import PLAYER, Element, Thing

_UNSEEN = frozenset({"invisible", "couvert", "secret"})
_WORKED_OUT = frozenset(
    {"visible", "accessible", "obstrué", "présent", "absent", "adjacent", "vide"}
)


class WorldState(Protocol):
    """The part of a game's state that describes its things."""

    @property
    def things(self) -> SharedMap[int, Thing]: ...
    @property
    def contents(self) -> SharedMap[int, tuple[int, ...]]: ...
    @property
    def present(self) -> frozenset[int]: ...
    @property
    def unlisted(self) -> tuple[int, ...]: ...
    @property
    def next_id(self) -> int: ...


class World:
    """A working copy of a state's things. The state itself stays as it was."""

    def __init__(self, story: Story, state: WorldState) -> None:
        self.story = story
        self.things = Draft(state.things)
        self.contents = Draft(state.contents, ())
        self.present = state.present
        self.unlisted = state.unlisted
        self.next_id = state.next_id

    def __getitem__(self, thing: int) -> Thing:
        return self.things[thing]

    def __iter__(self) -> Iterator[Thing]:
        things = (self.things[index] for index in range(self.next_id))
        return (thing for thing in things if not thing.erased)

    def put(self, thing: Thing) -> Thing:
        self.things.put(thing.id, thing)
        return thing

    def add_states(self, thing: int, *states: str) -> None:
        old = self.things[thing]
        new = self.story.states.adding(old.states, *states)
        if new is not old.states and new != old.states:
            self.things.put(thing, old.with_states(new))

    def remove_states(self, thing: int, *states: str) -> None:
        old = self.things[thing]
        new = old.states
        for state in states:
            new = self.story.states.removing(new, state)
        if new is not old.states and new != old.states:
            self.things.put(thing, old.with_states(new))

    def named(self, element: Element) -> list[Thing]:
        """The things of this name, those that are present first. Erased ones come last."""
        ids = [namesake.id for namesake in self.story.lexicon.namesakes(element.key)]
        ids += [i for i in self.unlisted if i not in ids and self[i].element.key == element.key]
        found = [self.things[index] for index in ids]
        if len(found) > 1:
            found.sort(key=lambda thing: (thing.erased, thing.id not in self.present))
        return found

    def first_named(self, element: int) -> Thing:
        """The first of `named`. Most names have just the one thing."""
        thing = self.things[element]
        if self.unlisted or element in self.story.lexicon.with_namesakes:
            return self.named(thing.element)[0]
        return thing

    @property
    def here(self) -> Thing | None:
        return self.place_of(self.things[PLAYER])

    def holders(self, thing: Thing) -> Iterator[Thing]:
        """What holds a thing, what holds that, and so on."""
        while thing.holder is not None:
            thing = self.things[thing.holder]
            yield thing

    def place_of(self, thing: Thing) -> Thing | None:
        while thing.holder is not None:
            thing = self.things[thing.holder]
        return thing if thing.is_a(kinds.PLACE) else None

    def held_by(self, holder: Thing, relation: str = "") -> list[Thing]:
        """In order of declaration. What is in a place is just there, whatever the relation."""
        things = [*map(self.things.__getitem__, self.contents[holder.id])]
        if not things or not relation or holder.is_a(kinds.PLACE):
            return things
        return [thing for thing in things if thing.relation == relation]

    def within(self, holder: int) -> list[int]:
        """All that a holder holds, at any depth."""
        found = list(self.contents[holder])
        for index in found:
            found += self.contents[index]
        return found

    def towards(self, direction: Direction | None, kind: Kind) -> Thing | None:
        """The place, the door or the plain obstacle that lies in a direction from here."""
        here = self.here
        if here is None:
            return None
        for way in here.element.exits if kind is kinds.PLACE else here.element.barriers:
            thing = self.things[way.target]
            is_wanted = kind is kinds.PLACE or thing.is_a(kinds.DOOR) == (kind is kinds.DOOR)
            if way.direction is direction and is_wanted and not thing.erased:
                return thing
        return None

    def direction_of(self, target: object) -> Direction | None:
        """The way to a neighbouring place. `sortir` takes the only exit, wherever that leads."""
        if target is Direction.OUT and len(exits := self.visible_exits()) == 1:
            return exits[0][0]
        if isinstance(target, Direction):
            return target
        here = self.here
        if here is None or not isinstance(target, Thing):
            return None
        return next((way.direction for way in here.element.exits if way.target == target.id), None)

    def visible_exits(self) -> list[tuple[Direction, Thing]]:
        here = self.here
        exits = [(way.direction, self[way.target]) for way in here.element.exits] if here else []
        return [(way, place) for way, place in exits if self.can_see_exit(way, place)]

    def can_see_exit(self, direction: Direction, place: Thing) -> bool:
        if "caché" in place.states or "invisible" in place.states:
            return False
        obstacle = self.towards(direction, kinds.OBSTACLE)
        return obstacle is None or "couvrant" not in obstacle.states

    def blocker(self, direction: Direction | None) -> Thing | None:
        """The obstacle or the closed door that bars a way."""
        door = self.towards(direction, kinds.DOOR)
        closed = door if door and "ouvert" not in door.states else None
        return self.towards(direction, kinds.OBSTACLE) or closed

    def has_state(self, thing: Thing, state: str) -> bool:
        if state not in _WORKED_OUT:
            return state in thing.states
        match state:
            case "visible":
                return self.is_visible(thing)
            case "accessible":
                return self.is_accessible(thing)
            case "obstrué":
                return not self.is_accessible(thing)
            case "présent":
                return thing.id in self.present
            case "absent":
                return thing.is_a(kinds.OBJECT) and thing.id not in self.present
            case "adjacent":
                return self.direction_of(thing) is not None
        return self._is_empty(thing)

    def is_visible(self, thing: Thing) -> bool:
        if kinds.PLACE not in thing.element.kind.lineage:
            return self._is_exposed(thing, through_glass=True)
        is_near = self.direction_of(thing) is not None and "invisible" not in thing.states
        return is_near or self._is_here(thing)

    def is_accessible(self, thing: Thing) -> bool:
        if kinds.PLACE in thing.element.kind.lineage:
            direction = self.direction_of(thing)
            return self._is_here(thing) or (direction is not None and not self.blocker(direction))
        return "inaccessible" not in thing.states and self._is_exposed(thing, through_glass=False)

    def look_around(self) -> None:
        """Work out what is present, after the player has moved."""
        here = self.here
        present = {PLAYER, *self.within(here.id if here else PLAYER)}
        if here:
            self.add_states(here.id, "visité")
            present.update(way.target for way in here.element.barriers)
            for index in self.story.backdrops:
                if self[index].element.everywhere or self[index].element.where in here.states:
                    present.add(index)
        self.present = frozenset(index for index in present if not self[index].erased)
        for index in self.present if self.story.has_backdrops else ():
            if self[index].is_a(kinds.BACKDROP) and self.is_visible(self[index]):
                self.add_states(index, "vu")

    def _is_here(self, place: Thing) -> bool:
        here = self.here
        return here is not None and here.id == place.id

    def _is_exposed(self, thing: Thing, *, through_glass: bool) -> bool:
        if thing.id not in self.present or not _UNSEEN.isdisjoint(thing.states):
            return False
        while thing.holder is not None:
            thing = self.things[thing.holder]
            is_closed = "fermé" in thing.states and thing.is_a(kinds.CONTAINER)
            if is_closed and not thing.erased and ("opaque" in thing.states or not through_glass):
                return False
        return True

    def _is_empty(self, thing: Thing) -> bool:
        if thing.is_a(kinds.LIST):
            return not thing.items
        relation = "sur" if thing.is_a(kinds.SUPPORT) else "dans"
        holds = any(map(thing.is_a, (kinds.SUPPORT, kinds.CONTAINER, kinds.PLACE)))
        return holds and all(held.id == PLAYER for held in self.held_by(thing, relation))
