"""Finds the things that a player's words could mean."""

from studio.engines.donjon.french.phrases import NounPhrase
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.things import Thing
from studio.engines.donjon.world.working_copy import World


def match_things(world: World, phrase: NounPhrase, *, with_secret: bool = False) -> list[Thing]:
    """The best places and the best objects, near ones first, and whatever else has that name.

    Things far away are looked at only if nothing near fits, so a large world costs no more.
    """
    scorer = world.story.lexicon.scorer(phrase)
    if scorer.typed == ("ici",) and (here := world.here):
        return [here]
    if not scorer.typed:
        return []
    places, objects, others = scorer.places, scorer.objects, scorer.others
    for index in world.unlisted:
        thing = world[index]
        if thing.is_a(kinds.PLACE):
            places |= {index}
        elif thing.is_a(kinds.ELEMENT):
            objects |= {index}
        elif thing.element.key == phrase.key:
            others |= {index}
    found = []
    if places:
        near = (
            {here.id, *(way.target for way in here.element.exits)} if (here := world.here) else ()
        )
        found += scorer.best(_things(world, places.intersection(near))) or scorer.best(
            _things(world, places)
        )
    if objects:
        present = _things(world, objects & world.present)
        found += (
            scorer.best(present)
            or scorer.best(_things(world, objects))
            or scorer.best(present, partly=True)
            or scorer.best(_things(world, objects), partly=True)
        )
    found = [thing for thing in found if with_secret or "secret" not in thing.states]
    return found + _things(world, others) if others else found


def _things(world: World, ids: frozenset[int]) -> list[Thing]:
    return [thing for index in sorted(ids) if not (thing := world.things[index]).erased]
