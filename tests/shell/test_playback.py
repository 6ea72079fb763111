import pytest
from PySide6.QtCore import QPoint, Qt

from studio.core.timeline import Cursor
from studio.shell.playback import Playback
from tests.support.tally import Adder
from tests.support.window import press


@pytest.fixture
def tab(tab):
    tab.playback.set_inputs([10, 20, 30, 40])
    return tab


def shown(tab):
    return tab.preview.bar.position.text(), tab.total.text()


def test_the_keys_step_both_ways(tab):
    seen = []
    for keys in ("F8", "F8", "F7", "Ctrl+F8", "F8", "Ctrl+F7"):
        press(keys)
        seen.append(tab.total.text())
    assert seen == ["15", "35", "15", "105", "105", "5"]


@pytest.mark.parametrize("pace", [0, 1])
def test_a_run_stops_at_a_breakpoint_either_way(qtbot, tab, pace):
    tab.playback.pace_ms = pace
    tab.playback.seek(2)
    press("Ctrl+F9")
    press("Ctrl+F7")
    for keys, stop in (("F5", 2), ("F5", 4), ("Shift+F5", 2), ("Shift+F5", 0)):
        press(keys)
        qtbot.waitUntil(lambda: not tab.playback.is_running)
        assert tab.playback.frame.step == stop


def test_a_run_can_be_paused(tab):
    tab.playback.pace_ms = 60_000
    press("F5")
    assert tab.playback.is_running
    press("F5")
    assert (tab.playback.is_running, shown(tab)) == (False, ("1 / 4", "15"))


def test_a_click_scrubs(qtbot, tab):
    scrubber = tab.preview.bar.scrubber
    qtbot.mouseClick(scrubber, Qt.MouseButton.LeftButton, pos=QPoint(scrubber.width() // 2, 10))
    assert shown(tab) == ("2 / 4", "35")


def test_an_edit_keeps_the_place_and_marks_what_it_changed(qtbot, tab):
    press("F8")
    qtbot.keyClicks(tab.field, "0")
    assert shown(tab) == ("1 / 4", "60")
    qtbot.waitUntil(tab.preview.bar.divergence_action.isEnabled)
    tab.preview.bar.divergence_action.trigger()
    assert shown(tab) == ("3 / 4", "110")


def test_a_fault_in_the_engine_leaves_the_play_usable(tab, caplog):
    tab.playback.play(13)
    assert "ValueError: unlucky" in tab.preview.fault_banner.text
    assert "unlucky" in caplog.text
    tab.playback.play(1)
    assert shown(tab) == ("1 / 1", "6")


def test_a_long_replay_lets_the_window_run(qtbot):
    playback = Playback()
    playback.start_branch([1] * 200_000)
    playback.set_engine(Adder())
    assert playback.frame is None
    qtbot.waitUntil(lambda: playback.frame is not None, timeout=60_000)
    assert playback.frame.state == 200_000


def test_instructions_are_walked_the_same_way_in_both_directions(qapp):
    playback = Playback(count_instructions=lambda frame: frame.input or 0)
    playback.set_inputs([2, 0, 1])
    playback.set_engine(Adder())
    path = [Cursor(0), Cursor(1, 0), Cursor(1, 1), Cursor(1), Cursor(2), Cursor(3, 0), Cursor(3)]
    for expected in [*path[1:], path[-1]]:
        playback.next_instruction()
        assert playback.cursor == expected
    for expected in [*path[-2::-1], path[0]]:
        playback.previous_instruction()
        assert playback.cursor == expected
