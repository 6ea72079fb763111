import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.core.play_tree import Branch, PlayTree
from studio.core.play_tree_json import InputCodec, decode_tree, encode_tree

CODEC = InputCodec(str, int)
VERSION_1 = {
    "version": 1,
    "table": ["5", "6", "7"],
    "branches": [
        {"fork": 0, "inputs": "0 1 0", "name": "Первая", "used": 1},
        {"parent": 0, "fork": 2, "inputs": "2 2", "data": {"seed": 3}, "used": 2},
    ],
    "current": 1,
    "step": 3,
}


def contents(tree):
    branches = [(each.inputs, each.name, each.key, each.data) for each in tree.branches]
    return branches, tree.branches.index(tree.current), tree.step


def round_trip(tree, **limit):
    return decode_tree(json.loads(json.dumps(encode_tree(tree, CODEC, **limit))), CODEC)


def test_version_1_is_read_and_written():
    tree = decode_tree(VERSION_1, CODEC)
    branches = [((5, 6, 5), "Первая", None, None), ((5, 6, 7, 7), "", None, {"seed": 3})]
    assert contents(tree) == (branches, 1, 3)
    assert encode_tree(tree, CODEC) == VERSION_1


branches = st.builds(
    Branch, st.lists(st.integers(1, 2), max_size=6).map(tuple), st.text(max_size=2)
)


@given(st.lists(branches, min_size=1, max_size=8), st.integers(0, 7))
def test_a_tree_comes_back_whole(chosen, number):
    tree = PlayTree.from_branches(chosen, chosen[number % len(chosen)])
    tree.seek(number)
    assert contents(round_trip(tree)) == contents(tree)


def test_a_file_is_stored_only_while_it_is_current():
    tree = PlayTree([1, 2, 9])
    file = tree.add(Branch((1, 2, 3), "save", "file", is_file=True))
    assert [each.inputs for each in round_trip(tree).branches] == [(1, 2, 9)]
    tree.switch_to(file)
    assert round_trip(tree).current.key == "file"


def test_past_the_limit_the_current_and_named_branches_stay():
    tree = PlayTree([1] * 100)
    tree.add(Branch((2,) * 5000, "too long"))
    tree.add(Branch((3,) * 100, "named"))
    for first in range(4, 30):
        tree.switch_to(tree.add(Branch((first,) * 100)))
    assert len(json.dumps(encode_tree(tree, CODEC, limit=1100))) <= 1100
    kept = round_trip(tree, limit=1100)
    assert [each.inputs[0] for each in kept.branches] == [3, 27, 28, 29]
    assert kept.current.inputs[0] == 29


@pytest.mark.parametrize("stored", [None, "", [], {"version": 1}, {**VERSION_1, "version": 2}])
def test_what_is_no_tree_of_ours_is_refused(stored):
    assert decode_tree(stored, CODEC) is None


def test_a_branch_ends_at_an_unreadable_input():
    tree = decode_tree({**VERSION_1, "table": ["5", "six", "7"]}, CODEC)
    assert [each.inputs for each in tree.branches] == [(5,), (5,)]


junk = st.sampled_from([None, -1, 99, 1.5, True, "x", "0 9", [], [None], {}])


@given(st.sampled_from([*VERSION_1, "parent", "fork", "inputs", "name", "key", "used"]), junk)
def test_any_damaged_field_leaves_a_usable_tree_or_none(name, value):
    stored = json.loads(json.dumps(VERSION_1))
    (stored if name in stored else stored["branches"][1])[name] = value
    tree = decode_tree(stored, CODEC)
    if name not in ("version", "branches"):
        tree.play([1])
        assert round_trip(tree).current.inputs[tree.step - 1] == 1
