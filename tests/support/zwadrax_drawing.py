"""Levels for the tests of editing: drawn by hand, or at random with wires that make sense."""

from hypothesis import strategies as st

from studio.engines.zwadrax import Level
from studio.engines.zwadrax.editing import Area, valid_destinations
from studio.engines.zwadrax.tiles import BINDABLE, HEROES, SWITCHES, Binding, Cell, Key, Tile


def drawn(*rows, wires=()):
    """A level from its rows, and wires written as `(switch, source[, destination])`."""
    bindings = {Cell(*switch): Binding(*(Cell(*end) for end in ends)) for switch, *ends in wires}
    return Level(rows, bindings)


def cells_of(level):
    return st.builds(Cell, st.integers(0, level.height - 1), st.integers(0, level.width - 1))


def areas_of(level):
    return st.builds(Area.between, cells_of(level), cells_of(level))


@st.composite
def wired_levels(draw):
    height, width = draw(st.integers(1, 6)), draw(st.integers(2, 6))
    tiles = st.sampled_from([*sorted(set(Tile) - HEROES), *sorted(SWITCHES) * 2, *"    "])
    level = Level(tuple("".join(draw(tiles) for _ in range(width)) for _ in range(height)))
    homes = draw(st.lists(cells_of(level), min_size=2, max_size=2, unique=True))
    level = level.with_tiles(dict(zip(homes, sorted(HEROES), strict=True)))
    objects = list(level.find(BINDABLE))
    for switch in level.find(SWITCHES) if objects else ():
        source = draw(st.sampled_from(objects))
        destination = draw(st.sampled_from(sorted(valid_destinations(level, source)) or [None]))
        level = level.with_bindings({switch: Binding(source, destination)})
    return level


def mirrored_keys(keys):
    opposite = {Key.LEFT: Key.RIGHT, Key.RIGHT: Key.LEFT}
    return [opposite.get(key, key) for key in keys]
