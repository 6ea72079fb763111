"""A large tree of plays behind the debugger bar, on an engine that costs nothing."""

from random import Random

from PySide6.QtWidgets import QApplication

from studio.shell.debugger_bar import DebuggerBar
from studio.shell.playback import Playback
from tests.support.tally import Adder
from tests.support.tally_plays import CODEC


def make_playback(qtbot, steps, forks):
    random, playback = Random(1), Playback()
    bar = DebuggerBar(playback)
    qtbot.addWidget(bar)
    bar.show()
    playback.set_engine(Adder())
    playback.play_all(random.choices(range(6), k=steps))
    for _ in range(forks):
        playback.seek(len(playback.inputs) - random.randrange(1, 20))
        playback.play_all(random.choices(range(6, 12), k=20))
    qtbot.waitUntil(lambda: playback.timeline.replayed > len(playback.inputs), timeout=60_000)
    return playback, bar


def test_a_hundred_branches_of_five_thousand_steps(qtbot, figures):
    (large, _bar), (small, _small_bar) = (
        make_playback(qtbot, 5000, 100),
        make_playback(qtbot, 20, 0),
    )

    def go_on(playback):
        playback.play(1)

    def fork(playback):
        playback.step_back()
        playback.play(100 + playback.branch.last_used)

    def store(playback):
        playback.saved_state(CODEC)

    def milliseconds(work, playback):
        def with_repaint():
            work(playback)
            QApplication.processEvents()

        return 1000 * figures.median_seconds(with_repaint, repeats=31)

    for name, work in (("a step", go_on), ("storing", store), ("a fork", fork)):
        figures.report(
            f"100 branches of 5,000 steps, {name}",
            milliseconds(work, large),
            "ms",
            baseline=milliseconds(work, small),
            baseline_name="a play of 20 steps",
            at_most=16,
        )
