from itertools import product

import pytest

from studio.engines.zwadrax import Budget, Cell, Solvability, Tile, analysis, editing, solve, wins
from studio.engines.zwadrax.analysis import Goal, TileEdit
from studio.engines.zwadrax.editing import Area, Axis, Margins
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import GATE, GATE_KEYS, keys_of

PIT = drawn(
    "           ",
    "ab *    * x",
    "##### #####",
    "##### #####",
    "###########",
)
"""A hero gets out of the pit only if a stone lies in it."""


def last(values):
    return list(values)[-1]


def solution_of(level):
    return last(solve(level, Budget(5))).keys


def test_an_unsolvable_level_is_explained_and_every_remedy_wins():
    level = drawn("#######", "ab#/ =x", "#######", wires=[((1, 3), (1, 5))])
    found = last(analysis.explain(level))
    assert (found.verdict, found.final) == (Solvability.UNSOLVABLE, True)
    assert found.survey.cells[Tile.ALICE] == {Cell(1, 0), Cell(1, 1)}
    assert (found.survey.switches, found.survey.escapers) == (set(), set())
    assert TileEdit(Cell(1, 2), Tile.EMPTY) in [remedy.edit for remedy in found.remedies]
    assert all(wins(analysis.edited(level, [each.edit]), each.keys) for each in found.remedies)


def test_a_solvable_level_has_a_rating_and_plans_that_win():
    found = last(analysis.explain(GATE))
    assert (found.rating.plan_length, found.remedies) == (1, ())
    assert found.solutions
    assert all(wins(GATE, keys) for keys in found.solutions)


def test_a_piece_is_spare_only_if_the_level_is_won_without_it():
    needs = last(analysis.find_needs(PIT))
    assert (set(needs.spare), needs.needed) == ({Cell(1, 8)}, {Cell(1, 3)})
    assert wins(analysis.without(PIT, Cell(1, 8)), needs.spare[Cell(1, 8)])
    assert needs.short_cuts[Cell(1, 8)].plan[-1].kind is analysis.StepKind.EXIT


@pytest.mark.parametrize(("initials", "move"), [("rrrrrl", 0), ("rrurrrrll", 7), ("", 0)])
def test_the_point_of_no_return_is_the_first_move_after_which_nothing_wins(initials, move):
    level = drawn("         ", "ab *    x", "###### ##", "###### ##", "#########")
    assert last(analysis.point_of_no_return(level, keys_of(initials))) == move


@pytest.mark.parametrize("goal", Goal)
def test_suggestions_stay_in_the_selection_and_beat_the_original(goal):
    area = Area(0, 2, 2, 8)
    found = next(each for each in analysis.suggest(PIT, goal, area, Budget(60)) if each.variants)

    def score(rating):
        return rating.difficulty if goal is Goal.HARDER else rating.dead.share

    for edits, rating in found.variants:
        assert all(edit.cell in area for edit in edits)
        assert wins(analysis.edited(PIT, edits), rating.keys)
        assert score(rating) > score(found.original)


EDITS = {
    "longer": lambda level: editing.insert_columns(level, 2, 2),
    "framed": lambda level: editing.resize(level, Margins(1, 2, 1, 1), Tile.WALL),
    "mirrored": lambda level: editing.mirror(level, Area.of(level), Axis.HORIZONTAL),
}


@pytest.mark.parametrize(("level", "edit"), list(product([GATE, PIT], EDITS)))
def test_a_solution_follows_an_edit(level, edit):
    after = EDITS[edit](level)
    floor = [
        Cell(row, column) for row in range(level.height)[level.height // 2 :] for column in (2, 3)
    ]
    after = editing.paint(after, floor, Tile.WALL) if edit == "longer" else after
    assert wins(after, analysis.repaired(solution_of(level), level, after))


def test_a_solution_is_not_repaired_for_a_level_that_its_plan_cannot_win():
    walled = GATE.with_tiles({Cell(0, 5): Tile.WALL})
    assert analysis.repaired(keys_of(GATE_KEYS), GATE, walled) is None
