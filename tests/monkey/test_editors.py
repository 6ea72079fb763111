"""The monkey in each editor. `make monkey` sets the variables for a longer run."""

import os

import pytest

from studio.app import GAMES
from tests.monkey.monkey import Monkey
from tests.monkey.pace import LivePace, SteadyPace
from tests.support.samples import sample_path

FIRST, _, LAST = os.environ.get("MONKEY_SEEDS", "1").partition("-")
STEPS = int(os.environ.get("MONKEY_STEPS", "80"))
PACE = LivePace if os.environ.get("MONKEY_LIVE") else SteadyPace


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
def test_random_actions_break_nothing(sandbox, open_window, monkeypatch, game, seed):
    monkey = Monkey(open_window(game), sandbox, monkeypatch, seed, PACE)
    monkey.run(sandbox.work / game / sample_path(game).name, STEPS)
    print(
        f"{len(monkey.actions)} actions, {monkey.checks.undos} undos, {monkey.checks.saves} saves"
    )
