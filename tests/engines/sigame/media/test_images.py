from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from studio.core.problems import ProblemError
from studio.engines.sigame.media import Box, Recipe, prepare, sniff
from studio.engines.sigame.media.images import pictures
from tests.support.sigame_media import (
    BLUE,
    GREEN,
    RED,
    animation,
    colour_at,
    encoded,
    halves,
    noise,
    turned_photo,
)

RIGHT_HALF = Box(0.5, 0, 1, 1)


def frames(data, side=1000):
    return list(pictures(BytesIO(data), side))


@pytest.fixture
def prepared(tmp_path):
    def run(data, **recipe):
        source, target = tmp_path / "source", tmp_path / "target"
        source.write_bytes(data)
        return target.read_bytes() if prepare(source, target, "image", Recipe(**recipe)) else None

    return run


@pytest.mark.parametrize("format_name", ["JPEG", "WEBP", "AVIF", "PNG", "TIFF"])
def test_a_photo_is_shown_upright(format_name):
    [picture] = frames(turned_photo(format_name), 20)
    assert ((picture.width, picture.height), picture.full_size) == ((10, 20), (40, 80))
    assert (colour_at(picture, 0.75, 0.25), colour_at(picture, 0.25, 0.75)) == (RED, BLUE)


def test_sixteen_bit_grey_is_not_washed_out():
    [picture] = frames(encoded(Image.new("I;16", (4, 4), 0x4000)))
    assert picture.rgba[0] == 0x40


def test_a_crop_is_of_the_upright_photo_and_leaves_its_tags_behind(prepared):
    result = prepared(turned_photo(), crop=Box(0, 0, 1, 0.5))
    [picture] = frames(result)
    assert (picture.full_size, colour_at(picture, 0.9, 0.8)) == ((40, 40), RED)
    assert b"the answer" not in result


@pytest.mark.parametrize("format_name", ["GIF", "WEBP", "PNG", "AVIF"])
def test_an_animation_stays_one(prepared, format_name):
    result = frames(prepared(animation(format_name), crop=RIGHT_HALF, max_side=20))
    assert [(each.full_size, colour_at(each), each.seconds) for each in result] == [
        ((20, 20), RED, 0.06),
        ((20, 20), GREEN, 0.12),
        ((20, 20), BLUE, 0.18),
    ]


def test_an_animation_too_large_as_a_gif_becomes_an_animated_webp(prepared):
    data = animation(frames=[noise((300, 300), seed) for seed in range(3)])
    result = prepared(data, max_bytes=len(data) // 5)
    assert len(result) <= len(data) // 5
    assert (sniff(result).name, len(frames(result))) == ("WebP", 3)


@pytest.mark.parametrize(("mode", "format_name"), [("RGB", "JPEG"), ("RGBA", "WebP")])
def test_fitting_keeps_transparency_where_there_is_any(prepared, mode, format_name):
    result = prepared(encoded(noise((400, 400), mode=mode)), max_bytes=40_000)
    assert (sniff(result).name, len(result) <= 40_000) == (format_name, True)


def test_an_image_that_follows_the_recipe_is_left_alone(prepared):
    recipe = {"max_side": 80, "convert": True, "max_bytes": 10_000, "extensions": ("png",)}
    assert prepared(encoded(halves()), **recipe) is None


def test_a_phones_photo_is_converted_upright(prepared):
    result = prepared(turned_photo("HEIF"), convert=True)
    (frame,) = frames(result)
    assert (frame.full_size, colour_at(frame, 0.75, 0.25)) == ((40, 80), RED)
    assert sniff(result).plays_in_browsers


def test_a_format_that_browsers_lack_is_converted(prepared):
    result = prepared(encoded(halves(), "TIFF"), convert=True)
    assert (sniff(result).name, colour_at(frames(result)[0])) == ("PNG", RED)


@pytest.mark.parametrize(
    ("data", "recipe", "code"),
    [
        (encoded(noise((100, 100))), {"max_bytes": 100}, "media-cannot-fit"),
        (encoded(noise((100, 100)))[:900], {"max_side": 10}, "media-undecodable"),
        (encoded(Image.new("1", (9100, 9100))), {"max_side": 10}, "media-too-many-pixels"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", {"convert": True}, "media-undecodable"),
        (b"words", {"convert": True}, "not-media"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_done_is_refused_with_its_cause(prepared, data, recipe, code):
    with pytest.raises(ProblemError) as refusal:
        prepared(data, **recipe)
    assert refusal.value.problem.code == code


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(st.sampled_from(["GIF", "WEBP", "PNG", "AVIF"]), st.integers(0, 400), st.binary(max_size=4))
def test_a_damaged_image_gives_frames_or_a_problem(format_name, offset, junk):
    data = animation(format_name)
    try:
        outcome = frames(data[:offset] + junk + data[offset + 4 :], 16)
    except ProblemError as error:
        outcome = error.problem
    assert outcome
