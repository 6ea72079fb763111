import pytest
from PySide6.QtCore import QSettings

from studio.editors.zwadrax.solving.solver import Solver
from studio.engines.zwadrax import (
    Budget,
    Cell,
    Report,
    Solvability,
    SolverStage,
    Status,
    Tile,
    load_solution,
)
from studio.shell.tab_layout import TabLayout
from tests.support.window import choose
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import GATE, GATE_KEYS, SOLVER_MS, keys_of


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(condition, timeout=SOLVER_MS)


def test_the_verdict_follows_each_edit(open_level, until):
    QSettings().setValue("zwadrax/solve", True)
    author = open_level(GATE)
    bar = author.tab.playing.verdict_bar
    until(lambda: bar.summary.detail == "This is the shortest solution.")
    assert bar.summary.title.startswith("Solvable in 13 move")
    author.click((0, 5))
    assert (bar.summary.title, author.tab.verdict.keys) == ("Solving…", ())
    until(lambda: bar.summary.title == "Proved unsolvable")
    author.pick(Tile.EMPTY)
    author.drag((0, 4), (0, 5))
    until(lambda: author.scene.unused == {Cell(0, 2)})
    author.click((0, 0))
    assert (bar.summary.title, author.scene.unused) == ("Not solved", set())


def test_the_solution_found_is_watched_and_saved(open_level, studio, user, until, tmp_path):
    author = open_level(GATE)
    author.press("F6")
    until(lambda: not author.tab.verdict.search.is_running)
    choose(studio, "Watch the play that was found")
    until(lambda: author.board.play.status is Status.WON)
    user.will_click("OK")
    choose(studio, "Save the play that was found…")
    assert load_solution(tmp_path / "level.solver.zws").keys == author.tab.verdict.keys
    author.click((0, 7))
    assert author.tab.playing.chooser.box.findText("The solver’s solution") == -1


def test_a_stopped_search_is_undecided(open_level, studio, tmp_path, qtbot):
    author = open_level(GATE)
    author.press("F6")
    choose(studio, "Stop the search")
    bar = author.tab.playing.verdict_bar
    assert (bar.summary.title, bar.summary.detail) == ("Undecided", "The search was stopped.")
    (tmp_path / "level.mine.zws").write_text("\n".join(keys_of(GATE_KEYS)))
    qtbot.waitUntil(lambda: "“mine” wins" in bar.summary.detail)


def test_only_the_tab_in_front_is_searched(open_level, studio, until):
    first = open_level(GATE)
    first.press("F6")
    second = open_level(GATE, "second")
    second.press("F6")
    until(lambda: not second.tab.verdict.search.is_running)
    assert first.tab.verdict.search.answer is None
    studio.workspace.show_page(first.tab)
    until(lambda: first.tab.verdict.keys != ())


def test_edits_get_a_verdict_without_the_preview(open_level, until):
    author = open_level(GATE)
    author.tab.set_tab_layout(TabLayout.EDITOR)
    bar = author.tab.playing.verdict_bar
    until(bar.isVisible)
    author.press("F6")
    until(bar.watch_action.isEnabled)
    bar.watch_action.trigger()
    until(lambda: author.board.isVisible() and author.tab.playing.isAncestorOf(bar))


def test_hints_lead_to_the_exit_and_tell_when_it_is_lost(open_level, studio, until):
    author = open_level(drawn("b x a ", "##### ", "##### "))
    hints, status = author.tab.playing.hints, author.tab.playing.status
    author.press("F6", "Shift+F6")
    author.play("r")
    until(lambda: "can no longer be won" in status.text)
    until(lambda: author.tab.verdict.keys != ())
    author.press("Backspace")
    until(lambda: "Hint:" in status.text)
    first, *rest = hints.plan
    author.play(first[0])
    assert list(hints.plan) == rest
    choose(studio, "Follow the hints to the end")
    until(lambda: author.board.play.status is Status.WON)


def test_a_search_starts_from_its_last_answer_and_from_known_solutions(qtbot):
    solver, saved = Solver(), []
    search = solver.new_search(Budget(shorten=False), solver, lambda: saved)
    roundabout = keys_of("ssss" + GATE_KEYS)
    search.ask(GATE)
    search.report(Report(SolverStage.SHORTENING, Solvability.SOLVED, roundabout))
    search.stop()
    with qtbot.waitSignal(search.finished, timeout=60_000):
        search.resume()
    assert search.answer.keys == roundabout
    saved.append(roundabout[2:])
    with qtbot.waitSignal(search.finished, timeout=60_000):
        search.ask(GATE)
    assert search.answer.keys == saved[0]
