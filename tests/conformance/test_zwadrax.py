"""Scores the engine and the solver against the original game. Speed is for the benchmarks."""

import pytest

from studio.engines.zwadrax import (
    check_level,
    load_level,
    load_solution,
    write_level,
    write_solution,
)

AMPLE_SECONDS = 120


def test_every_recorded_game_matches_at_every_key(score):
    score("zwadrax", "replay")


@pytest.mark.parametrize("what", ["verdicts", "shortest", "solve"])
def test_the_solver_decides_every_level_without_a_false_claim(score, what):
    score("zwadrax", what, "--seconds", AMPLE_SECONDS)


def test_published_files_have_no_errors_and_save_unchanged(shared):
    folder = shared / "zwadrax/corpus/levels"
    levels, solutions = list(folder.rglob("*.zwl")), list(folder.rglob("*.zws"))
    assert levels
    assert solutions
    for path in levels:
        level = load_level(path)
        assert write_level(level) == path.read_bytes()
        assert not [problem for problem in check_level(level) if problem.is_error]
    for path in solutions:
        assert write_solution(load_solution(path)) == path.read_bytes()
