from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from studio.engines.zwadrax.editing.painting import paint
from studio.engines.zwadrax.editing.shapes import Area, flood, line
from studio.engines.zwadrax.tiles import HEROES, Cell, Tile
from tests.support.zwadrax_drawing import cells_of, drawn, wired_levels

CELLS = st.builds(Cell, st.integers(-20, 20), st.integers(-20, 20))


@given(CELLS, CELLS)
def test_a_line_joins_its_ends_without_gaps(first, last):
    cells = line(first, last)
    assert (cells[0], cells[-1]) == (first, last)
    assert all(max(abs(a.row - b.row), abs(a.column - b.column)) == 1 for a, b in pairwise(cells))


def test_an_outline_leaves_out_the_inside():
    area = Area.between(Cell(3, 3), Cell(1, 0))
    assert set(area) - set(area.outline()) == {Cell(2, 1), Cell(2, 2)}


def test_a_flood_does_not_leak_through_corners_or_out_of_its_bounds():
    level = drawn("  # ", " #  ", "#   ")
    assert set(flood(level, Cell(0, 0))) == {Cell(0, 0), Cell(0, 1), Cell(1, 0)}
    assert set(flood(level, Cell(0, 0), Area(0, 0, 1, 4))) == {Cell(0, 0), Cell(0, 1)}
    assert flood(level, Cell(9, 9)) == []


@given(wired_levels(), st.sampled_from(sorted(HEROES)), st.data())
def test_painting_a_hero_moves_that_hero(level, hero, data):
    cells = data.draw(st.lists(cells_of(level), min_size=1))
    assert list(paint(level, cells, hero).find({hero})) == cells[-1:]


def test_a_switch_painted_over_loses_its_wire_unless_it_stays_a_switch():
    level = drawn("/=", wires=[((0, 0), (0, 1))])
    assert paint(level, [Cell(0, 0)], Tile.WALL).bindings == {}
    assert paint(level, [Cell(0, 0)], Tile.SWITCH_LEFT).bindings == level.bindings


def test_odd_bindings_survive_painting():
    level = drawn("/= ", wires=[((0, 0), (0, 1)), ((0, 2), (7, 7))])
    assert paint(level, [Cell(0, 1), Cell(0, 2)], Tile.WALL).bindings == level.bindings
