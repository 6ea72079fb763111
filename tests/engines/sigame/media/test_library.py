from dataclasses import replace

import pytest

from studio.core.problems import ProblemError
from studio.engines.sigame import Blob, Content, Group, Item, Param, Question, Step
from studio.engines.sigame.media import (
    add_media,
    adopt,
    attach,
    files_of,
    load_file,
    merge_duplicates,
    rename_media,
    replace_media,
    unused,
    uses,
)
from tests.support.sigame_media import (
    BLUE,
    GREEN,
    RED,
    clip,
    encoded,
    halves,
    package_of,
    package_using,
    packed,
    png,
    showing,
)


def names(package):
    return [file.name for file in package.media]


def references(package):
    return [item.value for question in package.questions() for item in question.all_items()]


@pytest.fixture
def everywhere():
    """One image as the logo, in a question, an option and a step."""
    file = packed("cat.png", png())
    content = Content((Item.of_media("image", "cat.png"),))
    option = Question(200).with_param("answerOptions", Group((Param("A", content),)))
    scripted = Question(300, script=(Step(params=(Param("content", content),)),))
    package = package_of(
        showing(file), option, scripted, media=[file, packed("dog.png", png(BLUE))]
    )
    return replace(package, logo="@cat.png")


def test_uses_are_found_everywhere(everywhere):
    ids = [question.uid for question in everywhere.questions()]
    assert uses(everywhere) == {("Images", "cat.png"): [None, *ids]}
    assert [file.name for file in unused(everywhere)] == ["dog.png"]


def test_renaming_follows_every_reference(everywhere):
    renamed = rename_media(everywhere, ("Images", "cat.png"), "Кот.png")
    assert names(renamed) == ["Кот.png", "dog.png"]
    assert (references(renamed), renamed.logo) == (["Кот.png"] * 3, "@Кот.png")


@pytest.mark.parametrize(
    ("name", "code"),
    [("DOG.png", "media-name-taken"), ("../cat.png", "media-bad-name"), ("", "media-bad-name")],
)
def test_a_bad_new_name_is_refused(everywhere, name, code):
    with pytest.raises(ProblemError) as refusal:
        rename_media(everywhere, ("Images", "cat.png"), name)
    assert refusal.value.problem.code == code


def test_a_different_file_of_the_same_name_overwrites_nothing(everywhere):
    package, name = add_media(everywhere, "Images", "Cat.png", Blob.from_bytes(png(GREEN)))
    assert name == "Cat (2).png"
    assert package.blob("Images", "cat.png").read() == png(RED)
    assert package.blob("Images", name).read() == png(GREEN)


def test_known_bytes_are_not_packed_twice(everywhere):
    package, name = add_media(everywhere, "Images", "copy.png", Blob.from_bytes(png()))
    assert (package is everywhere, name) == (True, "cat.png")


def test_a_replacement_in_another_format_gets_a_free_name_with_its_extension():
    package = package_using(packed("a.png", png()), packed("a.jpg", encoded(halves(), "JPEG")))
    photo = encoded(halves(left=GREEN), "JPEG")
    package = replace_media(package, {("Images", "a.png"): Blob.from_bytes(photo)})
    assert names(package) == references(package) == ["a (2).jpg", "a.jpg"]
    assert package.blob("Images", "a (2).jpg").read() == photo


def test_duplicates_merge_into_the_first():
    package = package_using(
        packed("a.png", png()), packed("b.png", png(BLUE)), packed("c.png", png())
    )
    merged = merge_duplicates(package)
    assert (names(merged), references(merged)) == (["a.png", "b.png"], ["a.png", "b.png", "a.png"])
    assert merge_duplicates(merged) is merged


def test_equal_checksums_do_not_make_duplicates():
    first, second = packed("a.html", b"plumless", "Html"), packed("b.html", b"buckeroo", "Html")
    assert first.blob.crc == second.blob.crc
    assert names(merge_duplicates(package_using(first, second))) == ["a.html", "b.html"]


def test_a_theme_from_another_package_brings_its_own_files(everywhere):
    other = package_using(packed("cat.png", png(GREEN)), unused=[packed("idle.png", png(BLUE))])
    themes = other.rounds[0].themes
    package, [theme] = adopt(everywhere, themes, files_of(other, themes))
    assert names(package) == ["cat.png", "dog.png", "cat (2).png"]
    assert package.blob_of(theme.questions[0].items()[0]).read() == png(GREEN)


@pytest.mark.parametrize(
    ("name", "make", "key"),
    [
        ("photo.jpg", png, ("Images", "photo.png")),
        ("PHOTO.PNG", png, ("Images", "PHOTO.PNG")),
        ("Apollo 11.5", png, ("Images", "Apollo 11.5.png")),
        ("song.mp4", lambda: clip(audio="aac", seconds=1), ("Audio", "song.m4a")),
        ("film.mp3", lambda: clip(video="libx264", seconds=1), ("Video", "film.mp4")),
        ("page.html", lambda: b"Just words", ("Html", "page.html")),
    ],
)
def test_a_file_is_filed_by_its_content(tmp_path, name, make, key):
    (tmp_path / name).write_bytes(make())
    assert load_file(tmp_path / name).key == key


def test_a_file_that_is_no_media_is_refused_by_name(tmp_path):
    (tmp_path / "notes.png").write_text("Not a picture")
    with pytest.raises(ProblemError) as refusal:
        load_file(tmp_path / "notes.png")
    assert (refusal.value.problem.code, refusal.value.problem.path.name) == (
        "not-media",
        "notes.png",
    )


def test_files_join_a_question_after_its_text():
    question = Question.of_text(100, "Who?", "Tom")
    package = attach(package_of(question), question.uid, [packed("a.mp3", b"ID3\3", "Audio")])
    assert next(package.questions()).items() == (Item("Who?"), Item.of_media("audio", "a.mp3"))


def test_files_on_a_theme_fill_its_blanks_and_then_carry_on_its_prices():
    package = package_of(Question.of_text(200, "Who?", "Tom"), Question(400), Question(-1))
    files = [packed("Robin.png", png()), packed("Blue_tit.png", png(BLUE))]
    package = attach(package, package.rounds[0].themes[0].uid, files)
    assert [(q.price, q.answer) for q in package.questions()] == [
        (200, "Tom"),
        (400, "Robin"),
        (-1, ""),
        (600, "Blue tit"),
    ]


def test_files_for_a_question_that_is_gone_stay_in_the_library():
    package = attach(package_of(), Question().uid, [packed("a.png", png())])
    assert names(package) == ["a.png"]
