import json

import pytest


def test_a_stored_view_brings_back_the_game_and_the_split(studio, tab, file):
    tab.playback.set_inputs([1, 2])
    tab.splitter.setSizes([300, 700])
    sizes, stored = tab.splitter.sizes(), json.loads(json.dumps(tab.stored_view()))
    studio.workspace.close_page(tab)
    again = studio.workspace.open(file)
    again.restore_view(stored)
    assert again.total.text() == "8"
    assert again.splitter.sizes() == pytest.approx(sizes, abs=2)


@pytest.mark.parametrize("shell", [{}, {"shell": None}, {"shell": {"sizes": ["x", -1]}}])
def test_a_view_of_the_first_release_or_a_damaged_one_restores_the_game(tab, shell):
    tab.restore_view({"inputs": [4], **shell})
    assert tab.total.text() == "9"
