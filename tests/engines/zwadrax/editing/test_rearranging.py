import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.engines.zwadrax.editing import resizing
from studio.engines.zwadrax.editing.clips import Clip, paste
from studio.engines.zwadrax.editing.painting import paint
from studio.engines.zwadrax.editing.regions import Axis, mirror, move
from studio.engines.zwadrax.editing.resizing import Margins, resize
from studio.engines.zwadrax.editing.shapes import Area
from studio.engines.zwadrax.level import MAX_SIDE, Level
from studio.engines.zwadrax.rules import replay, start
from studio.engines.zwadrax.tiles import HEROES, SWITCHES, Cell, Key, Tile
from tests.support.zwadrax_drawing import areas_of, cells_of, drawn, mirrored_keys, wired_levels

GROWTH = st.builds(Margins, *[st.integers(0, 3)] * 4)


def worked(level):
    """What each wire joins, whatever the cells."""
    ends = level.bindings.items()
    return sorted((level.tile_at(at), level.tile_at(to.source)) for at, to in ends)


@given(wired_levels(), st.sampled_from(Axis))
def test_mirroring_twice_changes_nothing(level, axis):
    whole = Area.of(level)
    assert mirror(mirror(level, whole, axis), whole, axis) == level


@given(wired_levels(), st.lists(st.sampled_from(Key), max_size=20))
def test_a_mirrored_level_plays_as_the_mirror_image(level, keys):
    mirrored = mirror(level, Area.of(level), Axis.HORIZONTAL)
    *_, end = replay(start(level)[0], keys)
    *_, image = replay(start(mirrored)[0], mirrored_keys(keys))
    assert image.status is end.status
    assert image.alice == Cell(end.alice.row, level.width - 1 - end.alice.column)


def test_valves_turn_only_along_the_mirrored_axis():
    level = drawn("<^", "/ ")
    assert mirror(level, Area.of(level), Axis.HORIZONTAL).rows == ("^>", " \\")
    assert mirror(level, Area.of(level), Axis.VERTICAL).rows == ("/ ", "<_")


@given(wired_levels(), st.data())
def test_wires_follow_a_move_into_free_space(level, data):
    area = data.draw(areas_of(level))
    roomy = resize(level, Margins(bottom=level.height))
    moved = move(roomy, area, area.corner.shifted(rows=level.height))
    assert worked(moved) == worked(level)
    assert move(moved, area.at(area.corner.shifted(rows=level.height)), area.corner) == roomy


@given(wired_levels(), st.data())
def test_no_move_or_paste_strands_a_wire_or_doubles_a_hero(level, data):
    area, corner = data.draw(areas_of(level)), data.draw(cells_of(level))
    for edited in (move(level, area, corner), paste(level, Clip(level, area), corner)):
        assert all(edited.tile_at(switch) in SWITCHES for switch in edited.bindings)
        assert all(to.source in edited and to.target in edited for to in edited.bindings.values())
        assert all(len(list(edited.find({hero}))) <= 1 for hero in HEROES)


def test_a_lift_moved_sideways_takes_its_destination_along():
    level = drawn("/$ ", "#  ", wires=[((0, 0), (0, 1), (1, 1))])
    moved = move(level, Area(0, 1, 1, 2), Cell(0, 2))
    assert moved == drawn("/ $", "#  ", wires=[((0, 0), (0, 2), (1, 2))])


def test_a_move_stops_at_the_edge():
    assert move(drawn("*#  "), Area(0, 0, 1, 2), Cell(5, 9)).rows == ("  *#",)


def test_a_pasted_switch_works_the_copy_of_its_object_or_else_the_original():
    level = drawn("/=  ", wires=[((0, 0), (0, 1))])
    both = paste(level, Clip(level, Area(0, 0, 1, 2)), Cell(0, 2))
    assert both == drawn("/=/=", wires=[((0, 0), (0, 1)), ((0, 2), (0, 3))])
    alone = paste(level, Clip(level, Area(0, 0, 1, 1)), Cell(0, 2))
    assert alone == drawn("/=/ ", wires=[((0, 0), (0, 1)), ((0, 2), (0, 1))])
    assert paste(Level.blank(1, 4), Clip(level, Area(0, 0, 1, 1)), Cell(0, 2)).bindings == {}


def test_a_wire_follows_an_object_that_was_cut_but_not_one_that_was_copied():
    level = drawn("/=  ", wires=[((0, 0), (0, 1))])
    clip = Clip(level, Area(0, 1, 1, 2))
    assert paste(level, clip, Cell(0, 3)).bindings == level.bindings
    cut = paint(level, clip.area, Tile.EMPTY)
    assert paste(cut, clip, Cell(0, 3)) == drawn("/  =", wires=[((0, 0), (0, 3))])


def test_plain_text_pastes_as_rows():
    clip = Clip.from_text("#?*\r\n#\r\n")
    assert clip.to_text() == "# *\n#  "
    assert Clip.from_text("… \n") is None


@given(wired_levels(), GROWTH)
def test_growing_and_cutting_back_changes_nothing(level, margins):
    grown = resize(level, margins, Tile.WALL)
    assert worked(grown) == worked(level)
    back = Margins(-margins.top, -margins.left, -margins.bottom, -margins.right)
    assert resize(grown, back) == level


@given(wired_levels(), st.data())
def test_deleting_what_was_inserted_changes_nothing(level, data):
    row, column = data.draw(cells_of(level))
    taller, wider = resizing.insert_rows(level, row, 2), resizing.insert_columns(level, column, 2)
    assert worked(taller) == worked(wider) == worked(level)
    assert resizing.delete_rows(taller, row, 2) == level
    assert resizing.delete_columns(wider, column, 2) == level


def test_a_wire_goes_with_its_object_but_outlives_its_destination():
    level = drawn("/! ", wires=[((0, 0), (0, 1), (0, 2))])
    assert resizing.delete_columns(level, 1).bindings == {}
    assert resizing.delete_columns(level, 2) == drawn("/!", wires=[((0, 0), (0, 1))])


def test_a_binding_off_the_map_stays_off_it():
    grown = resize(drawn("/ ", wires=[((0, 0), (0, 2))]), Margins(right=3))
    assert grown.bindings[Cell(0, 0)].source == Cell(0, 5)


@pytest.mark.parametrize("margins", [Margins(top=-1), Margins(right=MAX_SIDE)])
def test_an_impossible_size_is_refused(margins):
    with pytest.raises(ValueError, match="cannot be"):
        resize(drawn("ab"), margins)
