"""How the package editor answers keys and scrolling, from the event to the finished painting."""

import random
import statistics
import time
from dataclasses import replace
from itertools import cycle, pairwise

import pytest
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTableWidget, QTableWidgetItem, QTextEdit

from studio.engines.sigame import (
    Blob,
    Item,
    MediaFile,
    Package,
    Question,
    Round,
    Theme,
    map_questions,
    write_package,
)
from studio.shell.jobs import Job
from tests.support.sigame_author import Author
from tests.support.sigame_media import clip, encoded, noise

FRAME_MS = 1000 / 60
KEYS = "the quick brown fox jumps over the lazy dog " * 3


def text_package(rounds, themes, questions):
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=7)) for _ in range(5000)]

    def phrase(length):
        return " ".join(chance.choices(words, k=length))

    def theme():
        prices = range(100, 100 * questions + 1, 100)
        return Theme(phrase(2), tuple(Question.of_text(p, phrase(14), phrase(2)) for p in prices))

    return Package(
        "Large",
        tuple(Round(phrase(1), tuple(theme() for _ in range(themes))) for _ in range(rounds)),
    )


def media_package():
    """About 150 MB in 300 images, 40 videos and 40 sounds, each of which has to be decoded."""
    images = (encoded(noise((800, 600), seed), "JPEG", quality=80) for seed in range(300))
    video = clip(video="libx264", audio="aac", size=(320, 240), noisy=True)
    sound = clip("mp3", audio="libmp3lame", seconds=20)
    files = [
        ("image", MediaFile("Images", f"{n}.jpg", Blob.from_bytes(data)))
        for n, data in enumerate(images)
    ]
    for n in range(40):
        files.insert(8 * n + 1, ("video", MediaFile("Video", f"{n}.mp4", Blob.from_bytes(video))))
        files.insert(8 * n + 2, ("audio", MediaFile("Audio", f"{n}.mp3", Blob.from_bytes(sound))))
    package = text_package(1, len(files) // 5, 5)
    items = (Item.of_media(kind, file.name) for kind, file in files)
    package = map_questions(package, lambda q: q.with_items("question", (*q.items(), next(items))))
    return replace(package, media=tuple(file for _, file in files))


PACKAGES = {
    "10,000 questions": lambda: text_package(5, 200, 10),
    "150 MB of media": media_package,
}


def idle(milliseconds):
    """Unlike `QTest.qWait`, this lets other Python threads run, as the real event loop does."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def slow_ms(acts, pause_ms=0):
    """The 95th percentile of the time that an act takes, with the painting that it causes."""
    times = []
    for act in acts:
        started = time.perf_counter()
        act()
        QApplication.processEvents()
        QApplication.processEvents()  # a change of layout paints a turn later
        times.append(1000 * (time.perf_counter() - started))
        idle(pause_ms)
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def typing_ms():
    return slow_ms(
        (lambda key=key: QTest.keyClicks(QApplication.focusWidget(), key) for key in KEYS), 30
    )


def scrolling_ms(view):
    bar = view.verticalScrollBar()
    assert bar.maximum() > 0
    places = cycle(range(0, bar.maximum(), 3 * bar.singleStep()))
    return slow_ms((lambda: bar.setValue(next(places)) for _ in range(120)), 10)


def longest_stall_ms(work):
    beats = [time.perf_counter()]
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    work()
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in pairwise([*beats, time.perf_counter()]))


@pytest.fixture
def bare(qtbot):
    """The same acts on Qt's own widgets."""
    editor, table = QTextEdit(), QTableWidget(1000, 10)
    for row in range(1000):
        for column in range(10):
            table.setItem(row, column, QTableWidgetItem(f"{row} {column}"))
    for widget in (table, editor):
        qtbot.addWidget(widget)
        with qtbot.waitActive(widget):
            widget.show()
    times = {"typing": typing_ms(), "scrolling": scrolling_ms(table)}
    editor.close()
    table.close()
    return times


@pytest.fixture
def open_package(qtbot, bare, open_window, tmp_path):
    def open_one(package):
        write_package(package, path := tmp_path / "quiz.siq")
        author = Author(qtbot, open_window("sigame").workspace.open(path))
        author.settle()
        author.return_to_window()
        return author

    return open_one


@pytest.mark.parametrize("name", PACKAGES)
def test_typing_and_scrolling_stay_within_a_frame(open_package, bare, figures, name):
    author = open_package(PACKAGES[name]())
    author.click_cell((0, 0, 0))
    author.press("Return")
    typing = typing_ms()
    assert author.question.text.endswith(KEYS)
    figures.report(
        f"SIGame, {name}: a key (p95)",
        typing,
        "ms",
        baseline=bare["typing"],
        baseline_name="bare text field",
        at_most=FRAME_MS,
    )
    author.tab.outline.expandAll()
    for title, view in (("board", author.board), ("outline", author.tab.outline)):
        figures.report(
            f"SIGame, {name}: scrolling the {title} (p95)",
            scrolling_ms(view),
            "ms",
            baseline=bare["scrolling"],
            baseline_name="bare table",
            at_most=FRAME_MS,
        )
    author.tab.outline.collapseAll()
    author.board.scrollToTop()
    author.click_cell((0, 0, 0))
    for title, keys in (
        ("the next cell", ["Down", "Right", "Down", "Left"]),
        ("cloning, undoing", ["Ctrl+D", "Ctrl+Z"]),
    ):
        slow = slow_ms((lambda key=key: author.press(key) for key in keys * 10), 30)
        figures.report(
            f"SIGame, {name}: {title} (p95)",
            slow,
            "ms",
            baseline=bare["typing"],
            baseline_name="a key in a bare text field",
            at_most=100,
        )


def test_an_edit_reaches_the_preview(open_package, bare, figures):
    author = open_package(text_package(3, 6, 5))
    game = author.tab.game
    game.bots_action.trigger()
    author.qtbot.waitUntil(lambda: game.playback.cursor.step > 0, timeout=60_000)
    author.settle()
    steps = game.playback.cursor.step
    game.playback.seek(steps - 2)
    author.settle()
    author.click_cell((2, 5, 4))
    author.press("Return")

    def edit(key):
        QTest.keyClicks(QApplication.focusWidget(), key)
        while any(job.is_running for job in game.playback.findChildren(Job)):
            QApplication.processEvents()

    slow = slow_ms((lambda key=key: edit(key) for key in KEYS), 30)
    figures.report(
        f"SIGame: edit to preview, a whole game of {steps} steps played (p95)",
        slow,
        "ms",
        baseline=bare["typing"],
        baseline_name="a key in a bare text field",
        at_most=50,
    )


@pytest.mark.parametrize("size", [(10, 20, 5), (5, 200, 10)], ids=["1,000", "10,000"])
def test_the_window_never_stalls(open_window, figures, tmp_path, size):
    workspace = open_window("sigame").workspace
    write_package(text_package(3, 6, 5), usual := tmp_path / "usual.siq")
    write_package(text_package(*size), large := tmp_path / "large.siq")
    workspace.close_page(workspace.open(usual))  # loads the editor's code

    def open_and_check(path):
        tab = workspace.open(path)
        while tab.is_busy:
            idle(10)

    def stalls(path):
        opening = longest_stall_ms(lambda: open_and_check(path))
        return opening, longest_stall_ms(lambda: workspace.save(workspace.find(path)))

    questions = size[0] * size[1] * size[2]
    for title, base, stall in zip(
        ("opening and checking", "saving"), stalls(usual), stalls(large), strict=True
    ):
        figures.report(
            f"SIGame, {questions:,} questions: longest stall while {title}",
            stall,
            "ms",
            baseline=base,
            baseline_name="90 questions",
            at_most=100,
        )


def test_the_text_page(figures, bare, open_package):
    author = open_package(replace(PACKAGES["10,000 questions"](), language="en-US"))
    author.press("Ctrl+5")
    page = author.tab.pages.text.content
    idle(3000)  # the dictionary loads meanwhile
    times = {"scrolling": scrolling_ms(page)}
    QTest.mouseClick(
        page.viewport(), Qt.MouseButton.LeftButton, pos=page.viewport().rect().center()
    )
    times["typing"] = typing_ms()
    for act, value in times.items():
        name = f"SIGame: {act} on the Text page, 10,000 questions, p95"
        figures.report(
            name, value, "ms", baseline=bare[act], baseline_name="bare", at_most=FRAME_MS
        )
