import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.engines.sigame import (
    NumberSet,
    Package,
    Question,
    Round,
    Theme,
    insert_at,
    node_at,
    replace_at,
)
from studio.engines.sigame.editing import prices, structure, templates
from studio.engines.sigame.editing.changes import compare, descend
from studio.engines.sigame.editing.completion import Completion, completion_of, count_filled
from tests.support.sigame_editing import row, small_package, theme_of
from tests.support.sigame_media import package_of


@pytest.fixture
def package():
    return small_package()


def test_the_classic_template_is_three_tables_and_a_final():
    package = templates.new_package(templates.CLASSIC, "Round {}".format, "Final")
    assert [r.name for r in package.rounds] == ["Round 1", "Round 2", "Round 3", "Final"]
    assert [len(r.themes) for r in package.rounds] == [6, 6, 6, 7]
    assert row(package, 2, 5) == ":300 :600 :900 :1200 :1500"
    assert package.rounds[3].is_final
    assert count_filled(package.questions()) == (0, templates.CLASSIC.question_count)
    assert len({node.uid for _, node in descend(package)}) == 4 + 25 + 97


@pytest.mark.parametrize(
    ("own", "expected"),
    [([], 100), ([10], 20), ([100, 200], 300), ([100, 300], 500), ([50, 50], 50), ([100, -1], 300)],
)
def test_a_new_question_carries_the_series_on(own, expected):
    package = Package(rounds=(Round(themes=(theme_of("a", own),)),))
    assert structure.new_question(package, (0, 0)).price == expected


def test_new_nodes_follow_their_neighbours(package):
    assert [q.price for q in structure.new_theme(package, 1).questions] == [200, 400, 600]
    assert [q.price for q in structure.new_theme(package, 2).questions] == [0]
    third = structure.new_round(package, 2, "Third")
    assert [q.price for q in third.themes[0].questions] == [300, 600, 900]


@pytest.mark.parametrize(
    ("source", "to", "first", "second"),
    [
        ((0, 0, 0), (0, 0, 3), "a2:100 a3:200 a1:300", "c1:200 c2:400 c3:600"),
        ((0, 0, 2), (0, 0, 0), "a3:100 a1:200 a2:300", "c1:200 c2:400 c3:600"),
        ((0, 0, 0), (1, 0, 1), "a2:100 a3:200", "c1:200 a1:400 c2:600 c3:800"),
    ],
)
def test_a_moved_question_takes_the_price_of_its_new_place(package, source, to, first, second):
    moved = structure.move(package, [source], to, reprice=True)
    assert (row(moved, 0, 0), row(moved, 1, 0)) == (first, second)


def test_without_automatic_prices_a_question_keeps_its_own(package):
    assert row(structure.move(package, [(0, 0, 0)], (0, 0, 3), reprice=False), 0, 0) == (
        "a2:200 a3:300 a1:100"
    )


def test_a_theme_moved_to_another_round_takes_its_prices(package):
    assert (
        row(structure.move(package, [(0, 0)], (1, 0), reprice=True), 1, 0) == "a1:200 a2:400 a3:600"
    )


def test_a_swap_keeps_the_shape(package):
    swapped = structure.swap(package, (0, 0, 0), (1, 0, 2), reprice=True)
    assert (row(swapped, 0, 0), row(swapped, 1, 0)) == (
        "c3:100 a2:200 a3:300",
        "c1:200 c2:400 a1:600",
    )


def test_an_empty_cell_keeps_its_question_and_gets_its_price_back(package):
    emptied = structure.set_empty(package, [(0, 0, 1)], empty=True)
    assert row(emptied, 0, 0) == "a1:100 a2:-1 a3:300"
    assert completion_of(node_at(emptied, (0, 0, 1))) is Completion.EMPTY_CELL
    assert (
        row(structure.move(emptied, [(0, 0, 0)], (0, 0, 2), reprice=True), 0, 0)
        == "a2:-1 a1:200 a3:300"
    )
    assert structure.set_empty(emptied, [(0, 0, 1)], empty=False) == package


def test_removal_takes_the_outermost_level_of_a_mixed_selection(package):
    after = structure.remove(package, [(0, 0), (0, 0, 1), (2, 1)], reprice=True)
    assert [[t.name for t in r.themes] for r in after.rounds] == [["b"], ["c"], ["d"]]


def test_a_clone_has_ids_of_its_own(package):
    after, (copy,) = structure.duplicate(package, [(0, 0)], reprice=True)
    assert after.rounds[0].themes[1] is copy
    assert copy == package.rounds[0].themes[0]
    assert len({node.uid for _, node in descend(after)}) == len(list(descend(after)))


def test_filling_replaces_blanks_and_never_work(package):
    package = replace_at(package, (0, 0, 1), Question(200))
    new = theme_of("x", [1, 2]).questions
    assert row(structure.fill(package, (0, 0, 1), new, reprice=True), 0, 0) == (
        "a1:100 x1:200 x2:300 a3:400"
    )


def test_sorting_leaves_empty_cells_in_place():
    package = Package(rounds=(Round(themes=(theme_of("a", [300, -1, 100]),)),))
    assert row(structure.sort(package, (0, 0)), 0, 0) == "a3:100 a2:-1 a1:300"


def test_shuffling_leaves_prices_in_order(package):
    assert row(structure.shuffle(package, (0, 0), random.Random(1), reprice=True), 0, 0) == (
        "a1:100 a3:200 a2:300"
    )


def test_a_series_prices_a_whole_round(package):
    round_ = prices.with_series(package, [(0,)], 10, 5).rounds[0]
    assert [[q.price for q in theme.questions] for theme in round_.themes] == [[10, 15, 20]] * 2


@given(st.data())
def test_a_move_loses_nothing_and_keeps_the_order_of_what_moves(data):
    package = small_package()
    questions = [address for address, _ in descend(package) if len(address) == 3]
    moving = data.draw(st.lists(st.sampled_from(questions), min_size=1, unique=True))
    after = structure.move(package, moving, data.draw(st.sampled_from(questions)), reprice=True)
    answers = [question.answer for question in after.questions()]
    assert sorted(answers) == [question.answer for question in package.questions()]
    assert " ".join(node_at(package, a).answer for a in sorted(moving)) in " ".join(answers)


def test_a_change_names_only_what_was_touched(package):
    edited = replace_at(package, (1, 0, 2), replace(node_at(package, (1, 0, 2)), price=1))
    change = compare(package, edited)
    assert (change.touched, change.reshaped) == (((1,), (1, 0), (1, 0, 2)), False)
    change = compare(package, insert_at(package, (0, 1), Theme("new")))
    assert (change.centre, change.reshaped) == ((0, 1), True)
    assert compare(package, replace(package, name="other")).centre is None


def test_a_moved_secret_follows_its_cells_price_unless_it_has_its_own():
    secrets = [
        Question(100 * n, "secret").with_param("price", NumberSet(p, p))
        for n, p in ((1, 100), (2, 900))
    ]
    swapped = structure.swap(package_of(*secrets), (0, 0, 0), (0, 0, 1), reprice=True)
    assert [(q.price, q.param("price").minimum) for q in swapped.questions()] == [
        (100, 900),
        (200, 200),
    ]
