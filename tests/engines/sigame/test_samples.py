import pytest

from studio.core.data import data_path
from studio.engines.sigame import read_package
from studio.engines.sigame.editing.answers import AnswerKind, kind_of
from studio.engines.sigame.media import unused
from studio.engines.sigame.media.clips import probe
from studio.engines.sigame.media.formats import format_of
from studio.engines.sigame.media.images import pictures
from studio.engines.sigame.play.bots import play_with_bots
from studio.engines.sigame.scripts.library import builtin_types
from tools.samples.sigame import english, russian

SOURCES = pytest.mark.parametrize("source", [english, russian], ids=["english", "russian"])


def path_of(source):
    return data_path("samples", "sigame", source.FILE_NAME)


@SOURCES
def test_a_sample_is_clean_and_plays_to_its_end(triptych, source):
    package = read_package(path_of(source)).package
    assert "0 errors, 0 warnings" in triptych("check", path_of(source)).out
    assert (play_with_bots(package).problems, unused(package)) == ((), [])


@SOURCES
def test_a_sample_is_what_its_source_makes(source):
    shipped, made = read_package(path_of(source)).package, source.build()
    assert shipped.rounds == made.rounds
    assert {file.key for file in shipped.media} == {file.key for file in made.media}


def test_the_samples_use_every_type_answer_and_kind_of_media():
    packages = [read_package(path_of(source)).package for source in (english, russian)]
    questions = [question for package in packages for question in package.questions()]
    assert {question.type for question in questions} > set(builtin_types())
    assert set(map(kind_of, questions)) == set(AnswerKind)
    found = set()
    for file in (file for package in packages for file in package.media):
        found.add(format_of(file.blob).name)
        with file.blob.open() as stream:
            if file.folder == "Video":
                found.add(probe(stream).video_codec)
            elif file.folder == "Images" and len(list(pictures(stream, 16))) > 1:
                found.add("animation")
    assert found >= {"JPEG", "PNG", "GIF", "WebP", "AVIF", "animation", "MP3", "Opus", "HTML"}
    assert found >= {"h264", "av1"}
