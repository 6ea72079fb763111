"""Works out where everything is: what holds each object, and what lies round each place."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace

from studio.engines.donjon.compiler import diagnostics
from studio.engines.donjon.compiler.collector import DeclarationCollector, ElementDraft, Location
from studio.engines.donjon.compiler.context import CompileContext
from studio.engines.donjon.syntax.mistakes import meant_way
from studio.engines.donjon.syntax.reporter import replacing
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.base import Name, Position
from studio.engines.donjon.syntax.words import words_in
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Direction, direction_named
from studio.engines.donjon.world.things import INVENTORY, PLAYER

_RELATIONS = {Direction.UP: "sur", Direction.DOWN: "sous"}
_HOLDER_KINDS = {"dans": kinds.CONTAINER, "sur": kinds.SUPPORT}
_FOLDER = re.compile(r"dossier ([\w-]+)", re.ASCII)


class WorldLayout:
    """The position of each draft. A way is its direction, its target and its source span."""

    def __init__(self, context: CompileContext, collector: DeclarationCollector) -> None:
        self._context = context
        self._collector = collector
        self.places = [each for each in collector.drafts if each.kind.is_a(kinds.PLACE)]
        self._place_keys = sorted(place.label.key for place in self.places)
        self.holders: dict[ElementDraft, tuple[str, ElementDraft]] = {}
        self.ways: dict[ElementDraft, dict[tuple[Direction, ElementDraft], Span]] = defaultdict(
            dict
        )
        for draft in collector.drafts:
            if draft.kind.is_a(kinds.PLACE) or draft.kind.is_a(kinds.OBSTACLE):
                for location in draft.locations:
                    self._connect(draft, location)
            elif draft.locations:
                self._put(draft)
        if self.places:
            self.holders.setdefault(collector.drafts[PLAYER], ("dans", self.places[0]))
        self._check_place_names()
        self._check_ways()
        self._break_cycles()

    def media_folder(self) -> str:
        for position, _ in self._collector.about["ressources du jeu"].locations:
            if position.target and (found := _FOLDER.fullmatch(position.target.text)):
                return found[1]
            self._context.report(diagnostics.MEDIA_FOLDER, position.span)
        return ""

    def instances(self, backdrop: ElementDraft, places: list[ElementDraft]) -> list[ElementDraft]:
        """A backdrop of its own for each of these places."""
        made = {place: replace(backdrop, reach=None, mentions=[]) for place in places}
        for place, instance in made.items():
            self.holders[instance] = ("dans", place)
        for location, name, value in backdrop.local_properties:
            if (place_meant := self._target(location, places_only=True)) in made:
                made[place_meant].properties = {**made[place_meant].properties, name: value}
        return list(made.values())

    def _connect(self, draft: ElementDraft, location: Location) -> None:
        direction, span = direction_named(location.position.relation), location.position.span
        place = self._target(location, places_only=True)
        if direction is None:
            way = meant_way(words_in(span))
            fix = replacing(span, way) if way else None
            self._context.report(diagnostics.DIRECTION_EXPECTED, span, fix=fix)
        elif place:
            self.ways[place].setdefault((direction, draft), span)
            if draft.kind.is_a(kinds.PLACE):
                self.ways[draft].setdefault((direction.opposite, place), span)

    def _put(self, draft: ElementDraft) -> None:
        first, *others = draft.locations
        drafts = self._collector.drafts
        for other in others if draft is not drafts[PLAYER] else ():
            span = other.position.span
            self._context.report(diagnostics.SEVERAL_POSITIONS, span, name=draft.label.bare)
        if holder := self._target(first, places_only=False):
            relation = first.position.relation
            if relation not in ("sur", "sous"):
                relation = _RELATIONS.get(direction_named(relation) or Direction.IN, "dans")
            self._check_holder(draft, first.position, relation, holder)
            holder = drafts[PLAYER] if holder is drafts[INVENTORY] else holder
            if draft is not drafts[PLAYER] or holder.kind.is_a(kinds.PLACE):
                self.holders[draft] = (relation, holder)

    def _check_holder(
        self, held: ElementDraft, position: Position, relation: str, holder: ElementDraft
    ) -> None:
        report, needed = self._context.report, _HOLDER_KINDS.get(relation)
        if holder.kind.is_a(kinds.PLACE):
            if direction_named(position.relation) not in (None, Direction.IN):
                report(diagnostics.OBJECT_IN_DIRECTION, position.span, name=held.label.bare)
        elif needed and not any(map(holder.kind.is_a, (needed, kinds.LIVING, kinds.SPECIAL))):
            report(
                diagnostics.UNFIT_HOLDER, position.span, name=holder.label.bare, kind=needed.name
            )

    def _check_ways(self) -> None:
        for place, ways in self.ways.items():
            taken: dict[Direction, ElementDraft] = {}
            for (direction, target), span in ways.items():
                if not target.kind.is_a(kinds.PLACE):
                    continue
                if (first := taken.setdefault(direction, target)) is not target:
                    self._context.report(
                        diagnostics.WAY_TAKEN, span, place=place.label.bare, other=first.label.bare
                    )

    def _target(self, location: Location, *, places_only: bool) -> ElementDraft | None:
        name = location.position.target
        found = self._named(name) if name and not location.holder else location.holder
        is_in_world = found is not None and found.label.key not in self._collector.about
        is_in_world &= found is not None and found.kind.is_a(kinds.ELEMENT)
        if found and is_in_world and (found.kind.is_a(kinds.PLACE) or not places_only):
            return found
        kind = diagnostics.UNKNOWN_PLACE if places_only else diagnostics.UNKNOWN_HOLDER
        among = (p.label.bare for p in self.places) if places_only else self._collector.names()
        span = (name or location.position).span
        is_doubled = span.text in ("dessus", "dessous", "dedans")
        fix = replacing(location.position.span, span.text) if is_doubled else None
        self._context.report(kind, span, fix=fix, among=among, name=span.text)
        return None

    def _named(self, name: Name) -> ElementDraft | None:
        """As in the official engine, the start of one place's name wins over an object's name."""
        by_key = self._collector.by_key
        found = by_key.get(name.key)
        if found is None or not found.kind.is_a(kinds.PLACE):
            at = bisect_left(self._place_keys, name.key)
            keys = [key for key in self._place_keys[at : at + 2] if key.startswith(name.key)]
            if len(keys) == 1:
                place = by_key[keys[0]].label.bare
                self._context.report(
                    diagnostics.GUESSED_PLACE, name.span, name=name.text, place=place
                )
                return by_key[keys[0]]
        if found:
            found.mentions.append(name.span)
        return found

    def _check_place_names(self) -> None:
        first_with_noun: dict[str, ElementDraft] = {}
        for place in self.places:
            label = place.label
            other = first_with_noun.setdefault(f"{label.noun} {label.complement}", place)
            if other is not place and place.span:
                self._context.report(
                    diagnostics.SAME_PLACE_NAME, place.span, name=label.bare, other=other.label.bare
                )

    def _break_cycles(self) -> None:
        settled: set[ElementDraft] = set()
        for start in list(self.holders):
            draft, path = start, set()
            while draft in self.holders and draft not in settled:
                if draft in path:
                    span = draft.locations[0].position.span
                    self._context.report(diagnostics.INSIDE_ITSELF, span, name=draft.label.bare)
                    del self.holders[draft]
                    break
                path.add(draft)
                draft = self.holders[draft][1]
            settled |= path
