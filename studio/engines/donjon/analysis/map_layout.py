"""Lays a story's places out on a grid, with one grid for each level."""

from __future__ import annotations

from collections import ChainMap, deque
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from studio.engines.donjon.world.kinds import PLACE, Direction
from studio.engines.donjon.world.story import Story
from studio.engines.donjon.world.things import PLAYER

COMPASS = {
    Direction.NORTH: (0, -1),
    Direction.NORTH_EAST: (1, -1),
    Direction.EAST: (1, 0),
    Direction.SOUTH_EAST: (1, 1),
    Direction.SOUTH: (0, 1),
    Direction.SOUTH_WEST: (-1, 1),
    Direction.WEST: (-1, 0),
    Direction.NORTH_WEST: (-1, -1),
}
_CLIMB = {Direction.UP: 1, Direction.DOWN: -1}


class MapCell(NamedTuple):
    """A position on the map. x grows eastward and y southward; the story starts on level 0."""

    x: int
    y: int
    level: int = 0


class Passage(NamedTuple):
    """A way between two places, or a door that leads nowhere. All are ids of elements."""

    origin: int
    direction: Direction
    target: int | None
    barriers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class MapLayout:
    """The cell of each place. A passage that goes both ways is listed once."""

    cells: Mapping[int, MapCell]
    passages: tuple[Passage, ...]

    @property
    def levels(self) -> list[int]:
        """From the highest to the lowest."""
        return sorted({cell.level for cell in self.cells.values()}, reverse=True)


def lay_out_map(story: Story) -> MapLayout:
    """Places joined by the compass keep their bearings; each such cluster goes where it fits."""
    cells: dict[int, MapCell] = {}
    places = [element.id for element in story.elements if element.kind.is_a(PLACE)]
    start = place_around(story, PLAYER)
    for first in sorted(places, key=lambda place: place != start):
        if first not in cells:
            _add_region(story, first, cells)
    return MapLayout(cells, tuple(_passages(story, places)))


def place_around(story: Story, thing: int) -> int | None:
    """The place that a thing is, or is in when the story starts."""
    holder: int | None = thing
    for _ in story.things:  # bounded, since a story with errors may put a box inside itself
        if holder is None or story.things[holder].is_a(PLACE):
            return holder
        holder = story.things[holder].holder
    return None


def _add_region(story: Story, first: int, cells: dict[int, MapCell]) -> None:
    """Add all that can be walked to from a place, east of what is already there."""
    region: dict[int, MapCell] = {}
    taken: set[MapCell] = set()
    entrances = deque([(first, MapCell(0, 0))])
    while entrances:
        entrance, wanted = entrances.popleft()
        if entrance in region or entrance in cells:
            continue
        cluster = _cluster(story, entrance, ChainMap(region, cells))
        placed = _fitted(cluster, entrance, wanted, taken)
        region |= placed
        taken.update(placed.values())
        for place, cell in placed.items():
            for way in story.elements[place].exits:
                level = cell.level + _CLIMB.get(way.direction, 0)
                entrances.append((way.target, cell._replace(level=level)))
    east = max((cell.x + 1 for cell in cells.values()), default=0)
    shift = east - min(cell.x for cell in region.values())
    cells.update({place: cell._replace(x=cell.x + shift) for place, cell in region.items()})


def _cluster(story: Story, entrance: int, done: Container[int]) -> dict[int, MapCell]:
    cells, taken, pending = {entrance: MapCell(0, 0)}, {MapCell(0, 0)}, deque([entrance])
    while pending:
        place = pending.popleft()
        for way in story.elements[place].exits:
            if way.direction in COMPASS and way.target not in cells and way.target not in done:
                (dx, dy), (x, y, _) = COMPASS[way.direction], cells[place]
                cell = MapCell(x + dx, y + dy)
                if cell in taken:
                    cells = {other: _shifted(at, cell, dx, dy) for other, at in cells.items()}
                    taken = set(cells.values())
                cells[way.target] = cell
                taken.add(cell)
                pending.append(way.target)
    return cells


def _shifted(cell: MapCell, wanted: MapCell, dx: int, dy: int) -> MapCell:
    """Open a column or a row at `wanted`, which changes no bearing between other places."""
    if dx:
        return cell._replace(x=cell.x + dx) if (cell.x - wanted.x) * dx >= 0 else cell
    return cell._replace(y=cell.y + dy) if (cell.y - wanted.y) * dy >= 0 else cell


def _fitted(
    cluster: Mapping[int, MapCell], entrance: int, wanted: MapCell, taken: set[MapCell]
) -> dict[int, MapCell]:
    """Move a cluster so that its entrance is on the free cell nearest to `wanted`."""
    x, y = wanted.x - cluster[entrance].x, wanted.y - cluster[entrance].y

    def moved(dx: int, dy: int) -> Iterator[MapCell]:
        return (MapCell(at.x + x + dx, at.y + y + dy, wanted.level) for at in cluster.values())

    shift = next(shift for shift in _outwards() if taken.isdisjoint(moved(*shift)))
    return dict(zip(cluster, moved(*shift), strict=True))


def _outwards() -> Iterator[tuple[int, int]]:
    # Corners come first: a link that slants is not mistaken for a way north or east.
    for radius in count():
        side = range(radius, -radius - 1, -1)
        ring = [(x, y) for x in side for y in (side if abs(x) == radius else (radius, -radius))]
        yield from sorted(ring, key=lambda step: abs(step[0]) != abs(step[1]))


def _passages(story: Story, places: list[int]) -> Iterator[Passage]:
    def barriers(place: int, direction: Direction) -> list[int]:
        return [way.target for way in story.elements[place].barriers if way.direction is direction]

    drawn: set[tuple[int, Direction, int]] = set()
    for place in places:
        element = story.elements[place]
        for direction, target, _ in element.exits:
            if (place, direction, target) not in drawn:
                drawn |= {(place, direction, target), (target, direction.opposite, place)}
                across = barriers(place, direction) + barriers(target, direction.opposite)
                yield Passage(place, direction, target, tuple(dict.fromkeys(across)))
        ways = {way.direction for way in element.exits}
        for direction in dict.fromkeys(way.direction for way in element.barriers):
            if direction not in ways:
                yield Passage(place, direction, None, tuple(barriers(place, direction)))
