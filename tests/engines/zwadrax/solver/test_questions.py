"""What the solver says beyond a verdict, judged by plain search over the real engine."""

import pickle
from math import inf

import pytest

from studio.engines.zwadrax import (
    Action,
    Budget,
    Cell,
    Key,
    Solvability,
    SolverStage,
    Status,
    Tile,
    actions_of,
    dead_share,
    distinct_solutions,
    replay,
    routes,
    solve,
    start,
    survey,
    walkable,
)
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_puzzles import every_position, last_report, random_level, wander, wins

PATIENT = Budget(inf, megabytes=64)
QUICK = Budget(inf, megabytes=64, shorten=False)
VAST = drawn(" " * 26 + "####", " " * 26 + "####", " a * * * * * * * * * * b    *x")
TWO_SWITCHES = drawn("//ab=x", wires=[((0, 0), (0, 4)), ((0, 1), (0, 4))])


def keys(initials):
    return tuple(next(key for key in Key if key[0] == letter) for letter in initials)


def small_games(seeds):
    for seed in seeds:
        level = random_level(seed)
        play, _ = start(level)
        if play.status is Status.PLAYING:
            yield level, wander(play, seed, seed % 5)


def test_a_survey_lists_just_what_plain_search_reaches():
    compared = 0
    for level, play in small_games(range(250)):
        try:
            reached = [each for each, _ in every_position(play, 300)]
        except OverflowError:
            continue
        if any(each.status is Status.WON for each in reached):
            continue
        compared += 1
        *_, found = survey(play, PATIENT)
        cells = {hero: {each.heroes[hero] for each in reached} for hero in play.heroes}
        assert found.cells == found.possible == cells
        assert found.switches == set(level.find("/\\")) & set.union(*cells.values())
        (goal,) = level.find(Tile.EXIT)
        assert found.escapers == {hero for hero in cells if goal in cells[hero]}

        def gap(position, goal=goal):
            heroes = position.heroes.values()
            return sum(abs(at.row - goal.row) + abs(at.column - goal.column) for at in heroes)

        *_, end = replay(play, found.nearest)
        assert end.status is Status.PLAYING
        assert gap(end) == found.gap == min(map(gap, reached))
        assert found.final
        assert found.nearest_exact
        assert found.switches_exact
        assert found.escapers_exact
    assert compared > 80


def test_a_survey_that_runs_out_claims_only_what_it_saw():
    *_, found = survey(VAST, Budget(positions=200))
    assert found.cells[Tile.BOB] < found.possible[Tile.BOB]
    assert not any([found.exact, found.escapers, found.escapers_exact, found.nearest_exact])
    assert pickle.loads(pickle.dumps(found)) == found


def test_a_survey_of_a_level_without_an_exit_and_of_a_won_one():
    *_, found = survey(drawn("a #b"), PATIENT)
    assert (found.nearest, found.cells[Tile.BOB], found.exact) == ((), {(0, 3)}, True)
    *_, found = survey(TWO_SWITCHES, PATIENT)
    assert wins(start(TWO_SWITCHES)[0], found.nearest)


def test_no_report_is_longer_than_a_known_solution():
    known = [keys("rrr"), keys("lrrrsrll"), keys("ddddlrrrsr"), ()]
    first, *_, last = solve(drawn("abx"), PATIENT, known)
    assert (first.stage, first.keys) == (SolverStage.LOADING, keys("lrrrsr"))
    assert (len(last.keys), last.shortest) == (4, True)
    (only,) = solve(drawn("abx"), QUICK, known)
    assert (only.final, only.keys, only.effort) == (True, keys("lrrrsr"), 0)


def test_a_limit_on_positions_ends_the_search():
    report = last_report(VAST, Budget(inf, positions=500))
    assert (report.verdict, report.stage) == (Solvability.UNKNOWN, SolverStage.OUT_OF_TIME)
    assert 500 <= report.positions < 520


@pytest.mark.parametrize("budget", [QUICK, PATIENT])
def test_forbidden_actions_are_not_used_even_by_a_known_solution(budget):
    play, _ = start(TWO_SWITCHES)
    far, near = (Action(Cell(0, column), Key.ACTIVATE) for column in (0, 1))
    best = last_report(play, PATIENT).keys
    assert actions_of(play, best) == [near]
    assert actions_of(play, last_report(play, budget, [best], [near]).keys) == [far]
    assert last_report(play, budget, [best], [near, far]).verdict is Solvability.UNSOLVABLE


def test_solutions_are_distinct_by_plan_and_not_by_order():
    *_, found = distinct_solutions(TWO_SWITCHES, PATIENT)
    assert [len(each) for each in found] == [9, 11]
    assert all(wins(start(TWO_SWITCHES)[0], each) for each in found)
    *_, found = distinct_solutions(
        drawn("//ab==x", wires=[((0, 0), (0, 4)), ((0, 1), (0, 5))]), PATIENT
    )
    assert len(found) == 1


def test_the_share_of_dead_positions_beside_a_solution():
    level = drawn("       ", " *ab *x")  # the right stone can be pushed onto the exit
    *_, counts = dead_share(level, last_report(level, PATIENT).keys, PATIENT)
    assert counts.exact
    assert counts.dead == 2
    assert counts.share == 2 / counts.total < 1
    *_, some = dead_share(level, (), PATIENT, samples=1)
    assert (some.dead + some.alive, some.exact) == (1, False)


def test_routes_walk_to_every_walkable_cell():
    for _, play in small_games(range(60)):
        if not play.reaching:
            found = routes(play, play.active)
            assert found.keys() == walkable(play)[play.active]
            for cell, route in found.items():
                *_, end = replay(play, route)
                assert end.heroes[play.active] == cell or end.status is Status.WON
                assert not actions_of(play, route)
