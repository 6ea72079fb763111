from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from studio.engines.zwadrax.editing.painting import fill, paint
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


def test_a_fill_does_not_leak_through_corners_or_out_of_its_bounds():
    level = drawn("  # ", " #  ", "#   ")
    assert fill(level, Cell(0, 0), Tile.STONE).rows == ("**# ", "*#  ", "#   ")
    assert fill(level, Cell(0, 0), Tile.STONE, Area(0, 0, 1, 4)).rows == ("**# ", " #  ", "#   ")
    assert fill(level, Cell(9, 9), Tile.STONE) == level


@given(st.lists(st.text("# ", min_size=7, max_size=7), min_size=1, max_size=7), st.data())
def test_a_flood_finds_what_a_search_cell_by_cell_finds(rows, data):
    level = drawn(*rows)
    seed = data.draw(cells_of(level))
    alike, region = set(level.find({level.tile_at(seed)})), [seed]
    for cell in region:
        region += alike.intersection(cell.neighbours).difference(region)
    assert sorted(cell for run in flood(level, seed) for cell in run) == sorted(region)


@given(wired_levels(), st.builds(Area.between, CELLS, CELLS), st.sampled_from(Tile))
def test_painting_an_area_is_painting_its_cells_even_over_the_edge(level, area, tile):
    assert paint(level, area, tile) == paint(level, list(area), tile)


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
