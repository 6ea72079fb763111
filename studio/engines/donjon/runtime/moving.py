"""Moves, copies and erases things. Piles split when part is moved, and merge when they meet."""

from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.states import WORN
from studio.engines.donjon.world.things import PLAYER, UNLIMITED, Thing
from studio.engines.donjon.world.working_copy import World


def move(world: World, thing: Thing, relation: str, holder: Thing, quantity: int) -> int:
    """Move some of a thing, and return the id of the pile that it ends up in."""
    pile = pile_at(world, thing, relation, holder)
    if pile is None and quantity == thing.quantity:
        pile = _relocate(world, thing, relation, holder.id)
    elif pile is None or pile.id != thing.id or thing.quantity == UNLIMITED != quantity:
        pile = _add(world, thing, relation, holder, quantity)
        take_away(world, thing, quantity)
    _settle(world, pile.id, holder)
    world.add_states(thing.id, "modifié")
    return pile.id


def copy(world: World, thing: Thing, relation: str, holder: Thing, quantity: int) -> None:
    """Put some more of a thing somewhere. Topping up a pile does not count as moving it."""
    is_new = pile_at(world, thing, relation, holder) is None
    pile = _add(world, thing, relation, holder, quantity)
    if is_new:
        _settle(world, pile.id, holder)


def create(world: World, thing: Thing, relation: str, holder: Thing, quantity: int) -> None:
    _settle(world, _add(world, thing, relation, holder, quantity).id, holder)


def take_away(world: World, thing: Thing, quantity: int) -> None:
    """Even an unlimited pile is counted down, to -2 and beyond, as the official engine does."""
    if quantity == thing.quantity:
        erase(world, thing)
    else:
        world.put(with_quantity(thing, thing.quantity - quantity))


def with_quantity(thing: Thing, quantity: int) -> Thing:
    return thing._replace(quantity=quantity, plural=quantity != 1 or thing.element.always_plural)


def erase(world: World, thing: Thing) -> None:
    """An erased thing keeps its name and its states, since the turn may still speak of it."""
    thing = _relocate(world, thing, "dans", None)
    world.put(thing._replace(erased=True, states=thing.states - {"possédé", *WORN}))
    world.present -= {thing.id}
    world.unlisted = tuple(index for index in world.unlisted if index != thing.id)


def put_away(world: World, thing: Thing) -> None:
    """Take a thing out of play. It can be brought back."""
    world.put(_relocate(world, thing, "dans", None))
    world.remove_states(thing.id, "possédé", *WORN)
    world.present -= {thing.id, *world.within(thing.id)}


def pile_at(world: World, thing: Thing, relation: str, holder: Thing) -> Thing | None:
    family = thing.element.family
    return next((t for t in world.held_by(holder, relation) if t.element.family == family), None)


def _add(world: World, model: Thing, relation: str, holder: Thing, quantity: int) -> Thing:
    if pile := pile_at(world, model, relation, holder):
        total = UNLIMITED if UNLIMITED in (pile.quantity, quantity) else pile.quantity + quantity
        return world.put(with_quantity(pile, total))
    states = model.states - {"illimité"}
    new = model._replace(id=world.next_id, holder=None, states=states, erased=False)
    world.next_id += 1
    world.unlisted += (new.id,)
    return _relocate(world, with_quantity(new, quantity), relation, holder.id)


def _relocate(world: World, thing: Thing, relation: str, holder: int | None) -> Thing:
    contents = world.contents
    if thing.holder is not None:
        contents.put(thing.holder, tuple([i for i in contents[thing.holder] if i != thing.id]))
    if holder is not None:
        contents.put(holder, tuple(sorted((*contents[holder], thing.id))))
    return world.put(thing._replace(holder=holder, relation=relation))


def _settle(world: World, moved: int, holder: Thing) -> None:
    """Set the states that follow from a move."""
    if moved == PLAYER:
        world.look_around()
    else:
        if holder.id == PLAYER:
            world.add_states(moved, "possédé", "vu")
        else:
            world.remove_states(moved, "porté", *(["caché"] if holder.is_a(kinds.PLACE) else []))
            world.add_states(moved, "disponible")
        here, place = world.here, world.place_of(holder)
        is_present = holder.id in world.present or bool(here and place and here.id == place.id)
        carried = {moved, *world.within(moved)}
        if not is_present:
            world.present -= carried
        elif not carried <= world.present:
            world.present |= carried
    world.add_states(moved, "déplacé")
    world.add_states(holder.id, "modifié")
