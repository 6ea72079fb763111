import pytest

from studio.editors.zwadrax.display.picture import LONGEST_SIDE, render_level
from studio.editors.zwadrax.display.tiles import tile_pixmap
from studio.engines.zwadrax import MAX_SIDE, Level, Tile
from tests.support.zwadrax_drawing import drawn

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize("pixels", [12, 64])
def test_no_two_tiles_look_alike(pixels):
    pictures = [tile_pixmap(tile, pixels).toImage() for tile in Tile]
    assert len({bytes(picture.constBits()) for picture in pictures}) == len(Tile)


def test_a_run_of_tiles_looks_like_each_tile_alone():
    run, alone = render_level(drawn(" ***"), 20), render_level(drawn("*"), 20)
    assert [run.copy(x, 0, 20, 20) == alone for x in (0, 20, 40, 60)] == [False, True, True, True]


@pytest.mark.parametrize("source", [(0, 2), (0, 0), (999_999_999, -999_999_999)])
def test_wires_are_drawn_on_request_wherever_they_lead(source):
    level = drawn("/ =", wires=[((0, 0), source)])
    assert render_level(level, wires=True) != render_level(level)


def test_the_largest_level_makes_a_picture_of_bounded_size():
    assert render_level(Level.blank(1, MAX_SIDE), 100).width() == LONGEST_SIDE
