"""Works out where everything is: what holds each object, and what lies round each place."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import replace

from studio.engines.donjon.compiler import mistakes
from studio.engines.donjon.compiler.context import Context
from studio.engines.donjon.compiler.sketches import Sketch, Sketcher, Spot
from studio.engines.donjon.syntax.source import Span
from studio.engines.donjon.syntax.tree.base import Name, Position
from studio.engines.donjon.world import kinds
from studio.engines.donjon.world.kinds import Direction, direction_named
from studio.engines.donjon.world.things import INVENTORY, PLAYER

_RELATIONS = {Direction.UP: "sur", Direction.DOWN: "sous"}
_HOLDER_KINDS = {"dans": kinds.CONTAINER, "sur": kinds.SUPPORT}
_FOLDER = re.compile(r"dossier ([\w-]+)", re.ASCII)


class Layout:
    """Positions by sketch. A way is (direction, what lies there, the words that say so)."""

    def __init__(self, context: Context, sketcher: Sketcher) -> None:
        self._context = context
        self._sketcher = sketcher
        self.places = [each for each in sketcher.sketches if each.kind.is_a(kinds.PLACE)]
        self._place_keys = sorted(place.label.key for place in self.places)
        self.holders: dict[Sketch, tuple[str, Sketch]] = {}
        self.ways: dict[Sketch, dict[tuple[Direction, Sketch], Span]] = defaultdict(dict)
        for sketch in sketcher.sketches:
            if sketch.kind.is_a(kinds.PLACE) or sketch.kind.is_a(kinds.OBSTACLE):
                for spot in sketch.spots:
                    self._connect(sketch, spot)
            elif sketch.spots:
                self._put(sketch)
        if self.places:
            self.holders.setdefault(sketcher.sketches[PLAYER], ("dans", self.places[0]))
        self._check_place_names()
        self._check_ways()
        self._break_cycles()

    def media_folder(self) -> str:
        for position, _ in self._sketcher.about["ressources du jeu"].spots:
            if position.target and (found := _FOLDER.fullmatch(position.target.text)):
                return found[1]
            self._context.report(mistakes.MEDIA_FOLDER, position.span)
        return ""

    def instances(self, backdrop: Sketch, places: list[Sketch]) -> list[Sketch]:
        """A backdrop of its own for each of these places."""
        made = {place: replace(backdrop, reach=None, mentions=[]) for place in places}
        for place, instance in made.items():
            self.holders[instance] = ("dans", place)
        for spot, name, value in backdrop.local_properties:
            if (place_meant := self._target(spot, places_only=True)) in made:
                made[place_meant].properties = {**made[place_meant].properties, name: value}
        return list(made.values())

    def _connect(self, sketch: Sketch, spot: Spot) -> None:
        direction, span = direction_named(spot.position.relation), spot.position.span
        place = self._target(spot, places_only=True)
        if direction is None:
            self._context.report(mistakes.DIRECTION_EXPECTED, span)
        elif place:
            self.ways[place].setdefault((direction, sketch), span)
            if sketch.kind.is_a(kinds.PLACE):
                self.ways[sketch].setdefault((direction.opposite, place), span)

    def _put(self, sketch: Sketch) -> None:
        first, *others = sketch.spots
        sketches = self._sketcher.sketches
        for other in others if sketch is not sketches[PLAYER] else ():
            span = other.position.span
            self._context.report(mistakes.SEVERAL_POSITIONS, span, name=sketch.label.bare)
        if holder := self._target(first, places_only=False):
            relation = first.position.relation
            if relation not in ("sur", "sous"):
                relation = _RELATIONS.get(direction_named(relation) or Direction.IN, "dans")
            self._check_holder(sketch, first.position, relation, holder)
            holder = sketches[PLAYER] if holder is sketches[INVENTORY] else holder
            if sketch is not sketches[PLAYER] or holder.kind.is_a(kinds.PLACE):
                self.holders[sketch] = (relation, holder)

    def _check_holder(
        self, held: Sketch, position: Position, relation: str, holder: Sketch
    ) -> None:
        report, needed = self._context.report, _HOLDER_KINDS.get(relation)
        if holder.kind.is_a(kinds.PLACE):
            if direction_named(position.relation) not in (None, Direction.IN):
                report(mistakes.OBJECT_IN_DIRECTION, position.span, name=held.label.bare)
        elif needed and not any(map(holder.kind.is_a, (needed, kinds.LIVING, kinds.SPECIAL))):
            report(mistakes.UNFIT_HOLDER, position.span, name=holder.label.bare, kind=needed.name)

    def _check_ways(self) -> None:
        for place, ways in self.ways.items():
            taken: dict[Direction, Sketch] = {}
            for (direction, target), span in ways.items():
                if not target.kind.is_a(kinds.PLACE):
                    continue
                if (first := taken.setdefault(direction, target)) is not target:
                    self._context.report(
                        mistakes.WAY_TAKEN, span, place=place.label.bare, other=first.label.bare
                    )

    def _target(self, spot: Spot, *, places_only: bool) -> Sketch | None:
        name = spot.position.target
        found = self._named(name) if name and not spot.holder else spot.holder
        is_in_world = found is not None and found.label.key not in self._sketcher.about
        if found and is_in_world and (found.kind.is_a(kinds.PLACE) or not places_only):
            return found
        kind = mistakes.UNKNOWN_PLACE if places_only else mistakes.UNKNOWN_HOLDER
        among = (p.label.bare for p in self.places) if places_only else self._sketcher.names()
        span = (name or spot.position).span
        self._context.report(kind, span, among=among, name=span.text)
        return None

    def _named(self, name: Name) -> Sketch | None:
        """As in the official engine, the start of one place's name wins over an object's name."""
        by_key = self._sketcher.by_key
        found = by_key.get(name.key)
        if found is None or not found.kind.is_a(kinds.PLACE):
            at = bisect_left(self._place_keys, name.key)
            keys = [key for key in self._place_keys[at : at + 2] if key.startswith(name.key)]
            if len(keys) == 1:
                place = by_key[keys[0]].label.bare
                self._context.report(mistakes.GUESSED_PLACE, name.span, name=name.text, place=place)
                return by_key[keys[0]]
        if found:
            found.mentions.append(name.span)
        return found

    def _check_place_names(self) -> None:
        first_with_noun: dict[str, Sketch] = {}
        for place in self.places:
            label = place.label
            other = first_with_noun.setdefault(f"{label.noun} {label.complement}", place)
            if other is not place and place.span:
                self._context.report(
                    mistakes.SAME_PLACE_NAME, place.span, name=label.bare, other=other.label.bare
                )

    def _break_cycles(self) -> None:
        settled: set[Sketch] = set()
        for start in list(self.holders):
            sketch, path = start, set()
            while sketch in self.holders and sketch not in settled:
                if sketch in path:
                    span = sketch.spots[0].position.span
                    self._context.report(mistakes.INSIDE_ITSELF, span, name=sketch.label.bare)
                    del self.holders[sketch]
                    break
                path.add(sketch)
                sketch = self.holders[sketch][1]
            settled |= path
