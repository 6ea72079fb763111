from studio.core.data import data_path
from studio.engines.zwadrax import Budget, Solvability, load_level, start
from studio.engines.zwadrax.analysis import plan_length, plan_of, rate
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_puzzles import wins
from tests.support.zwadrax_tab import GATE, GATE_KEYS, keys_of


def told(level, initials):
    return [(step.move, str(step.describe())) for step in plan_of(level, keys_of(initials))]


def test_a_plan_names_pulls_changes_of_hero_and_the_win():
    assert told(GATE, GATE_KEYS + "sa") == [
        (3, "Alice pulls 00-02: the bridge at 00-04 opens."),
        (8, "Alice waits at 00-06, and Bob takes over."),
        (13, "The heroes meet at the exit at 00-06."),
    ]


def test_a_run_of_pushes_is_one_step_and_follows_the_stone_as_it_falls():
    level = drawn("ba*   x", "#### ##")
    assert told(level, "rr") == [(2, "Alice pushes the stone from 00-02 to 01-04.")]
    assert plan_length(level, keys_of("rrrrs")) == 1
    assert told(drawn("ba0  0x"), "rr") == [
        (2, "Alice pushes the stone from 00-02, and it vanishes at 00-04.")
    ]


def test_a_pull_is_told_by_what_it_works():
    wires = [((1, 1), (1, 7)), ((1, 2), (1, 5), (0, 5)), ((1, 3), (1, 4), (0, 0))]
    level = drawn("        ", "a///!$b>", wires=wires)
    assert [text for _, text in told(level, "rarara")] == [
        "Alice pulls 01-01: the valve at 01-07 turns.",
        "Alice pulls 01-02: the lift goes to 00-05.",
        "Alice pulls 01-03, and nothing moves.",
    ]


def test_a_long_puzzle_is_rated_above_a_walk():
    names = "01-steps", "06-bridges", "12-the-long-way"
    levels = [load_level(data_path("samples", "zwadrax", f"{name}.zwl")) for name in names]
    ratings = [list(rate(level))[-1] for level in levels]
    assert ratings[0].difficulty == 0 < ratings[1].difficulty < ratings[2].difficulty
    for level, rating in zip(levels, ratings, strict=True):
        assert rating.final
        assert wins(start(level)[0], rating.keys)


def test_a_rating_keeps_a_known_solution_when_there_is_no_time_to_search():
    *_, rating = rate(GATE, Budget(seconds=0), [keys_of(GATE_KEYS)])
    assert (rating.verdict, len(rating.keys)) == (Solvability.SOLVED, len(GATE_KEYS))
    *_, rating = rate(drawn("a#xb"))
    assert (rating.verdict, rating.final) == (Solvability.UNSOLVABLE, True)
