from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from studio.core.limits import STEPS
from studio.core.problems import ProblemError
from studio.engines.zwadrax import (
    Key,
    Solution,
    check_solution,
    level_of,
    read_solution,
    solution_path,
    solutions_of,
    write_solution,
)
from studio.engines.zwadrax.checks.fixes import fix_solution

KEYS = (Key.LEFT, Key.UP, Key.ACTIVATE)
NOTED = b"; the short way\r\nleft\r\n; now climb\r\nup\r\nactivate"


@pytest.mark.parametrize(
    ("data", "codes"),
    [
        (b"left\nup\nactivate\n", []),
        (b"left\r\n\r\nup\r\nactivate", []),
        ("left\nup\nactivate\n".encode("utf-8-sig"), ["byte-order-mark"]),
        ("left\nup\nactivate\n".encode("utf-16"), ["foreign-encoding"]),
        (b"left\nUp \nactivate\n", ["misspelt"]),
        (b"left\njump\nup\nactivate\n", ["not-a-key"]),
    ],
)
def test_a_file_opens_as_meant_saves_unchanged_and_can_be_mended(data, codes):
    solution = read_solution(data)
    assert (solution.keys, write_solution(solution)) == (KEYS, data)
    problems = check_solution(solution)
    assert [problem.code for problem in problems] == codes
    for problem in problems:
        assert write_solution(fix_solution(solution, problem.fixes[0])) == b"left\nup\nactivate\n"


def test_continuing_differently_keeps_what_came_before():
    solution = replace(read_solution(NOTED), keys=(Key.LEFT, Key.DOWN))
    assert write_solution(solution) == b"; the short way\r\nleft\r\n; now climb\r\ndown\r\n"


@given(st.sampled_from([b"", NOTED]), st.integers(0, 3), st.lists(st.sampled_from(Key)))
def test_any_keys_read_back(data, kept, more):
    solution = Solution((*KEYS[:kept], *more), read_solution(data).origin)
    assert read_solution(write_solution(solution)) == solution


def test_too_many_keys_are_refused_at_the_first_of_them():
    with pytest.raises(ProblemError, match=f"{STEPS + 1}: error: .* limit of {STEPS} keys"):
        read_solution(b"up\n" * (STEPS + 5))


def test_solutions_find_their_levels_whatever_the_dots_and_capitals(tmp_path):
    names = ["Шаг 1.ZWL", "Шаг 1.5.zwl", "Шаг 1.v.2.ZWS", "Шаг 1.5.quick.zws", "._Шаг 1.v.zws"]
    first, second, of_first, of_second, _ = paths = [tmp_path / name for name in names]
    for path in paths:
        path.touch()
    assert (level_of(of_first), level_of(of_second)) == (first, second)
    assert (solutions_of(first), solutions_of(second)) == ({"v.2": of_first}, {"quick": of_second})


def test_a_solution_without_its_level_says_which_is_missing(tmp_path):
    with pytest.raises(ProblemError, match=r"“cave\.zwl”, is not in the same folder"):
        level_of(tmp_path / "cave.quick.zws")


@pytest.mark.parametrize(
    "name", ["", "a/b", "a\\b", "a|b", "..", ".hidden", "what?", "end.", "a\nb"]
)
def test_names_that_a_reader_cannot_hold_are_refused(tmp_path, name):
    with pytest.raises(ProblemError, match="cannot be a name"):
        solution_path(tmp_path / "cave.zwl", name)
