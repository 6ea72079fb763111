from dataclasses import replace

import pytest

from studio.core.problems import ProblemError
from studio.engines.sigame import (
    Author,
    Blob,
    Info,
    Item,
    MediaFile,
    Package,
    Question,
    Step,
    node_at,
    replace_at,
)
from studio.engines.sigame.editing.fragments import Fragment, destination, extract, paste
from tests.support.sigame_editing import row, small_package


def with_picture(package, data):
    question = node_at(package, (0, 0, 0)).with_items("answer", (Item.of_media("image", "a.png"),))
    media = (MediaFile("Images", "a.png", Blob.from_bytes(data)),)
    return replace(replace_at(package, (0, 0, 0), question), media=media)


@pytest.mark.parametrize("carry", [lambda f: f, lambda f: Fragment.from_bytes(f.to_bytes())])
def test_two_files_of_one_name_both_survive_a_paste(carry):
    fragment = carry(extract(with_picture(small_package(), b"theirs"), [(0, 0, 0)]))
    after, _ = paste(with_picture(small_package(), b"ours"), fragment, (1, 0, 0), reprice=True)
    pictures = [node_at(after, at).items("answer")[0] for at in ((0, 0, 0), (1, 0, 0))]
    assert [after.blob_of(item).read() for item in pictures] == [b"ours", b"theirs"]
    assert row(after, 1, 0) == "a1:200 c1:400 c2:600 c3:800"


def test_only_the_media_in_use_travel():
    assert extract(with_picture(small_package(), b"x"), [(0, 1)]).package.media == ()


def test_linked_authors_travel():
    package = replace(small_package(), authors=(Author("one", "Triptych"), Author("two")))
    package = replace_at(package, (0, 0, 0), Question(info=Info(authors=("@one",))))
    after, _ = paste(small_package(), extract(package, [(0,)]), (0,), reprice=True)
    assert after.authors == (Author("one", "Triptych"),)


def test_a_scenario_of_the_same_name_but_other_steps_is_renamed():
    def with_scenario(step):
        return replace_at(small_package(), (0, 0, 0), Question(type="Duel", script=(Step(step),)))

    fragment = extract(with_scenario("accept"), [(0, 0, 0)])
    for step, name in (("accept", "Duel"), ("askAnswer", "Duel (2)")):
        assert paste(with_scenario(step), fragment, (1, 0, 0), reprice=True)[1][0].type == name


def test_questions_pasted_into_an_empty_package_get_a_round_and_a_theme():
    fragment = extract(small_package(), [(0, 1, 0), (0, 0, 2)])
    after, _ = paste(Package(), fragment, destination(Package(), (), 3), reprice=True)
    assert row(after, 0, 0) == "a3:100 b1:200"
    assert fragment.as_text() == "300\ta3?\ta3\n100\tb1?\tb1"


@pytest.mark.parametrize(
    ("current", "level", "expected"),
    [
        ((0, 0, 0), 3, (0, 0, 1)),
        ((0, 0, 1), 3, (0, 0, 1)),
        ((0, 0), 3, (0, 0, 1)),
        ((0, 0, 2), 2, (0, 1)),
        ((1,), 3, (1, 0, 3)),
        ((), 1, (3,)),
    ],
)
def test_destination(current, level, expected):
    package = replace_at(small_package(), (0, 0, 1), Question(200))
    assert destination(package, current, level) == expected


@pytest.mark.parametrize(
    "damage",
    [
        lambda d: d[:-1],
        lambda d: b"",
        lambda d: b"[]\n",
        lambda d: d.replace(b'n": 1', b'n": 2', 1),
    ],
)
def test_damaged_data_is_refused(damage):
    data = extract(with_picture(small_package(), b"x"), [(0,)]).to_bytes()
    with pytest.raises(ProblemError, match="damaged"):
        Fragment.from_bytes(damage(data))
