from dataclasses import replace

import pytest

from studio.engines.sigame.limits import packed_size
from studio.engines.sigame.media import Box, Recipe, rename_media
from studio.engines.sigame.media.batch import Batch, prepare_files
from studio.engines.sigame.media.fitting import breaks_quality_control, plan_fit, plan_refill
from studio.engines.sigame.media.preparation import Task, with_results
from tests.support.sigame_media import (
    clip,
    encoded,
    halves,
    noise,
    package_of,
    package_using,
    packed,
    png,
    showing,
)


def report_of(tasks):
    batch = Batch(tasks)
    return batch.collect(prepare_files(batch.unpack()))


def test_a_package_within_its_limits_needs_nothing():
    assert plan_fit(package_using(packed("a.png", png())), 100_000, quality_control=True) == []


def test_only_the_largest_files_shrink_and_then_the_package_fits():
    small = packed("small.png", encoded(noise((100, 100))))
    large = [packed(f"{seed}.png", encoded(noise((500, 500), seed))) for seed in range(2)]
    package = package_using(small, *large)
    tasks = plan_fit(package, 300_000, quality_control=False)
    fitted = with_results(package, report_of(tasks).results)
    assert [task.file for task in tasks] == large
    assert 150_000 < packed_size(fitted) <= 300_000
    assert all(fitted.blob_of(question.items()[0]) for question in fitted.questions())


def test_each_file_is_brought_within_quality_control():
    package = package_using(
        packed("huge.png", encoded(noise((700, 700)))),
        packed("old.bmp", encoded(halves(), "BMP")),
        packed("misnamed.dat", png()),
        packed("raw.wav", clip("wav", audio="pcm_s16le", seconds=1), "Audio"),
        packed("web.webm", clip("webm", video="libvpx-vp9", seconds=1), "Video"),
    )
    assert all(map(breaks_quality_control, package.media))
    tasks = plan_fit(package, 100_000_000, quality_control=True)
    fitted = with_results(package, report_of(tasks).results)
    assert [file.name for file in fitted.media] == [
        "huge.jpg",
        "old.png",
        "misnamed.png",
        "raw.mp3",
        "web.mp4",
    ]
    assert not any(map(breaks_quality_control, fitted.media))


def test_one_bad_file_stops_no_other():
    files = [packed("broken.png", png()[:30]), packed("fine.png", png())]
    report = report_of([Task(file, Recipe(max_side=4)) for file in files])
    assert [task.file.name for task, _ in report.failures] == ["broken.png"]
    assert [task.file.name for task, _ in report.results] == ["fine.png"]


def test_a_result_finds_its_file_under_a_new_name():
    file = packed("a.png", png())
    [(task, blob)] = report_of([Task(file, Recipe(max_side=4))]).results
    renamed = rename_media(package_using(file), file.key, "b.png")
    assert with_results(renamed, [(task, blob)]).blob("Images", "b.png") is blob


def test_a_point_answer_stays_on_its_detail_when_the_image_is_cropped():
    file = packed("map.png", encoded(halves()))
    question = replace(showing(file), right=("0.75,0.25,2", "The north-east"))
    question = question.with_param("answerType", "point").with_param("answerDeviation", "0.1")
    results = report_of([Task(file, Recipe(crop=Box(0.5, 0, 1, 0.5)))]).results
    [moved] = with_results(package_of(question, media=[file]), results).questions()
    assert moved.right == ("0.5,0.5,2", "The north-east")
    assert float(moved.text_param("answerDeviation")) == pytest.approx(0.2)


def test_a_video_that_shrank_too_far_is_given_the_room_back():
    video = packed(
        "a.mp4",
        clip(video="libx264", seconds=8, size=(320, 240), bit_rate=2_000_000, noisy="softly"),
        "Video",
    )
    package, limit = package_using(video), int(video.blob.size * 0.6)
    first = report_of(plan_fit(package, limit, quality_control=False)).results
    assert packed_size(with_results(package, first)) < 0.7 * limit
    second = report_of(plan_refill(package, first, limit)).results
    assert 0.9 * limit <= packed_size(with_results(package, second)) <= limit
