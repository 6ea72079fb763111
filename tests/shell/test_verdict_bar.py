from itertools import count

import pytest
from PySide6.QtWidgets import QToolButton

from studio.shell.jobs import ProcessJob, SlicedJob
from studio.shell.search import SearchController, SearchQueue, SearchState
from studio.shell.verdict_bar import Summary, VerdictBar
from tests.support.window import click_button, press
from tests.support.worker_tasks import count_to


def wait_for_title(qtbot, tab, title):
    qtbot.waitUntil(lambda: tab.plays.verdict.summary.title == title)


def test_a_search_is_continued_and_its_play_watched(qtbot, tab):
    bar = tab.plays.verdict
    tab.playback.play(3)
    press("F6")
    wait_for_title(qtbot, tab, "Undecided")
    click_button(bar, "Continue search")
    wait_for_title(qtbot, tab, "Won in 10")
    assert (tab.total.text(), bar.continue_action.isEnabled()) == ("8", False)
    click_button(bar, "Watch the play that was found")
    qtbot.waitUntil(lambda: tab.total.text() == "105")
    assert [len(branch.inputs) for branch in tab.playback.tree.branches] == [1, 10]


def test_the_buttons_stay_put_in_every_state(qtbot, tab):
    bar, seen = tab.plays.verdict, set()

    def look():
        bar.layout().activate()
        buttons = bar.findChildren(QToolButton)
        seen.add(tuple((each.geometry().getRect(), each.isVisible()) for each in buttons))

    qtbot.waitUntil(bar.isVisible)
    tab.plays.search.changed.connect(look)
    press("F6")
    click_button(bar, "Stop the search")
    for title in ("Undecided", "Won in 10"):
        press("F6")
        wait_for_title(qtbot, tab, title)
    assert len(seen) == 1


def test_an_edit_searches_again_and_leaves_the_watched_play_alone(qtbot, tab):
    tab.plays.search.set_automatic(True)
    tab.document.edit("70")
    wait_for_title(qtbot, tab, "Won in 3")
    tab.plays.verdict.watch_action.trigger()
    qtbot.waitUntil(lambda: tab.total.text() == "100")
    tab.document.edit("90")
    assert not tab.plays.verdict.watch_action.isEnabled()
    wait_for_title(qtbot, tab, "Won in 1")
    assert [(each.name, len(each.inputs)) for each in tab.playback.tree.branches] == [
        ("", 3),
        ("Found", 1),
    ]
    assert tab.total.text() == "120"


def test_a_better_finding_does_not_change_the_play_under_the_author(tab):
    playback = tab.playback
    playback.switch_to(playback.add_branch([1, 2, 3], "Found", "search"), 2)
    playback.add_branch([6], "Found", "search")
    assert (playback.inputs, tab.total.text()) == ([1, 2, 3], "8")
    assert playback.tree.find("search").inputs == (6,)


@pytest.fixture
def endless(qapp):
    """Makes searches that share one job, and lists the questions that it was started on."""
    job, started = SlicedJob(), []
    queue = SearchQueue(job)

    def start(question, effort):
        started.append((question, effort))
        job.start(None for _ in count())

    yield lambda: SearchController(queue, start, pause_ms=0), started
    job.close()


def test_the_newest_search_goes_first_and_the_interrupted_one_starts_again(qtbot, endless):
    make, started = endless
    first, second = make(), make()
    first.set_question("dropped")
    first.set_question("a")
    qtbot.waitUntil(lambda: len(started) == 1)
    second.set_question("b")
    qtbot.waitUntil(lambda: len(started) == 2)
    second.stop()
    qtbot.waitUntil(lambda: len(started) == 3)
    assert started == [("a", 1), ("b", 1), ("a", 1)]


def test_a_hidden_bar_leaves_the_job_to_others(qtbot, endless):
    make, started = endless
    hidden, other = make(), make()
    bar = VerdictBar(hidden, lambda: Summary("busy", "…"))
    qtbot.addWidget(bar)
    other.set_question("other")
    hidden.set_question("hidden")
    qtbot.waitUntil(lambda: len(started) == 1)
    bar.show()
    qtbot.waitUntil(lambda: len(started) == 2)
    assert [question for question, _ in started] == ["other", "hidden"]


def test_a_process_reports_answers_and_the_best_is_kept(qtbot):
    job = ProcessJob()
    search = SearchController(
        SearchQueue(job), lambda question, effort: job.start(count_to, question), merge=min
    )
    search.set_question(3)
    try:
        qtbot.waitUntil(lambda: not search.is_running, timeout=60_000)
    finally:
        job.close()
    assert (search.state, search.answer) == (SearchState.FINISHED, 0)


@pytest.mark.parametrize("at_start", [True, False])
def test_a_failure_is_shown_and_can_be_tried_again(qtbot, caplog, at_start):
    job = SlicedJob()

    def start(question, effort):
        job.start(1 / 0 if at_start else (1 / each for each in [0]))

    search = SearchController(SearchQueue(job), start)
    bar = VerdictBar(search, lambda: Summary("busy", "Searching"))
    qtbot.addWidget(bar)
    bar.show()
    search.set_question("a")
    qtbot.waitUntil(lambda: bar.summary.title == "The search failed")
    assert "ZeroDivisionError" in bar.summary.detail
    assert "ZeroDivisionError" in caplog.text
    click_button(bar, "Continue search")
    assert bar.summary.title == "Searching"
    search.stop()
