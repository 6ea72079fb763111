from dataclasses import replace

from studio.engines.sigame import (
    Content,
    Item,
    Place,
    clone,
    insert_at,
    locate,
    map_items,
    map_questions,
    node_at,
    remove_at,
    replace_at,
)
from tests.support.sigame_packages import options, package_of, question, step


def test_an_edit_keeps_ids_and_shares_what_it_does_not_touch():
    first, second = question(100), question(200)
    edited = replace_at(package_of(first, second), (0, 0, 0), replace(first, price=150))
    assert locate(edited, first.uid) == (0, 0, 0)
    assert node_at(edited, (0, 0, 0)).price == 150
    assert node_at(edited, (0, 0, 1)) is second


def test_inserting_and_removing_shift_addresses():
    kept = question()
    package = insert_at(package_of(kept), (0, 0, 0), question(1), question(2))
    assert locate(package, kept.uid) == (0, 0, 2)
    assert locate(remove_at(package, (0, 0, 2)), kept.uid) is None


def test_a_clone_is_equal_but_has_new_ids_throughout():
    package = package_of(question())
    copy = clone(package.rounds[0])
    assert copy == package.rounds[0]
    nodes = (copy, copy.themes[0], copy.themes[0].questions[0])
    assert [locate(package, node.uid) for node in nodes] == [None] * 3


def test_mapping_reaches_options_and_scripts_and_leaves_the_unchanged_alone():
    script = (step("showContent", content=Content((Item("c"),))),)
    asked = question(text="a", answerOptions=options("b"), script=script)
    shouted = map_items(asked, lambda item: replace(item, value=item.value.upper()))
    assert [item.value for item in shouted.all_items()] == ["A", "B", "C"]
    package = package_of(asked)
    assert map_questions(package, lambda each: map_items(each, lambda item: item)) is package


def test_places_count_from_one():
    place = Place((0, 1, 2), step=3)
    assert str(place) == "r1.t2.q3.s4"
    assert str(place.describe()) == "round 1, theme 2, question 3, step 4"
    assert place.to_json() == {"round": 1, "theme": 2, "question": 3, "step": 4}
    assert str(Place(media=("Images", "a.png"))) == "Images/a.png"
