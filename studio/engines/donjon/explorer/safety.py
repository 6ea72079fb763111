"""Decides whether a search that found no dead end speaks for every way of playing.

The search makes each free gain before any event. A real player may not, and may put things down,
which matters only if they cannot come back. So wherever the player can be taken away, the rest of
the game is searched again from the worst state in which they could arrive.
"""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial

from studio.engines.donjon.explorer.facts import Aspect
from studio.engines.donjon.explorer.moves import Play
from studio.engines.donjon.explorer.positions import PositionFinder
from studio.engines.donjon.explorer.relevance import Relevance
from studio.engines.donjon.explorer.search import Search
from studio.engines.donjon.runtime import moving
from studio.engines.donjon.runtime.edits import edited
from studio.engines.donjon.runtime.state import State
from studio.engines.donjon.world.working_copy import World


def covers_every_play(search: Search, start: Play) -> bool:
    """`search` is a cautious one from `start`, and has finished."""
    finder = search.finder
    if finder.relevance.can_confine or finder.has_unsure_way or _has_gated_loop(search):
        return False
    checked: set[Hashable] = set()
    for play in search.departures:
        forfeit = partial(_forfeit, finder.relevance, start.state)
        worst = play._replace(state=edited(finder.relevance.story, play.state, forfeit))
        key = finder.observer.key(worst), worst.place
        if key not in checked and not _goes_alike(finder, play, worst):
            return False
        checked.add(key)
    return True


def _has_gated_loop(search: Search) -> bool:
    """Round a loop, a player can get behind a way without meeting its conditions."""
    walks = search.finder.free_walks
    has_loop = len({frozenset(edge) for edge in walks}) >= len(search.places)
    conditions = search.finder.relevance.conditions_of
    return has_loop and any(conditions(walk) for walk in walks.values())


def _forfeit(relevance: Relevance, start: State, world: World) -> None:
    """Undo every gain, keep every loss, and lose whatever could have been left behind."""
    for fact, values in relevance.wanted.items():
        is_element = len(values) == 1 and isinstance(fact.subject, str)
        for element in relevance.story.lexicon.namesakes(str(fact.subject)) if is_element else ():
            first, thing = start.things[element.id], world.things[element.id]
            if isinstance(fact.aspect, str) and {fact.aspect in first.states} != values:
                kept = thing.states - {fact.aspect}
                world.put(thing.with_states(kept | (first.states & {fact.aspect})))
            elif fact.aspect is Aspect.POSITION and "possédé" in thing.states:
                moving.put_away(world, thing)
            elif fact.aspect is Aspect.EXISTENCE and thing.erased and values == {False}:
                world.put(thing._replace(erased=first.erased))


def _goes_alike(finder: PositionFinder, best: Play, worst: Play) -> bool:
    """Whether the gains that were forfeited make no difference to what follows."""
    found = []
    for play in (worst, best):
        search = Search(finder, play._replace(earlier=None))
        for _ in search.expand():
            pass
        if not search.is_exhaustive or not search.endings or search.dead_ends():
            return False
        found.append((search.places, search.first_events.keys()))
    return found[0] == found[1] and not finder.has_unsure_way
