from functools import cache
from io import BytesIO

import pytest

from studio.core.problems import ProblemError
from studio.core.progress import CancelledError, no_progress
from studio.engines.sigame.media import Recipe, prepare, sniff
from studio.engines.sigame.media.clips import probe
from studio.engines.sigame.media.sound import TARGET_LUFS, loudness, waveform_peaks
from studio.engines.sigame.media.video_frames import poster, video_pictures
from tests.support import sigame_media
from tests.support.sigame_media import BLUE, GREEN, RED, colour_at

clip = cache(sigame_media.clip)
BLACK = (0, 0, 0)


@pytest.fixture
def prepared(tmp_path):
    def run(data, kind, progress=no_progress, **recipe):
        source, target = tmp_path / "source", tmp_path / "target"
        source.write_bytes(data)
        return target if prepare(source, target, kind, Recipe(**recipe), progress) else None

    return run


def colours(source, **options):
    return [colour_at(picture) for picture in video_pictures(source, 64, **options)]


@pytest.mark.parametrize("codec", ["libx264", "libsvtav1", "libvpx-vp9"])
def test_every_frame_of_a_video_is_decoded(codec):
    assert colours(BytesIO(clip(video=codec))) == [RED] * 10 + [GREEN] * 10 + [BLUE] * 10


def test_decoding_starts_with_the_frame_on_screen():
    assert colours(BytesIO(clip(video="libx264")), start=1.95) == [GREEN] + [BLUE] * 10


def test_a_decoder_that_is_behind_thins_frames_but_ends_on_the_last():
    late = list(video_pictures(BytesIO(clip(video="libx264")), 64, now=lambda: 99))
    assert len(late) < 15
    assert late[-1].seconds == pytest.approx(2.9)


def test_a_phones_video_is_upright_when_shown_and_when_trimmed(prepared):
    data = clip(video="libx264", rotation=-90)
    for source in (BytesIO(data), prepared(data, "video", start=1)):
        picture = poster(source, 64)
        assert picture.full_size == (64, 128)
        assert colour_at(picture, 0.75, 0.25) != colour_at(picture, 0.25, 0.75) == BLACK


@pytest.mark.parametrize(
    ("container", "codec"), [("mp3", "libmp3lame"), ("opus", "libopus"), ("wav", "pcm_s16le")]
)
def test_trimming_keeps_just_that_part_of_a_sound(prepared, container, codec):
    data = clip(container, audio=codec, volumes=(0.1, 0.8, 0.4))
    result = prepared(data, "audio", start=1.5, end=2.5)
    assert probe(result).seconds == pytest.approx(1, abs=0.08)
    peaks = waveform_peaks(result, 10)
    shape = [peak / peaks[2] for peak in peaks[1:4] + peaks[6:9]]
    assert shape == pytest.approx([1] * 3 + [0.5] * 3, abs=0.05)


@pytest.mark.parametrize(("container", "codec"), [("mp4", "libsvtav1"), ("mpegts", "libx264")])
def test_trimming_a_video_cuts_between_key_frames_with_its_sound(prepared, container, codec):
    data = clip(container, video=codec, audio="aac", volumes=(0.1, 0.8, 0.4))
    result = prepared(data, "video", start=1.55, end=2.55)
    seen = colours(result)
    assert (seen[0], seen[-1], seen.count(GREEN)) == (GREEN, BLUE, pytest.approx(5, abs=1))
    assert probe(result).seconds == pytest.approx(1, abs=0.15)
    assert waveform_peaks(result, 10)[2::5] == pytest.approx([0.8, 0.4], abs=0.08)


@pytest.mark.parametrize("volume", [0.02, 0.9])
def test_levelling_brings_quiet_and_loud_sounds_together(prepared, volume):
    result = prepared(clip("mp3", audio="libmp3lame", volumes=(volume,)), "audio", level=True)
    assert loudness(result) == pytest.approx(TARGET_LUFS, abs=1)
    assert prepared(result.read_bytes(), "audio", level=True) is None


@pytest.mark.parametrize("codec", ["libx264", "libsvtav1"])
def test_levelling_a_video_leaves_its_picture_as_it_was(prepared, codec):
    data = clip(video=codec, audio="aac", volumes=(0.02,))
    result = prepared(data, "video", level=True)
    assert loudness(result) == pytest.approx(TARGET_LUFS, abs=1)
    before, after = (video_pictures(source, 128) for source in (BytesIO(data), result))
    assert [each.rgba for each in before] == [each.rgba for each in after]


@pytest.mark.parametrize("layout", ["stereo", "5.1"])
def test_sound_in_more_channels_is_levelled_as_it_will_be_heard(prepared, layout):
    data = clip("flac", audio="flac", volumes=(0.02,), layout=layout)
    assert loudness(prepared(data, "audio", level=True)) == pytest.approx(TARGET_LUFS, abs=1)


def test_silence_is_not_levelled(prepared):
    assert prepared(clip("mp3", audio="libmp3lame", volumes=(0,)), "audio", level=True) is None
    assert prepared(clip(video="libx264"), "video", level=True) is None


@pytest.mark.parametrize(
    ("container", "tracks"),
    [
        ("avi", {"video": "mpeg4", "audio": "libmp3lame"}),
        ("asf", {"video": "wmv2", "audio": "wmav2"}),
        ("mp4", {"video": "mpeg4", "audio": "aac"}),
        ("mp4", {"video": "libx264", "audio": "aac", "pixels": "yuv444p"}),
        ("matroska", {"video": "libx264", "audio": "ac3"}),
        ("mov", {"video": "libx264", "audio": "aac"}),
        ("avi", {"video": "libx264", "audio": "libmp3lame"}),
    ],
)
def test_what_browsers_cannot_play_becomes_plain_mp4(prepared, container, tracks):
    result = prepared(clip(container, **tracks), "video", convert=True)
    info = probe(result)
    assert sniff(result.read_bytes()).name == "MP4"
    assert (info.video_codec, info.pixel_format, info.audio_codec) == ("h264", "yuv420p", "aac")
    assert colours(result)[5::10] == [RED, GREEN, BLUE]


@pytest.mark.parametrize(("container", "codec"), [("mp4", "libsvtav1"), ("webm", "libvpx-vp9")])
def test_what_browsers_play_is_not_converted(prepared, container, codec):
    assert prepared(clip(container, video=codec), "video", convert=True) is None


def test_a_video_filed_as_audio_keeps_only_its_sound(prepared):
    result = prepared(clip(video="libx264", audio="aac"), "audio", extensions=("mp3", "opus"))
    assert (probe(result).audio_codec, probe(result).video_codec) == ("mp3", "")


@pytest.mark.parametrize(("limit", "name"), [(40_000, "MP3"), (12_000, "Opus")])
def test_a_sound_fits_its_limit_whole(prepared, limit, name):
    result = prepared(clip("wav", audio="pcm_s16le"), "audio", max_bytes=limit)
    assert (sniff(result.read_bytes()).name, result.stat().st_size <= limit) == (name, True)
    assert probe(result).seconds == pytest.approx(3, abs=0.1)


def test_a_video_fits_its_limit_whole(prepared):
    data = clip(video="libx264", audio="aac", size=(320, 180), noisy=True)
    result = prepared(data, "video", max_bytes=len(data) // 5)
    assert result.stat().st_size <= len(data) // 5
    assert len(colours(result)) == 30


def test_progress_rises_and_can_stop_the_work(prepared):
    told = []

    def progress(fraction):
        told.append(fraction)
        if fraction > 0.6:
            raise CancelledError

    with pytest.raises(CancelledError):
        prepared(clip("mp3", audio="libmp3lame", volumes=(0.02,)), "audio", progress, level=True)
    assert told == sorted(told)


@pytest.mark.parametrize(
    ("recipe", "code"), [({"max_bytes": 500}, "media-cannot-fit"), ({"start": 9}, "media-empty")]
)
def test_the_impossible_is_refused(prepared, recipe, code):
    with pytest.raises(ProblemError) as refusal:
        prepared(clip("wav", audio="pcm_s16le"), "audio", **recipe)
    assert refusal.value.problem.code == code


def test_a_playlist_is_not_followed(tmp_path):
    (tmp_path / "private.mp3").write_bytes(clip("mp3", audio="libmp3lame"))
    (tmp_path / "list").write_text("ffconcat version 1.0\nfile private.mp3\n")
    with pytest.raises(ProblemError):
        probe(tmp_path / "list")
