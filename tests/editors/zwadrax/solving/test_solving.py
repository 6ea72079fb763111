import pytest
from PySide6.QtCore import QSettings

from studio.editors.zwadrax.solving.solver import Inquiry, Solver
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
from tests.support.window import choose
from tests.support.zwadrax_drawing import drawn
from tests.support.zwadrax_tab import GATE, GATE_KEYS, SOLVER_MS, keys_of


@pytest.fixture
def until(qtbot):
    return lambda condition: qtbot.waitUntil(condition, timeout=SOLVER_MS)


def test_the_verdict_follows_each_edit(open_level, until):
    QSettings().setValue("zwadrax/solve", True)
    author = open_level(GATE)
    verdict = author.tab.playing.verdict
    until(lambda: verdict.detail == "This is the shortest solution.")
    assert verdict.text.startswith("Solvable in 13 key")
    author.click((0, 5))
    assert (verdict.text, verdict.keys) == ("Solving…", ())
    until(lambda: verdict.text == "Proved unsolvable")
    author.pick(Tile.EMPTY)
    author.drag((0, 4), (0, 5))
    until(lambda: author.scene.unused == {Cell(0, 2)})
    author.click((0, 0))
    assert (verdict.text, author.scene.unused) == ("Not solved", set())


def test_the_solution_found_is_watched_and_saved(open_level, studio, user, until, tmp_path):
    author = open_level(GATE)
    author.press("F6")
    until(lambda: not author.tab.playing.verdict.inquiry.is_running)
    choose(studio, "Watch the solver’s solution")
    until(lambda: author.board.play.status is Status.WON)
    user.will_click("OK")
    choose(studio, "Save the solver’s solution…")
    assert load_solution(tmp_path / "level.solver.zws").keys == author.tab.playing.verdict.keys


def test_a_stopped_search_is_undecided(open_level, studio, tmp_path, qtbot):
    author = open_level(GATE)
    author.press("F6")
    choose(studio, "Stop the solver")
    verdict = author.tab.playing.verdict
    assert (verdict.text, verdict.detail) == ("Undecided", "The search was stopped.")
    (tmp_path / "level.mine.zws").write_text("\n".join(keys_of(GATE_KEYS)))
    qtbot.waitUntil(lambda: "“mine” wins" in verdict.detail)


def test_only_the_tab_in_front_is_searched(open_level, studio):
    first = open_level(GATE)
    first.press("F6")
    open_level(GATE, "second")
    assert not first.tab.playing.verdict.inquiry.is_running
    studio.workspace.show_page(first.tab)
    assert first.tab.playing.verdict.inquiry.is_running


def test_hints_lead_to_the_exit_and_tell_when_it_is_lost(open_level, studio, until):
    author = open_level(drawn("b x a ", "##### ", "##### "))
    hints, status = author.tab.playing.hints, author.tab.playing.status
    author.press("F6", "Shift+F6")
    author.play("r")
    until(lambda: "can no longer be won" in status.text)
    until(lambda: author.tab.playing.verdict.keys != ())
    author.press("Backspace")
    until(lambda: "Hint:" in status.text)
    first, *rest = hints.plan
    author.play(first[0])
    assert list(hints.plan) == rest
    choose(studio, "Follow the hints to the end")
    until(lambda: author.board.play.status is Status.WON)


def test_a_search_that_starts_again_keeps_the_better_solution(qapp):
    inquiry = Inquiry(Solver())
    inquiry.ask(GATE, Budget())
    best = Report(SolverStage.SHORTENING, Solvability.SOLVED, keys_of(GATE_KEYS))
    for report in (
        best,
        Report(SolverStage.SEARCHING),
        Report(SolverStage.OUT_OF_TIME, Solvability.SOLVED, best.keys * 2),
    ):
        inquiry.receive(report)
    assert (inquiry.report.keys, inquiry.is_running) == (best.keys, False)
