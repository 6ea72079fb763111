"""Describes what a place or an object holds. To be listed is to be seen, so this changes states."""

from studio.engines.donjon.french.words import capitalise, enumeration
from studio.engines.donjon.runtime.context import StepContext
from studio.engines.donjon.runtime.events import Event, Printed
from studio.engines.donjon.runtime.formatting import without_codes
from studio.engines.donjon.runtime.texts import markup_of, render_property
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.naming import agreed, is_or_are, name_of
from studio.engines.donjon.world.states import WORN
from studio.engines.donjon.world.things import PLAYER, Thing

_UNLISTED = frozenset({"décoratif", "discret"})
_DEEPEST_LISTING = 20
_THERE = {"dans": "Dedans", "sur": "Dessus", "sous": "Dessous"}


class Describer:
    """One description, which names nothing twice. `span` is the tag that asked for it."""

    def __init__(self, context: StepContext, span: Span, mentioned: frozenset[int]) -> None:
        self._context = context
        self._world = context.world
        self._span = span
        self.mentioned = set(mentioned)
        self.pieces: list[Event] = []

    def describe(self, holder: Thing, relation: str, *, hidden: bool) -> None:
        """Sentences: the previews first, then the other objects, then doors and obstacles."""
        things = self._listable(holder, relation, hidden=hidden)
        if holder.is_a(kinds.PLACE):
            self._describe(things, "{U}Vous voyez ", 0, place=holder)
            self._barriers(holder)
            return
        lead = "Vous transportez " if holder.id == PLAYER else f" {_THERE[relation]}, vous voyez "
        if not self._describe(things, lead, 0):
            empty = f" {_THERE[relation]}, vous ne voyez rien."
            self._say("Vous ne transportez rien." if holder.id == PLAYER else empty)

    def enumerate(self, holder: Thing, relation: str, *, hidden: bool) -> None:
        things = self._listable(holder, relation, hidden=hidden)
        self._say(enumeration([self._introduce(thing) for thing in things]))

    def itemise(self, holder: Thing, relation: str, *, hidden: bool, depth: int = 0) -> bool:
        """A line for each object, with what it holds beneath it. Says whether there was any."""
        things = self._listable(holder, relation, hidden=hidden)
        for thing in things:
            self._say("{n}" + "{r}" * depth + "- " + self._introduce(thing))
            if worn := next((state for state in WORN if state in thing.states), None):
                self._say(f" ({agreed(worn, thing)})")
            if depth < _DEEPEST_LISTING:
                self._itemise_contents(thing, depth + 1)
        return bool(things)

    def _itemise_contents(self, thing: Thing, depth: int) -> None:
        if thing.is_a(kinds.SUPPORT):
            self.itemise(thing, "sur", hidden=False, depth=depth)
        elif thing.is_a(kinds.CONTAINER):
            is_closed = "fermé" in thing.states
            if is_closed:
                self._say(f" ({agreed('fermé', thing)})")
            can_see_in = not is_closed or "transparent" in thing.states
            if can_see_in and not self.itemise(thing, "dans", hidden=False, depth=depth):
                self._say(f" ({agreed('vide', thing)})")

    def _listable(self, holder: Thing, relation: str, *, hidden: bool) -> list[Thing]:
        return [
            thing
            for thing in self._world.held_by(holder, relation)
            if thing.id != PLAYER
            and "discret" not in thing.states
            and (hidden or "caché" not in thing.states)
            and not thing.is_a(kinds.BACKDROP)
            and self._world.is_visible(thing)
        ]

    def _describe(
        self, things: list[Thing], lead: str, depth: int, place: Thing | None = None
    ) -> bool:
        """Says whether there was anything at all, even if it went unsaid."""
        if not things and not place:
            return False
        for thing in things:
            if "mentionné" in thing.states and "vu" not in thing.states:
                self._world.add_states(thing.id, "vu")
        fresh = [thing for thing in things if self._is_fresh(thing)]
        plain = [thing for thing in fresh if thing.get("aperçu") is None]
        for thing in fresh:
            if thing.get("aperçu") is None:
                continue
            shown = self._preview(thing)
            if shown is None:
                plain.append(thing)
            elif shown:
                self._describe_top(thing, " Dessus, vous voyez ", depth)
        if place:
            self._backdrops()
        for thing in things:
            if "décoratif" in thing.states:
                self._describe_top(thing, f"{{U}}Sur {name_of(thing)}, vous voyez ", depth)
        if plain:
            self._say(lead + enumeration([self._introduce(thing) for thing in plain]) + ".")
        for thing in plain:
            where = " Dessus" if len(plain) == 1 else f"{{U}}Sur {name_of(thing)}"
            self._describe_top(thing, where + ", vous voyez ", depth)
        return bool(things)

    def _describe_top(self, thing: Thing, lead: str, depth: int) -> None:
        is_wanted = self._context.story.settings.describe_supported and depth < _DEEPEST_LISTING
        if is_wanted and self._world.contents[thing.id] and thing.is_a(kinds.SUPPORT):
            self._describe(self._listable(thing, "sur", hidden=False), lead, depth + 1)

    def _is_fresh(self, thing: Thing) -> bool:
        return thing.id not in self.mentioned and _UNLISTED.isdisjoint(thing.states)

    def _preview(self, thing: Thing) -> bool | None:
        """Show a thing's `aperçu`. False if that is `-`, and None if it comes to nothing."""
        pieces = render_property(self._context, self._world[thing.id], "aperçu")
        self._see(thing)
        if not pieces:
            return None
        if without_codes(markup_of(pieces)).strip() == "-":
            return False
        self._say("{U}")
        self.pieces += pieces
        return True

    def _backdrops(self) -> None:
        for index in sorted(self._world.present) if self._context.story.has_backdrops else ():
            thing = self._world[index]
            if thing.is_a(kinds.BACKDROP) and self._is_fresh(thing) and thing.get("aperçu"):
                self._preview(thing)

    def _barriers(self, place: Thing) -> None:
        for way in place.element.barriers:
            thing = self._world[way.target]
            is_fresh = thing.id not in self.mentioned and "discret" not in thing.states
            if not is_fresh or not self._world.is_visible(thing):
                continue
            self._context.last_thing = thing.id
            self._world.add_states(thing.id, "vu")
            name = "{U}" + capitalise(str(thing.names.label))
            if thing.get("aperçu"):
                self._preview(thing)
                self.mentioned.discard(thing.id)
            elif thing.is_a(kinds.DOOR):
                state = "ouvert" if "ouvert" in thing.states else "fermé"
                self._say(f"{name} {is_or_are(thing)} {agreed(state, thing)}.")
            else:
                self._say(f"{name} barre{'nt' * thing.plural} le passage ({way.direction.value}).")

    def _introduce(self, thing: Thing) -> str:
        self._see(thing)
        self._context.last_thing = thing.id
        return name_of(thing, known=False)

    def _see(self, thing: Thing) -> None:
        self._world.add_states(thing.id, "vu")
        self.mentioned.add(thing.id)

    def _say(self, markup: str) -> None:
        if markup:
            self.pieces.append(Printed(self._span, markup, authored=False))
