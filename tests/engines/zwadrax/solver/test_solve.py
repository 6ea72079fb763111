import pickle
import subprocess
import sys
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from itertools import pairwise
from math import inf

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from studio.core.data import data_path
from studio.engines.zwadrax import (
    Binding,
    Budget,
    Cell,
    Key,
    Level,
    Solvability,
    SolverStage,
    Status,
    Tile,
    Unused,
    load_level,
    solve,
    start,
)
from studio.engines.zwadrax.solver.verifier import Verifier
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_puzzles import (
    brute_force,
    last_report,
    played,
    random_level,
    wander,
    wins,
)

PATIENT = Budget(inf, megabytes=64)
# The last stone can only be pushed onto the exit, which takes every arrangement to prove.
VAST = drawn(" " * 26 + "####", " " * 26 + "####", " a * * * * * * * * * * b    *x")


def agrees_with_brute_force(play):
    try:
        fewest = brute_force(play, 400)
    except OverflowError:
        assume(False)
    report = last_report(play, PATIENT)
    if fewest is None:
        assert report.verdict is Solvability.UNSOLVABLE
    else:
        assert (report.verdict, report.shortest, len(report.keys)) == (
            Solvability.SOLVED,
            True,
            fewest,
        )
        assert wins(play, report.keys)


@settings(max_examples=250)
@given(st.integers(0, 10**6), st.integers(0, 20))
def test_verdicts_and_shortest_lengths_agree_with_brute_force(seed, keys_played):
    play, _ = start(random_level(seed))
    assume(play.status is Status.PLAYING)
    agrees_with_brute_force(wander(play, seed, keys_played))


def test_a_level_is_solvable_if_its_exit_is_put_where_random_play_brought_both_heroes():
    """Reaches levels too large for brute force, where a false "unsolvable" would hide."""
    tried = 0
    for seed in range(1500):
        level = random_level(seed, (7, 8))
        play, _ = start(level)
        if play.status is not Status.PLAYING:
            continue
        play = wander(play, seed, 60)
        if play.alice == play.bob and level.tile_at(play.alice) is Tile.EMPTY:
            level = level.with_tiles({play.alice: Tile.EXIT})
            assert last_report(level, Budget(inf, 64, shorten=False)).verdict is Solvability.SOLVED
            tried += 1
    assert tried >= 10


@pytest.mark.parametrize(
    ("level", "keys"),
    [
        pytest.param(
            drawn(" # ", " x ", "a/b", "#$#", wires=[((2, 1), (3, 1), (1, 1))]),
            "",
            id="won in passing",
        ),
        pytest.param(drawn("   ##", "ba* x", "### #"), "u", id="a reach that would spoil a push"),
        pytest.param(drawn("  x", "ba#"), "u", id="a reach that saves a key"),
        pytest.param(
            drawn("a/!b#x", wires=[((0, 1), (0, 2), (0, 5))]), "", id="one is left behind"
        ),
    ],
)
def test_odd_positions(level, keys):
    play, _ = played(level, keys)
    report = last_report(play, PATIENT)
    assert (len(report.keys) or None) == brute_force(play, 1000)
    assert report.verdict is (Solvability.SOLVED if report.keys else Solvability.UNSOLVABLE)


def test_a_finished_game_needs_no_search():
    won, lost = played(drawn("axb"), "rsl")[0], played(drawn("a*bx"), "r")[0]
    assert [(each.verdict, each.keys, each.final) for each in solve(won)] == [
        (Solvability.SOLVED, (), True)
    ]
    assert [each.verdict for each in solve(lost)] == [Solvability.UNSOLVABLE]


def test_a_hint_and_a_position_that_can_no_longer_be_won():
    level = drawn("xba> ")
    assert last_report(start(level)[0], PATIENT).keys[0] is Key.LEFT
    assert last_report(played(level, "r")[0], PATIENT).verdict is Solvability.UNSOLVABLE


def test_solutions_only_get_shorter_and_the_last_report_alone_is_final():
    level = load_level(data_path("samples", "zwadrax", "11-two-shafts.zwl"))
    reports = list(solve(level, Budget(inf)))
    lengths = [len(report.keys) for report in reports if report.verdict is Solvability.SOLVED]
    assert all(earlier >= later for earlier, later in pairwise(lengths))
    assert lengths[0] > lengths[-1] == 134
    assert [report.final for report in reports].index(True) == len(reports) - 1
    assert all(len(report.keys) == 134 for report in reports if report.shortest)
    assert pickle.loads(pickle.dumps(reports[-1])) == reports[-1]


def test_a_first_solution_is_not_called_shortest():
    report = last_report(drawn("a  b  x"), Budget(shorten=False))
    assert (report.verdict, report.shortest) == (Solvability.SOLVED, False)


@pytest.mark.parametrize(
    ("budget", "stage"),
    [(Budget(0), SolverStage.OUT_OF_TIME), (Budget(inf, 1), SolverStage.OUT_OF_MEMORY)],
)
def test_running_out_leaves_the_level_undecided(budget, stage):
    report = last_report(VAST, budget)
    assert (report.verdict, report.stage) == (Solvability.UNKNOWN, stage)


def test_running_out_while_shortening_keeps_the_solution_and_claims_no_more():
    level = load_level(data_path("samples", "zwadrax", "10-quarry.zwl"))
    report = last_report(level, Budget(inf, 4))
    assert (report.verdict, report.stage, report.shortest) == (
        Solvability.SOLVED,
        SolverStage.OUT_OF_MEMORY,
        False,
    )


def test_a_long_search_reports_its_progress_and_can_be_dropped():
    reports = solve(VAST, Budget(inf))
    searching = (report for report in reports if report.stage is SolverStage.SEARCHING)
    assert next(searching).positions < next(searching).positions
    reports.close()
    assert last_report(drawn("abx"), PATIENT).shortest


def test_a_walled_off_exit_is_seen_at_once_however_many_stones_there_are():
    report = last_report(drawn(*(row.replace("*x", "#x") for row in VAST.rows)), PATIENT)
    assert (report.verdict, report.positions) == (Solvability.UNSOLVABLE, 1)


def test_the_largest_map_is_solved():
    rows = (" " * 256,) * 255 + ("a" + " " * 250 + "b#  x",)
    assert len(last_report(Level(rows), Budget(inf)).keys) == 255 + 4 + 3


def test_unused_stones_and_switches_are_given_where_they_were_drawn():
    level = drawn(
        "*  #      ", "   #    ##", " /a=b/* x#", wires=[((2, 1), (0, 0)), ((2, 5), (2, 3))]
    )
    assert last_report(level, PATIENT).unused == Unused(stones={(0, 0)}, switches={(2, 1)})


def test_a_stone_that_is_only_stood_on_is_used():
    assert last_report(drawn("    ", "ab x", "##*#"), PATIENT).unused == Unused()


def test_keys_that_do_not_win_are_never_reported():
    with pytest.raises(RuntimeError, match="do not win"):
        Verifier(start(drawn("ab x"))[0]).verify([Key.RIGHT])


def test_numba_is_loaded_only_to_solve():
    script = (
        "import sys, studio.engines.zwadrax, studio.cli.zwadrax; sys.exit('numba' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_node_with_hundreds_of_pushes_can_be_left_half_done():
    """Each slice of work must stay short, or a large level could not be cancelled."""
    storey = ("|" + " " * 99, "|" + " * " * 33, "|" + "#" * 99)
    level = Level((" " * 100, *storey * 10, "|" + " " * 95 + "####", "|ab" + " " * 95 + "*x"))
    report = last_report(level, Budget(0))
    assert report.stage is SolverStage.OUT_OF_TIME
    assert report.positions < 10


def test_a_hero_who_must_stay_at_the_lever_is_seen_at_once():
    shelves = ("|             ", "|#  *  *  *  #", "|#############") * 4
    level = Level((*shelves, "|      #      ", "|      #      ", "|ab  /!#     x"))
    report = last_report(level.with_bindings({Cell(14, 5): Binding(Cell(14, 6), Cell(14, 9))}))
    assert (report.verdict, report.positions) == (Solvability.UNSOLVABLE, 1)


@pytest.mark.parametrize("seed", range(3))
def test_proofs_by_the_map_of_worlds_agree_with_brute_force(seed, monkeypatch):
    monkeypatch.setattr("studio.engines.zwadrax.solver.search._FEW_POSITIONS", 0)
    compared = 0
    for level in map(random_level, range(7000 + 300 * seed, 7300 + 300 * seed)):
        report = last_report(level)
        if len(report.keys) > 4:
            with suppress(OverflowError):
                assert report.shortest
                assert brute_force(start(level)[0], 2000) == len(report.keys)
                compared += 1
    assert compared > 5


def test_small_levels_get_their_verdict_while_the_kernel_compiles(monkeypatch):
    compiling = cache(Future)
    monkeypatch.setattr("studio.engines.zwadrax.solver.loading._loading", compiling)
    sample = load_level(data_path("samples", "zwadrax", "07-lifts.zwl"))
    *_, solved = solve(sample)
    *_, walled = solve(Level(("  #  ", "  #  ", "ab# x")))
    assert (solved.shortest, len(solved.keys)) == (True, brute_force(start(sample)[0], 10**6))
    assert (walled.verdict, compiling().done()) == (Solvability.UNSOLVABLE, False)
