import pytest

from studio.engines.sigame import Blob
from studio.engines.sigame.media import Recipe, Task, inspect_file, needed_results, prepare
from studio.engines.sigame.media.video_frames import poster
from tests.support.sigame_media import clip, encoded, noise, package_using, packed, png


@pytest.mark.parametrize(
    ("make", "folder", "codes"),
    [
        (png, "Images", []),
        (lambda: encoded(noise((99, 99)))[:9000], "Images", ["media-damaged"]),
        (lambda: encoded(noise((9, 9)), "TIFF"), "Images", ["media-not-for-browsers"]),
        (lambda: b"words", "Audio", ["media-damaged"]),
        (lambda: clip("mp3", audio="libmp3lame"), "Audio", []),
        (lambda: clip(video="libx264", audio="aac"), "Video", []),
        (lambda: clip(video="libx264", noisy=True)[:20_000], "Video", ["media-damaged"]),
        (lambda: clip(video="libx264", pixels="yuv444p"), "Video", ["media-not-for-browsers"]),
    ],
)
def test_a_file_is_judged_by_what_is_inside(make, folder, codes):
    assert [each.code for each in inspect_file(packed("a", make(), folder))] == codes


def test_fitting_replaces_only_the_files_that_it_must():
    files = [packed(f"{size}.png", bytes(size * 10_000)) for size in (40, 30, 25, 13)]
    results = [(Task(file, Recipe()), Blob.from_bytes(b"small")) for file in files]
    needed = needed_results(package_using(*files), results, 1_000_000)
    assert [task.file.name for task, _ in needed] == ["13.png"]


def test_converting_an_hdr_video_maps_its_tones(tmp_path):
    source, target = tmp_path / "hdr.mp4", tmp_path / "plain.mp4"
    tags = {"color_trc": 16, "color_primaries": 9, "colorspace": 9}
    source.write_bytes(clip(video="libx264", noisy="softly", **tags))
    (problem,) = inspect_file(packed("a.mp4", source.read_bytes(), "Video"))
    assert (problem.code, len(problem.fixes)) == ("media-hdr", 1)
    assert prepare(source, target, "video", Recipe(convert=True))
    assert inspect_file(packed("a.mp4", target.read_bytes(), "Video")) == []
    # A quarter of the PQ scale is 5 cd/m², which looks washed out if it is taken for plain grey.
    assert poster(target, 1).rgba[1] < poster(source, 1).rgba[1] - 10
