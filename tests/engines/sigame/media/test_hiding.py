from io import BytesIO

import pytest
from PIL import Image

from studio.engines.sigame.media import Box, Mask, Masking, Recipe, prepare
from studio.engines.sigame.media.sound import waveform_peaks
from tests.support.sigame_media import clip


@pytest.mark.parametrize("masking", Masking)
def test_a_mask_hides_its_part_and_no_other(tmp_path, masking):
    stripes = Image.frombytes("L", (200, 100), bytes([0, 255] * 10_000))
    stripes.save(tmp_path / "a.png")
    assert prepare(
        tmp_path / "a.png", tmp_path / "b", "image", Recipe(mask=Mask(Box(0, 0, 0.5, 1), masking))
    )
    result = Image.open(BytesIO((tmp_path / "b").read_bytes())).convert("L")
    darkest, lightest = result.crop((0, 0, 100, 100)).getextrema()
    assert lightest - darkest < 10
    assert result.crop((100, 0, 200, 100)).tobytes() == stripes.crop((100, 0, 200, 100)).tobytes()


def test_a_fade_softens_both_ends(tmp_path):
    (tmp_path / "a.wav").write_bytes(clip("wav", audio="pcm_s16le", seconds=4))
    assert prepare(tmp_path / "a.wav", tmp_path / "b", "audio", Recipe(start=1, fade=1))
    first, *middle, last = waveform_peaks(tmp_path / "b", 15, lambda _: None)
    assert max(first, last) < 0.4 * max(middle)
