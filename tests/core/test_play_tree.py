import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.core.play_tree import Branch, PlayTree


def plays(tree):
    return ["".join(branch.inputs) for branch in tree.branches]


def act(tree, step, inputs):
    tree.seek(step)
    for each in inputs:
        tree.play([each])


def test_acting_in_the_past_keeps_what_came_after():
    tree = PlayTree("abcd")
    act(tree, 2, "xy")
    act(tree, 0, "z")
    assert (plays(tree), tree.step) == (["abcd", "abxy", "z"], 1)


def test_acting_as_another_branch_did_follows_it():
    tree = PlayTree("abcd")
    first = tree.current
    act(tree, 2, "x")
    act(tree, 2, "c")
    assert (plays(tree), tree.current, tree.step) == (["abcd", "abx"], first, 3)


def test_a_new_play_is_not_drawn_into_a_file_that_starts_alike():
    tree = PlayTree()
    own = tree.current
    tree.add(Branch(tuple("abc"), "save", "file", is_file=True))
    act(tree, 0, "ab")
    assert tree.current is own


@pytest.mark.parametrize("step", [1, 3])
def test_playing_never_changes_a_file(step):
    tree = PlayTree()
    tree.switch_to(tree.add(Branch(tuple("abc"), "save", "file", is_file=True)))
    act(tree, step, "x")
    assert plays(tree) == ["abc", "abc"[:step] + "x"]


@pytest.mark.parametrize("other", [{"key": "solver"}, {"name": "seed 2", "data": 2}])
def test_a_finding_or_another_setup_is_not_followed_and_replaces_no_play(other):
    tree = PlayTree("ax")
    found = tree.add(Branch(tuple("abc"), **other))
    act(tree, 1, "b")
    assert tree.current is not found
    tree.switch_to(found)
    assert plays(tree) == ["ax", "abc", "ab"]


def test_a_long_old_play_outlasts_many_short_tries():
    tree = PlayTree("abcdefgh", max_unnamed=4)
    tree.add(Branch(("n",), "named"))
    for letter in "0123456789":
        act(tree, 1, letter)
    assert plays(tree) == ["abcdefgh", "n", "a6", "a7", "a8", "a9"]


def test_undoing_deletions_brings_back_the_order_and_the_place():
    tree = PlayTree("abcd")
    act(tree, 2, "x")
    act(tree, 1, "yz")
    tree.seek(2)
    before = tree.branches, tree.current, tree.step
    tree.delete([tree.branches[0], tree.current])
    assert (plays(tree), tree.step) == (["abx"], 1)
    tree.delete(tree.branches)
    assert tree.is_empty
    tree.undo_delete()
    tree.undo_delete()
    assert (tree.branches, tree.current, tree.step) == before
    assert not tree.can_undo_delete


def test_a_finding_that_comes_back_leaves_its_key_to_the_newer_one():
    tree = PlayTree("a")
    tree.delete([tree.add(Branch(("b",), "Found", "solver"))])
    newer = tree.add(Branch(("c",), "Found", "solver"))
    tree.undo_delete()
    assert (plays(tree), tree.find("solver")) == (["a", "b", "c"], newer)


def test_thousands_of_nested_forks_need_no_recursion():
    chain = [Branch((0,) * depth + (1,), "named") for depth in range(1500)]
    tree = PlayTree.from_branches(chain[::-1], chain[-1])
    assert (len(tree.walk()), len(tree.forks())) == (1500, 1499)


def drawing(tree):
    return [(node.branch, node.parent and node.parent.branch, node.fork) for node in tree.walk()]


@given(st.lists(st.text("ab", max_size=6), min_size=2, max_size=14), st.randoms())
def test_removing_a_branch_leaves_the_tree_that_the_others_make(texts, random):
    branches = [Branch(tuple(text), "named") for text in texts]
    tree = PlayTree.from_branches(branches, branches[0])
    drawing(tree)
    for branch in random.sample(branches, len(branches) - 1):
        tree.remove(branch)
        assert drawing(tree) == drawing(PlayTree.from_branches(tree.branches, tree.current))


words = st.text("ab", max_size=5)
operations = st.tuples(
    st.sampled_from(["play", "play", "add", "update", "switch", "delete"]), st.integers(0, 9), words
)


@given(st.lists(operations, max_size=25))
def test_forks_are_those_that_comparing_every_branch_finds(steps):
    tree = PlayTree()
    for name, number, word in steps:
        branch, before = tree.branches[number % len(tree.branches)], plays(tree)
        match name:
            case "play":
                act(tree, number, word)
            case "add":
                tree.add(Branch(tuple(word), "named"))
            case "update":
                tree.update(branch, word)
            case "switch":
                tree.switch_to(branch)
            case "delete":
                tree.delete([branch])
        if name not in ("update", "delete"):
            assert all(any(now.startswith(old) for now in plays(tree)) for old in before)
        expected = {}
        for other in tree.branches:
            lengths = range(len(other.inputs) + 1)
            shared = max(n for n in lengths if other.inputs[:n] == tree.current.inputs[:n])
            if shared < len(other.inputs):
                expected.setdefault(shared, []).append(other)
        assert tree.forks() == expected
        assert drawing(tree) == drawing(PlayTree.from_branches(tree.branches, tree.current))
