"""How quickly the Donjon tab follows the cursor, and an edit."""

import random
import shutil
import statistics
import time
from itertools import cycle, islice, pairwise

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from studio.core.data import data_path
from tests.support.donjon_cellar import write_save, write_story
from tests.support.donjon_debugger import Author

ROUND = ["nord", "parler à la gardienne", "monter", "examiner le coffre", "fermer le volet"]
ROUND += ["ouvrir le volet", "descendre", "sud", "ouvrir le casier", "fermer le casier"]
ROOM = """
La salle-{name} est un lieu{way}.
Sa description est "Vous traversez une grande salle dont les murs sont couverts de tapisseries.".
La malle {name} est un contenant fermé et ouvrable ici.
Sa description est "[si la malle {name} est ouverte]Elle bâille.[sinon]Elle est close.[fin si]".
La bague {name} est un objet dans la malle {name}.
Sa description est "C'est une bague d'argent, ornée d'une pierre que le temps a ternie.".

règle avant prendre la bague {name}:
  si la malle {name} est ouverte:
    dire "Vous plongez la main dans la malle, en prenant garde aux échardes.".
    changer la malle {name} est fermée.
  sinon
    dire "Il faudrait commencer par soulever le couvercle.".
    arrêter l'action.
  fin si
fin règle
"""
PLAIN_ROOM = """
La salle-{name} est un lieu{way}. "Vous traversez une grande salle.".
La malle {name} est un contenant fermé et ouvrable ici.
La bague {name} est un objet dedans.
"""


@pytest.fixture
def save_of_length(tmp_path):
    """A save of the sample story, which is about the size of the official demonstration game."""
    shutil.copy(data_path("samples", "donjon", "phare.djn"), tmp_path)
    commands = (f"c:{command}" for command in cycle(ROUND))
    return lambda length: write_save(tmp_path, ["g:0.5", *islice(commands, length - 1)])


def milliseconds(work):
    started = time.perf_counter()
    work()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - started)


def p95(times):
    return statistics.quantiles(times, n=20)[-1]


def longest_stall(work):
    """The longest time, in milliseconds, for which the window took no event."""
    ticks = [time.perf_counter()]
    timer = QTimer(interval=0, timeout=lambda: ticks.append(time.perf_counter()))
    timer.start()
    work()
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in pairwise([*ticks, time.perf_counter()]))


def against_a_repaint(window):
    repaint = statistics.median(milliseconds(window.repaint) for _ in range(9))
    return {"baseline": repaint, "baseline_name": "repainting the window"}


def story_of_rooms(count, room=ROOM):
    """Ten rooms make a story about as long as the sample."""
    letters = "bcdfglmnpr"
    names = ["".join(f"{letters[int(digit)]}a" for digit in f"{n:03}") for n in range(count)]
    ways = ["", *(f" au nord de la salle-{name}" for name in names)]
    return "".join(room.format(name=name, way=way) for name, way in zip(names, ways, strict=False))


def test_reaching_any_step_of_a_long_save(qtbot, open_window, save_of_length, figures):
    window, path = open_window("donjon"), save_of_length(10_000)
    author = Author(qtbot, window, path.with_name("phare.djn"))
    target = against_a_repaint(window)
    stall = longest_stall(lambda: (window.workspace.open(path), author.settle()))
    figures.report("Donjon: longest stall opening 10,000 steps", stall, "ms", at_most=100, **target)
    playback, steps = author.session.playback, random.Random(1).sample(range(10_001), 100)
    assert playback.timeline.replayed == 10_001
    times = [milliseconds(lambda step=step: playback.seek(step)) for step in steps]
    assert author.session.current.turn.step == steps[-1]
    figures.report("Donjon: seek in 10,000 steps, p95", p95(times), "ms", at_most=50, **target)
    stall = longest_stall(lambda: window.workspace.save(author.session.document))
    figures.report("Donjon: longest stall saving 10,000 steps", stall, "ms", at_most=100, **target)


def test_stalls_in_a_story_ten_times_the_usual_size(qtbot, open_window, tmp_path, figures):
    window = open_window("donjon")

    def stalls(rooms):
        path, authors = write_story(tmp_path, story_of_rooms(rooms), f"{rooms}.djn"), []
        opening = longest_stall(lambda: authors.append(Author(qtbot, window, path)))
        checking = longest_stall(lambda: authors[0].edit("grande", "vaste"))
        assert "vaste" in authors[0].transcript
        return opening, checking, longest_stall(lambda: authors[0].press("Ctrl+S"))

    stalls(1)  # loads the editor
    jobs = zip(("opening", "checking", "saving"), stalls(10), stalls(100), strict=True)
    for job, usual, large in jobs:
        name = f"Donjon: longest stall {job} a story ten times the usual size"
        figures.report(name, large, "ms", at_most=100, baseline=usual, baseline_name="usual size")


def test_edit_to_preview(qtbot, open_window, save_of_length, figures):
    author = Author(qtbot, open_window("donjon"), save_of_length(100))
    author.press("Ctrl+F8")
    author.select_source("jetée. Au nord")
    playback = author.session.playback

    def type_a_letter():
        QTest.keyClick(author.sources.editor, "x")
        author.tab.live.current()  # as if the pause for typing were over
        while playback.timeline.replayed <= 100:
            QApplication.processEvents()

    times = [milliseconds(type_a_letter) for _ in range(40)]
    assert "x" * 40 in author.transcript
    name, target = "Donjon: edit to preview after 100 steps, p95", against_a_repaint(author.window)
    figures.report(name, p95(times), "ms", at_most=200, **target)


@pytest.mark.parametrize("size", ["plain", "wordy"])
def test_adding_a_comment_to_a_large_story(qtbot, open_window, tmp_path, figures, size):
    write_story(tmp_path, story_of_rooms(500, ROOM if size == "wordy" else PLAIN_ROOM))
    commands = cycle(["c:n", "c:ouvrir malle", "c:p bague", "c:poser bague", "c:i", "c:z"])
    author = Author(
        qtbot, open_window("donjon"), write_save(tmp_path, ["g:1", *islice(commands, 2999)])
    )
    author.press("Ctrl+F8")
    author.sources.editor.select(0, 0)
    playback, before = author.session.playback, author.session.story

    def comment():
        QTest.keyClicks(author.sources.editor, "-- note")
        author.tab.live.current()
        while playback.timeline.replayed <= 3000:
            QApplication.processEvents()

    elapsed = milliseconds(comment)
    assert author.session.story is not before
    repaint = against_a_repaint(author.window)
    name = f"Donjon: a comment in 500 {size} rooms, with 3,000 steps"
    figures.report(name, elapsed, "ms", at_most=2000, **repaint)
