import pytest

from studio.core.data import data_path
from studio.engines.zwadrax import (
    Tile,
    Unused,
    check_level,
    load_level,
    load_solution,
    solutions_of,
    start,
)
from studio.engines.zwadrax.solver.verifier import Verifier

SAMPLES = sorted(data_path("samples", "zwadrax").glob("*.zwl"))


def test_the_samples_show_every_tile():
    assert len(SAMPLES) >= 10
    assert {char for path in SAMPLES for row in load_level(path).rows for char in row} == set(Tile)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_sample_is_clean_and_its_solution_wins_using_everything(path):
    level = load_level(path)
    keys = load_solution(solutions_of(path)["solution"]).keys
    assert check_level(level) == []
    assert Verifier(*start(level)).verify(keys) == (keys, Unused())
